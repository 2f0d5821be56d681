"""Hard's search as a tree. Every value is Hard's own: high is good for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from game.rules.lines import ScoredLine
from game.rules.position import Position
from game.text.catalogue import N_


class Fate(Enum):
    """What the search did with a position. Each value is what Hard says of that."""

    SEARCHED = ""  # Its words depend on how the search went.
    COUNTED = N_(
        "I look no further, and count the open lines: 20 for three discs, 5 for two and "
        "1 for one. Mine minus {other}'s is {sum}."
    )
    REMEMBERED = N_(
        "I had met this board by another order of moves, and reused its value. "
        "The branches under it are searched afresh for you."
    )
    FULL = N_("The board is full: a draw.")
    FOUR = N_("Four in a row ends the game.")
    WINS_NEXT = N_("{mover} can make four at once, so there is nothing to search.")
    NO_SAFE_MOVE = N_("Every move of {mover}'s allows a four, so there is nothing to search.")
    # These two were never visited.
    UNSAFE = N_("This move needs no search: it lets {mover} make four at once.")
    CUT = N_(
        "Alpha-beta cut this branch. The moves tried before it had already shown that "
        "{mover} gains nothing by coming this way."
    )


class Bound(Enum):
    """Each value is its sign."""

    EXACT = ""
    AT_LEAST = "\u2265"
    AT_MOST = "\u2264"


@dataclass(frozen=True)
class Value:
    """An `outcome` of 1 or -1 is a forced win or loss, whose `points` mean nothing to a person."""

    points: int
    outcome: int = 0
    bound: Bound = Bound.EXACT

    @property
    def is_settled(self) -> bool:
        """Whether it is surely a win or a loss. "At most a win" says nothing, for example."""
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
        """The nodes down that line, starting with this one."""
        return [self, *self.children[line[0]].along(line[1:])] if line else [self]


@dataclass(frozen=True)
class SearchSummary:
    """Hard plays one of `choices`, at random. `expected` begins with the first of them."""

    choices: tuple[int, ...]
    expected: tuple[int, ...]
    positions: int
    minimax_positions: int
    is_minimax_exact: bool
