"""What every scene does."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Stepper, Switch, Tile
from game.ui.input import Focus
from game.ui.layout import Layout

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    """The first of `first_focus` that is on show starts with the focus."""

    first_focus: tuple[str, ...] = ()

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.focus = Focus(self._click_sound, self.first_focus)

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

    def enter(self) -> None:
        """It has come to the front, for the first time or again."""

    def leave(self) -> None:
        """Whatever it was waiting for is no longer wanted."""
        self.session.analyst.study([])

    def step(self, seconds: float) -> None:
        """One fixed step of time has passed."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel has turned."""

    def visit(self, scene: Callable[["App"], "Scene"]) -> None:
        self.app.open(scene(self.app))

    def back_button(self, area: FRect, label: str = "Back") -> Button:
        return Button(label, area, self.app.back, keys=("escape",))

    def setting_switch(self, label: str, area: FRect, setting: str, *keys: str) -> Switch:
        def change(is_on: bool) -> None:
            self.session.change_settings(**{setting: is_on})

        return Switch(label, area, getattr(self.session.settings, setting), change, keys=keys)

    def _click_sound(self, control: Control) -> None:
        if isinstance(control, Button | Switch | Stepper | Tile):
            self.app.speaker.play("press")
