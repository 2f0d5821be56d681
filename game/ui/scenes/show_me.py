"""An explanation's line, played step by step on the big board: what "Show me" opens."""

from pygame import FRect

from game.coach import short_text
from game.coach.address import COLOURS
from game.coach.reasons import reason_text
from game.coach.reasons.facts import Explanation, Idea, Showing
from game.coach.reasons.steps import Event, Step, steps_of
from game.coach.short_text import Tip
from game.play.sides import Sides
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.ui.board.geometry import Geometry
from game.ui.board.view import Marks, move_numbers
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, IconButton
from game.ui.drawing.canvas import HEADING, LARGE, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, bottom_band, inset, on_top_of
from game.ui.figures.panels import draw_meter
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Shell
from game.ui.scenes.stepping import SteppingScene

READING_SECONDS, QUIET_SECONDS, SLOW_READING_SECONDS = 1.9, 0.35, 4.0
CAPTION_HEIGHT = 140
_FILLERS = (Event.QUIET, Event.SAME_COLUMN)


def show_me_button(
    app: Shell, area: FRect, why: Explanation | None, sides: Sides = COLOURS
) -> Button:
    tool = show_me_tool(app, why, sides)
    return Button(do.SHOW_ME, area, tool.on_use, enabled=tool.enabled, icon="icons/show")


def show_me_tool(app: Shell, why: Explanation | None, sides: Sides = COLOURS) -> IconButton:
    """It is dimmed while there is nothing to show."""

    def show() -> None:
        if why:
            app.open(ShowMeScene(app, why, sides), fade=False)

    has_line = why is not None and why.idea is not Idea.NONE
    return IconButton(do.SHOW_ME, FRect(), show, "show", enabled=has_line)


def steps_row(layout: Layout) -> FRect:
    return on_top_of(layout.exits, layout.exits.height)


class LineScene(SteppingScene):
    """It shows `start` until it is given an explanation to `take`."""

    def __init__(self, app: Shell, start: Position, sides: Sides = COLOURS) -> None:
        super().__init__(app, start)
        self._sides = sides
        self.why: Explanation | None = None
        self._steps = [Step(start, Event.START)]

    @property
    def is_simple(self) -> bool:
        """The Lab, where nobody is "you", keeps its own words."""
        return self.session.settings.simple_words and self._sides.you is not None

    @property
    def tip(self) -> Tip:
        """The step's caption in simple words, once its disc has landed."""
        you, step = self._sides.you, self._steps[self.index]
        return short_text.caption(step, you) if you and self.motion.has_caught_up else Tip()

    @property
    def last_index(self) -> int:
        return len(self._steps) - 1

    @property
    def seconds_to_show(self) -> float | None:
        if self.why is None:
            return None
        is_filler = self.index > 1 and self._steps[self.index].event in _FILLERS
        if self.is_simple:
            return READING_SECONDS if is_filler else SLOW_READING_SECONDS
        return QUIET_SECONDS if is_filler else READING_SECONDS

    def take(self, why: Explanation) -> None:
        self.why, self._steps = why, steps_of(why)

    def move_discs(self) -> None:
        self.motion.follow(self._steps[self.index].position)

    def marks(self, canvas: Canvas) -> Marks:
        step = self._steps[self.index]
        marks = Marks(advised_cells=step.cells, threats=step.threats, numbers_rows=True)
        if self.is_simple:
            marks = Marks(advised_cells=self.tip.rings, rings_last_move=False)
        marks.numbers = move_numbers(step.position, since=self._steps[0].position.ply)
        return marks

    def draw_panel(self, canvas: Canvas, layout: Layout, title: str, words: str) -> None:
        """The coach, and under it the step, over `stepping_buttons` in `steps_row`."""
        card = on_top_of(steps_row(layout), CAPTION_HEIGHT)
        draw_speaker(
            canvas,
            layout.above(card),
            "coach",
            title if self.is_simple else canvas.say(title),
            words,
        )
        (self._draw_discs if self.is_simple else self.draw_caption)(canvas, card)

    def _draw_discs(self, canvas: Canvas, card: FRect) -> None:
        """In place of a caption: the line's discs, which light up as they fall."""
        canvas.card(card)
        steps = self._steps[1:]
        pitch = min(60, (card.width - 20) / max(len(steps), 1))
        for number, step in enumerate(steps, start=1):
            centre = card.centerx + pitch * (number - (len(steps) + 1) / 2), card.centery
            canvas.disc(
                step.position.mover.other, centre, pitch, 1 if number <= self.index else 0.3
            )

    def draw_caption(self, canvas: Canvas, card: FRect) -> None:
        theme, why = canvas.theme, self.why
        canvas.card(card)
        inside = card.inflate(-24, -20)
        if why is None:
            canvas.paragraph(self.why_no_scores(self._steps[0].position), inside)
            return
        ink = theme.good if why.showing is Showing.FORCED else theme.doubtful
        canvas.text(_(why.showing.value), band(inside, 0, 20), SMALL, ink, bold=True)
        words = band(inside, 22, inside.height - 41)
        caption = self._steps[self.index].caption(self._sides)
        canvas.paragraph(canvas.say(caption), words, LARGE, theme.text, centred_vertically=True)
        foot = bottom_band(inside, 18)
        place = _("{n} of {total}").format(n=self.index, total=self.last_index)
        taken = canvas.text(place, foot, SMALL, theme.muted, "right")
        meter = band(inset(foot, 0, max(taken.width + 10, 56)), 5, 6)
        draw_meter(canvas, meter, self.index / max(self.last_index, 1))


class ShowMeScene(LineScene):
    title = N_("Show me")

    def __init__(self, app: Shell, why: Explanation, sides: Sides) -> None:
        super().__init__(app, why.move.before, sides)
        self._reason = reason_text.reason(why, sides)
        self.take(why)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = self.tip.words if self.is_simple else self._reason
        self.draw_panel(canvas, layout, _("Coach") if self.is_simple else _("Why"), words)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if not self.is_simple:
            note, lane = _("Only a demonstration: your game stays as it is"), Geometry(layout).lane
            canvas.label(note, lane, HEADING, canvas.theme.muted)

    def controls(self, layout: Layout) -> list[Control]:
        return [*self.stepping_buttons(steps_row(layout)), self.back_button(layout.exits)]
