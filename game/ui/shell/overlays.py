"""What is drawn over every scene: notices, warnings, a controller's prompts, and the fade."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from pygame import FRect

from game.session import Session
from game.text.catalogue import _, translated
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Control, PlayButton, Stepper
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import MARGIN, Layout, band, inset

FADE_SECONDS = 0.16
PREPARING_SECONDS = 0.004  # Of each frame, until a new scene has all its pictures.
NOTICE_SECONDS, SECONDS_PER_LETTER = 1.5, 0.08
SIGN_HEIGHT = 18


class Banner:
    """Sits above the board, so it never covers a disc. It goes by itself, or on a click."""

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

    def controls(self, layout: Layout) -> list[Control]:
        notice = self._showing
        if notice is None:
            return []

        def paint(canvas: Canvas, area: FRect) -> None:
            room = inset(area.inflate(0, -8), 16, 40)
            words = translated(notice)
            canvas.paragraph(words, room, BODY + 2, canvas.theme.text, centred_vertically=True)
            canvas.text("\N{MULTIPLICATION SIGN}", inset(area, area.width - 40), 22, align="centre")

        lane = Geometry(layout).lane  # A controller's prompts are just above it.
        area, dismiss = band(lane, 0, lane.height + 6), self._session.notices.dismiss
        return [Tile(do.NOTICE, area, dismiss, paint, is_chosen=True, takes_focus=False)]

    def draw_status(self, canvas: Canvas, layout: Layout, *, shows_keys: bool) -> None:
        area = band(inset(layout.panel, 12, 12), layout.panel.height, MARGIN - 2)
        if not self._session.is_saving:
            canvas.text(_("Not saving"), area, SMALL, canvas.theme.doubtful, bold=True)
        if self._session.settings.muted:
            muted = do.MUTE.with_key(_("Muted")) if shows_keys else _("Muted")
            canvas.text(muted, area, SMALL, canvas.theme.muted, "right")


class Transition:
    """From one scene to the next. The old one stays for the few frames that the new one's pictures
    take to make. In a fade, each frame then mixes more of the new one into what is on the screen."""

    def __init__(self) -> None:
        self._left = self._old_share = 0.0
        self._parts_ready: int | None = None

    def start(self, *, fades: bool) -> None:
        self._left, self._old_share, self._parts_ready = FADE_SECONDS, float(fades), 0

    def step(self, seconds: float) -> bool:
        """Says whether it needs another frame."""
        self._left = max(0, self._left - seconds)
        return self._old_share > 0

    def prepares(self, parts: Iterator[None], clock: Callable[[], float]) -> bool:
        """Draws a new scene's parts until this frame's time is up, and says whether it is."""
        ready, self._parts_ready = self._parts_ready, None
        if ready is None or not self._left:
            return False
        for _part in islice(parts, ready):  # Their pictures are made, so these are quick.
            pass
        deadline = clock() + PREPARING_SECONDS
        late = (count for count, _part in enumerate(parts, ready + 1) if clock() > deadline)
        self._parts_ready = next(late, None)
        return self._parts_ready is not None

    def next_opacity(self) -> float:
        """For the frame that is about to be painted."""
        before = self._old_share
        self._old_share = min(before, (self._left / FADE_SECONDS) ** 2)
        return 1 - self._old_share / before if before else 1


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
