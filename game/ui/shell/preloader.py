"""Renders the pictures that a game will need, in frames when nothing is moving."""

from collections.abc import Callable, Iterator
from functools import partial

from game.database.people import GUEST
from game.play.seats import Seat
from game.rules.position import Colour
from game.ui.board.face import face
from game.ui.board.geometry import Geometry
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood, portrait
from game.ui.drawing.layout import Layout
from game.ui.figures.characters import character_of
from game.ui.figures.scoreboard import FACE_SIZE


class Preloader:
    def __init__(self) -> None:
        self._prepared_for: object = None
        self._pieces: Iterator[Callable[[], object]] = iter(())

    def prepare_one(self, canvas: Canvas, layout: Layout, opponent: Seat) -> None:
        wanted = canvas.scale, canvas.theme, opponent
        if wanted != self._prepared_for:
            self._prepared_for, self._pieces = wanted, _pieces(canvas, layout, opponent)
        if piece := next(self._pieces, None):
            piece()


def _pieces(canvas: Canvas, layout: Layout, opponent: Seat) -> Iterator[Callable[[], object]]:
    geometry, theme, size = Geometry(layout), canvas.theme, canvas.pixels(FACE_SIZE)
    yield partial(face, geometry.cell_pixels, geometry.frame_pixels, theme)
    characters = {
        character_of(seat, colour, theme) for seat in (opponent, GUEST) for colour in Colour
    }
    for mood in Mood:
        for character in characters:
            yield partial(portrait, character, mood, size)
