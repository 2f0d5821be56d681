"""Accuracy: the share of key moves, those in which the result was at stake, that were right."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.grades import GradedMove
from game.rules.columns import playable_scores
from game.rules.scores import outcome


class KeyMoves(NamedTuple):
    right: int
    total: int

    @property
    def accuracy(self) -> int | None:
        return round(100 * self.right / self.total) if self.total else None


def key_moves_in(moves: Sequence[GradedMove]) -> KeyMoves:
    counted = [move for move in moves if _mattered(move)]
    return KeyMoves(sum(not _is_wrong(move) for move in counted), len(counted))


def _is_wrong(move: GradedMove) -> bool:
    """A game that is lost to best play can still be saved against anyone else."""
    return move.overlooks_an_end or not move.keeps_outcome


def _mattered(move: GradedMove) -> bool:
    """Making a four or blocking one earns nothing, though failing to is an error like any other."""
    if _is_wrong(move):
        return True
    before = move.before
    is_forced = before.winning_columns(before.mover) or before.winning_columns(before.mover.other)
    outcomes = {outcome(score) for score in playable_scores(move.scores).values()}
    return len(outcomes) > 1 and not is_forced
