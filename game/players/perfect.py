"""Perfect: always a best move, by the solver, wherever that can answer in time."""

from dataclasses import replace
from random import Random

from game.engine.loading import Kernel, load
from game.engine.reach import is_always_in_reach
from game.engine.solver import Solver
from game.engine.stop import OverBudgetError, StopSignal
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer, Decision, exact_ratings
from game.players.sureness import Sureness
from game.rules.columns import best_columns, best_score, blocks_among, with_fewest
from game.rules.position import Position
from game.rules.scores import outcome

# About 40 ms of search. Counting nodes, not time, lets a seed replay a game.
TRAP_SETTING_NODES = 500_000
# For the scores and the trap together, so a trap gets less where the scores alone were slow.
_MOVE_NODES = 800_000
GUESSING_DEPTH = 12


class Perfect(ComputerPlayer):
    def __init__(self, random: Random, solver: Solver) -> None:
        self._random = random
        self._solver = solver
        self._perfect_since: int | None = None

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        if decision := self._best_move(position, stop):
            move = position.ply + 1  # After an undo, it may be earlier than the last.
            self._perfect_since = min(self._perfect_since or move, move)
        else:
            self._perfect_since = None
            decision = self._guess(position, stop)
        if is_always_in_reach(position.size):
            return decision
        return replace(decision, grounds=Sureness(self._perfect_since))

    def _guess(self, position: Position, stop: StopSignal) -> Decision:
        load(Kernel.DEPTH_SEARCH)
        from game.players.hard import Hard

        return Hard(self._random, GUESSING_DEPTH).decide(position, stop)

    def _best_move(self, position: Position, stop: StopSignal) -> Decision | None:
        nodes_before = self._solver.nodes
        if not (scores := self._solver.scores_in_time(position, stop)):
            return None
        columns = best_columns(scores)
        if best_score(scores) <= 0 and len(columns) > 1:
            nodes = min(TRAP_SETTING_NODES, _MOVE_NODES - (self._solver.nodes - nodes_before))
            columns = self._trickiest(position, columns, outcome(best_score(scores)), nodes, stop)
            columns = blocks_among(columns, position)
        return Decision.of(self._random.choice(columns), exact_ratings(scores, position))

    def _trickiest(
        self, position: Position, columns: list[int], expected: int, nodes: int, stop: StopSignal
    ) -> list[int]:
        """The columns that leave the fewest good answers; all of them if that is slow to tell."""

        def good_answers(column: int) -> int:
            after = position.play(column)
            return sum(
                not self._solver.scores_at_least(after.play(answer), expected + 1, stop)
                for answer in after.legal_columns()
            )

        try:
            with self._solver.budget(nodes):
                return with_fewest(good_answers, columns)
        except OverBudgetError:
            return columns


def make(equipment: Equipment, depth: int) -> Perfect:
    return Perfect(equipment.random, equipment.solver)
