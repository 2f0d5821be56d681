"""The list of opponents. Nothing here imports a kernel until a player is made."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Self

from game.engine import loading
from game.engine.loading import Kernel
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer
from game.players.rival.player_level import FIRST_STRENGTH
from game.players.rival.skill import STRENGTHS, Skill
from game.text.catalogue import N_, _

DEPTHS = range(2, 13)
DEFAULT_DEPTH = 8


@dataclass(frozen=True)
class Level:
    """A kind of opponent. Its module in this package has a `make(equipment, depth)` function.

    `description` is what it says of itself, and `thinking` what it says of its ratings. One with a
    `kernel` is a search, and runs where the solver does. One that `learns` keeps a memory of its
    losses. One that `is_instant` uses neither, and so never waits for them. One that
    `has_strengths` is made with a strength in place of the depth. With no `label`, it goes by its
    `name`.
    """

    name: str
    description: str
    thinking: str
    kernel: Kernel | None = None
    has_depth: bool = False
    learns: bool = False
    is_instant: bool = False
    has_strengths: bool = False
    label: str = ""

    @property
    def title(self) -> str:
        return _(self.label or self.name.capitalize())


LEARNER = Level(
    "learner",
    N_("Beat me, and I learn how you did it."),
    N_("I avoid the losses that I have learned, and follow my habits."),
    learns=True,
    label=N_("Learner"),
)
RIVAL = Level(
    "rival",
    N_("I find your level, to keep our games close."),
    N_("High is good for me, though I sometimes follow a hunch."),
    Kernel.DEPTH_SEARCH,
    has_strengths=True,
    label=N_("Rival"),
)
PERFECT = Level(
    "perfect",
    N_("I never make a mistake."),
    N_("I knew how each column would end, with the best play."),
    Kernel.SOLVER,
    label=N_("Perfect"),
)
LEVELS = (
    LEARNER,
    RIVAL,
    Level(
        "easy",
        N_("I drop my discs wherever I fancy!"),
        N_("Every column had the same chance."),
        is_instant=True,
        label=N_("Easy"),
    ),
    Level(
        "normal",
        N_("I spot every four, but I never plan ahead."),
        N_("The more lines run through a hole, the more I want it."),
        is_instant=True,
        label=N_("Normal"),
    ),
    Level(
        "hard",
        N_("I think several moves ahead. Do you?"),
        N_("A score is my lines minus yours, and I take the highest."),
        Kernel.DEPTH_SEARCH,
        has_depth=True,
        label=N_("Hard"),
    ),
    PERFECT,
)


class UnknownOpponentError(ValueError):
    """The message is fit to show to a person."""


@dataclass(frozen=True)
class Opponent:
    """Rival plays at the strength that was `picked` for it. With none, it adapts: it plays at the
    one that was `matched` to its opponent when it took its seat."""

    level: Level
    depth: int = DEFAULT_DEPTH
    picked: int | None = None
    matched: int | None = None

    @classmethod
    def named(cls, text: str) -> Self:
        name, has_colon, number = text.strip().lower().partition(":")
        level = next((level for level in LEVELS if level.name == name), None)
        if level is None:
            names = ", ".join(level.name for level in LEVELS)
            raise UnknownOpponentError(f"no opponent is called {text!r}; choose from {names}")
        if not has_colon:
            return cls(level)
        if level.has_strengths:
            return cls(level, picked=_one_of(STRENGTHS, number, "the level"))
        if not level.has_depth:
            raise UnknownOpponentError(f"{name} has no depth to set")
        return cls(level, _one_of(DEPTHS, number, "the depth"))

    def __str__(self) -> str:
        return f"{self.level.name}:{self.number}" if self.number else self.level.name

    @property
    def title(self) -> str:
        if self.number is None:
            return self.level.title
        return _("{level} {number}").format(level=self.level.title, number=self.number)

    @property
    def adapts(self) -> bool:
        return self.level.has_strengths and self.picked is None

    @property
    def strength(self) -> int:
        return self.picked or self.matched or FIRST_STRENGTH

    @property
    def number(self) -> int | None:
        """What follows its level's name, if anything does."""
        if self.level.has_strengths:
            return self.picked or self.matched
        return self.depth if self.level.has_depth and self.depth != DEFAULT_DEPTH else None

    @property
    def awaited_kernel(self) -> Kernel | None:
        """The one that its move may have to wait for."""
        if self.level.has_strengths and Skill.at(self.strength).exactness:
            return Kernel.SOLVER
        return Kernel.PROOF if self.level.learns else self.level.kernel

    @property
    def is_warming_up(self) -> bool:
        return self.awaited_kernel is not None and not loading.is_loaded(self.awaited_kernel)

    def matched_to(self, strength: int) -> Self:
        """Unchanged, unless it adapts."""
        return replace(self, matched=strength) if self.adapts else self

    def plays_like(self, other: "Opponent") -> bool:
        """Unlike `==`, it ignores a depth that the level does not use."""
        return str(self) == str(other)

    def player(self, equipment: Equipment) -> ComputerPlayer:
        if self.level.kernel:
            loading.load(self.level.kernel)
        module = import_module(f"{__package__}.{self.level.name}")
        make: Callable[[Equipment, int], ComputerPlayer] = module.make
        return make(equipment, self.strength if self.level.has_strengths else self.depth)


def _one_of(allowed: range, text: str, what: str) -> int:
    if text not in map(str, allowed):
        limits = f"from {allowed[0]} to {allowed[-1]}"
        raise UnknownOpponentError(f"{what} runs {limits}, and {text!r} is not one of them")
    return int(text)
