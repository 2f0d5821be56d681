"""The scenes whose stage is the big board."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from game.engine.loading import Kernel, is_loaded
from game.players.player import Thought
from game.rules.columns import playable_scores
from game.rules.position import Position
from game.session.coach.hints import Hint
from game.ui import clipboard
from game.ui.board.aiming import BOARD, Aim
from game.ui.board.geometry import Geometry
from game.ui.board.motion import Motion
from game.ui.board.view import Marks, draw_board
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import Layout
from game.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

WARMING_UP = "The engine is warming up. On the very first launch, this takes a few seconds."


class BoardScene(Scene):
    def __init__(self, app: "App", position: Position) -> None:
        super().__init__(app)
        self.motion = Motion(
            position, lambda: app.session.settings.reduced_motion, self.hear_landing
        )

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving

    @abstractmethod
    def marks(self, canvas: Canvas) -> Marks: ...

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        marks = self.marks(canvas)
        marks.flashes = not self.session.settings.reduced_motion
        draw_board(canvas, Geometry(layout), self.motion, marks, between_steps)

    def hear_landing(self, rows: int) -> None:
        self.app.speaker.play(f"land-{rows}")

    def copy(self, game: Position) -> None:
        try:
            clipboard.copy(game)
        except clipboard.TransferError as error:
            self.session.notices.reply(str(error))
        else:
            self.session.notices.reply(f"Copied {game}")

    def why_no_scores(self, position: Position) -> str:
        if self.session.analyst.has_failed(position):
            return "The coach could not analyse this position."
        return "Analysing..." if is_loaded(Kernel.SOLVER) else WARMING_UP

    def outcomes(self, position: Position) -> dict[int, Thought]:
        scores = playable_scores(self.session.analyst.scores(position) or ())
        return {column: Thought.of_score(score, position.ply) for column, score in scores.items()}


class DroppingScene(BoardScene):
    """A board that takes moves."""

    first_focus: tuple[str, ...] = (BOARD,)

    def __init__(self, app: "App", position: Position) -> None:
        super().__init__(app, position)
        self._aim = Aim(self._try_column, app.clock)

    @property
    @abstractmethod
    def takes_moves(self) -> bool: ...

    @abstractmethod
    def play(self, column: int) -> bool:
        """Says whether the move was made."""

    @abstractmethod
    def buttons(self, layout: Layout) -> list[Control]: ...

    def controls(self, layout: Layout) -> list[Control]:
        return [*self._aim.controls(Geometry(layout)), *self.buttons(layout)]

    def aimed_marks(self, advice: Hint | None = None) -> Marks:
        """The ghost disc shows where the pointer is, and that the board has the focus."""
        pointer, marks = self.app.pointer, Marks()
        is_hovered = pointer and Geometry(self.app.layout).whole.collidepoint(pointer)
        is_shown_turn = self.takes_moves and self.motion.has_dropped_all
        if is_shown_turn and (is_hovered or self.focus.name in (None, BOARD)):
            marks.aim = self._aim.column
        if advice:
            marks.advised_columns, marks.advised_cells = (advice.column,), advice.cells
        return marks

    def _try_column(self, column: int) -> None:
        if self.takes_moves:
            self.focus.name = None
            if not self.play(column):
                self.app.speaker.play("refuse")
