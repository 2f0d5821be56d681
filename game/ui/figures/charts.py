"""The charts: who was winning a game, and how a figure has changed from game to game."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.rules.position import Colour
from game.rules.scores import moves_to_end
from game.rules.size import Size
from game.text.catalogue import _
from game.text.formats import number, percent
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import (
    band,
    below,
    inset,
    side_by_side,
)
from game.ui.drawing.theme import blend

_FEWEST_SLOTS = 16
_MOST_POINTS = 80


def advantage_slots(area: FRect, moves: int) -> list[FRect]:
    plot = inset(area.inflate(0, -10), 26, 8)
    return side_by_side(plot, max(moves, _FEWEST_SLOTS), gap=0)[:moves]


def draw_advantage(
    canvas: Canvas, area: FRect, scores: Sequence[int | None], size: Size, ply: int
) -> None:
    """A bar for each move: up for yellow, down for red, and the taller the nearer the win."""
    theme = canvas.theme
    canvas.card(area)
    canvas.disc(Colour.YELLOW, (area.left + 14, area.top + 13), 15)
    canvas.disc(Colour.RED, (area.left + 14, area.bottom - 13), 15)
    slots = advantage_slots(area, len(scores))
    if ply:
        canvas.box(slots[ply - 1], blend(theme.card, theme.text, 0.25), 2)
    canvas.box(FRect(area.left + 26, area.centery - 0.6, area.width - 34, 1.2), theme.border, 0)
    for index, (slot, score) in enumerate(zip(slots, scores, strict=True)):
        bar = FRect(slot.left + 0.8, slot.centery - 1.5, slot.width - 1.6, 3)
        if score:
            moves = moves_to_end(-score if index % 2 == 0 else score, size.area - index - 1)
            bar.height = slot.height / 2 * (0.25 + 0.75 * 3 / (3 + moves))
            bar.top = slot.centery - bar.height if score > 0 else slot.centery
            canvas.box(bar, theme.yellow if score > 0 else theme.red, 1)
        elif score == 0:
            canvas.box(bar, theme.muted, 1)


def draw_learning_curve(
    canvas: Canvas, area: FRect, shares: Sequence[float], games: int, caption: str, when_empty: str
) -> None:
    """It has room for so many `games`."""
    canvas.card(area)
    canvas.text(caption, band(area.inflate(-16, 0), 6, 20), SMALL, align="centre")
    marks = {share: percent(100 * share) for share in (0, 0.5, 1)}
    draw_curve(canvas, below(area, 22), shares, marks, range(1, games + 1), when_empty)


def draw_curve(
    canvas: Canvas,
    area: FRect,
    values: Sequence[float],
    marks: Mapping[float, str],
    games: range,
    when_empty: str,
) -> None:
    """A value for each of the first `games`. The lowest and the highest mark are its limits."""
    theme, low, high = canvas.theme, min(marks), max(marks)
    if len(values) < 2:
        words = area.inflate(-32, 0)
        words.inflate_ip(min(0, canvas.width_of(when_empty, BODY) + 4 - words.width), 0)
        canvas.paragraph(when_empty, words, BODY, centred_vertically=True)
        return
    plot = FRect(area.left + 56, area.top + 14, area.width - 70, area.height - 42)

    def height_of(value: float) -> float:
        return plot.bottom - (value - low) / (high - low) * plot.height

    for value, label in marks.items():
        y = height_of(value)
        canvas.box(FRect(plot.left, y - 0.6, plot.width, 1.2), theme.border, 0)
        with canvas.read_as():
            canvas.text(label, FRect(area.left + 4, y - 9, 46, 18), SMALL, theme.muted, "right")
    axis = band(plot, plot.height + 6, 18)
    first = _("game {n}").format(n=number(games[0])) if games[0] else _("start")
    with canvas.read_as():
        canvas.text(first, axis, SMALL, theme.muted)
        canvas.text(_("game {n}").format(n=number(games[-1])), axis, SMALL, theme.muted, "right")
    last = len(values) - 1
    plotted = sorted({*range(0, last, max(1, last // _MOST_POINTS)), last})
    points = [
        (plot.x + plot.width * at / (len(games) - 1), height_of(values[at])) for at in plotted
    ]
    canvas.line(points, theme.accent, 3)
    canvas.sprite("dot", points[-1], 11, theme.accent)
