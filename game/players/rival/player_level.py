"""Where somebody stands with Rival. It follows from their results, and is not stored."""

from typing import NamedTuple

from game.play.game import Game, Outcome
from game.players.rival.standing import Standing
from game.players.roster import Opponent
from game.rules.position import Colour


class Climb(NamedTuple):
    before: int
    after: int


class Ladder:
    def __init__(self) -> None:
        self._has_won: dict[str, bool] = {}
        self._standings = [Standing()]

    @property
    def strength(self) -> int:
        return self._standings[-1].strength

    @property
    def strengths(self) -> list[int]:
        """At the start, and after each game that was won or lost."""
        return [standing.strength for standing in self._standings]

    def matched(self, opponent: Opponent) -> Opponent:
        return opponent.matched_to(self.strength)

    def take_in(self, stored: dict[str, Outcome]) -> None:
        """By stamp. Games of this run that the saves lack come after these."""
        decided = {key: x is Outcome.WON for key, x in stored.items() if x is not Outcome.DRAWN}
        results, self._has_won, self._standings = decided | self._has_won, {}, [Standing()]
        for stamp, has_won in results.items():
            self._add(stamp, has_won=has_won)

    def update(self, game: Game) -> None:
        """For a person, whose games do not all count."""
        if game.moves_rivals_level:
            self.record(game, game.player)

    def record(self, game: Game, colour: Colour) -> None:
        if game.position.winner and game.stamp not in self._has_won:
            self._add(game.stamp, has_won=game.position.winner is colour)

    def climb_by(self, game: Game) -> Climb | None:
        """None for a game that did not count."""
        if game.stamp not in self._has_won:
            return None
        place = list(self._has_won).index(game.stamp)
        return Climb(*self.strengths[place : place + 2])

    def _add(self, stamp: str, *, has_won: bool) -> None:
        self._has_won[stamp] = has_won
        self._standings.append(self._standings[-1].after(has_won=has_won))
