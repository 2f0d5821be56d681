"""The lines that an opponent counts, and the numbers that it gives the holes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.rules.lines import ScoredLine
from game.rules.position import Cell, Colour, cells_of
from game.ui.board.geometry import Geometry
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import LINE_THICKNESS, WHITE, blend

# Up to four lines share a row of holes, so each has a track of its own.
_TRACK, _TWIN, _EDGE = 0.15, 0.03, 0.016
_DARK, _HOT = "#0b112e", "#a03cf0"


def draw_lines(canvas: Canvas, geometry: Geometry, lines: Iterable[ScoredLine]) -> None:
    for line in sorted(lines, key=lambda each: each.value):
        first, *_between, last = cells_of(line.cells)
        start, end = Vector2(geometry.centre(*first)), Vector2(geometry.centre(*last))
        place = first.row if first.column == last.column else first.column
        aside = _TRACK * (place - 1.5)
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
        canvas.text(str(values[cell]), square, 0.23 * geometry.cell, None, "centre", bold=True)


@lru_cache(maxsize=24)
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
