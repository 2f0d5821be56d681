"""What each of Rival's levels can see."""

from typing import NamedTuple

STRENGTHS = range(1, 31)


class Skill(NamedTuple):
    """`sees_four`, `sees_block` and `exactness` are chances, drawn afresh for each move.

    `depth` is how many discs it looks ahead on average, and `noise` the standard deviation of its
    error in judging a column. `exactness` is the share of moves that the solver checks.
    """

    sees_four: float
    sees_block: float
    depth: float
    noise: float
    exactness: float

    @classmethod
    def at(cls, strength: int) -> "Skill":
        if strength not in STRENGTHS:
            raise ValueError(f"Rival's levels run from {STRENGTHS[0]} to {STRENGTHS[-1]}")
        below = max(each for each in _SKILLS if each <= strength)
        above = min(each for each in _SKILLS if each >= strength)
        share = (strength - below) / max(above - below, 1)
        pairs = zip(_SKILLS[below], _SKILLS[above], strict=True)
        return cls(*(low + share * (high - low) for low, high in pairs))


# The levels between these lie on straight lines. tools/bench/rival.py measures the steps.
_SKILLS = {
    1: Skill(0.08, 0.04, 1, 400, 0),
    2: Skill(0.22, 0.12, 1, 400, 0),
    3: Skill(0.42, 0.24, 1, 320, 0),
    5: Skill(0.78, 0.5, 1, 220, 0),
    7: Skill(1, 0.82, 1, 150, 0),
    8: Skill(1, 1, 1, 120, 0),
    11: Skill(1, 1, 1.8, 40, 0),
    14: Skill(1, 1, 2.8, 22, 0),
    17: Skill(1, 1, 4, 14, 0),
    21: Skill(1, 1, 7, 7, 0),
    24: Skill(1, 1, 7, 5, 0.4),
    27: Skill(1, 1, 7, 4, 0.75),
    30: Skill(1, 1, 7, 3, 0.98),
}
