"""The review's chart of who was winning after each move."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.rules.scores import moves_to_end
from game.rules.size import Size
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import band, side_by_side
from game.ui.drawing.theme import blend

_FEWEST_SLOTS = 12
_SIGN_SIZE = 24


def timeline_slots(area: FRect, moves: int) -> list[FRect]:
    return side_by_side(area.inflate(-20, -6), max(moves, _FEWEST_SLOTS), gap=0)[:moves]


def draw_timeline(
    canvas: Canvas,
    area: FRect,
    scores: Sequence[int | None],
    size: Size,
    ply: int,
    signs: Mapping[int, tuple[str, str]],
) -> None:
    """A bar for each move: up for yellow, down for red, and the taller the nearer the win. `signs`
    has the sign and the colour of each error, by its move."""
    theme, slots = canvas.theme, timeline_slots(area, len(scores))
    canvas.card(area)
    if ply:
        canvas.box(slots[ply - 1], blend(theme.card, theme.text, 0.25), 4, theme.text, line=2)
    canvas.box(band(area.inflate(-20, 0), area.height / 2 - 0.6, 1.2), theme.border, 0)
    for index, (slot, score) in enumerate(zip(slots, scores, strict=True)):
        bar = FRect(slot.left + 2, slot.centery - 2, slot.width - 4, 4)
        if score:
            moves = moves_to_end(-score if index % 2 == 0 else score, size.area - index - 1)
            bar.height = (slot.height / 2 - 3) * (0.3 + 0.7 * 3 / (3 + moves))
            bar.top = slot.centery - bar.height if score > 0 else slot.centery
            canvas.box(bar, theme.yellow if score > 0 else theme.red, 2)
        elif score == 0:
            canvas.box(bar, theme.muted, 2)
    for move, (sign, ink) in signs.items():
        slot, badge = slots[move - 1], FRect(0, 0, _SIGN_SIZE, _SIGN_SIZE)
        # On its own side's half, which an error leaves empty.
        badge.center = slot.centerx, slot.centery + slot.height / 4 * (-1 if move % 2 else 1)
        canvas.sprite("dot", badge.center, _SIGN_SIZE, ink)
        with canvas.read_as():
            canvas.label(sign, badge, BODY, theme.card)
