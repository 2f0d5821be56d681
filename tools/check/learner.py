"""Teaches one Learner on all the window's boards, and checks what it then claims on each."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.engine.solver import Solver
from game.engine.stop import StopSignal
from game.players.equipment import load_solver
from game.players.learner.choosing import Learner
from game.players.learner.grounds import AvoidedLoss, EveryMoveLost, ForesawLoss, SprungTrap
from game.players.learner.learning import Learned, learn_from
from game.players.learner.memory import Memory
from game.players.player import Decision, Judgement
from game.rules.position import Position
from game.rules.scores import win_score
from game.rules.size import OFFERED, Size
from tests import oracle
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS

DEEPEST_ON_THE_GRID = 3  # Beyond this the plain grid is too slow, and the solver checks.
KINDS = STATES, LOSSES, WINS, REMARKS, CARRIED = "states", "losses", "wins", "remarks", "carried"


class Win(NamedTuple):
    """The side to move wins within `distance` of its moves, by `column` if that is given."""

    position: Position
    distance: int
    column: int | None = None

    def is_true(self, solver: Solver) -> bool:
        position, distance, column = self
        grid, score = oracle.grid_of(position), max(1, win_score(position.holes_left, distance))
        if column is None and distance <= DEEPEST_ON_THE_GRID:
            return oracle.wins_within(grid, distance)
        if column is None:
            return solver.scores_at_least(position, score)
        if oracle.makes_four(grid, column, oracle.mover(grid)):
            return True
        if distance <= DEEPEST_ON_THE_GRID:
            return distance > 1 and oracle.cannot_escape(oracle.drop(grid, column), distance - 1)
        return not solver.scores_at_least(position.play(column), 1 - score)


@dataclass
class Findings:
    claims: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    slowest_move: float = 0

    def add(self, kind: str, position: Position, *, is_true: bool) -> None:
        self.claims[kind] += 1
        if not is_true:
            self.faults.append(f"{kind}: {position} on {position.size}")


def games(memory: Memory, sizes: Sequence[Size], random: Random) -> Iterator[Position]:
    """On each board in turn, between any two of the Learner and the teachers."""
    makers = [partial(Learner, memory), *TEACHERS.values()]
    for size in cycle(sizes):
        opening = Position.after(random.choices(range(size.width), k=2), size)
        yield play_out(*(make(random) for make in random.sample(makers, 2)), opening)


def teach(memory: Memory, sizes: Sequence[Size], count: int, random: Random) -> list[Learned]:
    won = (game for game in games(memory, sizes, random) if game.winner)
    return [learn_from(game, memory) for game in islice(won, count)]


def check(
    memory: Memory, taught: list[Learned], size: Size, count: int, solver: Solver, random: Random
) -> Findings:
    """Every state stored for this board, and its decision in `count` different positions."""
    findings, positions = Findings(), dict[int, Position]()
    for learned in taught:
        for state in learned.states if learned.game.size == size else ():
            position = learned.game.rewound(len(state.moves))
            findings.add(STATES, position, is_true=Win(position, state.distance).is_true(solver))
    for game in games(memory, [size], random):
        positions |= {each.key: each for each in game.history()[:-1]}
        if len(positions) >= count:
            break
    # As after a launch, so that the first move has the lessons to lay out.
    learner = Learner(Memory().become(memory), random)
    for position in islice(positions.values(), count):
        start = time.process_time()
        decision = learner.decide(position, StopSignal())
        findings.slowest_move = max(findings.slowest_move, time.process_time() - start)
        for kind, is_true in _verdicts(position, decision, solver):
            findings.add(kind, position, is_true=is_true)
    return findings


def _verdicts(position: Position, decision: Decision, solver: Solver) -> Iterator[tuple[str, bool]]:
    lost, won, grounds = set(), set(), decision.grounds
    for column, rating in decision.ratings.items():
        if rating.judgement is Judgement.KNOWN_LOST:
            is_true = Win(position.play(column), rating.number).is_true(solver)
            lost |= {column} if is_true else set()
            yield LOSSES, is_true
        elif rating.judgement is not Judgement.LIKING:
            distance = rating.number if rating.judgement is Judgement.WINS else 1
            is_true = Win(position, distance, column).is_true(solver)
            won |= {column} if is_true else set()
            yield WINS, is_true
    if isinstance(grounds, EveryMoveLost):
        yield REMARKS, lost == {*oracle.open_columns(oracle.grid_of(position))}
    elif isinstance(grounds, SprungTrap):
        yield REMARKS, decision.column in won
    elif isinstance(grounds, AvoidedLoss | ForesawLoss):
        yield REMARKS, grounds.avoided in lost
    if isinstance(grounds, AvoidedLoss | SprungTrap) and grounds.lesson:
        board, names_one = grounds.lesson.game.size, "I learned this on" in decision.remark
        if board != position.size or names_one:
            yield CARRIED, board != position.size and decision.remark.endswith(f" on {board}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--losses", type=int, default=2000, help="on all the boards together")
    parser.add_argument("--positions", type=int, default=2000, help="on each board")
    parser.add_argument("--boards", type=Size.parse, nargs="+", default=OFFERED)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    memory, random, solver, faults = Memory(), Random(options.seed), load_solver(print), []
    taught = teach(memory, options.boards, options.losses, random)
    print(f"{len(memory.knowledge().lessons):,} lessons after {options.losses:,} losses")
    print("board", *(f"{each:>8}" for each in (*KINDS, "false")), " slowest move (CPU)")
    for size in options.boards:
        found = check(memory, taught, size, options.positions, solver, random)
        counts = *(found.claims[kind] for kind in KINDS), len(found.faults)
        slowest = f" {1000 * found.slowest_move:.0f} ms"
        print(f"{size!s:5}", *(f"{each:8,}" for each in counts), slowest, flush=True)
        faults += found.faults
    print(*faults, f"{len(faults)} false claims", sep="\n")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
