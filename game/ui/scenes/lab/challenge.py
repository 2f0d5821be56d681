"""Choosing an opponent and a side, to play on from a position."""

from game.lab.free_board import FreeBoard
from game.players.roster import LEARNER, Opponent
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Dial
from game.ui.drawing.canvas import HEADING, Canvas
from game.ui.drawing.layout import Layout, band, below
from game.ui.figures.panels import draw_banner
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.choosers import opponent_picker
from game.ui.scenes.scene import Shell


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
        canvas.text(_("Play from here against"), band(layout.info, 0, 30), HEADING, bold=True)
        note = _("This is practice: it is kept in History, and counts in no record.")
        canvas.paragraph(note, layout.rows(1, 2))

    def controls(self, layout: Layout) -> list[Control]:
        side = _("You play {colour}").format(colour=self._colour.title)
        start = layout.rows(3, 4)
        picker = below(layout.info, 40)
        return [
            *opponent_picker(picker, self._opponent, self._choose),
            Dial(do.FIRST_MOVE, layout.row(0), side, self._swap),
            Button(do.NEW_GAME, start, self._play, label=_("Play"), primary=True, shows_key=False),
            self.back_button(layout.row(5)),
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
