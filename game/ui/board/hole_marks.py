"""Marks in the board's holes: threats, rows' numbers, and the lines that an opponent counts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.lines import ScoredLine
from game.rules.position import Cell, Colour, cells_of
from game.rules.threats import Threat, own_rows
from game.text.catalogue import _
from game.ui.board.geometry import FRAME, Geometry
from game.ui.drawing.canvas import SMALL, Canvas, Point
from game.ui.drawing.layout import MARGIN, inset
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.theme import BLACK, LINE_THICKNESS, WHITE, blend

# Up to four lines share a row of holes, so each has a track of its own.
_TRACK, _TWIN, _EDGE = 0.15, 0.03, 0.016
_DARK, _HOT = "#0b112e", "#a03cf0"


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
    for row in range(geometry.size.height):
        label = geometry.square(0, row)
        label.left, label.width = geometry.face.left + 2, (FRAME + 0.04) * geometry.cell
        canvas.label(str(row + 1), label, 0.2 * geometry.cell, WHITE)


def draw_key(canvas: Canvas, geometry: Geometry) -> None:
    """In the margin under the board."""
    room = FRect(
        geometry.lane.left + 8, geometry.face.bottom + 1, geometry.lane.width - 16, MARGIN - 2
    )
    entries = [(_("would make four here"), False)]
    if own_rows(Colour.YELLOW, geometry.size):
        entries.append((_("is on a good row too"), True))
    for words, is_favourable in entries:
        for step, colour in enumerate(Colour):
            centre = room.left + 8 + 17 * step, room.centery
            _draw_mark(canvas, colour, centre, 18, is_favourable=is_favourable)
        taken = canvas.text(words, inset(room, 38), SMALL)
        room = inset(room, taken.right - room.left + 18)


def _draw_mark(
    canvas: Canvas, colour: Colour, centre: Point, size: float, *, is_favourable: bool
) -> None:
    canvas.disc(colour, centre, size, bare=is_favourable)
    if is_favourable:
        canvas.sprite("star", centre, 1.35 * size, canvas.theme.on_disc(colour))


def draw_lines(canvas: Canvas, geometry: Geometry, lines: Iterable[ScoredLine]) -> None:
    for line in sorted(lines, key=lambda each: each.value):
        first, *_between, last = cells_of(line.cells)
        start, end = Vector2(geometry.centre(*first)), Vector2(geometry.centre(*last))
        place = first.row if first.column == last.column else first.column
        aside = _TRACK * (place % 4 - 1.5)
        if not line.discs:
            aside += _TWIN if line.owner is Colour.YELLOW else -_TWIN
        middle = (start + end) / 2 + (end - start).normalize().rotate(90) * aside * geometry.cell
        way = last.column - first.column, first.row - last.row
        paint = blend(canvas.theme.disc(line.owner), WHITE, 0.2)
        picture = _stroke(way, geometry.cell_pixels, LINE_THICKNESS[line.value], paint)
        canvas.blit(picture, (middle.x, middle.y))


def draw_map(
    canvas: Canvas, geometry: Geometry, values: Mapping[Cell, int], lines: Iterable[ScoredLine]
) -> None:
    """The higher a hole's number, the stronger its colour. The lines pass under the numbers."""
    most = max(values.values(), default=0) or 1
    # In a few steps, so that the pictures can be reused.
    paints = {
        c: blend(canvas.theme.card, _HOT, round(6 * value / most) / 8)
        for c, value in values.items()
    }
    for cell, paint in paints.items():
        canvas.sprite("dot", geometry.centre(*cell), 0.8 * geometry.cell, paint)
    draw_lines(canvas, geometry, lines)
    for cell, paint in paints.items():
        square = geometry.square(*cell)
        canvas.sprite("dot", square.center, 0.38 * geometry.cell, paint)
        canvas.label(str(values[cell]), square, 0.23 * geometry.cell)


@cached_picture
def _stroke(way: tuple[int, int], cell: int, thickness: float, paint: str) -> Surface:
    """With a dark edge, to show on a disc of its own colour. `cell` is in pixels."""
    reach = Vector2(way) * cell / 2
    margin = 2 * (thickness + 0.1) * cell
    picture = Surface((2 * abs(reach.x) + margin, 2 * abs(reach.y) + margin), pygame.SRCALPHA)
    middle = Vector2(picture.size) / 2
    for ink, half in ((_DARK, thickness / 2 + _EDGE), (paint, thickness / 2)):
        aside = reach.normalize().rotate(90) * half * cell
        corners = [middle + reach * a + aside * b for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
        pygame.draw.aalines(picture, ink, True, corners)
        pygame.draw.polygon(picture, ink, corners)
        for end in (middle + reach, middle - reach):
            pygame.draw.aacircle(picture, ink, end, (half + 0.035) * cell)
    return picture
