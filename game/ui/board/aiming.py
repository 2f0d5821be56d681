"""Choosing a column, by pointer or by keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.bitboard import WIDTH
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, shortcut
from game.ui.drawing.canvas import Point

DOUBLE_CLICK_SECONDS = 0.3


class Aim:
    def __init__(self, drop: Callable[[int], None], clock: Callable[[], float]) -> None:
        self.column = WIDTH // 2
        self._drop = drop
        self._clock = clock
        self._last_click: tuple[int, float] | None = None

    def centre(self) -> None:
        self.column = WIDTH // 2

    def drop(self, column: int) -> None:
        self.column = column
        self._drop(column)

    def click(self, column: int) -> None:
        """A double click plays one disc."""
        last, now = self._last_click, self._clock()
        if not last or last[0] != column or now - last[1] > DOUBLE_CLICK_SECONDS:
            self._last_click = column, now
            self.drop(column)

    def controls(self, geometry: Geometry) -> list[Control]:
        keys = [shortcut(do.DROP_IN, partial(self.drop, c), item=c) for c in range(WIDTH)]
        return [_Columns(do.BOARD, geometry.whole, self, geometry), *keys]


@dataclass
class _Columns(Control):
    aim: Aim
    geometry: Geometry

    def activate(self) -> None:
        self.aim.drop(self.aim.column)

    def hover(self, point: Point) -> None:
        self.aim.column = self.geometry.column_at(point)

    def press(self, point: Point) -> None:
        self.aim.click(self.geometry.column_at(point))

    def release(self, point: Point) -> None:
        """The disc went as the button came down."""

    def take_arrow(self, key: str) -> bool:
        if key in do.DROP.keys:
            self.activate()
        elif key in do.AIM.keys:
            way = 2 * do.AIM.keys.index(key) - 1
            self.aim.column = min(max(self.aim.column + way, 0), WIDTH - 1)
        return True
