"""The saves cannot be read at launch: most often, another program is holding them."""

from collections.abc import Callable

from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.text.catalogue import _, sentences, translated
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout
from game.ui.figures.panels import draw_remark
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell


class WaitingScene(BoardScene):
    """It leaves by itself, and `then` follows."""

    def __init__(self, app: Shell, then: Callable[[], object]) -> None:
        super().__init__(app, Position())
        self._then = then

    def step(self, seconds: float) -> None:
        if not self.session.is_waiting:
            self.app.back()
            self._then()

    def load(self, game: Reading) -> bool:
        return True  # Nothing may open over it.

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _(
            "The game goes on as soon as they can be read. "
            "If you play without them, nothing is kept until you start the game again."
        )
        fault = translated(self.session.database.fault_warning)
        draw_remark(canvas, layout.info, _("Waiting for your saves"), sentences(fault, words))

    def controls(self, layout: Layout) -> list[Control]:
        big, play = layout.rows(3, 4), self.session.play_without_saving
        return [
            Button(do.CONFIRM, big, play, label=_("Play without saving"), primary=True),
            Button(do.QUIT, layout.row(5), self.app.quit),
        ]
