"""The saves cannot be read at launch: most often, another program is holding them."""

from collections.abc import Callable

from game.players.roster import LEARNER
from game.rules.notation.readings import Reading
from game.text.catalogue import _, translated
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import HEADING, Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.drawing.layout import Layout, band
from game.ui.figures.characters import AnimatedFace
from game.ui.figures.panels import BANNER_SIZE, draw_remark
from game.ui.scenes.scene import Scene, Shell

FACE_SIZE = 300


class WaitingScene(Scene):
    """It leaves by itself, and `then` follows."""

    first_focus = (do.QUIT.name,)  # So that a habitual Enter does not begin an unsaved run.

    def __init__(self, app: Shell, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then
        self._face = AnimatedFace()

    @property
    def is_moving(self) -> bool:
        return self._face.is_moving

    def step(self, seconds: float) -> None:
        self._face.step(seconds, Mood.THINKING, is_still=self.session.settings.reduced_motion)
        if self.session.is_waiting:
            self.session.notices.withdraw(self.session.database.fault_warning)  # The stage says it.
        else:
            self.app.back()
            self._then()

    def load(self, game: Reading) -> bool:
        return True  # A pasted game must not open over it.

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        stage, reason = layout.stage, translated(self.session.database.fault or "")
        centre = stage.centerx, stage.centery - 70
        self._face.draw(canvas, character_called(LEARNER.name), centre, FACE_SIZE)
        title = band(stage, stage.height / 2 + 90, 56)
        canvas.label(_("Waiting for your saves"), title, BANNER_SIZE)
        why = reason[:1].upper() + reason[1:]
        canvas.text(why, band(title, 62, 32), HEADING, canvas.theme.doubtful, "centre")

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _(
            "If another program has them open, close it. The game then goes on by itself.\n\n"
            "You can also play without them. What you play is then not saved."
        )
        draw_remark(canvas, layout.info, _("One moment"), words)

    def controls(self, layout: Layout) -> list[Control]:
        play = self.session.play_without_saving
        return [
            Button(do.CONFIRM, layout.rows(3, 4), play, label=_("Play without saving")),
            Button(do.QUIT, layout.row(5), self.app.quit),
        ]
