"""The charts of how a figure has changed from game to game."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.text.catalogue import _
from game.text.formats import number, percent
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import (
    band,
    below,
)

_MOST_POINTS = 80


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
