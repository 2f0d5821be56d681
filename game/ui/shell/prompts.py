"""For a controller: its buttons' signs on the controls, and a line on what the others do now."""

from collections.abc import Sequence

from pygame import FRect

from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Control, PlayButton, Stepper
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import MARGIN, Layout, band, inset

SIGN_HEIGHT = 18


def draw_prompts(
    canvas: Canvas,
    layout: Layout,
    controls: Sequence[Control],
    holder: Control | None,
    device: Device,
) -> None:
    board = next((control for control in controls if control.action is do.BOARD), None)
    is_off_board = board is not None and holder is not board
    for control in controls:
        is_meant = control.enabled and not (is_off_board and control.action is do.BACK)
        if control.action.buttons and control.takes_focus and is_meant:
            sign = device.sign(control.action.buttons[0])
            corner = control.area.right + 3 - _sign_width(canvas, sign), control.area.top - 9
            _draw_sign(canvas, sign, *corner)
    line = band(inset(layout.stage.union(layout.panel), 8), 2 - MARGIN, SIGN_HEIGHT)
    legend = [*_uses_of(holder), *([(do.BACK.buttons, _("Board"))] if is_off_board else [])]
    legend += [(x.action.buttons, x.title) for x in controls if x.action is do.TOOL]
    for buttons, words in legend:
        for button in buttons:
            line = inset(line, _draw_sign(canvas, device.sign(button), *line.topleft) + 3)
        line = inset(line, canvas.text(words, inset(line, 3), BODY, bold=True).width + 24)


def _uses_of(holder: Control | None) -> list[tuple[Sequence[str], str]]:
    sideways, press = do.AIM.buttons, do.PRESS.buttons
    if holder and holder.action is do.BOARD:
        return [(sideways, _("Aim")), (press, _("Drop")), (do.TO_BUTTONS.buttons, _("Buttons"))]
    if isinstance(holder, PlayButton):
        return [(sideways, _("Opponent")), (press, _("Play"))]
    if isinstance(holder, Stepper):
        return [(sideways, _("Change"))]
    return [(press, _("Choose"))]


def _sign_width(canvas: Canvas, sign: str) -> float:
    return SIGN_HEIGHT if len(sign) == 1 else canvas.width_of(sign, SMALL) + 14


def _draw_sign(canvas: Canvas, sign: str, left: float, top: float) -> float:
    """Gives its width."""
    theme, area = canvas.theme, FRect(left, top, _sign_width(canvas, sign), SIGN_HEIGHT)
    canvas.box(area, theme.text, SIGN_HEIGHT / 2, theme.panel)
    canvas.text(sign, area, SMALL, theme.panel, "centre", bold=True)
    return area.width
