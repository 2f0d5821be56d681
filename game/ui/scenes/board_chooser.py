"""Choosing the board, from a row of little ones."""

from functools import partial

from pygame import FRect

from game.play.spoken_board import size_in_words
from game.rules.position import Position
from game.rules.size import LARGEST, OFFERED, Size
from game.session import Session
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control, shortcut, stepped
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import band, bottom_band, side_by_side
from game.ui.figures.diagrams import draw_position

NAME_HEIGHT = 22


def board_chooser(session: Session, area: FRect, at_launch: Size) -> list[Control]:
    """The board `at_launch` can be any size, from the command line, and stays among them."""
    chosen = session.settings.size
    sizes = sorted({*OFFERED, at_launch, chosen})

    def choose(size: Size) -> None:
        session.preferences.change(board=str(size))

    tiles = TileGroup(do.CHOOSE_BOARD, choose, partial(_paint, chosen), chosen)
    places = zip(sizes, side_by_side(area, len(sizes), gap=6), strict=True)
    return [
        *(tiles.tile(size, place, str(size), size_in_words(size)) for size, place in places),
        shortcut(do.NEXT_BOARD, partial(choose, stepped(sizes, chosen, 1))),
    ]


def _paint(chosen: Size, size: Size, canvas: Canvas, area: FRect) -> None:
    """All to one scale, so that a larger board looks larger."""
    room = band(area.inflate(-6, 0), 3, area.height - NAME_HEIGHT - 2)
    cell = min(room.width / (LARGEST.width + 0.5), room.height / (LARGEST.height + 0.5))
    picture = FRect(0, 0, cell * (size.width + 0.5), cell * (size.height + 0.5))
    picture.midbottom = room.midbottom
    middle = size.centre_first[0]
    draw_position(canvas, picture, Position.after((middle, middle, middle + 1, middle - 1), size))
    ink = canvas.theme.accent if size == chosen else canvas.theme.text
    with canvas.read_as():
        canvas.label(str(size), bottom_band(area, NAME_HEIGHT), BODY, ink)
