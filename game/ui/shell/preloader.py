"""Renders the pictures that a game will need, in frames when nothing is moving."""

from collections.abc import Callable, Iterator
from functools import partial

from game.play.seats import Seat
from game.rules.position import Colour
from game.rules.size import Size
from game.ui.board.face import face
from game.ui.board.geometry import Geometry
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Character, Mood, portrait
from game.ui.drawing.layout import Layout
from game.ui.figures.characters import character_of
from game.ui.figures.scoreboard import FACE_SIZE


class Preloader:
    def __init__(self) -> None:
        self._prepared_for: object = None
        self._pieces: Iterator[Callable[[], object]] = iter(())

    def prepare_one(self, canvas: Canvas, layout: Layout, size: Size, *seats: Seat) -> None:
        characters = {character_of(x, colour, canvas.theme) for x in seats for colour in Colour}
        wanted = canvas.scale, canvas.theme, size, characters
        if wanted != self._prepared_for:
            self._prepared_for = wanted
            self._pieces = _pieces(canvas, Geometry(layout, size), characters)
        if piece := next(self._pieces, None):
            piece()


def _pieces(
    canvas: Canvas, geometry: Geometry, characters: set[Character]
) -> Iterator[Callable[[], object]]:
    theme, size = canvas.theme, canvas.pixels(FACE_SIZE)
    yield partial(face, geometry.size, geometry.cell_pixels, geometry.frame_pixels, theme)
    for mood in Mood:
        for character in characters:
            yield partial(portrait, character, mood, size)
