"""Hard's search as a tree. Every value is Hard's own: high is good for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.rules.lines import ScoredLine
from game.rules.position import Position


class Fate(Enum):
    """What the search did with a position."""

    SEARCHED = auto()
    COUNTED = auto()
    REMEMBERED = auto()
    FULL = auto()
    FOUR = auto()
    WINS_NEXT = auto()
    NO_SAFE_MOVE = auto()
    # These two were never visited.
    UNSAFE = auto()
    CUT = auto()


class Bound(Enum):
    EXACT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


@dataclass(frozen=True)
class Value:
    """An `outcome` of 1 or -1 is a forced win or loss, whose `points` mean nothing to a person."""

    points: int
    outcome: int = 0
    bound: Bound = Bound.EXACT

    @property
    def is_settled(self) -> bool:
        """At least a win is a win, but at most a win is no news."""
        doubt = Bound.AT_MOST if self.outcome > 0 else Bound.AT_LEAST
        return bool(self.outcome) and self.bound is not doubt


@dataclass(frozen=True)
class Node:
    """Only the nodes along the opened line have `children`, listed in the order they were tried.

    Where some were cut, `elsewhere` is what the side that moved last was already sure of. `lines`
    are those of a leaf. A node that is `REMEMBERED` has children from a search of its own.
    """

    position: Position
    maximises: bool
    fate: Fate
    value: Value | None = None
    children: Mapping[int, "Node"] = field(default_factory=dict)
    elsewhere: Value | None = None
    lines: Sequence[ScoredLine] = ()

    @property
    def best_columns(self) -> list[int]:
        """Those that gave it its value, if that is exact."""
        is_exact = self.value and self.value.bound is Bound.EXACT
        return [c for c, child in self.children.items() if is_exact and child.value == self.value]

    @property
    def cut_columns(self) -> list[int]:
        return [column for column, child in self.children.items() if child.fate is Fate.CUT]

    def along(self, line: Sequence[int]) -> list["Node"]:
        """Itself first."""
        return [self, *self.children[line[0]].along(line[1:])] if line else [self]


@dataclass(frozen=True)
class Summary:
    """Hard plays one of `choices`, at random. `expected` begins with the first of them."""

    choices: tuple[int, ...]
    expected: tuple[int, ...]
    positions: int
    minimax_positions: int
    is_minimax_exact: bool
