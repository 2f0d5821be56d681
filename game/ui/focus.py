"""Sends keys, buttons and the pointer to a scene's controls, and moves the focus between them."""

import sys
from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.rules.size import LARGEST
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, Dial, Look, stepped
from game.ui.drawing.canvas import Point
from game.ui.drawing.layout import ARROWS, GAP

_DIGIT_SCANCODES = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): str(digit)
    for digit in range(1, LARGEST.width + 1)
    for pad in ("", "KP_")
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_1: "end",
    pygame.KSCAN_KP_2: "down",
    pygame.KSCAN_KP_3: "page down",
    pygame.KSCAN_KP_4: "left",
    pygame.KSCAN_KP_5: "clear",
    pygame.KSCAN_KP_6: "right",
    pygame.KSCAN_KP_7: "home",
    pygame.KSCAN_KP_8: "up",
    pygame.KSCAN_KP_9: "page up",
    pygame.KSCAN_KP_PERIOD: "delete",
}


def key_name(event: pygame.Event) -> str:
    """Such as "4", "ctrl+z" or "shift+tab". Command counts as Ctrl."""
    modifiers = getattr(event, "mod", 0)
    name = _bare_name(event.key, getattr(event, "scancode", 0), modifiers)
    if modifiers & pygame.KMOD_SHIFT and (name == "tab" or _is_shortcut(modifiers)):
        name = f"shift+{name}"
    if _is_shortcut(modifiers):
        name = f"ctrl+{name}"
    return f"alt+{name}" if modifiers & pygame.KMOD_LALT else name


def is_typing(event: pygame.Event) -> bool:
    """Whether the key makes text, which then comes in an event of its own."""
    makes_text = event.key == pygame.K_SPACE or len(pygame.key.name(event.key)) <= 1
    return makes_text and not _is_shortcut(getattr(event, "mod", 0))


def _is_shortcut(modifiers: int) -> bool:
    is_alt_gr = modifiers & pygame.KMOD_RALT  # Windows reports Ctrl with it.
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not is_alt_gr


def _bare_name(key: int, place: int, modifiers: int) -> str:
    has_digits = modifiers & pygame.KMOD_NUM or sys.platform == "darwin"  # Macs have no NumLock.
    if place in _KEYPAD_WITHOUT_NUM_LOCK and not has_digits:
        return _KEYPAD_WITHOUT_NUM_LOCK[place]
    # By position too, since some layouts need Shift for their digits.
    name = _DIGIT_SCANCODES.get(place) or pygame.key.name(key)
    if not name and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:  # Such as a Cyrillic letter.
        return chr(ord("a") + place - pygame.KSCAN_A)
    return name


class Focus:
    """One scene's focus. A click leaves it alone, so Enter and Space keep their meaning."""

    def __init__(self, on_use: Callable[[Control], None], preferred: Sequence[str] = ()) -> None:
        self.name: str | None = None
        self._preferred = preferred
        self._on_use = on_use
        self._pressed: str | None = None

    def holder(self, controls: Sequence[Control]) -> Control | None:
        able = {control.name: control for control in _focusable(controls)}
        wanted = (self.name, *self._preferred, *able)
        return next((able[name] for name in wanted if name in able), None)

    def look(self, control: Control, holder: Control | None, pointer: Point | None) -> Look:
        is_hovered = bool(control.enabled and pointer and control.area.collidepoint(pointer))
        return Look(is_hovered, is_hovered and self._pressed == control.name, control is holder)

    def take_key(self, key: str, controls: Sequence[Control]) -> None:
        holder = self.holder(controls)
        bound = next((control for control in controls if key in control.keys), None)
        if holder and key in ARROWS and holder.take_arrow(key):
            return
        if bound:
            self._use(bound)
        elif holder and key in do.PRESS.keys:
            self._use(holder)
        elif holder and key in do.NEXT_CONTROL.keys + do.PREVIOUS_CONTROL.keys:
            names = [control.name for control in _focusable(controls)]
            self.name = stepped(names, holder.name, 1 if key in do.NEXT_CONTROL.keys else -1)
        elif holder and key in ARROWS:
            self.name = (_neighbour(holder, Vector2(ARROWS[key]), controls) or holder).name

    def take_button(self, button: str, controls: Sequence[Control]) -> None:
        """A controller's. It has no Tab, so its arrows are never bound, and reach everything."""
        holder = self.holder(controls)
        if button not in (*ARROWS, *do.PRESS.buttons):
            if bound := next((c for c in controls if button in c.action.buttons), None):
                self._use(bound)
        elif holder and button in do.PRESS.buttons:
            self._use(holder)
        elif holder and not (button in do.AIM.buttons and holder.take_arrow(button)):
            self.name = _steered(holder, button, controls).name

    def forget_if_gone(self, controls: Sequence[Control]) -> None:
        """So that it does not jump back there later."""
        if all(control.name != self.name for control in _focusable(controls)):
            self.name = None

    def hover(self, point: Point, controls: Sequence[Control]) -> None:
        if control := control_at(point, controls):
            control.hover(point)

    def press(self, point: Point, controls: Sequence[Control]) -> None:
        control = control_at(point, controls)
        self._pressed = control.name if control else None
        if control:
            control.press(point)

    def release(self, point: Point, controls: Sequence[Control]) -> None:
        control, pressed, self._pressed = control_at(point, controls), self._pressed, None
        if control and control.name == pressed:
            self._on_use(control)
            control.release(point)

    def touch(self, point: Point, controls: Sequence[Control]) -> None:
        """A finger cannot hover first, so it only points until it is lifted."""
        control = control_at(point, controls)
        self._pressed = control.name if control else None
        self.hover(point, controls)

    def lift(self, point: Point, controls: Sequence[Control]) -> None:
        control = control_at(point, controls)
        if control and control.name == self._pressed:
            control.press(point)
        self.release(point, controls)

    def _use(self, control: Control) -> None:
        if control.enabled:
            self._on_use(control)
            control.activate()


def control_at(point: Point, controls: Sequence[Control]) -> Control | None:
    """The last listed is on top."""
    return next((c for c in reversed(controls) if c.enabled and c.area.collidepoint(point)), None)


def _focusable(controls: Sequence[Control]) -> list[Control]:
    return [control for control in controls if control.enabled and control.takes_focus]


def _steered(start: Control, button: str, controls: Sequence[Control]) -> Control:
    """Only up leaves the board, since down feels like a drop. It visits what is beside a dial."""
    others = [control for control in _focusable(controls) if control is not start]
    board = next((control for control in others if control.action is do.BOARD), None)
    if start.action is do.BOARD:
        return next(iter(others), start) if button in do.TO_BUTTONS.buttons else start
    if isinstance(start, Dial) and button == "down":
        beside = _neighbour(start, Vector2(ARROWS["right"]), others)
        if beside and beside.area.collidepoint(start.area.right + 2 * GAP, start.area.centery):
            return beside
    beyond = [control for control in others if control is not board or button != "right"]
    found = _neighbour(start, Vector2(ARROWS[button]), beyond)
    return found or (board if button == "left" else None) or start


def _neighbour(start: Control, way: Vector2, controls: Sequence[Control]) -> Control | None:
    """The nearest control wholly beyond `start`, with a strong liking for those in line with it."""

    def gaps(other: Control) -> tuple[float, float]:
        a, b = start.area, other.area
        across = max(b.left - a.right, a.left - b.right)
        down = max(b.top - a.bottom, a.top - b.bottom)
        return (across, down) if way.x else (down, across)

    def distance(other: Control) -> float:
        along, aside = gaps(other)
        return along + 4 * max(aside, 0)

    beyond = [
        other
        for other in _focusable(controls)
        if (Vector2(other.area.center) - start.area.center).dot(way) > 0 and gaps(other)[0] > -1
    ]
    return min(beyond, key=distance, default=None)
