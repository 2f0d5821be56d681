"""What is drawn over every scene: notices, standing warnings and a controller's prompts."""

from collections.abc import Sequence

from pygame import FRect

from game.session import Session
from game.text.catalogue import _, translated
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Control, Dial, PlayButton
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import MARGIN, Layout, band, inset

NOTICE_SECONDS, SECONDS_PER_LETTER = 1.5, 0.08
SIGN_HEIGHT = 18


class Banner:
    """Shows the current notice. It goes by itself, or on a click."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._showing: str | None = None
        self._seconds = 0.0

    def step(self, seconds: float) -> bool:
        """Says whether the notice has changed."""
        notices = self._session.notices
        self._seconds += seconds
        is_read = self._seconds > NOTICE_SECONDS + SECONDS_PER_LETTER * len(self._showing or "")
        if self._showing and self._showing == notices.current and is_read:
            notices.dismiss()
        if self._showing == notices.current:
            return False
        self._showing, self._seconds = notices.current, 0
        return True

    @property
    def words(self) -> str:
        return translated(self._showing or "")

    def controls(self, area: FRect) -> list[Control]:
        if self._showing is None:
            return []

        def paint(canvas: Canvas, area: FRect) -> None:
            room, ink = inset(area.inflate(0, -8), 16, 40), canvas.theme.text
            canvas.paragraph(self.words, room, BODY, ink, centred_vertically=True)
            canvas.text("\N{MULTIPLICATION SIGN}", inset(area, area.width - 40), 22, align="centre")

        dismiss = self._session.notices.dismiss
        return [Tile(do.NOTICE, area, dismiss, paint, is_chosen=True, takes_focus=False)]

    def draw_status(self, canvas: Canvas, layout: Layout, *, shows_keys: bool) -> None:
        area = band(inset(layout.panel, 12, 12), layout.panel.height, MARGIN - 2)
        if not self._session.is_saving:
            canvas.text(canvas.note(_("Not saving")), area, SMALL, canvas.theme.doubtful, bold=True)
        if self._session.settings.muted:
            muted = do.MUTE.with_key(_("Muted")) if shows_keys else _("Muted")
            canvas.note(_("Muted"))
            canvas.text(muted, area, SMALL, canvas.theme.muted, "right")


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
    if isinstance(holder, Dial):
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
