"""Frame intervals in the real window under Xvfb, with real threads and all effects on.

Every frame that is drawn after the first counts, those before the engine has loaded on a line of
their own. When nothing moves, nothing is drawn. The first frame after such a pause is timed from
when the tick before it would have been on screen. The peer is a bare pygame loop that fills and
flips a window of the same size. On a virtual machine, a run is repeated if the host stole too much
of its time.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import cycle, pairwise, product
from pathlib import Path
from random import Random

import psutil
import pygame

from game.cli.helpers import Compiler
from game.engine.loading import Kernel, fill_cache_with, is_loaded
from game.players.normal import influence_map
from game.players.roster import Opponent
from game.rules.columns import best_columns
from game.ui.shell import loop
from game.ui.system.voice import Voice
from tools import ROOT
from tools.bench.measuring import report
from tools.harness.driver import Driver, Transcript
from tools.harness.speech_server import speech_server
from tools.harness.tour import tour
from tools.harness.xvfb import Display, virtual_display

SCENARIOS = (
    "bare pygame",
    "first compile",
    "hard:12",
    "perfect",
    "8x7",
    "rival:30",
    "learner",
    "training",
    "review",
    "thinking",
    "watching",
    "controller",
    "by ear",
    "every scene",
)
SIZES = ("1280x800", "1920x1080")
FRAMES_A_MOVE = 25
MOST_PATIENCE = 3
LAB_KEYS = {
    "thinking": (
        ("section:lab", "visit:How it thinks"),
        ("right", "5", "u", "o", *"ddddffffffffoo"),
    ),
    "watching": (("section:lab", "visit:Watch", "new-game", "speed", "speed"), (None,)),
}
MOST_STOLEN_PERCENT, DISTURBED = 0.5, 3


class LiveDriver(Driver):
    """Works the game in real time, with its real loop and threads."""

    def __init__(self, saves: Path, size: tuple[int, int], voice: type[Voice] = Transcript) -> None:
        super().__init__(saves, size=size, voice=voice)
        self.app.clock = time.monotonic
        self.intervals: list[float] = []
        self.while_loading = 0  # How many of them came before the engine was loaded.
        self._is_loading = True
        self._frames = loop.frames(self.app)
        self._shown_at: float | None = None
        self._quickest_flip = loop.FRAME_SECONDS
        show_frame = self.window.show_frame

        def show_timed_frame() -> None:
            start = time.perf_counter()
            show_frame()
            self._quickest_flip = min(self._quickest_flip, time.perf_counter() - start)
            self._shown_at = self._shown_at or time.perf_counter()

        self.window.show_frame = show_timed_frame

    def next_frame(self) -> None:
        # Training draws once a game, but must keep up for as long as the workers are busy.
        is_drawn = next(self._frames)
        counts = is_drawn or (self.scene == "Training" and not self.session.workers.are_idle)
        # A tick that shows nothing ends a flip sooner, which would make the next one look late.
        unspent = 0 if is_drawn else self._quickest_flip
        before, self._shown_at = self._shown_at, time.perf_counter() + unspent
        if counts and before:
            self.intervals.append(self._shown_at - before)
            self.while_loading += self._is_loading
        self._is_loading = not all(map(is_loaded, Kernel))

    def wait(self, seconds: float = 1.2) -> None:
        """And then a little longer, for any answer that is still to come."""
        start = time.perf_counter()
        self.next_frame()
        while (
            time.perf_counter()
            < start + seconds + (not self.session.workers.are_idle) * MOST_PATIENCE
        ):
            self.next_frame()


def bare_pygame(size: tuple[int, int], seconds: float) -> list[float]:
    screen, times = pygame.display.set_mode(size), [time.perf_counter()]
    while times[-1] - times[0] < seconds:
        pygame.event.get()
        screen.fill((len(times) % 256, 0, 0))
        time.sleep(max(0, times[0] + len(times) / 60 - time.perf_counter()))
        pygame.display.flip()
        times.append(time.perf_counter())
    return [later - earlier for earlier, later in pairwise(times)]


def lab_keys(scenario: str, game: Driver) -> Iterator[str | None]:
    """Into the scene, and then round and round its keys."""
    names, keys = LAB_KEYS[scenario]
    for name in names:
        game.control(name).activate()
        yield from [None] * FRAMES_A_MOVE
    for key in cycle(keys):
        yield from (key, *[None] * FRAMES_A_MOVE)


def keys_for(scenario: str, game: Driver) -> Iterator[str | None]:
    """A quick player, who sometimes errs. One key, or None, for each frame."""
    random = Random(1)
    yield from [None] * FRAMES_A_MOVE  # They have to see the menu first.
    while True:
        position = game.session.matches.current.position
        if scenario == "training":
            start = {"Menu": "memory", "Memory": "train"}.get(game.scene, "start-training")
            if game.control(start).title != "Stop":
                game.control(start).activate()
        elif scenario in LAB_KEYS:
            yield from lab_keys(scenario, game)
        elif scenario == "controller":
            game.post_button(random.choice(("left", "right", "a", "a", "x")))
        elif game.scene == "Menu":
            yield "return"
        elif game.scene == "Results":
            yield from [None] * 90
            if scenario == "review":
                for key in ("r", *["left"] * 8, "b", "escape"):
                    yield from (key, *[None] * 12)
            yield "n"
        elif game.session.matches.current.is_players_turn:
            sound = best_columns(influence_map(position))
            yield str(
                random.choice(sound if random.random() < 0.8 else position.legal_columns()) + 1
            )
        yield from [None] * FRAMES_A_MOVE


def play(scenario: str, size: tuple[int, int], seconds: float, saves: Path) -> LiveDriver:
    game = LiveDriver(saves, size, Voice if scenario == "by ear" else Transcript)
    compiler = Compiler()
    fill_cache_with(compiler.compile)
    if scenario == "every scene":
        list(tour(game))
        return game
    names = {"first compile": "hard", "review": "normal", "training": "learner", "8x7": "perfect"}
    names |= dict.fromkeys((*LAB_KEYS, "controller", "by ear"), "normal")
    if scenario == "controller":
        game.speak("de")
    if scenario == "8x7":
        game.session.preferences.change(board=scenario)
    name = names.get(scenario, scenario)
    game.session.next_game.choose(Opponent.named(name))
    game.session.preferences.change(show_thinking=True, show_outcomes=name == "perfect")
    keys, start = keys_for(scenario, game), time.perf_counter()
    while time.perf_counter() - start < seconds:
        game.next_frame()
        if key := next(keys):
            game.post_key(key)
        if scenario == "by ear" and len(game.intervals) > game.while_loading + FRAMES_A_MOVE:
            game.session.preferences.change(by_ear=True)  # Now, so that the voice's loading counts.
        if scenario == "first compile" and is_loaded(Kernel.SOLVER):
            break
    compiler.stop()
    return game


def measure_here(scenario: str, size_text: str, seconds: float, saves: Path) -> None:
    width, height = map(int, size_text.split("x"))
    psutil.cpu_times_percent()
    if scenario == "bare pygame":
        intervals = bare_pygame((width, height), seconds)
    else:
        game = play(scenario, (width, height), seconds, saves)
        intervals = game.intervals
        if scenario != "first compile" and 0 < game.while_loading < len(intervals):
            report(
                f"{size_text} {scenario}, while the engine loads", intervals[: game.while_loading]
            )
            del intervals[: game.while_loading]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    rate = len(intervals) / sum(intervals)
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    report(f"{size_text} {scenario}: {rate:.1f} fps, {megabytes} MB, {stolen}% stolen", intervals)
    os._exit(DISTURBED if stolen > MOST_STOLEN_PERCENT else 0)


def is_undisturbed(display: Display, root: Path, scenario: str, size: str, seconds: float) -> bool:
    """Measures it in a new process, with the game and the benchmark of the checkout at `root`."""
    listener = speech_server() if scenario == "by ear" else nullcontext()
    with tempfile.TemporaryDirectory() as folder, listener as server:
        cold = {"CONNECT_FOUR_CACHE": folder} if scenario == "first compile" else {}
        voice = server.environment if server else {}
        command = [sys.executable, "-m", "tools.bench.frames", "--here", folder]
        command += ["--scenarios", scenario, "--sizes", size, "--seconds", str(seconds)]
        run = subprocess.run(command, cwd=root, env=display.environment | cold | voice)
        if server:
            print(f"    speech-dispatcher was sent {len(server.listen().split())} words")
    if run.returncode != DISTURBED:
        run.check_returncode()
    return run.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", nargs="+", default=SCENARIOS, choices=SCENARIOS)
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--seconds", type=float, default=25)
    parser.add_argument("--attempts", type=int, default=5, help="for a run that is disturbed")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another one, to time too")
    parser.add_argument("--here", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        measure_here(options.scenarios[0], options.sizes[0], options.seconds, options.here)
    with virtual_display() as display:
        roots = filter(None, (ROOT, options.beside))
        for size, scenario, root in product(options.sizes, options.scenarios, roots):
            print("beside: " * (root != ROOT), end="", flush=True)
            for _ in range(options.attempts):
                if is_undisturbed(display, root, scenario, size, options.seconds):
                    break


if __name__ == "__main__":
    main()
