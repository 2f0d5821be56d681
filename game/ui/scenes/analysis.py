"""Free analysis: any moves for both sides, with every column's outcome on show."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.columns import best_score
from game.rules.position import Position
from game.session.coach.free_board import FreeBoard
from game.session.coach.hints import hint_for
from game.session.coach.words import Sides
from game.ui import clipboard
from game.ui.board.view import Marks
from game.ui.canvas import BODY, SMALL, Canvas
from game.ui.controls import Button, Control
from game.ui.layout import Layout, band, side_by_side
from game.ui.panels import TALLY_HEIGHT, draw_message, draw_plates
from game.ui.scenes.board_scene import DroppingScene

if TYPE_CHECKING:
    from game.ui.app import App

MOVES_A_LINE = 21


class AnalysisScene(DroppingScene):
    def __init__(self, app: "App", line: Position | None = None, ply: int = 0) -> None:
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
        self.motion.follow(self.board.position)
        self.motion.step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks()
        marks.outcomes = self.outcomes(self.board.position)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        position = self.board.position
        draw_plates(canvas, layout.info, Sides(), None if position.is_over else position.mover)
        draw_message(canvas, band(layout.info, 56, 150), *self._verdict(position))
        card = band(layout.info, layout.info.height - TALLY_HEIGHT, TALLY_HEIGHT)
        canvas.card(card)
        inside, moves = card.inflate(-24, -16), str(position) if position.moves else "None yet"
        canvas.text("Moves", band(inside, 0, 20), SMALL, canvas.theme.muted)
        for line, text in enumerate((moves[:MOVES_A_LINE], moves[MOVES_A_LINE:])):
            canvas.text(text, band(inside, 22 + 22 * line, 22), BODY + 1)

    def buttons(self, layout: Layout) -> list[Control]:
        board, has_moves = self.board, bool(self.board.position.moves)
        (undo, redo), (copy, paste) = side_by_side(layout.row(0), 2), side_by_side(layout.row(2), 2)
        back, forward = partial(self.scroll, -1), partial(self.scroll, 1)
        return [
            Button("Undo", undo, back, keys=("u", "ctrl+z"), enabled=has_moves),
            Button("Redo", redo, forward, keys=("y", "ctrl+y"), enabled=board.can_go_forward),
            Button(
                "Empty the board",
                layout.row(1),
                partial(board.go_to, 0),
                keys=("n",),
                enabled=has_moves,
            ),
            Button("Copy", copy, partial(self.copy, board.position), keys=("ctrl+c",)),
            Button(
                "Paste",
                paste,
                partial(self.app.review_from, clipboard.pasted_game),
                keys=("ctrl+v",),
            ),
            self.back_button(layout.row(5)),
        ]

    def _verdict(self, position: Position) -> tuple[str, str]:
        if position.is_over:
            winner = position.winner
            return (
                f"{Sides().name(winner)} has won" if winner else "A draw",
                "Undo to try another way.",
            )
        scores = self.session.analyst.scores(position)
        if scores is None:
            return "Analysis", self.why_no_scores(position)
        outlook = Sides().outlook(position, best_score(scores))
        hint = hint_for(position, scores)
        return outlook[0].upper() + outlook[
            1:
        ], f"{position.mover.value.title()} to play. {hint.text}"
