"""Small discs in the holes where a side would make four, the rows' numbers, and their key."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.rules.bitboard import HEIGHT
from game.rules.position import Colour
from game.rules.threats import Threat
from game.text.catalogue import _
from game.ui.board.geometry import FRAME, Geometry
from game.ui.drawing.canvas import SMALL, Canvas, Point
from game.ui.drawing.layout import MARGIN, inset
from game.ui.drawing.theme import BLACK, WHITE, blend


def draw_threats(
    canvas: Canvas, geometry: Geometry, threats: Sequence[Threat], *, is_crowded: bool
) -> None:
    """In a crowded hole, which has words in it, they keep to its upper corners."""
    sharing = Counter(threat.cell for threat in threats)
    for threat in threats:
        (x, y), cell = geometry.centre(*threat.cell), geometry.cell
        side = -1 if threat.colour is Colour.YELLOW else 1
        if is_crowded:
            centre, size = (x + 0.33 * side * cell, y - 0.33 * cell), 0.36 * cell
        elif sharing[threat.cell] > 1:
            centre, size = (x + 0.18 * side * cell, y), 0.4 * cell
        else:
            centre, size = (x, y), 0.46 * cell
        _draw_mark(canvas, threat.colour, centre, size, is_favourable=threat.is_favourable)


def draw_planned(canvas: Canvas, geometry: Geometry, threats: Sequence[Threat]) -> None:
    for colour, cell, _is_favourable in threats:
        centre, size = geometry.centre(*cell), geometry.cell
        canvas.disc(colour, centre, 0.46 * size, opacity=0.5)
        canvas.sprite("ghost", centre, 0.8 * size, blend(canvas.theme.disc(colour), BLACK, 0.15))


def draw_row_numbers(canvas: Canvas, geometry: Geometry) -> None:
    for row in range(HEIGHT):
        label = geometry.square(0, row)
        label.left, label.width = geometry.face.left + 2, (FRAME + 0.04) * geometry.cell
        canvas.text(str(row + 1), label, 0.2 * geometry.cell, WHITE, "centre", bold=True)


def draw_key(canvas: Canvas, geometry: Geometry) -> None:
    """In the margin under the board."""
    room = FRect(
        geometry.face.left + 8, geometry.face.bottom + 1, geometry.face.width - 16, MARGIN - 2
    )
    for words, is_favourable, kept_free in (
        (_("would make four here"), False, 0.67 * room.width),
        (_("waits on a good row: odd for Yellow, even for Red"), True, 0),
    ):
        for step, colour in enumerate(Colour):
            centre = room.left + 8 + 17 * step, room.centery
            _draw_mark(canvas, colour, centre, 18, is_favourable=is_favourable)
        taken = canvas.text(words, inset(room, 38, kept_free), SMALL + 1)
        room = inset(room, taken.right - room.left + 18)


def _draw_mark(
    canvas: Canvas, colour: Colour, centre: Point, size: float, *, is_favourable: bool
) -> None:
    canvas.disc(colour, centre, size, bare=is_favourable)
    if is_favourable:
        canvas.sprite("star", centre, 1.35 * size, canvas.theme.on_disc(colour))
