"""A sum of lines, side by side and value by value. A term can be picked to show its lines alone."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.thinking_view_text import totals
from game.rules.lines import ScoredLine
from game.rules.position import Colour
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import (
    Control,
)
from game.ui.drawing.canvas import HEADING, Canvas
from game.ui.drawing.layout import (
    band,
    inset,
    side_by_side,
    stacked,
)
from game.ui.drawing.theme import LINE_THICKNESS, WHITE

_TOTAL_SHARE, _PLUS_SHARE = 0.19, 0.045  # Of the width.

Term = tuple[Colour, int]


class LineSums:
    def __init__(self) -> None:
        self._picked: Term | None = None

    def picked_from(self, lines: Sequence[ScoredLine]) -> list[ScoredLine]:
        return _of(self._picked, lines) or list(lines)

    def draw(self, canvas: Canvas, area: FRect, lines: Sequence[ScoredLine], own: Colour) -> None:
        for colour, row in _rows(area, own):
            places, size = _places(row), row.height / 2
            canvas.disc(colour, (row.left + 0.4 * row.height, row.centery), 0.8 * row.height)
            for place in places[:-1]:
                between = FRect(place.topright, (_PLUS_SHARE * row.width, place.height))
                canvas.text("+", between, size, canvas.theme.muted, "centre")
            total = inset(row, places[-1].right - row.left + 4)
            canvas.label(f"= {totals(lines)[colour]}", total, size)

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
            canvas.label(
                label, band(face.inflate(-6, 0), 1, face.height - 12), face.height / 2, ink
            )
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


def draw_line_values(canvas: Canvas, area: FRect, colour: Colour) -> None:
    """What a line through the ringed hole is worth to Normal, by the discs that it has so far."""
    theme, rows = canvas.theme, stacked(area, len(LINE_THICKNESS), gap=4)
    for discs, (value, row) in enumerate(zip(LINE_THICKNESS, reversed(rows), strict=True)):
        canvas.box(row, theme.board, row.height / 2)
        holes = side_by_side(inset(row, 10, row.width - 10 - 4.4 * row.height), 4, gap=0)
        for hole in holes:
            canvas.sprite("dot", hole.center, row.height - 8, theme.board_base)
        for hole in holes[:discs]:
            canvas.disc(colour, hole.center, row.height - 4)
        canvas.sprite("ring", holes[-1].center, row.height, theme.accent_on_board)
        canvas.text(
            f"= {value}", inset(row, holes[-1].right - row.left + 12), HEADING, WHITE, bold=True
        )


def _of(term: Term | None, lines: Sequence[ScoredLine]) -> list[ScoredLine]:
    return [line for line in lines if (line.owner, line.value) == term]


def _rows(area: FRect, own: Colour) -> list[tuple[Colour, FRect]]:
    return list(zip((own, own.other), stacked(area, 2, gap=6), strict=True))


def _places(row: FRect) -> list[FRect]:
    terms = inset(row, 0.9 * row.height, _TOTAL_SHARE * row.width)
    return side_by_side(terms, len(LINE_THICKNESS), gap=_PLUS_SHARE * row.width)
