"""Choosing a column, by pointer or by keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import NamedTuple

from game.rules.size import Size
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, shortcut
from game.ui.drawing.canvas import Point

DOUBLE_CLICK_SECONDS = 0.55  # Windows and macOS allow half a second.
QUICK_CLICK_SECONDS = 0.3
JITTER = 20  # How far a pointer or a finger may stray in a double click.


class _Drop(NamedTuple):
    """It has no `point` if it came from Enter or a controller."""

    column: int
    point: Point | None
    time: float

    def repeats(self, last: "_Drop") -> bool:
        """One person may have the mouse and the other the keys."""
        if self.point and last.point:
            return self.column == last.column or dist(self.point, last.point) <= JITTER
        return self.column == last.column and self.point == last.point


class Aim:
    """A double click plays one disc. If it `is_careful`, so do a slow one and a doubled Enter; that
    would hinder someone who is entering a whole game. The number keys always play."""

    def __init__(self, drop: Callable[[int], None], clock: Callable[[], float], size: Size) -> None:
        self.centre(size)
        self.is_careful = False
        self._drop = drop
        self._clock = clock
        self._last: _Drop | None = None

    @property
    def has_just_dropped(self) -> bool:
        """Whether the second half of a double click could still come."""
        limit = DOUBLE_CLICK_SECONDS if self.is_careful else QUICK_CLICK_SECONDS
        return self._last is not None and self._clock() - self._last.time <= limit

    def centre(self, size: Size) -> None:
        self.column = size.centre_first[0]

    def drop(self, column: int) -> None:
        self.column = column
        self._drop(column)

    def press(self, column: int, point: Point | None = None) -> None:
        new, is_guarded = _Drop(column, point, self._clock()), point or self.is_careful
        if not (is_guarded and self._last and self.has_just_dropped and new.repeats(self._last)):
            self._last = new
            self.drop(column)

    def controls(self, geometry: Geometry) -> list[Control]:
        columns = range(geometry.size.width)
        keys = [shortcut(do.DROP_IN, partial(self.drop, c), item=c) for c in columns]
        return [_Columns(do.BOARD, geometry.whole, self, geometry), *keys]


@dataclass
class _Columns(Control):
    aim: Aim
    geometry: Geometry

    def activate(self) -> None:
        self.aim.press(self.aim.column)

    def hover(self, point: Point) -> None:
        self.aim.column = self.geometry.column_at(point)

    def press(self, point: Point) -> None:
        self.aim.press(self.geometry.column_at(point), point)

    def release(self, point: Point) -> None:
        """The disc went as the button came down."""

    def take_arrow(self, key: str) -> bool:
        if key in do.DROP.keys:
            self.activate()
        elif key in do.AIM.keys:
            way = 2 * do.AIM.keys.index(key) - 1
            self.aim.column = min(max(self.aim.column + way, 0), self.geometry.size.width - 1)
        return True
