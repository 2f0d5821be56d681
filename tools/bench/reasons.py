"""How often the coach has a reason, whether what it says is true, and how long that takes.

The checker in tests/claims takes its scores from BitBully, so it shares nothing with the game.
"""

import argparse
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from random import Random
from typing import Any

import bitbully

from game.cli.reports import hint_object, review_object
from game.coach.grades import GradedMove
from game.coach.reasons.explainer import Explainer
from game.players.equipment import load_solver
from game.rules.bitboard import cell_at
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.size import STANDARD
from tools import ROOT
from tools.bench.measuring import report
from tools.check.coach import moves_played

sys.path.insert(0, str(ROOT / "tests"))

from claims import claims_in

OPENING_DISCS, FAR_OFF_DISCS = 6, 14
PREFIX = re.compile("^(stops|avoids|faces|allows|misses)-")
BARE_TARGET, P99_TARGET_MS = 0.12, 100


@dataclass
class Explained:
    """Each object comes with the position that it is about."""

    hints: list[tuple[Position, dict]] = field(default_factory=list)
    remarks: list[tuple[Position, dict]] = field(default_factory=list)
    seconds: dict[str, list[float]] = field(default_factory=dict)

    def timed(self, label: str, work: Callable[..., Any], *arguments: object) -> Any:
        start = time.perf_counter()
        result = work(*arguments)
        self.seconds.setdefault(label, []).append(time.perf_counter() - start)
        return result


def explain(moves: list[tuple[Position, int]]) -> Explained:
    solver, explained = load_solver(sys.exit), Explained()

    def hint(position, scores):
        return hint_object(Explainer(solver).hint(position, scores))

    def remark(move):
        return review_object(Explainer(solver).remark(move))

    for index, (position, column) in enumerate(moves):
        scores = explained.timed("column_scores", solver.column_scores, position)
        move = GradedMove(position, column, scores)
        jobs = [
            (explained.hints, "the reason for a hint", hint, position, scores),
            (explained.remarks, "the reason for a move", remark, move),
        ]
        # Whichever goes second finds the table warm, so they take turns.
        for results, *job in reversed(jobs) if index % 2 else jobs:
            results.append((position, explained.timed(*job)))
    return explained


def is_far_off(position: Position, said: dict) -> bool:
    """A long line to a threat that neither of its first two discs has made."""
    line = parse_moves(said["line"])
    if line.ply - position.ply <= FAR_OFF_DISCS or said["reason"].endswith("follow-up"):
        return False
    begun = line.rewound(position.ply + 2)
    return bool(said["threats"]) and not any(
        begun.threats(Colour(each["colour"])) & cell_at(each["column"] - 1, each["row"] - 1)
        for each in said["threats"]
    )


def print_shares(label: str, objects: list[tuple[Position, dict]]) -> None:
    reasons = Counter(each["reason"] for _position, each in objects)
    far_off = sum(is_far_off(*each) for each in objects)
    print(f"{label} (n={len(objects)})")
    ideas = Counter(PREFIX.sub("", reason) for reason in reasons.elements())
    for idea, total in ideas.most_common():
        print(f"  {idea:26} {total / len(objects):6.1%}")
        for reason, count in reasons.most_common():
            if PREFIX.sub("", reason) == idea and (count, reason) != (total, idea):
                print(f"    {reason:24} {count / len(objects):6.1%}")
    bare = reasons["none"] / max(len(objects), 1)
    print(
        f"  Told by an ending over {FAR_OFF_DISCS} discs away: {far_off / max(len(objects), 1):.1%}"
    )
    print(f"  Bare verdicts: {bare:.1%} (target: at most {BARE_TARGET:.0%})", flush=True)


def bitbully_scorer() -> Callable[[tuple[int, ...]], int]:
    peer = bitbully.BitBully()
    return cache(lambda moves: peer.mtdf(bitbully.Board.from_moves(list(moves))))


def count_false_claims(objects: list[tuple[Position, dict]]) -> int:
    score, checked, false = bitbully_scorer(), 0, 0
    for position, each in objects:
        for claim in claims_in(each, score, str(position)):
            checked += 1
            if not claim.is_true:
                false += 1
                where = f"after '{position}', column {each['column']}, line {each['line']}"
                print(f"FALSE {each['reason']} {where}: {claim}", flush=True)
    print(f"{checked:,} claims checked in {len(objects):,} explanations: {false} false")
    return false


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.positions < 1:
        parser.error("--positions must be at least 1")

    explained = explain([*islice(moves_played(Random(options.seed), STANDARD), options.positions)])
    hints, remarks = (
        [(position, each) for position, each in objects if position.ply >= OPENING_DISCS]
        for objects in (explained.hints, explained.remarks)
    )
    print_shares("Hints after the sixth disc", hints)
    blunders = [(position, each) for position, each in remarks if each["grade"] == "blunder"]
    print_shares("Blunders after the sixth disc", blunders)
    print(f"Times (target for a reason: p99 at most {P99_TARGET_MS} ms)")
    for label, seconds in explained.seconds.items():
        report(f"  {label}", seconds)
    sys.exit(count_false_claims(explained.hints + explained.remarks) > 0)


if __name__ == "__main__":
    main()
