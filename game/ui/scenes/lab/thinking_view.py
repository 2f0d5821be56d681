"""What one opponent shows of its thinking, for the side to move in one position."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from pygame import FRect

from game.coach.coach import Wait
from game.rules.position import Position
from game.text.catalogue import _
from game.ui.board.geometry import Geometry
from game.ui.board.view import Marks
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, LARGE, Canvas
from game.ui.drawing.layout import band, below


class ThinkingPanel(NamedTuple):
    """Its panel: for what a view says, for what goes under that, for its tree, and for a button."""

    words: FRect
    notes: FRect
    figure: FRect
    button: FRect

    def draw_words(self, canvas: Canvas, heading: str, text: str) -> None:
        canvas.text(canvas.say(heading), band(self.words, 0, 28), LARGE, bold=True)
        canvas.paragraph(canvas.say(text), below(self.words, 30), BODY, canvas.theme.text)

    def draw_waiting(self, canvas: Canvas, *, has_failed: bool, is_warming_up: bool) -> None:
        if has_failed:
            self.draw_words(canvas, _("It could not think"), _("Try another opponent."))
        elif is_warming_up:
            self.draw_words(canvas, _("One moment"), Wait.WARMING_UP.words)


class ThinkingView(ABC):
    """Its methods are called only for a position that is not over."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @property
    def board(self) -> Position:
        """The position, and then any moves that have been opened."""
        return self.position

    @abstractmethod
    def mark(self, marks: Marks) -> None: ...

    @abstractmethod
    def draw_panel(self, canvas: Canvas, panel: ThinkingPanel) -> None: ...

    @abstractmethod
    def controls(self, panel: ThinkingPanel) -> list[Control]: ...

    @abstractmethod
    def open(self, column: int) -> None:
        """One of the labels over the board."""

    def draw_on_board(self, canvas: Canvas, geometry: Geometry) -> None:
        """Once the discs have landed."""

    def aim(self, column: int) -> None:
        """The pointer or the arrow keys have come to this column."""

    def close_one(self) -> None:
        """The last move that was opened."""

    def stop(self) -> None:
        """It will not be shown again."""
