"""A game tree, a tier for each move: a place across for each column."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.players.thinking_text import ColumnLabel
from game.rules.position import Colour
from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import band, inset, side_by_side
from game.ui.drawing.theme import blend

TIER_HEIGHT, NODE_HEIGHT, LABEL_WIDTH = 46, 30, 34


@dataclass(frozen=True)
class Tier:
    """The moves of `mover`. `open` takes a column, and works for all but the `shut` ones."""

    mover: Colour
    title: str
    nodes: Mapping[int, ColumnLabel]
    open: Callable[[int], object]
    opened: int | None = None
    best: Collection[int] = ()
    faint: Collection[int] = ()
    shut: Collection[int] = ()


def draw_tree(canvas: Canvas, area: FRect, tiers: Sequence[Tier], width: int) -> None:
    """Its nodes are controls, which draw themselves."""
    theme = canvas.theme
    for number, tier, row in _rows(area, tiers):
        canvas.disc(tier.mover, (row.left + 14, row.top + (6 if tier.title else 15)), 20)
        canvas.text(tier.title, FRect(row.left - 2, row.top + 16, 32, 14), 11, None, "centre")
        places = _places(row, width)
        parent = tiers[number - 1].opened if number else None
        if parent is not None:
            ends = [places[column].centerx for column in tier.nodes]
            stem = places[parent].centerx
            left, right, bar = min(stem, *ends), max(stem, *ends), row.top - 9
            canvas.box(FRect(left - 1, bar, right - left + 2, 2), theme.muted, 0)
            canvas.box(FRect(stem - 1, bar - 7, 2, 7), theme.accent, 0)
            for column, x in zip(tier.nodes, ends, strict=True):
                gap = 4 if column in tier.faint else 0
                canvas.box(FRect(x - 1, bar, 2, 9 - gap), theme.muted, 0)


def tree_controls(area: FRect, tiers: Sequence[Tier], width: int) -> list[Control]:
    controls: list[Control] = []
    for number, tier, row in _rows(area, tiers):
        nodes = TileGroup(do.BRANCH, tier.open, partial(_paint_node, tier), tier.opened, radius=7)
        for column in sorted(tier.nodes):
            place, item = _node_area(row, tier, column, width), f"{number}-{column + 1}"
            label = _("Step {n}, column {column}").format(n=number + 1, column=column + 1)
            controls.append(nodes.tile(column, place, item, label, enabled=column not in tier.shut))
    return controls


def _rows(area: FRect, tiers: Sequence[Tier]) -> list[tuple[int, Tier, FRect]]:
    """The deepest that fit, each with its number."""
    fitting = int((area.height + TIER_HEIGHT - NODE_HEIGHT) // TIER_HEIGHT)
    shown = list(enumerate(tiers))[-fitting:]
    return [(*each, band(area, n * TIER_HEIGHT, NODE_HEIGHT)) for n, each in enumerate(shown)]


def _places(row: FRect, width: int) -> list[FRect]:
    return side_by_side(inset(row, LABEL_WIDTH), width, gap=2)


def _node_area(row: FRect, tier: Tier, column: int, width: int) -> FRect:
    """One that is alone in its tier has room to spread."""
    place = _places(row, width)[column]
    if len(tier.nodes) > 1:
        return place
    return place.inflate(place.width, 0).clamp(inset(row, LABEL_WIDTH))


def _paint_node(tier: Tier, column: int, canvas: Canvas, area: FRect) -> None:
    theme, thought = canvas.theme, tier.nodes[column]
    ink = blend(theme.muted, theme.card, 0.15) if column in tier.faint else theme.tone(thought.tone)
    is_best = column in tier.best
    canvas.text(thought.headline, area.inflate(-5, 0), SMALL, ink, "centre", bold=is_best)
    if is_best:
        canvas.box(band(area.inflate(-14, 0), area.height - 7, 3), theme.accent, 1)
