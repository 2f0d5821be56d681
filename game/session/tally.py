"""Games won, lost and drawn."""

from collections import Counter
from typing import NamedTuple

from game.storage.games import HUMAN, Game, Outcome


class Score(NamedTuple):
    won: int
    lost: int
    drawn: int


class Tally:
    """Results by level. Between two people, a win is yellow's and a loss is red's win."""

    def __init__(self) -> None:
        self.before_launch: Counter[tuple[str, Outcome]] = Counter()
        self._since_launch: Counter[tuple[str, Outcome]] = Counter()

    def update(self, before: Game, after: Game) -> None:
        """Undoing out of a draw takes it off again."""
        for game, step in ((before, -1), (after, 1)):
            if game.outcome and not game.is_practice:
                self._since_launch[level_name(game), game.outcome] += step

    def since_launch(self, *, two_players: bool) -> Score:
        counted = [key for key in self._since_launch if (key[0] == HUMAN) == two_players]
        return Score(
            *(sum(self._since_launch[key] for key in counted if key[1] is each) for each in Outcome)
        )

    def lifetime(self, level: str) -> Score:
        return Score(
            *(self.before_launch[level, x] + self._since_launch[level, x] for x in Outcome)
        )


def level_name(game: Game) -> str:
    return game.opponent.level.name if game.opponent else HUMAN
