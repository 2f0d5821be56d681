"""The score of a series, and how far it can be trusted."""

from math import sqrt

from game.play.game import Game
from game.play.tally import Score
from game.rules.position import Outcome
from game.text.catalogue import _, ngettext
from game.text.formats import number, percent

_NINETY_FIVE_PERCENT = 1.96


class Standings:
    """For the host of the games."""

    def __init__(self) -> None:
        self.forfeits = 0
        self.results: list[Outcome] = []
        self._different: set[tuple[str, str]] = set()

    @property
    def score(self) -> Score:
        return Score.of(self.results)

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def different_games(self) -> int:
        return len(self._different)

    @property
    def is_repetitive(self) -> bool:
        """Other than by forfeiting again and again."""
        return 2 * self.different_games <= self.games - self.forfeits

    @property
    def share(self) -> float:
        """Of the points. A draw is half of one."""
        return (self.score.won + self.score.drawn / 2) / self.games

    @property
    def margin(self) -> float:
        """Agresti and Coull's, at 95%. A game that is replayed adds no evidence."""
        z, games = _NINETY_FIVE_PERCENT, self.different_games
        share = (self.share * games + z * z / 2) / (games + z * z)
        return z * sqrt(share * (1 - share) / (games + z * z))

    def add(self, game: Game) -> None:
        assert game.outcome
        self.results.append(game.outcome)
        self.forfeits += game.forfeit is not None
        self._different.add((str(game.position), game.host_colour.value))


def score_with_margin(standings: Standings, name: str) -> str:
    return _("{name} scored {share} ± {margin} ({level} confidence).").format(
        level=percent(95),
        name=name,
        share=percent(100 * standings.share),
        margin=percent(100 * standings.margin),
    )


def few_games_differed(standings: Standings) -> str:
    return _("Only {n} of the {games} games differed, so the score says little.").format(
        n=number(standings.different_games), games=number(standings.games)
    )


def forfeits(standings: Standings) -> str:
    words = ngettext(
        "{n} of the games ended in a forfeit.",
        "{n} of the games ended in forfeits.",
        standings.forfeits,
    )
    return words.format(n=number(standings.forfeits))
