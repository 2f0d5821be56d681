"""How Rival finds a player's level. It follows from their results, and is not stored."""

from collections.abc import Iterable
from typing import NamedTuple

from game.players.rival.skill import STRENGTHS
from game.rules.position import Outcome
from game.text.catalogue import _, ngettext

FIRST_STRENGTH = 5
# How far each of the first games moves the level. After these, each moves it by one.
FIRST_STEPS = (5, 5, 4, 4, 3, 3, 2, 2, 2, 2)


class Climb(NamedTuple):
    before: int
    after: int

    @property
    def title(self) -> str:
        steps = self.after - self.before
        if steps > 0:
            return ngettext("Up {n} level!", "Up {n} levels!", steps).format(n=steps)
        if steps < 0:
            return ngettext("Down {n} level", "Down {n} levels", -steps).format(n=-steps)
        return _("At the top!") if self.after == STRENGTHS[-1] else _("Keep trying!")


class PlayerLevel:
    """`strengths` are those at the start, and after each game that was won or lost."""

    def __init__(self) -> None:
        self.strengths = [FIRST_STRENGTH]
        self._climbs: dict[str, Climb] = {}
        self._is_placed = False

    @property
    def strength(self) -> int:
        return self.strengths[-1]

    @property
    def is_unknown(self) -> bool:
        return len(self.strengths) == 1 and not self._is_placed

    def take_in(self, wins: Iterable[bool], placement: int | None = None) -> None:
        """Whether they won each saved game, and the level that Today found before the first."""
        self.strengths, self._is_placed = [placement or FIRST_STRENGTH], placement is not None
        for has_won in wins:
            self.move(has_won=has_won)

    def record(self, stamp: str, outcome: Outcome | None) -> None:
        if outcome in (Outcome.WON, Outcome.LOST) and stamp not in self._climbs:
            self.move(has_won=outcome is Outcome.WON)
            self._climbs[stamp] = Climb(*self.strengths[-2:])

    def move(self, *, has_won: bool) -> None:
        """Up if the player `has_won`, and otherwise down."""
        games = len(self.strengths) - 1
        step = FIRST_STEPS[games] if games < len(FIRST_STEPS) else 1
        strength = self.strengths[-1] + (step if has_won else -step)
        self.strengths.append(min(max(strength, STRENGTHS[0]), STRENGTHS[-1]))

    def climb_by(self, stamp: str) -> Climb | None:
        """None for a game that did not count, or that is not of this run."""
        return self._climbs.get(stamp)


def level_name(strength: int) -> str:
    return _("Level {n}").format(n=strength)
