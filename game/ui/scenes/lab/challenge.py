"""Choosing an opponent and a side, to play on from a position."""

from pygame import FRect

from game.lab.free_board import FreeBoard
from game.players.roster import LEARNER, Opponent
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import (
    ROW_HEIGHT,
    Layout,
    on_top_of,
)
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.choosers import opponent_picker
from game.ui.scenes.scene import Shell

PICKER_HEIGHT = 192


class ChallengeScene(BoardScene):
    title = N_("Play from here")
    first_focus = (do.NEW_GAME.name,)

    def __init__(self, app: Shell, board: FreeBoard) -> None:
        super().__init__(app, board.position)
        self._board = board
        self._opponent = self.session.next_game.opponent or Opponent(LEARNER)
        self._colour = board.position.mover

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(rings_last_move=self._board.can_go_back)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        mover = self._board.position.mover
        words = _("{name} to move").format(name=mover.title)
        draw_banner(canvas, self.geometry(layout).lane, words, [mover])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        level, area = self._opponent.level, layout.above(_picker_and_dial(layout)[0])
        note = _("This is practice: it is kept in History, and counts in no record.")
        draw_speaker(canvas, area, level.name, level.title, note)

    def controls(self, layout: Layout) -> list[Control]:
        side = _("You play {colour}").format(colour=self._colour.title)
        (picker, dial), (start, back) = _picker_and_dial(layout), layout.split_exits
        return [
            *opponent_picker(picker, self._opponent, self._choose),
            Dial(do.FIRST_MOVE, dial, side, self._swap),
            Button(do.NEW_GAME, start, self._play, label=_("Play"), primary=True, shows_key=False),
            self.back_button(back),
        ]

    def _choose(self, opponent: Opponent) -> None:
        self._opponent = opponent.matched_to(self.profile.levels[self.motion.shown.size].strength)

    def _swap(self, _way: int) -> None:
        self._colour = self._colour.other

    def _play(self) -> None:
        board = self._board
        match = self.session.matches.practice(
            self._opponent, board.position, self._colour, board.invented_moves
        )
        self.app.back()
        self.app.play(match)


def _picker_and_dial(layout: Layout) -> tuple[FRect, FRect]:
    dial = on_top_of(layout.exits, ROW_HEIGHT)
    return on_top_of(dial, PICKER_HEIGHT), dial
