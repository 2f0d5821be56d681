"""A face to pick, in a hole of the solid board, with a name under it."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Look
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.theme import WHITE, blend

PLATE_WIDTH, PLATE_HEIGHT = 150, 32


@dataclass
class Hole(Tile):
    """`paint` is given the hole's square. A `caption` is shown in place of a long title."""

    _: KW_ONLY
    caption: str = ""
    room_below: float = 0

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

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, hole, plate = canvas.theme, self.square, self.plate
        if look.is_focused:
            canvas.box(self.area, blend(theme.board, theme.board_base, 0.45), 18, WHITE, line=2)
        rim = WHITE if look.is_hovered else blend(theme.board, WHITE, 0.3)
        rim, width = (theme.accent_on_board, 6) if self.is_chosen else (rim, 2.5)
        canvas.sprite("dot", hole.center, hole.width - 8 + 2 * width, rim)
        canvas.sprite("dot", hole.center, hole.width - 8, theme.board_base)
        self.paint(canvas, hole)
        canvas.box(plate, theme.accent_on_board if self.is_chosen else theme.board_base, 16)
        ink = theme.on_bubble if self.is_chosen else WHITE
        canvas.label(self.caption or self.title, plate.inflate(-16, 0), LARGE, ink)
