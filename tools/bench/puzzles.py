"""Whether puzzles that are picked by a player's rating are solved 60-85% of the time.

The players are Rival's levels, and they really try each puzzle.
"""

import argparse
from heapq import nsmallest
from random import Random
from statistics import mean
from typing import NamedTuple

from game.engine.solver import Solver
from game.players.equipment import load_solver
from game.practice.puzzles import Puzzle, read_shipped
from game.practice.rating import PLACING_TRIES, Rating
from tools.bench.measuring import percentile
from tools.harness.solvers import rival_at, solves

SETTLING, SOON, LATER = 20, 30, 250
NEAREST = 5
LEAST, MOST = 0.60, 0.85


class Career(NamedTuple):
    """`levels` are the rating's, after each try."""

    solved: list[bool]
    levels: list[float]


def career(level: int, tries: int, puzzles: list[Puzzle], random: Random, solver: Solver) -> Career:
    unseen, rating, done = random.sample(puzzles, len(puzzles)), Rating(), Career([], [])
    for _ in range(tries):
        gaps = [abs(each.level - rating.level) for each in unseen]
        puzzle = unseen.pop(random.choice(nsmallest(NEAREST, range(len(gaps)), gaps.__getitem__)))
        done.solved.append(solves(puzzle, rival_at(level, random, solver), solver))
        rating = rating.after(puzzle.level, done.solved[-1])
        done.levels.append(rating.level)
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", default=range(3, 26))
    parser.add_argument("--runs", type=int, default=20, help="players at each level")
    parser.add_argument("--long-runs", type=int, default=4, help="those who go on for long")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    puzzles, solver = read_shipped(), load_solver(print, cores=1)
    missed, errors = [], []
    print(f"Level  within 1  next {SOON}  next {LATER}  placed at  error  rating in the long run")
    for level in options.levels:
        random = Random(f"{options.seed} {level}")
        lengths = [LATER] * options.long_runs + [SOON] * (options.runs - options.long_runs)
        runs = [career(level, SETTLING + each, puzzles, random, solver) for each in lengths]
        long_runs = runs[: options.long_runs]
        soon = mean(mean(run.solved[SETTLING : SETTLING + SOON]) for run in runs)
        later = mean(mean(run.solved[SETTLING:]) for run in long_runs)
        placed = [run.levels[PLACING_TRIES - 1] for run in runs]
        off = [abs(each - level) for each in placed]
        errors += off
        if not (LEAST <= soon <= MOST and LEAST <= later <= MOST):
            missed.append(level)
        print(
            f"{level:5} {sum(abs(each.level - level) <= 1 for each in puzzles):9}"
            f" {soon:8.1%} {later:9.1%} {mean(placed):10.1f} {mean(off):6.1f}"
            f" {mean(mean(run.levels[SETTLING:]) for run in long_runs):7.1f}",
            flush=True,
        )
    print(
        f"After {PLACING_TRIES} tries the rating is {mean(errors):.1f} levels out on average,"
        f" and within {percentile(errors, 0.9):.1f} for nine players in ten"
    )
    raise SystemExit(f"Missed at levels {missed}." if missed else 0)


if __name__ == "__main__":
    main()
