"""Free analysis: any moves for both sides, with every column's outcome on show."""

from collections.abc import Callable
from functools import partial

from game.coach import estimate_text
from game.coach.grades import Outlook
from game.coach.reasons import reason_text
from game.lab.finishes import Finish, guess_finish
from game.lab.free_board import FreeBoard
from game.play.game_text import has_won
from game.play.sides import Sides
from game.rules.columns import best_score
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.rules.size import STANDARD
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, IconButton
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import GAP, Layout, band, bottom_band, inset, side_by_side
from game.ui.figures.panels import draw_plates, draw_remark
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.lab.challenge import ChallengeScene
from game.ui.scenes.lab.editor import EditorScene
from game.ui.scenes.lab.thinking import ThinkingScene
from game.ui.scenes.lab.trap import TrapScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.show_me import show_me_button

MOVES_HEIGHT, CLEAR_WIDTH = 84, 64


class AnalysisScene(DroppingScene):
    """Without a `line`, it has the player's own board, as they last left it."""

    title = N_("Analysis")
    first_focus = (Control.name_of(do.REVIEW, "end"), do.SHOW_TRAP.name, do.BOARD.name)

    def __init__(
        self, app: Shell, line: Position | None = None, ply: int = 0, invented_moves: int = 0
    ) -> None:
        self._own = app.session.profile.free_board(app.session.settings.size)
        self.board = FreeBoard(line, ply, invented_moves) if line else self._own
        super().__init__(app, self.board.position)
        self._given = line.history() if line else []

    @property
    def takes_moves(self) -> bool:
        return not self.board.position.is_over

    @property
    def _is_final_board(self) -> bool:
        """Whether it has been won, and nothing is known of how."""
        return self.board.position.winner is not None and not self.board.can_go_back

    @property
    def _can_review(self) -> bool:
        """Not the game whose review this came from, which would be kept a second time."""
        return self.board.can_go_back and self.board.position not in self._given

    def play(self, column: int) -> bool:
        return self.board.play(column)

    def load(self, game: Reading) -> bool:
        self.board.load(game)
        return True

    def scroll(self, steps: int) -> None:
        self.board.go_to(self.board.position.ply + steps)

    def step(self, seconds: float) -> None:
        self.session.coach.study([self.board.position])
        self.session.coach.hint(self.board.position)  # Asking sets it to work.
        self.motion.follow(self.board.position)
        super().step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks()
        marks.outcomes = self.outcomes(self.board.position)
        if why := self.session.coach.hint(self.board.position):
            marks.advised_cells = self.board.position.landing(why.move.column)
        elif estimate := self.session.coach.estimate(self.board.position):
            marks.advised_cells = self.board.position.landing(estimate.column)
        marks.numbers_rows, marks.rings_last_move = True, self.board.can_go_back
        return self.with_studied_threats(marks)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        position = self.board.position
        draw_plates(canvas, layout.info, Sides(), None if position.is_over else position.mover)
        draw_remark(canvas, band(layout.info, 52, 158), *self._verdict(position))
        card = inset(bottom_band(layout.info, MOVES_HEIGHT), 0, CLEAR_WIDTH + GAP)
        canvas.card(card)
        inside, invented = inset(card.inflate(0, -16), 12, 6), self.board.invented_moves
        moves = str(position)[invented:] if self.board.can_go_back else _("None yet")
        title = _("Moves since setting up") if invented else _("Moves")
        canvas.text(title, band(inside, 0, 20), SMALL, canvas.theme.muted)
        half = max(position.size.area, STANDARD.area) // 2
        for line, text in enumerate((moves[:half], moves[half:])):
            canvas.text(text, band(inside, 22 + 22 * line, 22), BODY)

    def buttons(self, layout: Layout) -> list[Control]:
        board, position = self.board, self.board.position
        undo, redo = side_by_side(layout.row(0), 2)
        edit, paste = side_by_side(layout.row(3), 2)
        moves, emoji = side_by_side(layout.row(4), 2)
        copy = partial(self.copy, position, is_invented=board.invented_moves > 0)
        clear = inset(bottom_band(layout.info, MOVES_HEIGHT), layout.info.width - CLEAR_WIDTH)
        review, back = side_by_side(layout.row(5), 2)
        is_unfinished = self._can_review and not position.is_over
        return [
            Button(do.UNDO, undo, partial(self.scroll, -1), enabled=board.can_go_back),
            Button(do.REDO, redo, partial(self.scroll, 1), enabled=board.can_go_forward),
            *self._tools(layout),
            Button(do.SET_UP, edit, partial(self._go, EditorScene)),
            Button(do.PASTE, paste, self.app.review_pasted_game),
            Button(do.COPY, moves, copy, label=_("Copy moves"), shows_key=False),
            Button(do.COPY_BOARD, emoji, partial(self.copy_board, position)),
            *[Button(do.REVIEW, review, self._review, label=_("Review"))] * is_unfinished,
            Button(do.BACK, back if is_unfinished else layout.row(5), self._leave),
            IconButton(
                do.NEW_GAME, clear, board.empty, "erase", label=_("Clear"), enabled=position.ply > 0
            ),
        ]

    def _tools(self, layout: Layout) -> list[Control]:
        """They have no use once the game is over, so the next step takes their place."""
        is_on, big = not self.board.position.is_over, layout.rows(1, 2)
        if self._is_final_board:
            return [Button(do.SHOW_TRAP, big, self._show_trap, primary=True, shows_key=False)]
        if self._can_review and not is_on:
            return [Button(do.REVIEW, big, self._review, item="end", primary=True, shows_key=False)]
        show, threats = side_by_side(layout.row(1), 2)
        play, inside = side_by_side(layout.row(2), 2)
        return [
            show_me_button(self.app, show, self.session.coach.hint(self.board.position)),
            self.setting_switch(do.THREATS, threats, "study_threats"),
            Button(do.PLAY_FROM_HERE, play, partial(self._go, ChallengeScene), enabled=is_on),
            Button(do.LOOK_INSIDE, inside, partial(self._go, ThinkingScene), enabled=is_on),
        ]

    def _review(self) -> None:
        self.app.review_moves(self.board.position, self.board.invented_moves)

    def _show_trap(self) -> None:
        board = self.board.position

        def show(finish: Finish) -> None:
            if self.app.scene is self and self.board.position == board:
                self.app.open(TrapScene(self.app, finish), fade=False)

        self.session.workers.imports.submit(lambda _stop: guess_finish(board), show)

    def _leave(self) -> None:
        self.app.back()
        if self.board is self._own and self.board.can_go_back:
            self.session.notices.reply(_("Your moves stay in Analysis until you quit."))

    def _go(self, scene: Callable[[Shell, FreeBoard], Scene]) -> None:
        self.app.open(scene(self.app, self.board))

    def _verdict(self, position: Position) -> tuple[str, str]:
        if self._is_final_board:
            offer = _(
                "How? Take the last discs back, and look for the trap. Their order is a guess."
            )
            return has_won(position.winner), offer
        if position.is_over:
            keep = _("Was it your game? Review it, and it is kept in your History.")
            undo = _("Undo to try another way.") * self.board.can_go_back
            can_keep = self._can_review and not self.board.invented_moves
            return has_won(position.winner), keep if can_keep else undo
        estimate = self.session.coach.estimate(position)
        if estimate and not estimate.win:
            return _("Analysis"), estimate_text.advice(estimate)
        scores = estimate.proved if estimate else self.session.coach.scores(position)
        if scores is None:
            return _("Analysis"), self.why_no_scores(position)
        why = self.session.coach.hint(position)
        outlook = Outlook.of(position, best_score(scores))
        return outlook.heading, reason_text.reason(why) if why else ""
