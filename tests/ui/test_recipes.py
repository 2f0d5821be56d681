"""The recipes in docs/architecture.md, followed to the letter in a copy of the game."""

import re
import shutil
import subprocess
import sys

import pytest

from tools import ROOT

DOCS = (ROOT / "docs" / "architecture.md").read_text("utf-8")
TRY_IT = """
import sys
from itertools import combinations
from pathlib import Path
from tools.harness.driver import Driver

game = Driver(Path(sys.argv[1]), size=(800, 600))
for label in sys.argv[2:]:
    assert not any(a.area.colliderect(b.area) for a, b in combinations(game.app.controls(), 2))
    for text, taken, room in game.app.last_canvas.written:
        assert room.inflate(2, 8).contains(taken), text
    game.press(label) if label.isdigit() else game.click(label)
print(game.scene, game.session.matches.current.position, ascii(game.text))
game.close()
"""


@pytest.fixture
def follow(installed_copy, saves):
    """Each block in the docs starts with the file that it is, or the place that it goes."""

    def follow_recipe(heading, *clicks, copies=("",)):
        section = DOCS.partition(f"### {heading}\n")[2].partition("\n### ")[0]
        blocks = re.findall(
            r"```python\n# (\S+\.py)(?:, at the end of (\w+))?\n(.*?)```", section, re.S
        )
        assert len(blocks) == 2
        for path, table, code in blocks:
            file = installed_copy / path
            if table:
                imports, entry = re.match(rf"(.*){table} =.*# \.\.\.\n(.*?\n)", code, re.S).groups()
                entries = "".join(entry.replace('")', f'{copy}")') for copy in copies)
                source = file.read_text("utf-8")
                end = re.compile(r"^[)}]$", re.M).search(source, source.index(f"\n{table}")).start()
                code = imports + source[:end] + entries + source[end:]
            file.write_text(code, "utf-8")
        shutil.copytree(ROOT / "tools", installed_copy / "tools")
        command = [sys.executable, "-c", TRY_IT, saves, *clicks]
        done = subprocess.run(command, cwd=installed_copy, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        assert not (saves / "connect-four.log").exists()
        return done.stdout

    return follow_recipe


def test_an_opponent_can_be_added(follow, run, installed_copy):
    assert "Play 4151 " in follow("An opponent", "Lefty", "Play", "4", "5")
    assert run("games", root=installed_copy).stdout.startswith("4151 unfinished lefty ")
    assert run("bot", "lefty", given="111111", root=installed_copy).lines == ["2"]


def test_a_scene_can_be_added(follow):
    assert "About - 'Made for the family" in follow("A scene", "Lab", "About", "Back", "About")


def test_any_number_of_scenes_can_be_added(follow):
    assert "About - " in follow("A scene", "Lab", *["More"] * 3, "About9", copies=range(10))
