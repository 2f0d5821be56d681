"""The last discs of a final board, taken back and played again in a guessed order."""

from game.lab.finishes import Finish
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, HEADING, SMALL, TITLE, Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.layout import Layout, band, bottom_band, inset
from game.ui.figures.characters import draw_face
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import LineScene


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

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        finish, info, theme = self._finish, layout.info, canvas.theme
        colour, mood, heading = finish.plan.winner, Mood.PLEASED, _("The trap")
        if not finish.is_trap:
            colour, mood, heading = colour.other, Mood.WORRIED, _("Just a slip")
        draw_face(canvas, Character(theme.disc(colour)), (info.left + 36, info.top + 36), 92, mood)
        canvas.text(heading, band(inset(info, 86), 0, 72), TITLE, bold=True)
        canvas.paragraph(canvas.say(finish.words), band(info, 82, 114), HEADING, theme.text)
        card = bottom_band(info, 94)
        canvas.box(card, theme.card, border=theme.doubtful, line=2)
        inside = card.inflate(-24, -16)
        canvas.text(
            _("This order is a guess"), band(inside, 0, 24), BODY, theme.doubtful, bold=True
        )
        note = _("A board does not say which disc came when, so nothing is graded or kept.")
        canvas.paragraph(note, band(inside, 26, inside.height - 26), SMALL)
        self.draw_caption(canvas, layout.rows(0, 3))

    def controls(self, layout: Layout) -> list[Control]:
        return [*self.stepping_buttons(layout.row(4)), self.back_button(layout.row(5))]
