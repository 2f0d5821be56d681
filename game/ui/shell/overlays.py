"""What is drawn over every scene: notices, standing warnings, and the fade between scenes."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.session import Session
from game.text.catalogue import _, translated
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, Tile
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import MARGIN, Layout, band, inset

FADE_SECONDS = 0.16
PREPARING_SECONDS = 0.004  # Of each frame, until a new scene has all its pictures.
NOTICE_SECONDS, SECONDS_PER_LETTER = 1.5, 0.08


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


class Crossfade:
    """Each frame mixes more of the new scene into what is on the screen."""

    def __init__(self) -> None:
        self._left = self._old_share = 0.0
        self._is_new = False

    def start(self) -> None:
        self._left, self._old_share, self._is_new = FADE_SECONDS, 1, True

    def step(self, seconds: float) -> bool:
        """Says whether it needs another frame."""
        was_fading, self._left = self._left > 0, max(0, self._left - seconds)
        return was_fading

    def prepares(self, parts: Iterator[None], clock: Callable[[], float]) -> bool:
        """Draws a new scene's parts until this frame's time is up, and says whether it is. The old
        scene then stays for another frame, which finds the pictures so far ready."""
        deadline = clock() + PREPARING_SECONDS
        return self._is_new and self._left > 0 and any(clock() > deadline for _part in parts)

    def next_opacity(self) -> float:
        """For the frame that is about to be painted. The first has a whole new scene to paint, and
        no time left to mix it in."""
        was_new, self._is_new = self._is_new, False
        if was_new and self._left:
            return 0
        before, self._old_share = self._old_share, (self._left / FADE_SECONDS) ** 2
        return 1 - self._old_share / before if before else 1
