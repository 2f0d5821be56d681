"""From launch to the first frame and to a ready engine, time to close, and CPU at rest.

Measured from outside, by watching Xvfb's pixels and the saves file. The peers are a bare pygame
window, and GNOME's Four-in-a-row if it is installed.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import psutil

from tools.bench.measuring import report
from tools.harness.sample_saves import fill_saves
from tools.harness.xvfb import FROM_SOURCE, Display, latest_moves, virtual_display, wait_for

LAUNCHES = 9
BARE_PYGAME = (
    "import os, pygame, time; os.environ['SDL_NO_SIGNAL_HANDLERS'] = '1'; "
    "pygame.display.set_mode((1100, 720)).fill('navy'); "
    "pygame.event.get(); pygame.display.flip(); time.sleep(9)"
)


def first_frames(display: Display, commands: dict[str, Sequence[object]]) -> None:
    """They take turns, so that a drift in the machine's speed touches all alike."""
    seconds: dict[str, list[float]] = {label: [] for label in commands}
    for _ in range(LAUNCHES):
        for label, command in commands.items():
            wait_for(lambda: not display.is_painted())
            start = time.perf_counter()
            with display.launch(command, PYGAME_HIDE_SUPPORT_PROMPT=1):
                seconds[label].append(time.perf_counter() - start)
    for label, times in seconds.items():
        report(f"First frame, {label}", times)


def engine_ready(display: Display, commands: dict[str, Sequence[object]], folder: Path) -> None:
    """Until Perfect has made its first move. The first launch has to compile. They take turns."""
    seconds: dict[str, list[float]] = {label: [] for label in commands}
    for launch, (label, command) in product(range(1 + LAUNCHES), commands.items()):
        wait_for(lambda: not display.is_painted())
        saves, start = folder / f"{label} {launch}", time.perf_counter()
        arguments = [*command, "--saves", saves, "--opponent", "perfect", "--computer-starts"]
        with display.launch(arguments, CONNECT_FOUR_CACHE=folder / f"{label} cache"):
            wait_for(lambda saves=saves: latest_moves(saves))
            seconds[label].append(time.perf_counter() - start)
    for label, times in seconds.items():
        report(f"Engine ready, {label}, first launch", times[:1])
        report(f"Engine ready, {label}, later", times[1:])


def closing(display: Display, folder: Path) -> None:
    seconds = []
    for launch in range(LAUNCHES):
        arguments = [*FROM_SOURCE, "--saves", folder, "--opponent", "hard:12", "--computer-starts"]
        with display.launch(arguments, CONNECT_FOUR_CACHE=folder / f"cold {launch}") as program:
            time.sleep(0.2 + 0.6 * launch)
            start = time.perf_counter()
            program.terminate()
            program.wait()
            seconds.append(time.perf_counter() - start)
    report("Closing during the compile", seconds)


def resting(display: Display, folder: Path) -> None:
    for label, arguments in (("a still board", ["--opponent", "normal"]), ("a hidden menu", [])):
        with display.launch([*FROM_SOURCE, "--saves", folder, *arguments]) as program:
            if not arguments:
                display.xdotool("windowunmap", display.game_window())
            time.sleep(5)
            print(f"CPU with {label}: {psutil.Process(program.pid).cpu_percent(10):.1f}% of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--executable", type=Path, action="append", default=[], help="time it too")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another one, to time too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, virtual_display("1280x900") as display:
        folder = Path(scratch)
        fill_saves(folder / "full", 5000, ("Casual", "Heuristic"))
        ours = {
            f"in {path.resolve().parent.name}": (path.resolve(),) for path in options.executable
        }
        sources = {"main.py": FROM_SOURCE}
        if options.beside:
            sources["beside"] = (sys.executable, options.beside.resolve() / "main.py")
        ours |= sources
        # Each has saves of its own, since an older game cannot read a newer one's.
        commands = {name: [*start, "--saves", folder / name] for name, start in ours.items()}
        for name in sources:
            commands[f"{name}, in German"] = [*commands[name], "--language", "de"]
        commands["main.py, 5,000 games"] = [*FROM_SOURCE, "--saves", folder / "full"]
        commands["peer: bare pygame"] = [sys.executable, "-c", BARE_PYGAME]
        if gnome := shutil.which("four-in-a-row") or shutil.which(
            "four-in-a-row", path="/usr/games"
        ):
            commands["peer: Four-in-a-row"] = [gnome]
        first_frames(display, commands)
        engine_ready(display, ours, folder)
        closing(display, folder)
        resting(display, folder)


if __name__ == "__main__":
    main()
