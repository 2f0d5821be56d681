"""The executable and the wheel are tested when .ci/run has built them and names them here."""

import os
import subprocess
import tomllib
from argparse import Namespace

import pytest

from game import __version__
from game.database.database import SAVES_FILE
from tools import ROOT
from tools.check.wheels import SYSTEMS, requirements_for
from tools.harness.xvfb import latest_moves, wait_for
from tools.make.executable import pyinstaller_arguments, refusal


@pytest.fixture(params=["BUILT_EXECUTABLE", "INSTALLED_COMMAND"])
def command(request):
    return os.environ.get(request.param) or pytest.skip(f"{request.param} is not set; see .ci/run")


def test_requirements_txt_is_in_step_with_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    listed = [line for line in lines if line and not line.startswith("#")]
    assert listed == project["dependencies"] + project["optional-dependencies"]["test"]


@pytest.mark.parametrize(("platform", "kind"), [("win32", "ICO"), ("darwin", "ICNS")])
def test_windows_and_macos_builds_get_their_icon_and_no_console(platform, kind):
    image = pytest.importorskip("PIL.Image")
    arguments = pyinstaller_arguments(Namespace(onefile=False, dist=None, console=False), platform)
    assert "--windowed" in arguments
    with image.open(arguments[arguments.index("--icon") + 1]) as icon:
        assert icon.format == kind


def test_a_build_plays_from_anywhere_and_compiles_only_once(command, display, tmp_path):
    home = tmp_path / "a hôme"
    environment = {"HOME": str(home), "PATH": "", "LANG": "C.UTF-8"}

    def launch(folder):
        def answer(*arguments, given=""):
            options = {"cwd": folder, "env": environment, "text": True, "input": given}
            return subprocess.run(
                [command, *arguments], capture_output=True, check=True, **options
            ).stdout

        folder.mkdir()
        assert answer("--version") == f"connect-four {__version__}\n"
        assert answer("bot", "hard", given="12121") == "1\n"
        assert answer("bot", "perfect", given="-\n4453221133") == "4\n4\n"
        assert len(answer("puzzles").splitlines()) >= 2000
        assert answer("today").splitlines()[-1] == "game rival"
        assert "Spalte 3" in answer("hint", "--language", "de", given="445")
        assert "olumna 3" in answer("hint", "--language", "es", given="445")
        return {file: file.stat().st_mtime_ns for file in home.rglob("*.nbc")}

    compiled = launch(tmp_path / "here")
    assert len(compiled) == 2
    assert launch(tmp_path / "there") == compiled

    saves = home / ".local" / "share" / "connect-four"
    unset = dict.fromkeys(("CONNECT_FOUR_SAVES", "XDG_DATA_HOME", "XDG_CACHE_HOME"), "")
    rival = [command, "--opponent", "rival", "--language", "de"]
    with display.launch(rival, tmp_path, HOME=home, **unset) as program:
        display.game_window()
        display.xdotool("key", "3")
        wait_for(lambda: len(latest_moves(saves)) == 2)
        program.terminate()
        assert program.stderr.read() == ""
    assert latest_moves(saves)[0] == "3"
    assert [file.name for file in saves.iterdir()] == [SAVES_FILE]


def test_a_build_speaks(command, display, speech, saves):
    easy = [command, "--opponent", "easy"]
    with display.launch(easy, CONNECT_FOUR_SAVES=saves, **speech.environment):
        display.game_window()
        display.xdotool("key", "F2")
        assert wait_for(speech.listen).startswith("Playing by ear.")
        display.xdotool("key", "3")
        wait_for(lambda: "Yellow, column 3, row 1." in speech.listen())


def test_a_build_leaves_a_bot_the_users_environment_and_starts_no_helper_of_pythons(
    command, tmp_path
):
    seen, users = (
        tmp_path / "seen",
        {"HOME": str(tmp_path), "VIRTUAL_ENV": "mine", "LANG": "C.UTF-8"},
    )
    bot = f"run:/bin/cp /proc/self/environ '{seen}'"
    match = [command, "match", bot, "easy", "--games=1"]
    done = subprocess.run(match, env=users, capture_output=True, text=True, check=True)
    assert all(line.startswith("connect-four: ") for line in done.stderr.splitlines())
    assert "usage" not in done.stderr
    bots = dict(each.split("=", 1) for each in seen.read_text().split("\0")[:-1])
    added = {"CONNECT_FOUR_BOT": bots["CONNECT_FOUR_BOT"], "CONNECT_FOUR_BOARD": "7x6"}
    assert bots == users | added


def test_only_a_macos_app_cannot_be_one_file():
    app, console = (Namespace(onefile=True, console=console) for console in (False, True))
    assert "--onefile" in refusal(app, "darwin")
    assert {refusal(console, "darwin"), refusal(app, "win32"), refusal(app, "linux")} == {None}


def test_only_intel_macs_are_held_to_an_older_numba():
    for name, system in SYSTEMS.items():
        (numba,) = (each for each in requirements_for(system) if each.startswith("numba"))
        assert ("<0.63" in numba) == (name == "Intel Mac")


def test_the_readmes_windows_lines_do_what_the_others_do_with_no_bare_ampersands():
    lines = (ROOT / "README.md").read_text("utf-8").splitlines()
    others = [line for line in lines if line.startswith("python3 ")]
    windows = [line.replace("python3", "py").replace("/bin/", "\\Scripts\\") for line in others]
    assert len(others) == 2
    assert [line for line in lines if line.startswith("cmd ")] == [f'cmd /c "{w}"' for w in windows]
