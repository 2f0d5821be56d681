"""A whole game, graded move by move as the scores arrive."""

from functools import cached_property
from typing import Self

from game.coach.coach import Coach
from game.coach.estimate import Estimate
from game.coach.grades import GradedMove, KeyMoves, key_moves_in
from game.coach.moments import deciding_error, is_near, key_moment, opening_error
from game.coach.praise import finest_move
from game.coach.reasons.explainer import without_reason
from game.coach.reasons.facts import Explanation
from game.play.game import Game
from game.play.sides import Sides
from game.rules.position import Colour, Position
from game.rules.size import STANDARD


class Review:
    """The first `invented_moves` were never played, and are not graded. Nor is a move that has
    only an `estimate`."""

    def __init__(self, game: Position, sides: Sides, coach: Coach, invented_moves: int = 0) -> None:
        self.game = game
        self.invented_moves = invented_moves
        self.sides = sides
        self.positions = game.history()
        self._coach = coach
        self._graded: dict[int, GradedMove] = {}

    @classmethod
    def of(cls, game: Game, coach: Coach) -> Self:
        return cls(game.position, Sides.of(game), coach, game.invented_moves)

    @property
    def unanswered(self) -> list[Position]:
        """Last move first: those are quick, and what they leave in the table helps the rest."""
        plies = range(self.game.ply, self.invented_moves, -1)
        return [
            self.positions[ply - 1] for ply in plies if not (self.move(ply) or self.estimate(ply))
        ]

    @property
    def has_failed(self) -> bool:
        return any(map(self._coach.has_failed, self.unanswered))

    def move(self, ply: int) -> GradedMove | None:
        """The move that brought the game to `ply` discs, once its scores are in."""
        if ply > self.invented_moves and ply not in self._graded:
            before = self.positions[ply - 1]
            if scores := self._coach.scores(before):
                self._graded[ply] = GradedMove(before, self.game.moves[ply - 1], scores)
        return self._graded.get(ply)

    def estimate(self, ply: int) -> Estimate | None:
        """Of the position before that move, if it came too early to be graded."""
        return self._coach.estimate(self.positions[ply - 1]) if ply > self.invented_moves else None

    def slip(self, ply: int) -> Explanation | None:
        """Why an ungraded move was an error, if the estimate proves that it was."""
        estimate = self.estimate(ply)
        return estimate.slip(self.game.moves[ply - 1]) if estimate else None

    @property
    def ungraded(self) -> list[int]:
        return [ply for ply in range(1, self.game.ply + 1) if self.estimate(ply)]

    def early_slip(self) -> Explanation | None:
        """Your last proved error among the ungraded moves, unless there is a key moment."""
        if self.unanswered or self.key_moment():
            return None
        slips = filter(None, map(self.slip, range(self.game.ply, 0, -1)))
        return next((x for x in slips if self.sides.you in (None, x.move.before.mover)), None)

    def first_ply(self) -> int:
        """The number of the move that the review opens on, or 0."""
        move = slip.move if (slip := self.early_slip()) else self.first_stop()
        return move.ply if move else 0

    def moves_by(self, colour: Colour | None) -> list[GradedMove]:
        """None stands for both sides."""
        graded = filter(None, map(self.move, range(1, self.game.ply + 1)))
        return [move for move in graded if colour in (None, move.before.mover)]

    def key_moves(self, colour: Colour) -> KeyMoves:
        return key_moves_in(self.moves_by(colour))

    def why(self, move: GradedMove) -> Explanation | None:
        """None until it has been worked out."""
        return self._coach.remark(move)

    def shown_reason(self, move: GradedMove) -> Explanation | None:
        """As `why`, but short enough to follow for any move that a review could open on."""
        if is_near(move):
            return self._coach.near_remark(move)
        if self.is_to_remember(move):
            return without_reason(move)
        praise = self.praise()
        return praise if praise and praise.move == move else self.why(move)

    def first_stop(self) -> GradedMove | None:
        """The move to open on. Nothing that is said of it looks far ahead."""
        praise = self.praise()
        return praise.move if praise else self.key_moment() or self.opening_error()

    def key_moment(self) -> GradedMove | None:
        """Your weightiest error within reach. With nobody as "you", the one that lost the game."""
        you, winner = self.sides.you, self.game.winner
        if you or not winner:
            return key_moment(self.moves_by(you))
        losers_moves = self.moves_by(winner.other)
        return deciding_error(losers_moves) or key_moment(losers_moves)

    def opening_error(self) -> GradedMove | None:
        """Your first error that changed the result, if that came in the first eight discs."""
        has_cards = self.sides.you and self.game.size == STANDARD
        return opening_error(self.moves_by(self.sides.you)) if has_cards else None

    def is_to_remember(self, move: GradedMove) -> bool:
        """Whether it is the opening error, and too deep to explain."""
        return move == self.opening_error() and not is_near(move)

    def praise(self) -> Explanation | None:
        """A good move of yours, or else of the winner's, if there is no error to open on."""
        return None if self.unanswered else self._praise

    @cached_property
    def _praise(self) -> Explanation | None:
        if self.key_moment() or self.opening_error():
            return None
        return finest_move(self.moves_by(self.sides.you or self.game.winner))

    def yellow_scores(self) -> list[int | None]:
        """Who was winning after each move: above zero for yellow, None while unknown."""
        moves = map(self.move, range(1, self.game.ply + 1))
        return [(move.score if move.ply % 2 else -move.score) if move else None for move in moves]
