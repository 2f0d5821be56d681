"""What inviting and joining share: the wait, on the board, until both are there."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.network.friend_text import place_name
from game.play.game import Place
from game.text.catalogue import N_, _, translated
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, bottom_band, on_top_of
from game.ui.drawing.theme import WHITE
from game.ui.figures.characters import AnimatedFace
from game.ui.figures.friends import DOTS, draw_pair
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.friends.game import FriendGameScene
from game.ui.scenes.relay import RelayScene
from game.ui.scenes.scene import Scene, Shell

DOTS_A_SECOND = 3
WAY_ON_HEIGHT = 72
MOTTOES = {
    Place.NEAR: N_("For someone on the same Wi-Fi"),
    Place.FAR: N_("A code lets in one friend, once"),
}
PLATE_HEIGHTS = {Place.NEAR: 60, Place.FAR: 110}


class MeetingScene(Scene):
    """It stays under the game, and the connection lasts for as long as it does."""

    first_focus = (do.COPY.name, do.INVITE_AGAIN.name)

    def __init__(self, app: Shell, place: Place) -> None:
        super().__init__(app)
        self.place = place
        self.friends = self.session.friends
        self.seconds = 0.0
        self._face = AnimatedFace()
        self._game_scene: FriendGameScene | None = None
        self._has_stepped_on = False

    @property
    def is_moving(self) -> bool:
        return self._face.is_moving or self._has_stepped_on

    @property
    def fault(self) -> str:
        return self.friends.current.channel.fault if self.friends.current else ""

    @property
    def about(self) -> str:
        """A few words on the game, if it is known."""
        return ""

    @property
    def _mood(self) -> Mood:
        return Mood.WORRIED if self.fault else Mood.RESTING

    @property
    @abstractmethod
    def invitation(self) -> str: ...

    @abstractmethod
    def connect(self) -> None: ...

    @abstractmethod
    def words(self) -> tuple[str, str]:
        """The banner, and what to do now."""

    def enter(self) -> None:
        if self.friends.current is None or (self.fault and self._game_scene is None):
            self.start()

    def start(self) -> None:
        self.seconds, self.focus.name = 0, None
        self.connect()

    def close(self) -> None:
        self.friends.leave()

    def follow_friend(self) -> None:
        friend, last = self.friends.current, self._game_scene
        match = friend.match if friend else None
        if match is (last.match if last else None):
            return
        self._game_scene, self.seconds = None, 0
        self.app.back_to(self)
        if friend and match:
            self._game_scene = FriendGameScene(self, friend, match, last)
            self.app.open(self._game_scene, fade=last is None)

    def step(self, seconds: float) -> None:
        before, self.seconds = self.seconds, self.seconds + seconds
        self._has_stepped_on = int(before * DOTS_A_SECOND) != int(self.seconds * DOTS_A_SECOND)
        self._face.step(seconds, self._mood, is_still=self.session.settings.reduced_motion)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        draw_solid_board(canvas, geometry, _(MOTTOES[self.place]))
        title = _("That did not work") if self.fault else self.words()[0]
        draw_banner(canvas, geometry.lane, title, [])
        plate = bottom_band(geometry.holes.inflate(-16, -8), PLATE_HEIGHTS[self.place])
        above = band(geometry.holes, 0, plate.top - geometry.holes.top - 12)
        self.draw_picture(canvas, above if self.invitation else geometry.holes)
        if invitation := self.invitation:
            canvas.box(plate, canvas.theme.board_base, 30)
            canvas.label(canvas.note(invitation), plate.inflate(-36, 0), 0.46 * plate.height, WHITE)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        is_still = self.session.settings.reduced_motion or self.fault
        lit = None if is_still else int(self.seconds * DOTS_A_SECOND) % DOTS
        draw_pair(canvas, area.inflate(-40, 0), self.place, self._mood, lit)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        title, words = place_name(self.place), translated(self.fault) or self.words()[1]
        top = min((each.area for each in self.controls(layout)), key=lambda area: area.top)
        draw_speaker(
            canvas, layout.above(top), "coach", title, words, self._face, detail=self.about
        )

    def way_on(self) -> Button:
        """After a fault."""
        return Button(do.INVITE_AGAIN, FRect(), self.start, label=_("Try again"), primary=True)

    def buttons(self) -> list[Button]:
        """The way on comes first. They have yet to be given their areas."""
        buttons = [self.way_on()] if self.fault else []
        if self.fault and self.place is Place.FAR:
            relay = partial(self.visit, RelayScene)
            buttons.append(Button(do.RELAY, FRect(), relay, icon="icons/settings"))
        return buttons

    def controls(self, layout: Layout) -> list[Control]:
        buttons, under = self.buttons(), layout.exits
        for button in reversed(buttons):
            under = button.area = on_top_of(under, WAY_ON_HEIGHT if button.primary else ROW_HEIGHT)
        return [*buttons, self.back_button(layout.exits, N_("Cancel"))]
