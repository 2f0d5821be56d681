"""How a game may have ended, when only its final board is known."""

from typing import NamedTuple

from game.coach.grades import GradedMove
from game.coach.reasons.facts import Explanation, Idea, Plan, Role, about
from game.coach.reasons.plans import winning_plan
from game.rules.columns import ColumnScores
from game.rules.position import Position, cells_of
from game.rules.retracing import with_each_ending
from game.rules.threats import safe_columns
from game.text.catalogue import N_, _
from game.text.formats import column_list

TRAP_PLIES = 3  # The threats, the block and the four.

_TRAPS = {
    Idea.OPEN_THREE: N_("{winner} had an open three, and {loser} could block only one end."),
    Idea.DOUBLE: N_("{winner} had threats in columns {holes}, and {loser} could block only one."),
    Idea.STACKED: N_("{winner} had two threats in column {hole}, one right above the other."),
    Idea.CHAIN: N_("{winner} made {loser} block at every move, and then had two threats."),
    Idea.ZUGZWANG: N_("{loser} had no safe column left, and had to play under a threat."),
}
_MISSED = N_("{loser} could have made four first.")
_UNBLOCKED = N_("{loser} could have blocked column {hole}, and played elsewhere.")
_POISONED = N_("{loser} played in column {hole}, and {winner} made four right on top.")


class Finish(NamedTuple):
    """How `plan.line` was won. That is only one of the orders of moves that reach the board."""

    plan: Plan

    @property
    def is_trap(self) -> bool:
        """If not, the loser's last disc gave the four away when another would not have."""
        return self.plan.idea is not Idea.FOUR

    @property
    def start(self) -> Position:
        """The board before the trap, or before the loser's error."""
        plan = self.plan
        return plan.start if self.is_trap else plan.line.rewound(plan.start.ply - 1)

    @property
    def words(self) -> str:
        plan = self.plan
        if self.is_trap:
            words = _TRAPS[plan.idea if plan.idea is Idea.CHAIN else plan.finish]
        elif self.start.urgent_threats(plan.winner.other):
            words = _MISSED
        else:
            words = _POISONED if plan.line.moves[-2] == plan.line.moves[-1] else _UNBLOCKED
        holes = [cell.column for cell in cells_of(plan.threats)]
        return _(words).format(
            winner=plan.winner.title,
            loser=plan.winner.other.title,
            hole=holes[0] + 1,
            holes=column_list(holes),
        )

    def explanation(self, scores: ColumnScores) -> Explanation:
        """`scores` are those of its `start`."""
        move = GradedMove(self.start, self.plan.line.moves[self.start.ply], scores)
        return about(self.plan, move, Role.MAKES if self.is_trap else Role.ALLOWS)


def guess_finish(board: Position) -> Finish:
    """For a board with a four on it: the order with the fewest slips, then the least to guess."""
    finishes = (Finish(winning_plan(game)) for game in with_each_ending(board, TRAP_PLIES))
    return min(finishes, key=lambda x: (_slips(x.plan.line), -x.start.ply))


def _slips(game: Position) -> int:
    """How many of its last moves passed up a four or a block, or gave a four away needlessly."""
    slips = 0
    for ply in range(game.ply - TRAP_PLIES, game.ply):
        turn, column = game.rewound(ply), game.moves[ply]
        fours, blocks = map(turn.winning_columns, (turn.mover, turn.mover.other))
        slips += column not in (fours or blocks or safe_columns(turn) or [column])
    return slips
