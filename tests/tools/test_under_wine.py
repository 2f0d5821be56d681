"""The Windows build in its real window. These run when .ci/windows has built it and names it."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools import ROOT
from tools.harness.keyboard import host_a_friend
from tools.harness.xvfb import first_row, latest_moves, virtual_display, wait_for

PYTHON, EXECUTABLE = os.environ.get("WINDOWS_PYTHON"), os.environ.get("WINDOWS_EXECUTABLE")
pytestmark = pytest.mark.skipif(not EXECUTABLE, reason="see .ci/windows")
TASKBAR, TITLE_BAR = 48, 31


@contextmanager
def desktop(size="1366x768", percent=100):
    """Wine reads the scaling only as it starts."""
    with virtual_display(size) as screen:
        screen.environment = os.environ | {"DISPLAY": screen.environment["DISPLAY"]}
        del screen.environment["SDL_VIDEODRIVER"]
        scaling = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f"]
        for command in (
            ["wine64", "reg", "add", r"HKCU\Control Panel\Desktop", *scaling],
            ["wineserver", "-w"],
        ):
            subprocess.run(command, env=screen.environment, check=True, capture_output=True)
        try:
            yield screen
        finally:
            subprocess.run(["wineserver", "-k"])
            subprocess.run(["wineserver", "-w"])


def double_click(screen, executable, *arguments, **variables):
    """`start` gives it no console and no streams."""
    command = ["wine64", "start", "/wait", "/unix", executable, *arguments]
    return subprocess.Popen(command, env=screen.environment | variables)


def window_on(screen):
    found = wait_for(lambda: screen.xdotool("search", "--onlyvisible", "--name", "^Connect Four$"))
    window = found.split()[-1]
    screen.xdotool("windowfocus", "--sync", window)
    lines = screen.xdotool("getwindowgeometry", "--shell", window).split()
    return {name: int(value) for name, value in (line.split("=") for line in lines)}


def play_a_move(screen, saves):
    window = window_on(screen)
    wait_for(screen.is_painted)
    first_column = window["WIDTH"] // 10, window["HEIGHT"] // 2
    screen.xdotool("mousemove", "--window", window["WINDOW"], *first_column, "click", 1)
    wait_for(lambda: len(latest_moves(saves)) == 2, seconds=120, every=0.2)
    assert latest_moves(saves)[0] == "1"


def test_the_executable_compiles_its_engine_and_perfect_answers_a_move(saves, tmp_path):
    with desktop() as screen:
        double_click(screen, EXECUTABLE, "--opponent=perfect", CONNECT_FOUR_CACHE=f"{tmp_path}/c")
        play_a_move(screen, saves)
    assert list(tmp_path.glob("c/exact_search-*/checksum"))
    assert not (saves / "connect-four.log").exists()


@pytest.mark.parametrize("place", ["near", "far"])
def test_it_hosts_a_friend(saves, relay, place):
    invite = "--invite", place, "--listen", "127.0.0.1:0", "--relay", relay
    with desktop() as screen:
        host = subprocess.Popen(
            ["wine64", EXECUTABLE, *invite],
            env=screen.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # Under Wine, Python cannot start if this is a file.
            text=True,
        )
        window_on(screen)
        seen = host_a_friend(screen, saves, host.stdout.readline(), relay, "1212121")
    assert str(seen) == "1212121"
    assert first_row(saves, "SELECT result, place FROM games") == ("yellow", place)
    assert not (saves / "connect-four.log").exists()


def test_it_plays_with_a_cache_folder_that_refuses_every_write(saves):
    with desktop() as screen:
        double_click(screen, EXECUTABLE, "--opponent=hard", CONNECT_FOUR_CACHE=r"Z:\sys")
        play_a_move(screen, saves)


@pytest.mark.parametrize(
    ("width", "height", "percent"),
    [(1920, 1080, each) for each in (100, 125, 150, 175, 200)]
    + [(1366, 768, 100), (1366, 768, 125)],
)
def test_the_window_fits_between_its_title_bar_and_the_taskbar(width, height, percent):
    with desktop(f"{width}x{height}", percent) as screen:
        double_click(screen, EXECUTABLE)
        window = window_on(screen)
    assert 0 <= window["X"] <= width - window["WIDTH"]
    assert TITLE_BAR * percent / 100 <= window["Y"]
    assert window["Y"] + window["HEIGHT"] <= height - TASKBAR * percent / 100
    assert window["HEIGHT"] >= min(720 * percent / 100, 0.8 * height)


@pytest.mark.parametrize(
    ("lost", "arguments", "logged"),
    [
        ("SDL2.dll", [], "ImportError"),
        ("sqlite3.dll", [], "_sqlite3"),
        ("Inter-Bold.otf", [], "Inter-Bold.otf is missing"),
        ("nothing", ["--opponent=nobody"], "nobody"),
    ],
)
def test_a_start_that_fails_shows_a_dialog_and_writes_the_log(
    saves, tmp_path, lost, arguments, logged
):
    folder, name = Path(EXECUTABLE).parent, Path(EXECUTABLE).name
    copy = shutil.copytree(folder, tmp_path / "game", ignore=shutil.ignore_patterns(lost))
    with desktop() as screen:
        program = double_click(screen, copy / name, *arguments, WINEPATH="")
        wait_for(lambda: window_on(screen)["HEIGHT"] < 300)
        screen.xdotool("key", "Return")
        assert program.wait(30) != 0
    assert logged in (saves / "connect-four.log").read_text()


def test_a_bot_does_not_inherit_the_executables_library_folder(tmp_path):
    bot, seen = tmp_path / "O'Brien.py", tmp_path / "seen"
    bot.write_text(
        "import ctypes, os\n"
        "folder = ctypes.create_unicode_buffer(999)\n"
        "ctypes.windll.kernel32.GetDllDirectoryW(999, folder)\n"
        f"open({str(seen)!r}, 'w').write(repr([folder.value, dict(os.environ)]))"
    )
    with desktop() as screen:
        match = "match", f"run:Z:{PYTHON} Z:{bot}", "easy", "--games=1"
        assert double_click(screen, EXECUTABLE, *match).wait(120) == 0
    assert "CONNECT_FOUR_BOT" in seen.read_text()
    assert "_internal" not in seen.read_text()


def test_without_the_visual_c_runtime_it_names_it():
    without = {"WINEDLLOVERRIDES": os.environ["WINEDLLOVERRIDES"] + ";msvcp140=d"}
    with desktop() as screen:
        done = subprocess.run(
            ["wine64", PYTHON, ROOT / "main.py", "solve"],
            env=screen.environment | without,
            input="4453\n",
            capture_output=True,
            text=True,
        )
    assert done.returncode == 1
    assert "Visual C++ Redistributable" in done.stderr
