"""See how it thinks: one opponent's working for the position on the board."""

from functools import partial

from pygame import FRect

from game.lab.free_board import FreeBoard
from game.play.game_text import has_won
from game.players.roster import LEARNER, Level, Opponent
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.ui.board.view import Marks, chip_over, move_numbers
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Button, Control, Hotspot, shortcut, stepped
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import Layout, band, inset, side_by_side
from game.ui.figures.characters import draw_face
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.lab.editor import EditorScene
from game.ui.scenes.lab.hard_view import HardView
from game.ui.scenes.lab.learner_view import LearnerView
from game.ui.scenes.lab.normal_view import NormalView
from game.ui.scenes.lab.thinking_view import ThinkingPanel, ThinkingView
from game.ui.scenes.lab.training import TrainingScene
from game.ui.scenes.scene import Shell

NORMAL, HARD = Opponent.named("normal").level, Opponent.named("hard").level
THINKERS = (NORMAL, HARD, LEARNER)
TABS_HEIGHT, WORDS_HEIGHT = 46, 122
FIRST_MOVES = (0, 0, -1, 1, 0, -1)  # Counted from the centre.
# A tree this deep fits in the panel whole.
FIRST_DEPTH = 4


class ThinkingScene(DroppingScene):
    """A disc dropped on the board is played, after any moves that have been opened. The labels
    over the board, and the panel, only look ahead."""

    title = N_("How it thinks")

    def __init__(
        self, app: Shell, board: FreeBoard | None = None, thinker: Opponent | None = None
    ) -> None:
        size = app.session.settings.size
        first = Position.after((size.centre_first[0] + step for step in FIRST_MOVES), size)
        self.board = board or FreeBoard(first, first.ply)
        super().__init__(app, self.board.position)
        level = thinker.level if thinker and thinker.level in THINKERS else NORMAL
        self._thinker = Opponent(level, thinker.depth if thinker and level is HARD else FIRST_DEPTH)
        self._view: ThinkingView | None = None
        self._last_aim = self._aim.column

    @property
    def _shown(self) -> Position:
        return self._view.board if self._view else self.board.position

    @property
    def takes_moves(self) -> bool:
        return not self._shown.is_over

    def enter(self) -> None:
        self._think()

    def leave(self) -> None:
        super().leave()
        if self._view:
            self._view.stop()

    def load(self, game: Reading) -> bool:
        self.board.load(game)
        self._think()
        return True

    def play(self, column: int) -> bool:
        if column not in self._shown.legal_columns():
            return False
        for each in (*self._shown.moves[self.board.position.ply :], column):
            self.board.play(each)
        self._think()
        return True

    def step(self, seconds: float) -> None:
        if self._view and self._aim.column != self._last_aim:
            self._view.aim(self._aim.column)
        self._last_aim = self._aim.column
        self.motion.follow(self._shown)
        super().step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks()
        if not (self._is_hovered or self.app.device.is_a_pad):
            marks.aim = marks.aim if self.focus.name == do.BOARD.name else None
        marks.numbers = move_numbers(self._shown, since=self.board.position.ply)
        marks.thinkers_colour = canvas.theme.disc(self._shown.mover)
        marks.rings_last_move = False
        if self._view:
            self._view.mark(marks)
        return marks

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if self._view and self.motion.has_caught_up and self.motion.shown == self._shown:
            self._view.draw_on_board(canvas, self.geometry(layout))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        if self._view:
            self._view.draw_panel(canvas, _panel(layout))
        else:
            over = has_won(self.board.position.winner), _("Undo to see what led to it.")
            _panel(layout).draw_words(canvas, *over)

    def buttons(self, layout: Layout) -> list[Control]:
        view, geometry = self._view, self.geometry(layout)
        edit, back = side_by_side(layout.row(5), 2)
        can_undo = self._shown != self.board.position or self.board.can_go_back
        labels = [
            Hotspot(do.BRANCH, chip_over(geometry, column), partial(view.open, column), item=column)
            for column in range(geometry.size.width)
            if view
        ]
        following = stepped(THINKERS, self._thinker.level, 1)
        return [
            *labels,
            *self._tabs(band(layout.info, 0, TABS_HEIGHT)),
            shortcut(do.OPPONENT, partial(self._choose_level, following)),
            *(view.controls(_panel(layout)) if view else ()),
            Button(do.UNDO, side_by_side(layout.row(4), 2)[0], self._undo, enabled=can_undo),
            Button(do.SET_UP, edit, self._edit),
            self.back_button(back),
        ]

    def _tabs(self, area: FRect) -> list[Control]:
        tabs = TileGroup(do.CHOOSE_OPPONENT, self._choose_level, _paint_tab, self._thinker.level)
        places = side_by_side(area, len(THINKERS), 4)
        return [tabs.tile(x, at, x.name, x.title) for x, at in zip(THINKERS, places, strict=True)]

    def _choose_level(self, level: Level) -> None:
        self._choose(Opponent(level, self._thinker.depth))

    def _choose(self, thinker: Opponent) -> None:
        self._thinker = thinker
        self._think()

    def _think(self) -> None:
        if self._view:
            self._view.stop()
        position, level = self.board.position, self._thinker.level
        if position.is_over:
            self._view = None
        elif level is NORMAL:
            self._view = NormalView(position)
        elif level is HARD:
            solver = self.session.workers.solver
            self._view = HardView(position, self._thinker, solver, self._choose)
        else:
            train = partial(self.visit, TrainingScene)
            self._view = LearnerView(position, self.session, self._load_example, train)

    def _load_example(self, position: Position) -> None:
        """On a board of its own, so that the one that was brought here is not lost."""
        self.app.open(ThinkingScene(self.app, FreeBoard(position, position.ply), self._thinker))

    def _undo(self) -> None:
        if self._view and self._shown != self.board.position:
            self._view.close_one()
        else:
            self.board.go_to(self.board.position.ply - 1)
            self._think()

    def _edit(self) -> None:
        self.app.open(EditorScene(self.app, self.board))


def _panel(layout: Layout) -> ThinkingPanel:
    words = band(layout.info, TABS_HEIGHT + 8, WORDS_HEIGHT)
    notes = band(words, words.height + 4, layout.info.bottom - words.bottom - 4)
    figure = band(layout.actions, 6, layout.row(3).bottom - layout.actions.top - 6)
    return ThinkingPanel(words, notes, figure, side_by_side(layout.row(4), 2)[1])


def _paint_tab(level: Level, canvas: Canvas, area: FRect) -> None:
    draw_face(canvas, character_called(level.name), (area.left + 18, area.centery + 2), 33)
    canvas.label(level.title, inset(area, 33, 7), SMALL)
