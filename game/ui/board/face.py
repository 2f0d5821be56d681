"""The board's face, with real holes in it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.rules.size import Size
from game.ui.board.geometry import BASE, NUMBER_HEIGHT, Geometry, face_size
from game.ui.drawing import sprites
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.layout import bottom_band
from game.ui.drawing.lettering import font
from game.ui.drawing.theme import WHITE, Theme


@lru_cache(maxsize=3)
def solid_face(size: Size, cell: int, theme: Theme) -> Surface:
    """Without its holes. `cell` is in pixels."""
    across, down = face_size(size)
    pixels, measures = (
        (round(across * cell), round(down * cell)),
        sprites.board_measures(across, down),
    )
    return sprites.render("board", pixels, **measures, **sprites.board_colours(theme))


@lru_cache(maxsize=2)
def face(size: Size, cell: int, frame: int, theme: Theme) -> Surface:
    """`cell` and `frame` are in pixels."""
    colours, picture = sprites.board_colours(theme), solid_face(size, cell, theme).copy()
    hole, rim = sprites.sprite("hole", cell), sprites.render("rim", (cell, cell), **colours)
    for column in range(size.width):
        left = frame + column * cell
        for row in range(size.height):
            picture.blit(hole, (left, frame + row * cell), special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(rim, (left, frame + row * cell))
        number = font(round(cell * 0.24), bold=True).render(str(column + 1), True, WHITE)
        middle = left + cell / 2, picture.height - NUMBER_HEIGHT * cell
        picture.blit(number, number.get_rect(center=middle))
    return picture


def draw_solid_board(canvas: Canvas, geometry: Geometry, caption: str) -> None:
    """With no holes, for other things to stand on. The `caption` is on its base."""
    picture = solid_face(geometry.size, geometry.cell_pixels, canvas.theme)
    canvas.put(picture, canvas.pixel_rect(geometry.face).topleft)
    base = bottom_band(geometry.face, BASE * geometry.cell)
    canvas.label(caption, base.move(0, 1), LARGE, WHITE)
