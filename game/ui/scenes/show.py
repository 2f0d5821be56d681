"""An explanation's line, played step by step on the big board: what "Show me" opens."""

from functools import partial

from pygame import FRect

from game.rules.position import Cell, Position
from game.session.coach.reasons.facts import Explanation, Idea, Showing
from game.session.coach.reasons.steps import Event, Step, steps_of
from game.text import reasons, steps
from game.text.catalogue import _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import ArrowButton, Button, Control, Hotspot
from game.ui.drawing.canvas import LABEL, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, inset, side_by_side
from game.ui.figures.panels import draw_meter, draw_remark
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell

READING_SECONDS, QUIET_SECONDS = 1.9, 0.35
_FILLERS = (Event.QUIET, Event.SAME_COLUMN)


def show_me_button(app: Shell, area: FRect, why: Explanation | None) -> Button:
    """It is dimmed while there is nothing to show."""

    def show() -> None:
        if why:
            app.open(ShowScene(app, why), fade=False)

    has_line = why is not None and why.idea is not Idea.NONE
    return Button(do.SHOW_ME, area, show, enabled=has_line, icon="icons/show")


class LineScene(BoardScene):
    """It plays by itself until a step is asked for."""

    def __init__(self, app: Shell, start: Position) -> None:
        super().__init__(app, start)
        self._why: Explanation | None = None
        self._steps = [Step(start, Event.START)]
        self._index, self._seconds_shown = 0, 0.0
        self._is_playing = not self.session.settings.reduced_motion
        self._has_stepped = False

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._has_stepped

    @property
    def _last(self) -> int:
        return len(self._steps) - 1

    def take(self, why: Explanation) -> None:
        self._why, self._steps = why, steps_of(why)

    def step(self, seconds: float) -> None:
        self._has_stepped = False
        self.motion.step(seconds)
        if self._is_playing and self._why and self.motion.has_caught_up:
            self._seconds_shown += seconds
            is_filler = self._index > 1 and self._steps[self._index].event in _FILLERS
            if self._seconds_shown > (QUIET_SECONDS if is_filler else READING_SECONDS):
                self._show(self._index + 1)
                self._has_stepped = True

    def scroll(self, steps: int) -> None:
        self._go_to(self._index + steps)

    def marks(self, canvas: Canvas) -> Marks:
        step = self._steps[self._index]
        played = step.position.history()[self._steps[0].position.ply + 1 :]
        numbers: dict[Cell | None, int] = {x.last_cell: n for n, x in enumerate(played, start=1)}
        return Marks(
            advised_cells=step.cells, threats=step.threats, numbers=numbers, numbers_rows=True
        )

    def draw_caption(self, canvas: Canvas, card: FRect) -> None:
        theme, why = canvas.theme, self._why
        canvas.card(card)
        inside = card.inflate(-24, -20)
        if why is None:
            canvas.paragraph(self.why_no_scores(self._steps[0].position), inside)
            return
        ink = theme.good if why.showing is Showing.FORCED else theme.doubtful
        canvas.text(steps.badge(why.showing), band(inside, 0, 20), SMALL + 1, ink, bold=True)
        words = band(inside, 22, inside.height - 40)
        caption = steps.caption(self._steps[self._index])
        canvas.paragraph(caption, words, LABEL + 3, theme.text, centred_vertically=True)
        foot = band(inside, inside.height - 16, 16)
        place = _("{n} of {total}").format(n=self._index, total=self._last)
        taken = canvas.text(place, foot, SMALL - 1, theme.muted, "right")
        meter = band(inset(foot, 0, max(taken.width + 10, 56)), 5, 6)
        draw_meter(canvas, meter, self._index / max(self._last, 1))

    def stepping_buttons(self, area: FRect) -> list[Control]:
        index, (earlier, play, later) = self._index, side_by_side(area, 3)
        label = _("Replay") if index == self._last else _("Play")
        back, on = partial(self.scroll, -1), partial(self.scroll, 1)
        return [
            Hotspot(do.FIRST, FRect(), partial(self._go_to, 0)),
            Hotspot(do.LAST, FRect(), partial(self._go_to, self._last)),
            ArrowButton(do.PREVIOUS_MOVE, earlier, back, enabled=index > 0),
            Button(
                do.AUTOPLAY, play, self._toggle, label=_("Pause") if self._is_playing else label
            ),
            ArrowButton(do.NEXT_MOVE, later, on, enabled=index < self._last),
        ]

    def _toggle(self) -> None:
        self._is_playing = not self._is_playing
        if self._index == self._last:
            self._show(0)

    def _go_to(self, index: int) -> None:
        self._is_playing = False
        self._show(index)

    def _show(self, index: int) -> None:
        self._index, self._seconds_shown = min(max(index, 0), self._last), 0
        self._is_playing &= self._index < self._last
        self.motion.follow(self._steps[self._index].position)


class ShowScene(LineScene):
    first_focus = (do.AUTOPLAY.name,)

    def __init__(self, app: Shell, why: Explanation) -> None:
        super().__init__(app, why.move.before)
        self._reason = reasons.reason(why)
        self.take(why)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        info = layout.info
        draw_remark(canvas, band(info, 0, 246), _("Why"), self._reason, canvas.theme.accent)
        note = _("This is only a demonstration. Your own board stays as it is.")
        canvas.paragraph(note, band(info, info.height - 42, 42), SMALL + 1)
        self.draw_caption(canvas, layout.row(0).union(layout.row(2)))

    def controls(self, layout: Layout) -> list[Control]:
        return [*self.stepping_buttons(layout.row(3)), self.back_button(layout.row(5))]
