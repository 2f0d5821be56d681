"""Free analysis: any moves for both sides, with every column's outcome on show."""

from functools import partial

from game.rules.columns import best_score
from game.rules.position import Position
from game.session.coach.free_board import FreeBoard
from game.session.coach.outlook import Outlook
from game.session.coach.words import Sides
from game.text import reasons
from game.text.catalogue import _
from game.text.hints import has_won, outlook_heading
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.figures.panels import TALLY_HEIGHT, draw_plates, draw_remark
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show import show_me_button

MOVES_A_LINE = 21


class AnalysisScene(DroppingScene):
    def __init__(self, app: Shell, line: Position | None = None, ply: int = 0) -> None:
        self.board = FreeBoard(line or Position(), ply)
        super().__init__(app, self.board.position)

    @property
    def takes_moves(self) -> bool:
        return not self.board.position.is_over

    def play(self, column: int) -> bool:
        return self.board.play(column)

    def scroll(self, steps: int) -> None:
        self.board.go_to(self.board.position.ply + steps)

    def step(self, seconds: float) -> None:
        self.session.analyst.study([self.board.position])
        self.session.analyst.hint(self.board.position)
        self.motion.follow(self.board.position)
        super().step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks()
        marks.outcomes = self.outcomes(self.board.position)
        marks.numbers_rows = True
        return self.with_studied_threats(marks)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        position = self.board.position
        draw_plates(canvas, layout.info, Sides(), None if position.is_over else position.mover)
        draw_remark(canvas, band(layout.info, 52, 158), *self._verdict(position))
        card = band(layout.info, layout.info.height - TALLY_HEIGHT, TALLY_HEIGHT)
        canvas.card(card)
        inside, moves = card.inflate(-24, -16), str(position) if position.moves else _("None yet")
        canvas.text(_("Moves"), band(inside, 0, 20), SMALL, canvas.theme.muted)
        for line, text in enumerate((moves[:MOVES_A_LINE], moves[MOVES_A_LINE:])):
            canvas.text(text, band(inside, 22 + 22 * line, 22), BODY + 1)

    def buttons(self, layout: Layout) -> list[Control]:
        board, has_moves = self.board, bool(self.board.position.moves)
        (undo, redo), (copy, paste) = side_by_side(layout.row(0), 2), side_by_side(layout.row(2), 2)
        back, forward = partial(self.scroll, -1), partial(self.scroll, 1)
        show, threats = side_by_side(layout.row(3), 2)
        empty = partial(board.go_to, 0)
        return [
            Button(do.UNDO, undo, back, enabled=has_moves),
            Button(do.REDO, redo, forward, enabled=board.can_go_forward),
            Button(
                do.NEW_GAME, layout.row(1), empty, label=_("Empty the board"), enabled=has_moves
            ),
            Button(do.COPY, copy, partial(self.copy, board.position)),
            Button(do.PASTE, paste, self.app.review_pasted_game),
            show_me_button(self.app, show, self.session.analyst.hint(board.position)),
            self.setting_switch(do.THREATS, threats, "study_threats"),
            self.back_button(layout.row(5)),
        ]

    def _verdict(self, position: Position) -> tuple[str, str]:
        if position.is_over:
            return has_won(position.winner), _("Undo to try another way.")
        scores = self.session.analyst.scores(position)
        if scores is None:
            return _("Analysis"), self.why_no_scores(position)
        why = self.session.analyst.hint(position)
        outlook = Outlook.of(position, best_score(scores))
        return outlook_heading(outlook), reasons.reason(why) if why else ""
