"""The board's face, with real holes in it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.rules.bitboard import HEIGHT, WIDTH
from game.ui.board.geometry import BASE, FACE_SIZE, NUMBER_HEIGHT, Geometry
from game.ui.drawing import sprites
from game.ui.drawing.canvas import HEADING, Canvas
from game.ui.drawing.layout import bottom_band
from game.ui.drawing.lettering import font
from game.ui.drawing.theme import WHITE, Theme


@lru_cache(maxsize=1)
def solid_face(cell: int, theme: Theme) -> Surface:
    """Without its holes. `cell` is in pixels."""
    size = round(FACE_SIZE[0] * cell), round(FACE_SIZE[1] * cell)
    return sprites.render("board", size, **sprites.board_colours(theme))


@lru_cache(maxsize=1)
def face(cell: int, frame: int, theme: Theme) -> Surface:
    """`cell` and `frame` are in pixels."""
    colours, picture = sprites.board_colours(theme), solid_face(cell, theme).copy()
    hole, rim = sprites.sprite("hole", cell), sprites.render("rim", (cell, cell), **colours)
    for column in range(WIDTH):
        left = frame + column * cell
        for row in range(HEIGHT):
            picture.blit(hole, (left, frame + row * cell), special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(rim, (left, frame + row * cell))
        number = font(round(cell * 0.24), bold=True).render(str(column + 1), True, WHITE)
        middle = left + cell / 2, picture.height - NUMBER_HEIGHT * cell
        picture.blit(number, number.get_rect(center=middle))
    return picture


def draw_solid_board(canvas: Canvas, geometry: Geometry, caption: str) -> None:
    """With no holes, for other things to stand on. The `caption` is on its base."""
    picture = solid_face(geometry.cell_pixels, canvas.theme)
    canvas.put(picture, canvas.pixel_rect(geometry.face).topleft)
    base = bottom_band(geometry.face, BASE * geometry.cell)
    canvas.label(caption, base.move(0, 1), HEADING - 3, WHITE)
