"""Two friends and what lies between them, and a QR code."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.network.qr_code import Squares
from game.play.game import Place
from game.rules.position import Colour
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.characters import draw_face

DOTS = 5
# For each place: a face's size, and its distance from the middle, as shares of the width.
_FACES = {Place.HERE: (0.5, 0.19), Place.NEAR: (0.38, 0.28), Place.FAR: (0.28, 0.34)}


def draw_pair(
    canvas: Canvas, area: FRect, place: Place, mood: Mood, lit: int | None = None
) -> None:
    """On the board's colour. Of the dots between two who are far apart, one can be `lit`."""
    theme, width, (x, y) = canvas.theme, area.width, area.center
    size, distance = (share * width for share in _FACES[place])
    if place is Place.NEAR:
        phone = FRect(0, 0, 0.95 * size, 1.45 * size)
        phone.center = x + distance, y
        canvas.box(phone, theme.board_base, size / 7, WHITE, line=size / 30)
        canvas.sprite("icons/invite", (x, y), 0.15 * width, theme.accent_on_board)
    if place is Place.FAR:
        for dot in range(DOTS):
            along = 2 * dot / (DOTS - 1) - 1
            ink = theme.accent_on_board if lit in (None, dot) else blend(theme.board, WHITE, 0.3)
            centre = x + 0.17 * width * along, y - 0.09 * width * (1.3 - along**2)
            canvas.sprite("dot", centre, 0.045 * width, ink)
    for way, colour in zip((-1, 1), Colour, strict=True):
        face = Character(theme.disc(colour))
        draw_face(canvas, face, (x + way * distance, y), size, mood)


def draw_qr_code(canvas: Canvas, area: FRect, squares: Squares) -> None:
    """Black on white in every theme, and in whole pixels, for the camera's sake."""
    canvas.box(area, WHITE, 18)
    side = max(1, canvas.pixels(area.width - 12) // len(squares))
    canvas.blit(_qr_picture(squares, side), area.center)


@lru_cache(maxsize=1)
def _qr_picture(squares: Squares, side: int) -> Surface:
    greys = bytes(0 if is_dark else 255 for row in squares for is_dark in row for _rgb in range(3))
    small = pygame.image.frombytes(greys, (len(squares), len(squares)), "RGB")
    return pygame.transform.scale_by(small.convert(Surface((1, 1), depth=32)), side)
