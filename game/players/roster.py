"""The list of opponents. Nothing here imports a kernel until a player is made."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Self

from game.engine.loading import Kernel, load
from game.players.equipment import Equipment
from game.players.player import Player
from game.wording import N_, in_words

DEPTHS = range(2, 13)
DEFAULT_DEPTH = 8


@dataclass(frozen=True)
class Level:
    """A kind of opponent. Its module in this package has a `make(equipment, depth)` function.

    `thinking` says what its labels over the columns mean. One with a `kernel` is a search, and
    runs where the solver does. One that `learns` keeps a memory of its losses. One that
    `is_instant` uses neither, and so never waits for them.
    """

    name: str
    description: str
    thinking: str
    kernel: Kernel | None = None
    has_depth: bool = False
    learns: bool = False
    is_instant: bool = False

    @property
    def title(self) -> str:
        return in_words(self)

    @property
    def awaited_kernel(self) -> Kernel | None:
        """What a move may have to wait for. A memory needs its kernel once it has a lesson."""
        return self.kernel or (Kernel.PROOF if self.learns else None)


LEARNER = Level(
    "learner",
    N_("Starts naive, learns from each loss"),
    N_("It avoids lost columns, and takes the one its habits like best."),
    learns=True,
)
LEVELS = (
    LEARNER,
    Level(
        "easy",
        N_("Drops its discs at random"),
        N_("Every column had the same chance."),
        is_instant=True,
    ),
    Level(
        "normal",
        N_("Weighs the lines through each cell"),
        N_("More lines through a cell mean more influence."),
        is_instant=True,
    ),
    Level(
        "hard",
        N_("Searches several moves ahead"),
        N_("A score is its lines less yours; it takes the highest."),
        Kernel.DEPTH_SEARCH,
        has_depth=True,
    ),
    Level(
        "perfect",
        N_("Knows how every game ends"),
        N_("The wins and losses are its own."),
        Kernel.SOLVER,
    ),
)


class UnknownOpponentError(ValueError):
    """The message is fit to show to a person."""


@dataclass(frozen=True)
class Opponent:
    level: Level
    depth: int = DEFAULT_DEPTH

    @classmethod
    def named(cls, text: str) -> Self:
        name, has_colon, depth = text.strip().lower().partition(":")
        level = next((level for level in LEVELS if level.name == name), None)
        if level is None:
            names = ", ".join(level.name for level in LEVELS)
            raise UnknownOpponentError(f"no opponent is called {text!r}; choose from {names}")
        if not has_colon:
            return cls(level)
        if not level.has_depth:
            raise UnknownOpponentError(f"{name} has no depth to set")
        if depth not in map(str, DEPTHS):
            limits = f"from {DEPTHS[0]} to {DEPTHS[-1]}"
            raise UnknownOpponentError(f"the depth runs {limits}, and {depth!r} is not one of them")
        return cls(level, int(depth))

    def __str__(self) -> str:
        return f"{self.level.name}:{self.depth}" if self.has_own_depth else self.level.name

    @property
    def title(self) -> str:
        return in_words(self)

    @property
    def has_own_depth(self) -> bool:
        return self.level.has_depth and self.depth != DEFAULT_DEPTH

    def plays_like(self, other: "Opponent") -> bool:
        """A level that has no depth still carries one, for the next level that does."""
        return str(self) == str(other)

    def player(self, equipment: Equipment) -> Player:
        if self.level.kernel:
            load(self.level.kernel)
        module = import_module(f"{__package__}.{self.level.name}")
        make: Callable[[Equipment, int], Player] = module.make
        return make(equipment, self.depth)
