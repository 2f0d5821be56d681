"""How a long history tells on saving a move, on launching, and on Progress and History.

The first two are measured from outside, in the real window under Xvfb. The saves are made in
version 2, so that a checkout of an older game can open them too.
"""

import argparse
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import psutil

from game.database.database import SAVES_FILE
from game.database.schema import blank
from game.rules.position import Position
from game.session import Session
from tools.bench.measuring import report, seconds_for
from tools.harness.xvfb import FROM_SOURCE, Display, latest_moves, virtual_display, wait_for

OPPONENTS = ("learner", "rival:12", "rival:12", "easy", "normal", "hard:8")
# They outlast the engine's loading. None repeats the last, which would be a doubled key.
MOVES = "26141546752151565165271642472624"
LAUNCHES = 3
LONGEST_WAIT = 15


def write_history(folder: Path, games: int) -> None:
    """Unaided games against the computer. A third are Rival's, and each of the Learner's losses
    has left two lost states."""
    random, played = Random(1), []
    while len(played) < 2000:
        position = Position()
        while not position.is_over:
            position = position.play(random.choice(position.legal_columns()))
        played.append((str(position), position.result.value))
    folder.mkdir()
    with closing(blank(version=2)) as new, closing(sqlite3.connect(folder / SAVES_FILE)) as file:
        new.backup(file)
        file.executemany(
            """INSERT INTO games (sequence, stamp, moves, result, opponent, is_adaptive, undone,
                player_colour, started, used_hints, used_undo, is_practice, is_resumable,
                is_lesson_due, accuracy, blunders, mistakes)
            VALUES (:n, hex(randomblob(16)) || '~' || :moves, :moves, :result, :opponent,
                :opponent LIKE 'rival%', '', 'yellow', '2026-01-05T18:00:00+00:00', 0, 0, 0, 0, 0,
                :n % 101, 1, 'blocking')""",
            (
                {"n": n, "moves": moves, "result": result, "opponent": random.choice(OPPONENTS)}
                for n, (moves, result) in enumerate(random.choices(played, k=games))
            ),
        )
        for _ in range(2):
            file.execute(
                """INSERT INTO lost_states (key, distance, moves)
                SELECT 1 + abs(random() >> 8), 3, moves FROM games
                WHERE opponent = 'learner' AND result = 'yellow'"""
            )
        file.commit()


def saving_times(display: Display, command: Sequence[object], saves: Path) -> list[float]:
    """From each key to its move being in the file, from the first frame on."""
    seconds = []
    with display.launch([*command, "--saves", saves, "--opponent", "human"]):
        display.game_window()
        for ply, column in enumerate(MOVES, start=1):
            start = time.perf_counter()
            display.xdotool("key", "--delay", 0, column)
            with suppress(TimeoutError):
                wait_for(lambda ply=ply: latest_moves(saves) == MOVES[:ply], LONGEST_WAIT, 0.003)
            seconds.append(time.perf_counter() - start)
            if seconds[-1] > LONGEST_WAIT:
                break
            time.sleep(0.08)
    return seconds


def launch_times(display: Display, command: Sequence[object], saves: Path) -> tuple[float, float]:
    """The seconds to the first frame, and those of CPU until it uses under a tenth of a core."""
    wait_for(lambda: not display.is_painted())
    start = time.perf_counter()
    with display.launch([*command, "--saves", saves]) as program:
        first_frame, process = time.perf_counter() - start, psutil.Process(program.pid)
        wait_for(lambda: process.cpu_percent(0.5) < 10 and not process.children(), 900)
        return first_frame, sum(process.cpu_times()[:2])


def screen_times(saves: Path, label: str) -> None:
    session = Session(saves, Random(1))
    session.settle()
    profile = session.profile
    asks = {"Progress": profile.progress.refresh, "History": lambda: profile.history.read_page(0)}
    for screen, ask in asks.items():
        seconds = [seconds_for(lambda a=ask: (a(), session.settle())) for _ in range(LAUNCHES)]
        report(f"{label}: reading {screen}", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 100_000, 1_000_000])
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another one, to time too")
    options = parser.parse_args()
    commands = {"ours": FROM_SOURCE}
    if options.beside:
        commands["beside"] = (sys.executable, str(options.beside.resolve() / "main.py"))
    with tempfile.TemporaryDirectory() as scratch, virtual_display("1280x900") as display:
        for games in options.games:
            write_history(history := Path(scratch, str(games)), games)
            for name, command in commands.items():
                saves, label = shutil.copytree(history, f"{history}{name}"), f"{games:,}, {name}"
                first, *later = (
                    launch_times(display, command, Path(saves)) for _ in range(1 + LAUNCHES)
                )
                report(f"{label}: first frame, with any upgrade", first[:1])
                report(f"{label}: first frame", [frame for frame, _ in later])
                report(f"{label}: CPU until idle", [cpu for _, cpu in later])
                runs = (saving_times(display, command, Path(saves)) for _ in range(LAUNCHES))
                report(f"{label}: key to disk", [each for run in runs for each in run])
            screen_times(Path(f"{history}ours"), f"{games:,}, ours")


if __name__ == "__main__":
    main()
