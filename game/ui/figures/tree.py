"""A game tree, with a tier for each move and a place across for each of the board's columns."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.players.thinking_text import ColumnLabel
from game.rules.position import Colour
from game.text.catalogue import _, sentences
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import HEADING, LARGE, SMALL, Canvas
from game.ui.drawing.layout import band, bottom_band, inset, side_by_side
from game.ui.drawing.theme import blend

MOST_TIERS, TIER_HEIGHT, NODE_HEIGHT, LABEL_WIDTH = 4, 46, 33, 124
_NODE_GAP, _DETAIL_HEIGHT = 4, 10


@dataclass(frozen=True)
class Tier:
    """The moves of `mover`. One with no `nodes` has not been reached yet, and shows empty places.

    `open` takes a column, and works for all but the `shut` ones.
    """

    mover: Colour
    title: str
    nodes: Mapping[int, ColumnLabel] = field(default_factory=dict)
    open: Callable[[int], object] = lambda _column: None
    opened: int | None = None
    best: Collection[int] = ()
    faint: Collection[int] = ()
    shut: Collection[int] = ()


def draw_tree(canvas: Canvas, area: FRect, tiers: Sequence[Tier], width: int) -> None:
    """All but the nodes, which are controls and draw themselves."""
    theme = canvas.theme
    for number, tier, row in _rows(area, tiers):
        places, ink = _places(row, width), theme.text if tier.nodes else theme.muted
        canvas.disc(tier.mover, (row.left + 16, row.centery), 34, 1 if tier.nodes else 0.4)
        canvas.text(
            tier.title, FRect(row.left + 38, row.top, 82, row.height), LARGE, ink, bold=True
        )
        if not tier.nodes:
            for place in places:
                canvas.box(place, blend(theme.panel, theme.muted, 0.1), 8)
        elif number and (parent := tiers[number - 1].opened) is not None:
            _draw_branches(canvas, places[parent], [places[column] for column in tier.nodes])
    if reached := [tier for tier in tiers if tier.nodes]:
        canvas.note(_spoken(reached[-1]))


def tree_controls(area: FRect, tiers: Sequence[Tier], width: int) -> list[Control]:
    controls: list[Control] = []
    for number, tier, row in _rows(area, tiers):
        nodes = TileGroup(do.BRANCH, tier.open, partial(_paint_node, tier), tier.opened, radius=8)
        for column in sorted(tier.nodes):
            place, item = _node_area(row, tier, column, width), f"{number}-{column + 1}"
            label = _("Step {n}, column {column}").format(n=number + 1, column=column + 1)
            controls.append(nodes.tile(column, place, item, label, enabled=column not in tier.shut))
    return controls


def _rows(area: FRect, tiers: Sequence[Tier]) -> list[tuple[int, Tier, FRect]]:
    """The deepest that fit, each with its number."""
    shown = list(enumerate(tiers))[-MOST_TIERS:]
    return [(*each, band(area, n * TIER_HEIGHT, NODE_HEIGHT)) for n, each in enumerate(shown)]


def _places(row: FRect, width: int) -> list[FRect]:
    return side_by_side(inset(row, LABEL_WIDTH + _NODE_GAP / 2, _NODE_GAP / 2), width, _NODE_GAP)


def _node_area(row: FRect, tier: Tier, column: int, width: int) -> FRect:
    """One that is alone in its tier has room to spread."""
    place = _places(row, width)[column]
    if any(node.detail for node in tier.nodes.values()):
        place.height += _DETAIL_HEIGHT
    if len(tier.nodes) == 1:
        place.inflate_ip(place.width, 0)
        place.right = min(place.right, row.right)
    return place


def _draw_branches(canvas: Canvas, parent: FRect, children: Sequence[FRect]) -> None:
    ends, ink = [parent.centerx, *(child.centerx for child in children)], canvas.theme.accent
    gap = (TIER_HEIGHT - NODE_HEIGHT) / 2
    bar = FRect(min(ends) - 1, parent.top - gap - 1, max(ends) - min(ends) + 2, 2)
    canvas.box(bar, ink, 0)
    canvas.box(FRect(parent.centerx - 1, parent.top - 2 * gap, 2, gap), ink, 0)
    for child in children:
        canvas.box(FRect(child.centerx - 1, child.top - gap, 2, gap), ink, 0)


def _paint_node(tier: Tier, column: int, canvas: Canvas, area: FRect) -> None:
    theme, node, inside = canvas.theme, tier.nodes[column], area.inflate(-4, 0)
    if column in tier.faint:
        canvas.text(node.headline, inside, LARGE, theme.muted, "centre")
    elif node.detail:
        canvas.label(node.headline, band(inside, 1, 23), LARGE, theme.tone(node.tone))
        canvas.text(node.detail, band(inside, 21, 18), SMALL, theme.muted, "centre")
    else:
        canvas.label(node.headline, inside.inflate(-4, 0), HEADING - 1, theme.tone(node.tone))
    if column in tier.best:
        canvas.box(bottom_band(area.inflate(-20, 2), 4), theme.accent, 2)


def _spoken(tier: Tier) -> str:
    words = _("Column {n}: {words}.")
    nodes = sorted(tier.nodes.items())
    return sentences(
        *(words.format(n=c + 1, words=sentences(x.headline, x.detail)) for c, x in nodes)
    )
