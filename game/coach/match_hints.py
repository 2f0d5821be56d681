"""The coach's help during a game. Whatever it hands out marks the game as assisted."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from game.coach.coach import Coach
from game.coach.estimate import Estimate
from game.coach.nudges import Nudge, nudge_for
from game.coach.reasons.facts import Explanation
from game.engine.loading import Kernel
from game.play.match import Match
from game.players.player import Rating
from game.players.roster import Opponent
from game.rules.position import Position
from game.rules.threats import Threat, threats_on


class HintSettings(Protocol):
    @property
    def show_threats(self) -> bool: ...

    @property
    def show_outcomes(self) -> bool: ...


class MatchHints:
    def __init__(self, match: Match, coach: Coach, settings: Callable[[], HintSettings]) -> None:
        self._match = match
        self._coach = coach
        self._settings = settings
        self._asked_at: Position | None = None
        self._wants_column = False

    @property
    def is_asked(self) -> bool:
        return self._asked_at == self._match.position and self._match.is_players_turn

    def ask(self) -> None:
        """Once for a nudge, and again for the column."""
        self._wants_column = self.is_asked
        self._asked_at = self._match.position

    def look_ahead(self) -> None:
        """Analyses while a person thinks: for a hint, the opponent's reply, and the review."""
        match = self._match
        if match.is_players_turn:
            game = match.game
            spare = _needed_later(game.position, game.computer, game.invented_moves)
            self._coach.study([match.position], in_spare_time=spare)
        else:
            self._coach.study([])
        if self.is_asked:
            self._coach.hint(match.position)

    def nudge(self) -> Nudge | None:
        why = None if self._wants_column else self._answer()
        return nudge_for(why) if why else None

    def hint(self) -> Explanation | None:
        return self._answer() if self._wants_column else None

    def estimate(self) -> Estimate | None:
        """In place of the nudge and the hint, while it is too early for those."""
        estimate = self._coach.estimate(self._match.position) if self.is_asked else None
        if estimate is None or estimate.win:
            return None
        self._match.note_hint()
        return estimate

    def _answer(self) -> Explanation | None:
        hint = self._coach.hint(self._match.position) if self.is_asked else None
        if hint:
            self._match.note_hint()
        return hint

    def threats(self, shown: Position) -> list[Threat] | None:
        """None while they are switched off. Even an empty list counts as a hint."""
        if not self._settings().show_threats or self._match.position.is_over:
            return None
        if self._match.position.moves:
            self._match.note_hint()
        return threats_on(shown)

    def outcomes(self) -> dict[int, Rating]:
        match = self._match
        is_wanted = self._settings().show_outcomes and match.is_players_turn
        ratings = self._coach.ratings(match.position) if is_wanted else {}
        if ratings:
            match.note_hint()
        return ratings


@lru_cache(maxsize=1)
def _needed_later(position: Position, opponent: Opponent | None, first_ply: int) -> list[Position]:
    """The positions that the opponent will reply to, if it uses the solver; then the review's."""
    uses_solver = opponent is not None and opponent.awaited_kernel is Kernel.SOLVER
    columns = sorted(position.legal_columns(), key=position.size.centre_first.index)
    replies = map(position.play, columns if uses_solver else ())
    return [*replies, *reversed(position.history()[first_ply:-1])]
