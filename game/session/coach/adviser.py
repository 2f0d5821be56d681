"""The coach's help during a game. Whatever it hands out marks the game as assisted."""

from collections.abc import Callable

from game.players.ratings import Rating
from game.rules.position import Position
from game.session.coach.analyst import Analyst
from game.session.coach.hints import Hint, hint_for
from game.session.match import Match


class Adviser:
    def __init__(self, match: Match, analyst: Analyst, shows_outcomes: Callable[[], bool]) -> None:
        self._match = match
        self._analyst = analyst
        self._shows_outcomes = shows_outcomes
        self._asked_at: Position | None = None

    @property
    def is_asked(self) -> bool:
        return self._asked_at == self._match.position and self._match.is_players_turn

    def ask(self) -> None:
        self._asked_at = self._match.position

    def look_ahead(self) -> None:
        """Analyses while a person thinks, so that a hint is there when it is asked for."""
        match = self._match
        self._analyst.study([match.position] if match.is_players_turn else [])

    def hint(self) -> Hint | None:
        position = self._match.position
        scores = self._analyst.scores(position)
        if not (scores and self.is_asked):
            return None
        self._match.note_hint()
        return hint_for(position, scores)

    def outcomes(self) -> dict[int, Rating]:
        match = self._match
        is_wanted = self._shows_outcomes() and match.is_players_turn
        ratings = self._analyst.ratings(match.position) if is_wanted else {}
        if ratings:
            match.note_hint()
        return ratings
