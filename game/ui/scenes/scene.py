"""What every scene does, and all that it may ask of the program round it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Protocol

from pygame import FRect

from game.network.invitations import Invitation
from game.play.match import Match
from game.profiles.profile import Profile
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.session import Session
from game.text.catalogue import _
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.devices import Device
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Button, Control, Dial, IconButton, IconSwitch, Switch
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import Layout, band
from game.ui.focus import Focus
from game.ui.system.gamepads import Gamepads, Press
from game.ui.system.sound import Speaker
from game.ui.system.voice import Voice


class Shell(Protocol):
    session: Session
    random: Random
    speaker: Speaker
    voice: Voice
    clock: Callable[[], float]
    pointer: Point | None
    device: Device
    gamepads: Gamepads

    @property
    def layout(self) -> Layout: ...
    @property
    def scene(self) -> "Scene": ...
    def open(self, scene: "Scene", *, fade: bool = True) -> None: ...
    def back(self, *, fade: bool = True) -> None: ...
    def back_to(self, scene: "Scene") -> None: ...
    def back_past(self, scene: "Scene") -> None: ...
    def back_to_menu(self) -> None: ...
    def play(self, match: Match) -> None: ...
    def join(self, invitation: Invitation) -> None: ...
    def review_pasted_game(self) -> None: ...
    def review_moves(self, moves: Position, invented_moves: int = 0) -> None: ...
    def quit(self) -> None: ...


class Scene(ABC):
    """The first control named in `first_focus` that is on show starts with the focus. While a scene
    `takes_text`, letters go to `type_text` and are not keys. One that gets an answer from a worker
    at every frame turns off `redraws_for_answers`, and says through `is_moving` when it changes."""

    title = ""  # Marked with `N_`. It is spoken as the scene comes to the front.
    first_focus: tuple[str, ...] = ()
    takes_text = False
    takes_pastes = True
    redraws_for_answers = True

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.session = app.session
        self.focus = Focus(self._click_sound, self.first_focus)

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def is_moving(self) -> bool:
        """Whether it needs redrawing though no event has come."""
        return False

    @abstractmethod
    def controls(self, layout: Layout) -> list[Control]: ...

    @abstractmethod
    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None: ...

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        """Whatever is in the panel besides controls."""

    def notice_area(self, layout: Layout) -> FRect:
        """Above the board, so that a notice never covers a disc."""
        lane = Geometry(layout).lane  # A controller's prompts are just above it.
        return band(lane, 0, lane.height + 6).inflate(layout.stage.width - lane.width + 8, 0)

    def enter(self) -> None:
        """It has come to the front, for the first time or again."""

    def leave(self) -> None:
        """Whatever it was waiting for is no longer wanted."""
        self.session.coach.study([])

    def close(self) -> None:
        """It has left the stack for good."""

    def follow_friend(self) -> None:
        """There is news of the friend at another screen. It need not be in front."""

    def step(self, seconds: float) -> None:
        """One fixed step of time has passed."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel has turned."""

    def type_text(self, text: str) -> None:
        """Something has been typed."""

    def intercepts(self, press: Press) -> bool:
        """Says whether it has kept a controller's press from its controls."""
        return False

    def load(self, game: Reading) -> bool:
        """Says whether it has a use of its own for a game that has been pasted or dropped."""
        return False

    def visit(self, scene: Callable[[Shell], "Scene"]) -> None:
        self.app.open(scene(self.app))

    def back_button(self, area: FRect, label: str = "Back") -> Button:
        """`label` is in English, and marked with `N_`."""
        return Button(do.BACK, area, self.app.back, label=_(label))

    def icon_switch(self, action: Action, icon: str, setting: str) -> IconSwitch:
        """For a setting. It has yet to be given its place."""
        is_on = getattr(self.session.settings, setting)
        change = partial(self.session.preferences.change, **{setting: not is_on})
        return IconSwitch(action, FRect(), change, icon, is_on=is_on)

    def _click_sound(self, control: Control) -> None:
        if isinstance(control, Button | IconButton | Switch | Dial | Tile):
            self.app.speaker.play("press")
