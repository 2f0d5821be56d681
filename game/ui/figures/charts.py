"""The two charts: who was winning a game, and how the Learner's results have changed."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.position import Colour
from game.rules.scores import moves_to_end
from game.text.catalogue import _
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import band, inset, side_by_side
from game.ui.drawing.theme import blend

_FEWEST_SLOTS = 16
_MOST_POINTS = 80


def advantage_slots(area: FRect, moves: int) -> list[FRect]:
    plot = inset(area.inflate(0, -10), 26, 8)
    return side_by_side(plot, max(moves, _FEWEST_SLOTS), gap=0)[:moves]


def draw_advantage(canvas: Canvas, area: FRect, scores: Sequence[int | None], ply: int) -> None:
    """A bar for each move: up for yellow, down for red, and the taller the nearer the win."""
    theme = canvas.theme
    canvas.card(area)
    canvas.disc(Colour.YELLOW, (area.left + 14, area.top + 15), 15)
    canvas.disc(Colour.RED, (area.left + 14, area.bottom - 15), 15)
    slots = advantage_slots(area, len(scores))
    if ply:
        canvas.box(slots[ply - 1], blend(theme.card, theme.text, 0.25), 2)
    canvas.box(FRect(area.left + 26, area.centery - 0.6, area.width - 34, 1.2), theme.border, 0)
    for index, (slot, score) in enumerate(zip(slots, scores, strict=True)):
        bar = FRect(slot.left + 0.8, slot.centery - 1.5, slot.width - 1.6, 3)
        if score:
            moves = moves_to_end(-score if index % 2 == 0 else score, index + 1)
            bar.height = slot.height / 2 * (0.25 + 0.75 * 3 / (3 + moves))
            bar.top = slot.centery - bar.height if score > 0 else slot.centery
            canvas.box(bar, theme.yellow if score > 0 else theme.red, 1)
        elif score == 0:
            canvas.box(bar, theme.muted, 1)


def draw_learning_curve(
    canvas: Canvas, area: FRect, shares: Sequence[float], games: int, when_empty: str
) -> None:
    """It has room for so many `games`."""
    theme = canvas.theme
    canvas.card(area)
    if len(shares) < 2:
        canvas.text(when_empty, area, SMALL, theme.muted, "centre")
        return
    plot = FRect(area.left + 48, area.top + 14, area.width - 62, area.height - 42)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.height
        canvas.box(FRect(plot.left, y - 0.6, plot.width, 1.2), theme.border, 0)
        label = FRect(area.left + 4, y - 9, 38, 18)
        canvas.text(f"{share:.0%}", label, SMALL - 1, theme.muted, "right")
    axis = band(plot, plot.height + 6, 18)
    canvas.text(_("game {n:,}").format(n=1), axis, SMALL - 1, theme.muted)
    canvas.text(_("game {n:,}").format(n=games), axis, SMALL - 1, theme.muted, "right")
    last = len(shares) - 1
    plotted = sorted({*range(0, last, max(1, last // _MOST_POINTS)), last})
    points = [
        (plot.x + plot.width * game / (games - 1), plot.bottom - shares[game] * plot.height)
        for game in plotted
    ]
    canvas.line(points, theme.accent, 2)
    canvas.sprite("dot", points[-1], 8, theme.accent)
