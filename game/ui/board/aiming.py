"""Choosing a column, by pointer or by keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.bitboard import WIDTH
from game.ui.board.geometry import Geometry
from game.ui.canvas import Point
from game.ui.controls import Control, Hotspot

BOARD = "Board"
DOUBLE_CLICK_SECONDS = 0.3


class Aim:
    def __init__(self, drop: Callable[[int], None], clock: Callable[[], float]) -> None:
        self.column = WIDTH // 2
        self._drop = drop
        self._clock = clock
        self._last_click: tuple[int, float] | None = None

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
        keys = [
            Hotspot(f"Column {c + 1}", FRect(), partial(self.drop, c), keys=(str(c + 1),))
            for c in range(WIDTH)
        ]
        return [_Columns(BOARD, geometry.whole, self, geometry), *keys]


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
        if key == "down":
            self.activate()
        elif key != "up":
            self.aim.column = min(
                max(self.aim.column + (1 if key == "right" else -1), 0), WIDTH - 1
            )
        return True
