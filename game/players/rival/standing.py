"""How Rival finds a player's level."""

from dataclasses import dataclass

from game.players.rival.skill import STRENGTHS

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
