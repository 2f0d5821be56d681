"""A name for how much the Learner knows. Nothing in its play depends on it."""

from enum import IntEnum

from game.text.catalogue import N_, _

_TITLES = (
    N_("Beginner"),
    N_("Pupil"),
    N_("Apprentice"),
    N_("Challenger"),
    N_("Expert"),
    N_("Master"),
)


class Rank(IntEnum):
    """Each value is the number of lessons that it takes."""

    BEGINNER = 0
    PUPIL = 3
    APPRENTICE = 8
    CHALLENGER = 16
    EXPERT = 40
    MASTER = 100

    @classmethod
    def for_lessons(cls, count: int) -> "Rank":
        return max(rank for rank in cls if rank <= count)

    @property
    def next(self) -> "Rank | None":
        return min((rank for rank in Rank if rank > self), default=None)

    @property
    def stars(self) -> int:
        return list(Rank).index(self)

    @property
    def title(self) -> str:
        return _(_TITLES[self.stars])
