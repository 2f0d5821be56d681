"""Things to pick in the holes of the solid board, each with a name under it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.text.catalogue import _
from game.ui.controls.actions import Action
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Look
from game.ui.drawing.canvas import LARGE, Canvas, Point
from game.ui.drawing.theme import WHITE, blend

PLATE_WIDTH, PLATE_HEIGHT = 150, 32
_PLATE_PADDING = 16


@dataclass
class Hole(Tile):
    """`paint` is given the hole's square. A `caption` is shown in place of a long title."""

    _: KW_ONLY
    caption: str = ""
    room_below: float = 0
    on_hover: Callable[[], object] = lambda: None

    @property
    def square(self) -> FRect:
        area, words = self.area, PLATE_HEIGHT + 4 + self.room_below
        size = min(area.width - 8, area.height - words - min(28, area.height / 9))
        square = FRect(0, 0, size, size)
        square.center = area.centerx, area.centery - words / 2 + 4
        return square

    @property
    def plate(self) -> FRect:
        plate = FRect(0, 0, min(self.area.width - 10, PLATE_WIDTH), PLATE_HEIGHT)
        plate.midtop = self.area.centerx, self.square.bottom + min(4, self.room_below)
        return plate

    def hover(self, point: Point) -> None:
        self.on_hover()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, hole, plate = canvas.theme, self.square, self.plate
        if look.is_focused:
            canvas.box(self.area, blend(theme.board, theme.board_base, 0.45), 18, WHITE, line=2)
        rim = WHITE if look.is_hovered else blend(theme.board, WHITE, 0.3)
        rim, width = (theme.accent_on_board, 6) if self.is_chosen else (rim, 2.5)
        canvas.sprite("dot", hole.center, hole.width - 8 + 2 * width, rim)
        canvas.sprite("dot", hole.center, hole.width - 8, theme.board_base)
        self.paint(canvas, hole)
        words = self.caption or self.title
        needed = canvas.width_of(words, LARGE, bold=True) + _PLATE_PADDING
        plate.inflate_ip(max(0, min(needed, self.area.width - 10) - plate.width), 0)
        canvas.box(plate, theme.accent_on_board if self.is_chosen else theme.board_base, 16)
        ink = theme.on_bubble if self.is_chosen else WHITE
        canvas.label(words, plate.inflate(-_PLATE_PADDING, 0), LARGE, ink)


class HoleSwitch(Hole):
    """An icon that is lit while it is on. It has yet to be given its area."""

    def __init__(
        self, action: Action, icon: str, flip: Callable[[], object], *, is_on: bool
    ) -> None:
        paint = partial(_paint_icon, icon, is_lit=is_on)
        super().__init__(action, FRect(), flip, paint, is_chosen=is_on)

    @property
    def state(self) -> str:
        return _("on") if self.is_chosen else _("off")


class HoleDial(Hole):
    """An icon between two arrows, over its value. It has yet to be given its area."""

    def __init__(
        self, action: Action, icon: str, value: str, step: Callable[[int], object]
    ) -> None:
        paint = partial(_paint_icon, icon, is_lit=False)
        super().__init__(action, FRect(), partial(step, 1), paint, caption=value)
        self.step = step

    @property
    def state(self) -> str:
        return self.caption

    def release(self, point: Point) -> None:
        self.step(-1 if point[0] < self.square.left else 1)

    def take_arrow(self, key: str) -> bool:
        if key in ("left", "right"):
            self.step(1 if key == "right" else -1)
        return key in ("left", "right")

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        hole, ink = self.square, canvas.theme.accent_on_board
        canvas.sprite("chevron", (hole.left - 22, hole.centery), 28, ink, flipped=True)
        canvas.sprite("chevron", (hole.right + 22, hole.centery), 28, ink)


def _paint_icon(icon: str, canvas: Canvas, hole: FRect, *, is_lit: bool) -> None:
    theme = canvas.theme
    if is_lit:
        canvas.sprite("dot", hole.center, hole.width - 6, theme.accent_on_board)
    canvas.sprite(
        f"icons/{icon}", hole.center, 0.54 * hole.width, theme.on_bubble if is_lit else WHITE
    )
