"""Free analysis: any moves for both sides, with every column's outcome on show."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach import estimate_text
from game.coach.grades import Outlook
from game.coach.reasons import reason_text
from game.lab.finishes import Finish, guess_finish
from game.lab.free_board import FreeBoard
from game.play.game_text import has_won
from game.rules.columns import best_score
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.widgets import (
    Button,
    Control,
    IconButton,
    PictureButton,
    in_a_row,
    keys_only,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import (
    GAP,
    Layout,
    inset,
    on_top_of,
    side_by_side,
)
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.lab.challenge import ChallengeScene
from game.ui.scenes.lab.editor import EditorScene
from game.ui.scenes.lab.thinking import ThinkingScene
from game.ui.scenes.lab.trap import TrapScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.show_me import show_me_tool

NARROW = 48  # A button with a picture and hardly a word.


class AnalysisScene(DroppingScene):
    """Without a `line`, it has the player's own board, as they last left it."""

    title = N_("Analysis")
    first_focus = (do.CONFIRM.name, do.SHOW_TRAP.name, do.BOARD.name)

    def __init__(
        self, app: Shell, line: Position | None = None, ply: int = 0, invented_moves: int = 0
    ) -> None:
        self._own = app.session.profile.free_board(app.session.settings.size)
        self.board = FreeBoard(line, ply, invented_moves) if line else self._own
        super().__init__(app, self.board.position)
        self._given = line.history() if line else []
        self._shows_more = False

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
        position, area = self.board.position, layout.above(_tool_rows(layout)[0])
        turn = "" if position.is_over else _("{name} to move").format(name=position.mover.title)
        heading, words = self._verdict(position)
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, detail=turn)

    def buttons(self, layout: Layout) -> list[Control]:
        """More swaps the tools for others. The keys of those that are out of view still work."""
        upper, lower = _tool_rows(layout)
        rest = inset(lower, 0, NARROW + GAP)
        shown, hidden = self._usual_tools(upper, rest), self._more_tools(upper, rest)
        if self._shows_more:
            shown, hidden = hidden, shown
        more, (onward, back) = inset(lower, lower.width - NARROW), layout.split_exits
        next_step = self._next_step(onward)
        return [
            *next_step,
            *shown,
            IconButton(do.MORE, more, self._toggle_more, "more", is_on=self._shows_more),
            Button(do.BACK, back if next_step else layout.exits, self._leave),
            *keys_only(hidden),
        ]

    def _usual_tools(self, upper: FRect, lower: FRect) -> list[Control]:
        board = self.board
        undo, redo = side_by_side(inset(upper, 0, upper.width - 2 * NARROW), 2, gap=6)
        looking = [
            show_me_tool(self.app, self.session.coach.hint(board.position)),
            self.icon_switch(do.THREATS, "threat", "study_threats"),
        ]
        going = [
            _tool(do.SET_UP, "pencil", partial(self._go, EditorScene)),
            _tool(
                do.LOOK_INSIDE, "tree", partial(self._go, ThinkingScene), enabled=self.takes_moves
            ),
        ]
        back, on = partial(self.scroll, -1), partial(self.scroll, 1)
        return [
            PictureButton(do.UNDO, undo, back, icon="icons/undo", enabled=board.can_go_back),
            PictureButton(do.REDO, redo, on, icon="icons/redo", enabled=board.can_go_forward),
            *in_a_row(inset(upper, 2 * NARROW + 6), looking),
            *in_a_row(lower, going),
        ]

    def _more_tools(self, upper: FRect, lower: FRect) -> list[Control]:
        board, position = self.board, self.board.position
        copy = partial(self.copy, position, is_invented=board.invented_moves > 0)
        copying = [
            _tool(do.COPY, "copy", copy, _("Copy moves")),
            _tool(do.COPY_BOARD, "copy", partial(self.copy_board, position)),
        ]
        others = [
            _tool(do.PASTE, "paste", self.app.review_pasted_game),
            _tool(do.NEW_GAME, "erase", board.empty, _("Clear"), enabled=position.ply > 0),
            _tool(do.REVIEW, "analysis", self._review, _("Review"), enabled=self._can_review),
        ]
        return [*in_a_row(upper, copying), *in_a_row(lower, others)]

    def _next_step(self, area: FRect) -> list[Control]:
        if self.takes_moves:
            challenge = partial(self._go, ChallengeScene)
            return [Button(do.PLAY_FROM_HERE, area, challenge, primary=True)]
        if self._is_final_board:
            return [Button(do.SHOW_TRAP, area, self._show_trap, primary=True)]
        if self._can_review:
            return [Button(do.CONFIRM, area, self._review, label=_(do.REVIEW.label), primary=True)]
        return []

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more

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


def _tool(
    action: Action,
    icon: str,
    on_use: Callable[[], object],
    label: str = "",
    *,
    enabled: bool = True,
) -> Control:
    return IconButton(action, FRect(), on_use, icon, label=label, enabled=enabled)


def _tool_rows(layout: Layout) -> tuple[FRect, FRect]:
    return on_top_of(layout.tools, layout.tools.height), layout.tools
