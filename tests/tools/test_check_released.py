import shutil

import pytest

from tools import ROOT


@pytest.mark.parametrize(
    ("file", "name", "is_promised"),
    [
        ("players/series.py", "play_out", True),
        ("ui/scenes/menu.py", "DESTINATIONS", True),
        ("ui/scenes/menu.py", "DEMO_OPENING", False),
    ],
)
def test_renaming_a_promised_name_is_caught(tmp_path, file, name, is_promised):
    pytest.importorskip("griffe")
    from tools.check.released import breakages

    source = shutil.copytree(ROOT / "game", tmp_path / "game") / file
    source.write_text(source.read_text("utf-8").replace(name, "renamed"), "utf-8")
    assert [name in each for each in breakages(ROOT, tmp_path)] == [True] * is_promised
