"""How good a move was, and how accurate a player was, from the exact score of every column."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from game.rules.columns import ColumnScores, best_columns, best_score, playable_scores
from game.rules.position import Colour, Position
from game.rules.scores import moves_to_end, outcome
from game.text.catalogue import _
from game.text.counts import in_moves


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class GradedMove:
    before: Position
    column: int
    scores: ColumnScores

    @property
    def ply(self) -> int:
        return self.before.ply + 1

    @cached_property
    def after(self) -> Position:
        return self.before.play(self.column)

    @cached_property
    def score(self) -> int:
        return playable_scores(self.scores)[self.column]

    @cached_property
    def best_score(self) -> int:
        return best_score(self.scores)

    @property
    def best_columns(self) -> list[int]:
        return sorted(best_columns(self.scores))

    @property
    def all_tries(self) -> list["GradedMove"]:
        """Each column that could have been played, this one too."""
        return [GradedMove(self.before, each, self.scores) for each in playable_scores(self.scores)]

    @cached_property
    def grade(self) -> Grade:
        if self.score == self.best_score:
            return Grade.BEST
        if self.keeps_outcome:
            return Grade.GOOD
        return Grade.MISTAKE if self.score == 0 else Grade.BLUNDER

    @property
    def keeps_outcome(self) -> bool:
        return outcome(self.score) == outcome(self.best_score)

    @property
    def hurries_a_loss(self) -> bool:
        return self.grade is Grade.GOOD and self.score < 0

    @property
    def misses_four(self) -> bool:
        return self.grade is not Grade.BEST and bool(self.before.winning_columns(self.before.mover))

    @property
    def misses_block(self) -> bool:
        """False if no block would have helped, or if there was a four to make instead."""
        had_to = self.before.winning_columns(self.after.mover) and not self.misses_four
        return self.grade is not Grade.BEST and bool(had_to)

    @property
    def overlooks_an_end(self) -> bool:
        """It passes over a four, or loses within two moves when it need not have."""
        if self.grade is Grade.BEST:
            return False
        is_four_at_hand = self.best_score > 0 and self.moves_left_at_best == 1
        return is_four_at_hand or (self.score < 0 and self.moves_left <= 2)

    @property
    def moves_left(self) -> int:
        """The winner's moves to the end, counted from before this one; 0 for a draw."""
        return moves_to_end(self.score, self.before.holes_left)

    @property
    def moves_left_at_best(self) -> int:
        return moves_to_end(self.best_score, self.before.holes_left)


class Outlook(NamedTuple):
    """With best play, `winner` wins in `moves` moves of its own. With no winner, it is a draw."""

    winner: Colour | None
    moves: int

    @classmethod
    def of(cls, position: Position, movers_score: int) -> "Outlook":
        if movers_score == 0:
            return cls(None, 0)
        winner = position.mover if movers_score > 0 else position.mover.other
        return cls(winner, moves_to_end(movers_score, position.holes_left))

    @classmethod
    def after(cls, move: GradedMove) -> "Outlook":
        return cls.of(move.after, -move.score)

    @property
    def heading(self) -> str:
        if self.winner is None:
            return _("It is a draw")
        return _("{name} wins in {moves}").format(
            name=self.winner.title, moves=in_moves(self.moves)
        )


class KeyMoves(NamedTuple):
    """The moves in which the result was at stake. Accuracy is judged by these alone."""

    right: int
    total: int

    @property
    def accuracy(self) -> int | None:
        return round(100 * self.right / self.total) if self.total else None


def key_moves_in(moves: Sequence[GradedMove]) -> KeyMoves:
    counted = [move for move in moves if _mattered(move)]
    return KeyMoves(sum(not _is_wrong(move) for move in counted), len(counted))


def _is_wrong(move: GradedMove) -> bool:
    """An overlooked end counts even in a lost game, since few opponents play perfectly."""
    return move.overlooks_an_end or not move.keeps_outcome


def _mattered(move: GradedMove) -> bool:
    """Making a four or blocking one earns nothing, though failing to is an error like any other."""
    if _is_wrong(move):
        return True
    before = move.before
    is_forced = before.winning_columns(before.mover) or before.winning_columns(before.mover.other)
    outcomes = {outcome(score) for score in playable_scores(move.scores).values()}
    return len(outcomes) > 1 and not is_forced
