"""Measures the Learner's score beside a baseline. The ladder also draws its curve."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, stdev

from game.players.hard import Hard
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.learner.style import Style
from game.players.player import ComputerPlayer
from game.rules.position import Colour, Position
from game.rules.size import LARGEST, STANDARD, Size
from tools import ROOT
from tools.bench.baseline_learner import BaselineLearner, BaselineMemory
from tools.bench.learning_chart import chart
from tools.harness.games import play_as, play_out, points
from tools.harness.teachers import POOR_TEACHERS, TEACHERS, Careful

DESIGNS = {"today": (Learner, Memory), "baseline": (BaselineLearner, BaselineMemory)}
DEPTHS = range(3, 11)
LADDER_SPANS = ((1, 1), (4, 10), (11, 20), (21, 50), (151, 200))
TEACHER_SPANS = ((1, 5), (11, 20), (51, 100))
POOR_GAMES, POOR_LOSSES, GAMES_AFTERWARDS = 50, 30, 20
CARRIED_TO = Size(6, 5), LARGEST
CARRIED_SPANS, CARRIED_DEPTHS, GAMES_BEFORE = ((1, 5), (6, 20), (21, 50)), (4, 6), 50

Points = list[float]


class Pupil:
    def __init__(self, design: str, random: Random) -> None:
        make_player, make_memory = DESIGNS[design]
        self.memory = make_memory()
        self._player = make_player(self.memory, random=random)

    def play(
        self, teacher: ComputerPlayer, colour: Colour, opening: Position | None = None
    ) -> float:
        game = play_as(self._player, teacher, colour, opening)
        if game.winner is colour.other:
            learn_from(game, self.memory)
        return points(game, colour)

    def climb(
        self, depth: int, seed: int, colour: Colour, games: int, size: Size = STANDARD
    ) -> Points:
        """Each design meets the same openings."""
        random, openings = Random(f"teacher {depth} {seed}"), Random(f"openings {depth} {seed}")
        teacher = Careful(Hard(random, depth), random)
        starts = (openings.choices(range(size.width), k=2) for _ in range(games))
        return [self.play(teacher, colour, Position.after(start, size)) for start in starts]


def ladder_run(design: str, colour: Colour, games: int, depth_and_seed: tuple[int, int]) -> Points:
    pupil = Pupil(design, Random(str(depth_and_seed)))
    return pupil.climb(*depth_and_seed, colour, games)


def teacher_run(design: str, name: str, seed: int) -> Points:
    pupil, teacher = Pupil(design, Random(-1 - seed)), TEACHERS[name](Random(seed))
    return [pupil.play(teacher, Colour.RED) for _ in range(TEACHER_SPANS[-1][1])]


def poor_run(design: str, name: str, depth_and_seed: tuple[int, int]) -> Points:
    """It soon stops losing to a poor teacher, so it is also fed that teacher's wins over itself."""
    random = Random(str(depth_and_seed))
    pupil, teacher = Pupil(design, random), POOR_TEACHERS[name](random)
    scores = [pupil.play(teacher, Colour.RED) for _ in range(POOR_GAMES)]
    for game in (play_out(teacher, teacher) for _ in range(POOR_LOSSES)):
        if game.winner:
            learn_from(game, pupil.memory)
    return scores + pupil.climb(*depth_and_seed, Colour.RED, GAMES_AFTERWARDS)


def carried_run(size: Size, earlier: str, depth_and_seed: tuple[int, int]) -> Points:
    """`earlier` is what it keeps from games on the standard board."""
    pupil = Pupil("today", Random(str(depth_and_seed)))
    if earlier != "nothing":
        pupil.climb(*depth_and_seed, Colour.RED, GAMES_BEFORE)
    if earlier == "lessons":
        pupil.memory.style = Style()
    return pupil.climb(*depth_and_seed, Colour.RED, CARRIED_SPANS[-1][1], size)


def row(title: str, runs: Iterable[Points], spans: Sequence[tuple[int, int]]) -> Points:
    """Prints each span's mean and its standard error, in percent, and gives the mean curve."""
    runs, cells = list(runs), []
    for first, last in spans:
        scores = [100 * mean(run[first - 1 : last]) for run in runs]
        cells.append(f"{mean(scores):7.1f} ±{stdev(scores) / len(scores) ** 0.5:.1f}")
    print(f"{title:28}", *cells, flush=True)
    return list(map(mean, zip(*runs, strict=True)))


def heading(title: str, spans: Sequence[tuple[int, int]]) -> None:
    print(f"\n{title:28}", *(f"{first}-{last}".rjust(12) for first, last in spans), flush=True)


def ladder(pool: Executor, options: argparse.Namespace) -> None:
    heading("Depths 3-10, games", LADDER_SPANS)
    curves, cases = {}, list(product(DEPTHS, range(options.runs)))
    seats = {
        "moving second": (Colour.RED, LADDER_SPANS[-1][1]),
        "moving first": (Colour.YELLOW, options.games_first),
    }
    for design, (seat, (colour, games)) in product(options.designs, seats.items()):
        runs = pool.map(partial(ladder_run, design, colour, games), cases)
        spans = [span for span in LADDER_SPANS if span[1] <= games]
        curves[seat, design] = row(f"{seat}, {design}", runs, spans)
    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text(chart(curves), encoding="utf-8")


def teachers(pool: Executor, options: argparse.Namespace) -> None:
    heading("Teacher, games", TEACHER_SPANS)
    for name, design in product(options.teachers, options.designs):
        runs = pool.map(partial(teacher_run, design, name), range(options.runs))
        row(f"{name}, {design}", runs, TEACHER_SPANS)


def poor(pool: Executor, options: argparse.Namespace) -> None:
    spans = (1, POOR_GAMES), (POOR_GAMES + 1, POOR_GAMES + GAMES_AFTERWARDS)
    heading("Poor teacher, then depths", spans)
    cases = list(product(DEPTHS, range((options.runs + 3) // 4)))
    for name, design in product(POOR_TEACHERS, options.designs):
        row(f"{name}, {design}", pool.map(partial(poor_run, design, name), cases), spans)


def carried(pool: Executor, options: argparse.Namespace) -> None:
    heading(f"Kept from {STANDARD}, games", CARRIED_SPANS)
    cases = list(product(CARRIED_DEPTHS, range(options.runs)))
    for size, earlier in product(CARRIED_TO, ("nothing", "lessons", "lessons and style")):
        runs = pool.map(partial(carried_run, size, earlier), cases)
        row(f"{size}, {earlier}", runs, CARRIED_SPANS)


PARTS: dict[str, Callable[[Executor, argparse.Namespace], None]] = {
    part.__name__: part for part in (teachers, poor, carried, ladder)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="for each teacher or depth")
    parser.add_argument("--games-first", type=int, default=50, choices=(50, 200))
    parser.add_argument("--parts", nargs="+", default=list(PARTS), choices=PARTS)
    parser.add_argument("--designs", nargs="+", default=list(DESIGNS), choices=DESIGNS)
    parser.add_argument(
        "--teachers", nargs="+", default=("Casual", "Heuristic", "Repeater"), choices=TEACHERS
    )
    parser.add_argument("--output", type=Path, default=ROOT / "docs" / "pictures" / "learning.svg")
    options = parser.parse_args()
    if options.runs < 2:
        parser.error("a standard error needs at least 2 runs")
    with ProcessPoolExecutor() as pool:
        for part in options.parts:
            PARTS[part](pool, options)


if __name__ == "__main__":
    main()
