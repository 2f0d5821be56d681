"""See how it thinks: one opponent's working for the position on the board."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.lab.free_board import FreeBoard
from game.play.game_text import has_won
from game.players.roster import LEARNER, Level, Opponent
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.ui.board.geometry import LANE, Geometry, face_size
from game.ui.board.view import Marks, move_numbers
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import (
    Control,
    IconButton,
    shortcut,
    stepped,
)
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import (
    GAP,
    Layout,
    band,
    below,
    bottom_band,
    inset,
    on_top_of,
    side_by_side,
    stacked,
)
from game.ui.figures.characters import draw_face
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.figures.tree import LABEL_WIDTH
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.lab.editor import EditorScene
from game.ui.scenes.lab.hard_view import HardView
from game.ui.scenes.lab.learner_view import LearnerView
from game.ui.scenes.lab.normal_view import NormalView
from game.ui.scenes.lab.thinking_view import Areas, ThinkingView
from game.ui.scenes.lab.training import TrainingScene
from game.ui.scenes.scene import Shell

NORMAL, HARD = Opponent.named("normal").level, Opponent.named("hard").level
THINKERS = (NORMAL, HARD, LEARNER)
TREE_HEIGHT, THINKERS_WIDTH, NOTES_HEIGHT = 198, 128, 128
FIRST_MOVES = (0, 0, -1, 1, 0, -1)  # Counted from the centre.
# A tree this deep fits over the board whole.
FIRST_DEPTH = 4


class ThinkingScene(DroppingScene):
    """A disc dropped on the board is played, after any moves that have been opened. The tree over
    the board only looks ahead."""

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

    def geometry(self, layout: Layout) -> Geometry:
        """A smaller board, whose lane lies hidden behind the tree."""
        size = self.motion.shown.size
        room = below(inset(layout.stage, THINKERS_WIDTH + GAP), TREE_HEIGHT + GAP)
        lane = LANE * room.height / face_size(size)[1]
        geometry = Geometry(replace(layout, stage=below(room, -lane)), size)
        geometry.whole = geometry.face  # A click between two branches drops no disc.
        return geometry

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks()
        if not (self._is_hovered or self.app.device.is_a_pad):
            marks.aim = marks.aim if self.focus.name == do.BOARD.name else None
        if self._view and self._view.numbers_discs:
            marks.numbers = move_numbers(self._shown, since=self.board.position.ply)
        marks.rings_last_move = False
        return marks

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        canvas.box(band(layout.stage, 0, TREE_HEIGHT), canvas.theme.panel, 20, canvas.theme.border)
        if self._view and self.motion.has_caught_up and self.motion.shown == self._shown:
            self._view.draw_on_board(canvas, self.geometry(layout))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        areas, thinker = self._areas(layout), self._thinker.level.name
        if self._view:
            heading, words = self._view.words()
            draw_speaker(canvas, layout.above(areas.notes), thinker, canvas.say(heading), words)
            self._view.draw(canvas, areas)
        else:
            draw_banner(
                canvas,
                band(layout.stage, 0, TREE_HEIGHT),
                canvas.say(has_won(self._shown.winner)),
                [],
            )
            words = _("Undo to see what led to it.")
            draw_speaker(
                canvas, layout.above(layout.tools), thinker, self._thinker.level.title, words
            )

    def buttons(self, layout: Layout) -> list[Control]:
        view, level = self._view, self._thinker.level
        can_undo = self._shown != self.board.position or self.board.can_go_back
        thinkers = TileGroup(do.CHOOSE_OPPONENT, self._choose_level, _paint_thinker, level, 16)
        strip = inset(
            below(layout.stage, TREE_HEIGHT + GAP), 0, layout.stage.width - THINKERS_WIDTH
        )
        places = zip(THINKERS, stacked(strip, len(THINKERS)), strict=True)
        undo, edit = side_by_side(layout.tools, 2)
        onward, back = layout.split_exits
        next_step = view.next_step(onward) if view else []
        return [
            *(thinkers.tile(each, place, each.name, each.title) for each, place in places),
            shortcut(do.OPPONENT, partial(self._choose_level, stepped(THINKERS, level, 1))),
            *(view.controls(self._areas(layout)) if view else ()),
            IconButton(do.UNDO, undo, self._undo, "undo", enabled=can_undo),
            IconButton(do.SET_UP, edit, self._edit, "pencil"),
            *next_step,
            self.back_button(back if next_step else layout.exits),
        ]

    def _areas(self, layout: Layout) -> Areas:
        """Each branch of the tree is over its column."""
        tree = inset(self.geometry(layout).holes, -LABEL_WIDTH)
        tree.top, tree.height = layout.stage.top + 11, TREE_HEIGHT - 22
        return Areas(tree, on_top_of(layout.tools, NOTES_HEIGHT))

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


def _paint_thinker(level: Level, canvas: Canvas, area: FRect) -> None:
    draw_face(canvas, character_called(level.name), (area.centerx, area.top + 58), 96)
    canvas.label(level.title, bottom_band(area.inflate(-12, -10), 26), LARGE)
