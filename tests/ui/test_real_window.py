"""The real program in a real window, under Xvfb."""

import signal
import subprocess
import sys

import psutil
import pytest

from tools import ROOT
from tools.harness.xvfb import FROM_SOURCE, latest_moves, wait_for

SLOW_SEARCH = ("--opponent", "perfect", "--moves", "1")


@pytest.fixture
def start(display, saves):
    def launch(*arguments, command=FROM_SOURCE, **variables):
        return display.launch([*command, *arguments], CONNECT_FOUR_SAVES=saves, **variables)

    return launch


def press(display, saves, keys, discs_a_move):
    for key in keys:
        expected = len(latest_moves(saves)) + discs_a_move
        display.xdotool("key", key)
        wait_for(lambda expected=expected: len(latest_moves(saves)) >= expected)


def ends_cleanly(program, how=signal.SIGTERM):
    program.send_signal(how)
    return program.wait(10) == 0 and "Traceback" not in program.stderr.read()


def test_a_whole_game_is_won_and_learned_from_though_the_window_is_killed(
    start, display, saves, run
):
    with start() as program:
        window = display.game_window()
        display.xdotool("key", "Return", "mousemove", "--window", window, 105, 400, "click", 1)
        wait_for(lambda: latest_moves(saves) == "14")
        press(display, saves, "141", 2)
        press(display, saves, "1", 1)
        program.kill()
    assert run("games").stdout.startswith("141444141 yellow learner ")
    assert run("learner", "states").lines == ["14144414 1"]


def test_with_no_audio_device_hard_still_answers_and_ctrl_c_ends_it(start, display, saves):
    with start("--opponent", "hard", SDL_AUDIODRIVER="none") as program:
        display.game_window()
        press(display, saves, "4", 2)
        assert ends_cleanly(program, signal.SIGINT)


def test_it_closes_during_the_compile_with_the_game_saved(start, saves, tmp_path):
    with start(*SLOW_SEARCH, CONNECT_FOUR_CACHE=tmp_path / "cold") as program:
        wait_for((tmp_path / "cold").exists)
        assert ends_cleanly(program)
    assert latest_moves(saves) == "1"


def test_the_first_compile_runs_in_a_process_that_ends_with_the_game(start, tmp_path):
    with start(CONNECT_FOUR_CACHE=tmp_path / "cold") as program:
        wait_for(lambda: list(tmp_path.glob("cold/exact_search-*")))
        compiler = psutil.Process(program.pid).children()
        assert len(compiler) == 1
        assert ends_cleanly(program)
    psutil.wait_procs(compiler, timeout=1)
    assert not list(tmp_path.glob("cold/exact_search-*/checksum"))


def test_it_closes_during_a_deep_search(start, saves, installed_copy):
    (installed_copy / "assets" / "opening.book").unlink()
    with start(*SLOW_SEARCH, command=(sys.executable, installed_copy / "main.py")) as program:
        wait_for(lambda: psutil.Process(program.pid).cpu_times().user > 2.5)
        assert ends_cleanly(program)
    assert latest_moves(saves) == "1"


def test_it_plays_from_a_read_only_install_with_a_read_only_home(
    start, display, saves, installed_copy, unprivileged
):
    subprocess.run(["chmod", "-R", "a-w", installed_copy], check=True)
    command = (*unprivileged, sys.executable, installed_copy / "main.py")
    home = {"HOME": installed_copy, "XDG_CACHE_HOME": installed_copy, "CONNECT_FOUR_CACHE": ""}
    with start("--opponent", "hard:2", "--computer-starts", command=command, **home) as program:
        wait_for(lambda: latest_moves(saves))
        assert ends_cleanly(program)
    subprocess.run(["chmod", "-R", "u+w", installed_copy], check=True)


def test_numba_is_not_imported_when_the_first_frame_is_drawn():
    watch_first_frame = """
import os, sys
from game.cli import main
from game.ui.system.window import Window
Window.show_frame = lambda _: (print("numba" in sys.modules, flush=True), os._exit(0))
main()
"""
    command = [
        sys.executable,
        "-c",
        watch_first_frame,
        "--opponent",
        "perfect",
        "--computer-starts",
    ]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout == "False\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(run, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    done = run()
    assert done.returncode == 1
    assert "there is no display" in done.stderr


@pytest.mark.parametrize("asset", ["sprites/star.svg", "fonts/Inter-Bold.otf"])
@pytest.mark.parametrize("content", [None, b"\0junk", b""])
def test_a_missing_or_damaged_asset_is_named(run, installed_copy, asset, content):
    file, fault = (
        installed_copy / "assets" / asset,
        "is missing" if content is None else "is damaged",
    )
    file.unlink() if content is None else file.write_bytes(content)
    done = run(root=installed_copy)
    assert done.returncode == 1
    assert f"assets/{asset} {fault}" in done.stderr


def test_a_sprite_that_is_cut_short_is_named(run, installed_copy):
    file = installed_copy / "assets" / "sprites" / "disc.svg"
    file.write_bytes(file.read_bytes()[:150])
    done = run(root=installed_copy)
    assert done.returncode == 1
    assert "assets/sprites/disc.svg is damaged" in done.stderr


def test_without_its_sounds_it_plays_on(start, display, saves, installed_copy):
    (installed_copy / "assets" / "sounds" / "win.wav").unlink()
    with start(
        "--opponent", "easy", command=(sys.executable, installed_copy / "main.py")
    ) as program:
        display.game_window()
        press(display, saves, "4", 2)
        assert ends_cleanly(program)


def test_a_name_is_typed_and_its_player_plays(start, display, saves, run):
    with start("--player", "Ben") as program:
        display.game_window()
        display.xdotool("key", "--delay", 150, "p", "Tab", "Return", *["shift+Tab"] * 2, "Return")
        display.xdotool("type", "--delay", 60, "Mimi 2")
        display.xdotool("key", "--delay", 150, "Return", "Escape", "Escape", "Return")
        press(display, saves, "3", 2)
        assert ends_cleanly(program)
    assert run("players").lines == ["Player 1", "Mimi 2"]
    assert run("games", "--player", "mimi 2").stdout.startswith("34 unfinished learner ")
