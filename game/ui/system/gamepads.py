"""Controllers, through SDL's mapping: which are plugged in, and what was pressed on them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.ui.drawing.layout import ARROWS

# SDL sends the raw joystick's events too, and makes the controller's from them.
EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.4, 0.14
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# Far apart, so that a stick that trembles at the edge does not press again and again.
_PUSHED, _LET_GO = 0.6 * 32767, 0.35 * 32767
_PLAYSTATION = re.compile(r"\bPS\d|PlayStation|DualShock|DualSense", re.IGNORECASE)


class Press(NamedTuple):
    """`is_hosts` is None for the only controller, which plays both sides."""

    button: str
    is_playstation: bool
    is_hosts: bool | None


@dataclass
class _Pad:
    handle: controller.Controller | None = None
    is_playstation: bool = False
    stick: Vector2 = field(default_factory=Vector2)
    pushed: str | None = None
    held: str | None = None
    until_repeat: float = 0


class Gamepads:
    """The left stick does what the D-pad does, and either repeats while it is held."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self._hosts: int | None = None
        self._last_used: int | None = None

    @property
    def count(self) -> int:
        return len(self._pads)

    def switch_on(self) -> None:
        """SDL then announces those that are plugged in already."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def give_last_used_to_host(self) -> None:
        if self._last_used in self._pads:
            self._hosts = self._last_used

    def handle(self, event: pygame.Event) -> Press | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._close(event.instance_id)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return self._press(event.instance_id, BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._let_go(event.instance_id, BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK_AXES:
            return self._tilt(event.instance_id, _STICK_AXES.index(event.axis), event.value)
        return None

    def repeats(self, seconds: float) -> list[Press]:
        due = []
        for number, pad in self._pads.items():
            pad.until_repeat -= seconds
            if pad.held and pad.until_repeat <= 0:
                due.append(self._press(number, pad.held))
                pad.until_repeat = REPEAT_SECONDS
        return due

    def _open(self, device_index: int) -> None:
        with suppress(pygame.error):  # It may be gone again already.
            handle = controller.Controller(device_index)
            pad = self._pad(handle.as_joystick().get_instance_id())
            pad.handle, pad.is_playstation = handle, bool(_PLAYSTATION.search(handle.name or ""))

    def _close(self, number: int) -> None:
        pad = self._pads.pop(number, None)
        if pad and pad.handle:
            pad.handle.quit()

    def _pad(self, number: int) -> _Pad:
        """A newcomer takes the host's place if that is empty."""
        if number not in self._pads:
            self._hosts = self._hosts if self._hosts in self._pads else number
            self._pads[number] = _Pad()
        return self._pads[number]

    def _press(self, number: int, button: str) -> Press:
        pad, self._last_used = self._pad(number), number
        if button in ARROWS:
            pad.held, pad.until_repeat = button, FIRST_REPEAT_SECONDS
        hosts = self._hosts if self._hosts in self._pads else next(iter(self._pads))
        return Press(button, pad.is_playstation, number == hosts if self.count > 1 else None)

    def _let_go(self, number: int, button: str | None) -> None:
        pad = self._pads.get(number)
        if pad and pad.held == button:
            pad.held = None

    def _tilt(self, number: int, axis: int, value: int) -> Press | None:
        pad = self._pad(number)
        pad.stick[axis] = value
        if pad.pushed and pad.stick.dot(ARROWS[pad.pushed]) < _LET_GO:
            self._let_go(number, pad.pushed)
            pad.pushed = None
        way = max(ARROWS, key=lambda each: pad.stick.dot(ARROWS[each]))
        if pad.pushed or pad.stick.dot(ARROWS[way]) < _PUSHED:
            return None
        pad.pushed = way
        return self._press(number, way)
