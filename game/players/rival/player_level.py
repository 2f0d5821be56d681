"""How Rival finds a player's level. It follows from their results, and is not stored."""

from dataclasses import dataclass
from typing import NamedTuple

from game.players.rival.skill import STRENGTHS
from game.rules.position import Outcome
from game.text.catalogue import _, ngettext

FIRST_STRENGTH = 5
# After these, each game moves it by one.
FIRST_STEPS = (5, 5, 4, 4, 3, 3, 2, 2, 2, 2)


@dataclass(frozen=True)
class Standing:
    """Rival's level for somebody, after so many won or lost `games`."""

    strength: int = FIRST_STRENGTH
    games: int = 0

    def after(self, *, has_won: bool) -> "Standing":
        """Whether they won, not Rival. A draw changes nothing."""
        step = FIRST_STEPS[self.games] if self.games < len(FIRST_STEPS) else 1
        strength = self.strength + (step if has_won else -step)
        return Standing(min(max(strength, STRENGTHS[0]), STRENGTHS[-1]), self.games + 1)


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
    """It knows each game by its stamp."""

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

    def take_in(self, stored: dict[str, Outcome]) -> None:
        """Games of this run that the saves lack come after these."""
        decided = {key: x is Outcome.WON for key, x in stored.items() if x is not Outcome.DRAWN}
        results, self._has_won, self._standings = decided | self._has_won, {}, [Standing()]
        for stamp, has_won in results.items():
            self.record(stamp, Outcome.WON if has_won else Outcome.LOST)

    def record(self, stamp: str, outcome: Outcome | None) -> None:
        if outcome in (Outcome.WON, Outcome.LOST) and stamp not in self._has_won:
            self._has_won[stamp] = outcome is Outcome.WON
            self._standings.append(self._standings[-1].after(has_won=outcome is Outcome.WON))

    def climb_by(self, stamp: str) -> Climb | None:
        """None for a game that did not count."""
        if stamp not in self._has_won:
            return None
        place = list(self._has_won).index(stamp)
        return Climb(*self.strengths[place : place + 2])


def level_name(strength: int) -> str:
    return _("Level {n}").format(n=strength)
