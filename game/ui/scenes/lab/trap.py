"""The last discs of a final board, taken back and played again in a guessed order."""

from game.lab.finishes import Finish
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls.widgets import (
    Control,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import (
    Layout,
)
from game.ui.figures.panels import draw_banner
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import LineScene, steps_row


class TrapScene(LineScene):
    title = N_("The trap")

    def __init__(self, app: Shell, finish: Finish) -> None:
        super().__init__(app, finish.plan.line)
        self._finish = finish

    def step(self, seconds: float) -> None:
        super().step(seconds)
        coach, finish = self.session.coach, self._finish
        coach.study([finish.start])
        estimate = coach.estimate(finish.start)
        scores = estimate.proved if estimate else coach.scores(finish.start)
        if self.why is None and scores:
            self.take(finish.explanation(scores))
            self.move_discs()

    def marks(self, canvas: Canvas) -> Marks:
        marks = super().marks(canvas)
        marks.rings_last_move = self.index > 0
        return marks

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        draw_banner(canvas, self.geometry(layout).lane, canvas.note(_("This order is a guess")), [])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        heading = _("The trap") if self._finish.is_trap else _("Just a slip")
        self.draw_panel(canvas, layout, heading, self._finish.words)

    def controls(self, layout: Layout) -> list[Control]:
        return [*self.stepping_buttons(steps_row(layout)), self.back_button(layout.exits)]
