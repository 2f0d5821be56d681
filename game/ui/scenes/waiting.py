"""Waiting for saves that cannot be used, at launch or on the way out."""

from collections.abc import Callable

from game.players.roster import LEARNER
from game.text.catalogue import N_, _, capitalised, translated
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.drawing.layout import Layout
from game.ui.figures.characters import AnimatedFace
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell

FACE_SIZE = 400


class _FaultScene(Scene):
    advice: str
    takes_pastes = False

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._face = AnimatedFace()
        self._fault = self.session.database.fault

    @property
    def is_moving(self) -> bool:
        return self._face.is_moving or self._fault != self.session.database.fault

    def step(self, seconds: float) -> None:
        self._face.step(seconds, Mood.THINKING, is_still=self.session.settings.reduced_motion)
        self._fault = self.session.database.fault
        if self._fault:
            self.session.notices.withdraw(self.session.database.fault_warning)  # The stage says it.

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry, reason = Geometry(layout), capitalised(translated(self._fault or ""))
        draw_solid_board(canvas, geometry, canvas.say(reason))
        draw_banner(canvas, geometry.lane, _(self.title), [])
        centre = geometry.holes.move(0, 24).center
        self._face.draw(canvas, character_called(LEARNER.name), centre, FACE_SIZE)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        area = layout.above(layout.tools)
        draw_speaker(canvas, area, "coach", _("One moment"), _(self.advice), Mood.WORRIED)


class WaitingScene(_FaultScene):
    """The saves cannot be read at launch. It leaves by itself, and `then` follows."""

    title = N_("Waiting for your saves")
    advice = N_(
        "If another program has them open, close it. The game then goes on by itself.\n\n"
        "You can also play without them. What you play is then not saved."
    )
    first_focus = (do.QUIT.name,)  # So that a habitual Enter does not begin an unsaved run.

    def __init__(self, app: Shell, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if not self.session.is_waiting:
            self.app.back()
            self._then()

    def controls(self, layout: Layout) -> list[Control]:
        play = self.session.play_without_saving
        return [
            Button(do.CONFIRM, layout.tools, play, label=_("Play without saving")),
            Button(do.QUIT, layout.exits, self.app.quit),
        ]


class UnsavedScene(_FaultScene):
    """The player has quit before everything could be saved. The game ends once it has been."""

    title = N_("Not saved yet")
    advice = N_(
        "Your latest moves or changes are not on the disk. The game keeps trying, and closes as "
        "soon as they are.\n\nIf you quit without saving, they are lost."
    )
    first_focus = (do.BACK.name,)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if not self.session.database.has_changes_waiting:
            self.app.quit()

    def controls(self, layout: Layout) -> list[Control]:
        give_up = self.session.database.leave_alone
        return [
            Button(do.CONFIRM, layout.tools, give_up, label=_("Quit without saving")),
            self.back_button(layout.exits),
        ]
