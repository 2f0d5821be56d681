"""How far the Learner has come: its rank and its habits."""

from collections.abc import Sequence

from pygame import FRect

from game.players.learner import lesson_text
from game.players.learner.habits import MOST_SHOWN, Habit, Shift, habit_name, shift_name
from game.players.learner.memory import Knowledge
from game.players.learner.ranks import Rank
from game.text.catalogue import _
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    band,
    inset,
    stacked,
)
from game.ui.drawing.theme import blend
from game.ui.figures.characters import MOST_STARS, draw_stars
from game.ui.figures.panels import draw_meter
from game.ui.figures.speech import draw_speaker

_METER_WIDTH, _SHIFT_WIDTH = 84, 128


def draw_rank_stars(canvas: Canvas, area: FRect, rank: Rank, size: float) -> FRect:
    """At the right of `area`. Gives what is left of it."""
    centre = area.right - MOST_STARS * size / 2, area.centery
    unlit = blend(canvas.theme.panel, canvas.theme.muted, 0.3)
    return inset(area, 0, draw_stars(canvas, centre, rank.stars, size, unlit).width + 4)


def draw_learner(
    canvas: Canvas, area: FRect, knowledge: Knowledge, words: str, mood: Mood = Mood.RESTING
) -> None:
    """It speaks under its rank, and the way to the next."""
    way_up = lesson_text.way_up(knowledge)
    draw_speaker(canvas, area, "learner", knowledge.rank.title, words, mood, detail=way_up)


def draw_habits(canvas: Canvas, area: FRect, habits: Sequence[Habit]) -> None:
    theme = canvas.theme
    canvas.card(area)
    top, *lines = stacked(area.inflate(-28, -16), MOST_SHOWN + 1, gap=0)
    words, meter, shift = _columns(top)
    canvas.text(_("Habits picked up from whoever beat it"), words, BODY, bold=True)
    if not habits:
        none = _("None yet. Outplay it, and it starts to play like you.")
        canvas.text(none, lines[0].union(lines[-1]), BODY, theme.muted, "centre")
        return
    canvas.text(_("Strength"), meter, SMALL, theme.muted)
    canvas.text(_("After last loss"), shift, SMALL, theme.muted, "right")
    for habit, line in zip(habits, lines, strict=False):
        words, meter, shift = _columns(line)
        canvas.text(habit_name(habit), words, BODY)
        draw_meter(canvas, band(meter, meter.height / 2 - 4, 8), habit.strength)
        if habit.shift:
            ink = theme.doubtful if habit.shift is Shift.WEAKER else theme.accent
            canvas.text(shift_name(habit.shift), shift, SMALL, ink, "right", bold=True)


def _columns(line: FRect) -> tuple[FRect, FRect, FRect]:
    meter = line.width - _METER_WIDTH - _SHIFT_WIDTH
    return (
        inset(line, 0, line.width - meter + 8),
        inset(line, meter, _SHIFT_WIDTH),
        inset(line, line.width - _SHIFT_WIDTH + 4),
    )
