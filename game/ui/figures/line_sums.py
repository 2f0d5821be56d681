"""A sum of lines, side by side and value by value. A term can be picked to show its lines alone."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.thinking_view_text import totals
from game.rules.lines import ScoredLine
from game.rules.position import Colour
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import band, inset, side_by_side, stacked
from game.ui.drawing.theme import LINE_THICKNESS

SUMS_HEIGHT = 76
_TOTAL_WIDTH, _PLUS_WIDTH = 52, 14

Term = tuple[Colour, int]


class LineSums:
    def __init__(self) -> None:
        self._picked: Term | None = None

    def picked_from(self, lines: Sequence[ScoredLine]) -> list[ScoredLine]:
        return _of(self._picked, lines) or list(lines)

    def draw(self, canvas: Canvas, area: FRect, lines: Sequence[ScoredLine], own: Colour) -> None:
        for colour, row in _rows(area, own):
            canvas.disc(colour, (row.left + 13, row.centery), 26)
            for place in _places(row)[:-1]:
                between = FRect(place.topright, (_PLUS_WIDTH, place.height))
                canvas.text("+", between, BODY, canvas.theme.muted, "centre")
            total = inset(row, row.width - _TOTAL_WIDTH + 4)
            canvas.text(f"= {totals(lines)[colour]}", total, BODY, bold=True)

    def controls(self, area: FRect, lines: Sequence[ScoredLine], own: Colour) -> list[Control]:
        return [
            self._tile((colour, value), place, len(_of((colour, value), lines)))
            for colour, row in _rows(area, own)
            for value, place in zip(reversed(LINE_THICKNESS), _places(row), strict=True)
        ]

    def _tile(self, term: Term, area: FRect, count: int) -> Tile:
        label = f"{count} \N{MULTIPLICATION SIGN} {term[1]}"

        def paint(canvas: Canvas, face: FRect) -> None:
            ink = canvas.theme.text if count else canvas.theme.muted
            canvas.label(label, band(face.inflate(-6, 0), 2, 22), BODY, ink)
            sample = band(face.inflate(-20, 0), face.height - 11, 1 + 40 * LINE_THICKNESS[term[1]])
            canvas.box(sample, canvas.theme.disc(term[0]), 2)

        return Tile(
            do.TERM,
            area,
            partial(self._pick, term),
            paint,
            item=f"{term[0].value}-{term[1]}",
            label=term[0].title,
            enabled=count > 0,
            is_chosen=count > 0 and term == self._picked,
            radius=7,
        )

    def _pick(self, term: Term) -> None:
        self._picked = None if term == self._picked else term


def _of(term: Term | None, lines: Sequence[ScoredLine]) -> list[ScoredLine]:
    return [line for line in lines if (line.owner, line.value) == term]


def _rows(area: FRect, own: Colour) -> list[tuple[Colour, FRect]]:
    return list(zip((own, own.other), stacked(band(area, 0, SUMS_HEIGHT), 2, gap=4), strict=True))


def _places(row: FRect) -> list[FRect]:
    return side_by_side(inset(row, 32, _TOTAL_WIDTH), len(LINE_THICKNESS), gap=_PLUS_WIDTH)
