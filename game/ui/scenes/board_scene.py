"""The scenes whose stage is the big board."""

from abc import abstractmethod

from pygame import FRect

from game.play.seats import Seat
from game.players.thinking_text import ColumnLabel, labels
from game.rules.notation.boards import emoji_board
from game.rules.notation.moves import written_moves
from game.rules.position import Cell, Position
from game.rules.threats import threats_on
from game.text.catalogue import _, sentences
from game.ui.board.aiming import Aim
from game.ui.board.describing import describe_board
from game.ui.board.geometry import Geometry
from game.ui.board.motion import Motion
from game.ui.board.view import Marks, draw_board
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, band
from game.ui.scenes.scene import Scene, Shell
from game.ui.system import clipboard
from game.ui.system.gamepads import Press

FULL_SIGN_SECONDS = 0.9
NOTICE_HEIGHT = 112


class BoardScene(Scene):
    def __init__(self, app: Shell, position: Position) -> None:
        super().__init__(app)
        self.motion = Motion(
            position, lambda: app.session.settings.reduced_motion, self._hear_landing
        )

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving

    @property
    def is_heard(self) -> bool:
        """Whether its discs make a sound, and are spoken of."""
        return True

    def step(self, seconds: float) -> None:
        self.motion.step(seconds)

    def geometry(self, layout: Layout) -> Geometry:
        return Geometry(layout, self.motion.shown.size)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        marks = self.marks(canvas)
        marks.flashes = not self.session.settings.reduced_motion
        with canvas.read_as():
            draw_board(canvas, self.geometry(layout), self.motion, marks, between_steps)
        if self.is_heard:
            describe_board(canvas, self.motion, marks)

    def _hear_landing(self, cell: Cell) -> None:
        if self.is_heard:
            size = self.motion.shown.size
            self.app.speaker.play(f"land-{size.height - cell.row}", cell.column / (size.width - 1))

    def copy(self, game: Position, *, is_invented: bool = False) -> None:
        copied = _("Copied {moves}")
        if is_invented:
            copied = _("Copied {moves}. That order is made up, to reach the board that was set up.")
        moves = written_moves(game, self.session.settings.size)
        self._copy(moves, copied.format(moves=moves), game)

    def copy_board(self, game: Position) -> None:
        self._copy(emoji_board(game), _("Copied the board as emoji, ready for a chat."), game)

    def _copy(self, text: str, confirmation: str, game: Position) -> None:
        try:
            clipboard.copy(text)
        except clipboard.TransferError as error:
            confirmation = sentences(str(error), _("The moves are {moves}").format(moves=game))
        self.session.notices.reply(confirmation)

    def why_no_scores(self, position: Position) -> str:
        return self.session.coach.wait_for(position).words

    def with_studied_threats(self, marks: Marks) -> Marks:
        if self.session.settings.study_threats:
            marks.show_all_threats(threats_on(self.motion.shown))
        return marks

    def outcomes(self, position: Position) -> dict[int, ColumnLabel]:
        return labels(self.session.coach.ratings(position))


class DroppingScene(BoardScene):
    """A board that takes moves."""

    first_focus: tuple[str, ...] = (do.BOARD.name,)

    def __init__(self, app: Shell, position: Position) -> None:
        super().__init__(app, position)
        self._aim = Aim(self._try_column, app.clock, position.size)
        self._full_column: int | None = None
        self._full_seconds = 0.0

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._full_column is not None

    @property
    def _has_board_in_focus(self) -> bool:
        return self.focus.name in (None, do.BOARD.name)

    @property
    def _is_hovered(self) -> bool:
        pointer = self.app.pointer
        return bool(pointer and self.geometry(self.app.layout).whole.collidepoint(pointer))

    @property
    def takes_moves(self) -> bool:
        return True

    @abstractmethod
    def play(self, column: int) -> bool:
        """Says whether the move was made."""

    @abstractmethod
    def buttons(self, layout: Layout) -> list[Control]: ...

    def controls(self, layout: Layout) -> list[Control]:
        return [*self._aim.controls(self.geometry(layout)), *self.buttons(layout)]

    def notice_area(self, layout: Layout) -> FRect:
        """Over the panel's top, since the held disc is above the board."""
        return band(layout.info, -8, NOTICE_HEIGHT).inflate(16, 0)

    def intercepts(self, press: Press) -> bool:
        """From the buttons, going back leads to the board first."""
        if press.button not in do.BACK.buttons or self._has_board_in_focus:
            return False
        if not any(each.action is do.BOARD for each in self.controls(self.app.layout)):
            return False
        self.focus.name = None
        return True

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._full_seconds += seconds
        if self._aim.column >= self.motion.shown.size.width:  # Another board has come.
            self._aim.centre(self.motion.shown.size)
        if self._full_seconds > FULL_SIGN_SECONDS:
            self._full_column = None

    def aimed_marks(self, aimer: Seat | None = None) -> Marks:
        """The ghost disc shows where the pointer is, and that the board has the focus."""
        marks = Marks(aimer=aimer, full_column=self._full_column)
        is_shown_turn = self.takes_moves and self.motion.has_dropped_all
        if is_shown_turn and (self._is_hovered or self._has_board_in_focus):
            marks.aim = self._aim.column
        return marks

    def _try_column(self, column: int) -> None:
        if self.takes_moves:
            self.focus.name = None
            self._full_column, self._full_seconds = None, 0
            if not self.play(column):
                self._full_column = column
                self.app.speaker.play("refuse")
