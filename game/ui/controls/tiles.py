"""Cards that can be picked."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Generic

from pygame import FRect

from game.text.catalogue import _
from game.ui.controls.actions import Action
from game.ui.controls.widgets import RADIUS, Hotspot, Look, Option
from game.ui.drawing.canvas import Canvas


@dataclass
class Tile(Hotspot):
    """`paint` draws what is on it."""

    paint: Callable[[Canvas, FRect], None]
    _: KW_ONLY
    takes_focus: bool = True
    is_chosen: bool = False
    radius: float = RADIUS

    @property
    def state(self) -> str:
        return _("chosen") if self.is_chosen else ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if look.is_focused:
            canvas.box(self.area.inflate(8, 8), theme.panel, self.radius + 4, theme.text, line=2)
        fill = theme.hover if look.is_hovered else theme.button if self.is_chosen else theme.card
        face = self.area.move(0, 1) if look.is_pressed else self.area
        border, line = (theme.accent, 2) if self.is_chosen else (theme.border, 1)
        canvas.box(face, fill, self.radius, border, line)
        self.paint(canvas, face)


@dataclass
class TileGroup(Generic[Option]):
    """Makes a tile for each option of one choice. `pick` and `paint` are given the option."""

    action: Action
    pick: Callable[[Option], object]
    paint: Callable[[Option, Canvas, FRect], None]
    chosen: Option | None = None
    radius: float = RADIUS

    def tile(
        self, option: Option, area: FRect, item: int | str, label: str, *, enabled: bool = True
    ) -> Tile:
        return Tile(
            self.action,
            area,
            partial(self.pick, option),
            partial(self.paint, option),
            item=item,
            label=label,
            enabled=enabled,
            is_chosen=option == self.chosen,
            radius=self.radius,
        )
