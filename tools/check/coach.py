"""Checks every claim in the coach's hints and reviews on each of the window's boards.

The checker in tests/claims works on a plain grid. Its scores come from a solver of its own, or from
another program; where those are out of reach, it gets only the wins and losses that are near.
"""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random

from game.cli import reports
from game.engine.solver import Solver
from game.players.equipment import load_solver
from game.rules.position import Position
from game.rules.scores import win_score
from game.rules.size import OFFERED, Size
from tools import ROOT
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS, Child

sys.path.insert(0, str(ROOT / "tests"))

from claims import claims_in

PLAYERS = (Child, *(TEACHERS[name] for name in ("Casual", "Heuristic", "Depth 4")))
NEAR_MOVES = 6

Scorer = Callable[[tuple[int, ...]], int]


def moves_played(random: Random, size: Size) -> Iterator[tuple[Position, int]]:
    """Distinct positions, each with the first move that was played there."""
    seen = set()
    while True:
        game = play_out(*(random.choice(PLAYERS)(random) for _ in range(2)), Position(size=size))
        for position, column in zip(game.history(), game.moves, strict=False):
            if position.key not in seen:
                seen.add(position.key)
                yield position, column


def near_score(solver: Solver, position: Position) -> int:
    """0 unless the game is decided within NEAR_MOVES."""
    least = max(win_score(position.holes_left, NEAR_MOVES), 1)
    is_won = solver.scores_at_least(position, least)
    is_lost = not solver.scores_at_least(position, 1 - least)
    if not (is_won or is_lost):
        return 0
    score = least if is_won else -least
    while not solver.scores_at_least(position, score):
        score -= 1
    while solver.scores_at_least(position, score + 1):
        score += 1
    return score


def by_program(command: str, size: Size) -> Scorer:
    pipe = subprocess.PIPE
    peer = subprocess.Popen(command.format(board=size), stdin=pipe, stdout=pipe, text=True)

    def score(moves: tuple[int, ...]) -> int:
        print(Position.after(moves, size), file=peer.stdin, flush=True)
        return int(peer.stdout.readline().split()[-1])

    return score


def check(size: Size, positions: int, seed: int, peer: Scorer | None = None) -> Counter[str]:
    """Counts the reasons and the claims, and prints those that are false."""
    solver, judge, counts = load_solver(sys.exit), load_solver(sys.exit), Counter[str]()
    exact = cache(peer or (lambda moves: judge.score(Position.after(moves, size))))
    near = cache(lambda moves: near_score(judge, Position.after(moves, size)))
    for position, column in islice(moves_played(Random(seed), size), positions):
        remark = reports.on_move(position, column, solver)
        hint = reports.on_position(position, solver)
        is_exact = remark.move or solver.scores_in_time(position)
        for said in (remark.fields, hint.fields):
            is_early = said["reason"] == reports.TOO_EARLY
            counts["too early"] += is_early
            score, board = exact if is_exact else near, (size.width, size.height)
            for claim in claims_in(said, score, str(position), board):
                counts["claims"] += 1
                if not claim.is_true:
                    counts["false"] += 1
                    print(f"FALSE on {size} after {position}, column {said['column']}: {claim}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", nargs="+", type=Size.parse, default=OFFERED)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--peer", help="a program that scores MOVES lines; {board} is the size")
    options, false = parser.parse_args(), 0
    for size in options.boards:
        peer = by_program(options.peer, size) if options.peer else None
        counts = check(size, options.positions, options.seed, peer)
        false += counts["false"]
        print(
            f"{size}: {counts['claims']:,} claims, {counts['false']} false;"
            f" {counts['too early']} of {2 * options.positions:,} remarks were too early",
            flush=True,
        )
    sys.exit(false > 0)


if __name__ == "__main__":
    main()
