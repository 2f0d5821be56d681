"""What the player has in hand, and what a controller's buttons are called."""

from enum import Enum, auto

from game.text.catalogue import pgettext

ARROW_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_PLAYSTATION_SIGNS = {
    "a": "\N{MULTIPLICATION SIGN}",
    "b": "○",
    "x": "□",
    "y": "△",
    "lb": "L1",
    "rb": "R1",
}


class Device(Enum):
    """The keyboard goes with the mouse. A PlayStation's controller differs only in its signs."""

    KEYBOARD = auto()
    TOUCH = auto()
    GAMEPAD = auto()
    PLAYSTATION = auto()

    @property
    def is_a_pad(self) -> bool:
        return self in (Device.GAMEPAD, Device.PLAYSTATION)

    def sign(self, button: str) -> str:
        if button == "start":
            return pgettext("a controller's button", "Start")
        if button == "select":
            return pgettext("a controller's button", "Select")
        special = _PLAYSTATION_SIGNS if self is Device.PLAYSTATION else {}
        return special.get(button) or ARROW_SIGNS.get(button) or button.upper()
