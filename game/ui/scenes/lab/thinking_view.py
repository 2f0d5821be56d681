"""What one opponent shows of its thinking, for the side to move in one position."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from pygame import FRect

from game.coach.coach import Wait
from game.rules.position import Position
from game.text.catalogue import _
from game.ui.board.geometry import Geometry
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas


class Areas(NamedTuple):
    """Where a view draws: its tree over the board, and its notes in the panel."""

    tree: FRect
    notes: FRect


class ThinkingView(ABC):
    """It is made only for a position that is not over."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @property
    def board(self) -> Position:
        """The position, and then any moves that have been opened."""
        return self.position

    @property
    def numbers_discs(self) -> bool:
        """Whether the moves that have been opened are numbered on the board."""
        return True

    @abstractmethod
    def words(self) -> tuple[str, str]:
        """What the opponent says: a heading and its text."""

    @abstractmethod
    def draw(self, canvas: Canvas, areas: Areas) -> None: ...

    @abstractmethod
    def controls(self, areas: Areas) -> list[Control]: ...

    def next_step(self, area: FRect) -> list[Control]:
        """The button that leads deeper, if it has a tree to go down."""
        return []

    def draw_on_board(self, canvas: Canvas, geometry: Geometry) -> None:
        """Once the discs have landed."""

    def aim(self, column: int) -> None:
        """The pointer or the arrow keys have come to this column."""

    def close_one(self) -> None:
        """Takes back the last move that was opened."""

    def stop(self) -> None:
        """It will not be shown again."""


def waiting_words(*, has_failed: bool, is_warming_up: bool) -> tuple[str, str]:
    if has_failed:
        return _("It could not think"), _("Try another opponent.")
    return (_("One moment"), Wait.WARMING_UP.words) if is_warming_up else ("", "")
