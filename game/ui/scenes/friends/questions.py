"""What needs a yes or a no during a friend's game: their offer, or a step that cannot be undone."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.network.terms import Act
from game.rules.position import Colour
from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, GamePanel, band, bottom_band, side_by_side
from game.ui.figures import speech
from game.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from game.network.friend import Friend


class _Confirmation(NamedTuple):
    heading: str
    text: str
    step: Callable[[], object]


class Questions:
    """One at a time, and the player's own first."""

    def __init__(self, scene: Scene, friend: "Friend", own: Colour) -> None:
        self._scene = scene
        self._friend = friend
        self._own = own
        self._confirmation: _Confirmation | None = None
        self._last_offer: Act | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._confirmation or self._offer)

    @property
    def _offer(self) -> Act | None:
        offer = self._friend.offer
        return (
            offer.act if offer and offer.by is not self._own and not self._friend.is_away else None
        )

    def confirm(self, heading: str, text: str, step: Callable[[], object]) -> None:
        """Enter and Esc both answer no."""
        self._confirmation, self._scene.focus.name = (
            _Confirmation(heading, text, step),
            do.BACK.name,
        )

    def drop_confirmation(self) -> None:
        self._confirmation = self._scene.focus.name = None

    def step(self) -> None:
        if self._offer and not self._last_offer:
            self._scene.app.speaker.play("press")
        self._last_offer = self._offer

    def draw(self, canvas: Canvas, panel: GamePanel, area: FRect) -> None:
        room = band(area, 0, area.height - ROW_HEIGHT - GAP)
        if self._confirmation:
            speech.draw_coachs_card(
                canvas, room, self._confirmation.heading, self._confirmation.text
            )
        elif self._offer is Act.REMATCH:
            speech.draw_speech(canvas, panel, room, _("Another game?"))
        else:
            speech.draw_speech(canvas, panel, room, _("May I take back my move?"))

    def controls(self, area: FRect) -> list[Control]:
        left, right = side_by_side(bottom_band(area, ROW_HEIGHT), 2)
        is_next_step = self._offer is Act.TAKE_BACK and not self._confirmation
        yes = Button(do.AGREE, left, partial(self._answer, is_yes=True), primary=is_next_step)
        no = Button(do.BACK, right, partial(self._answer, is_yes=False), label=_("No"))
        return [yes, no] if self.is_open else []

    def _answer(self, *, is_yes: bool) -> None:
        confirmation = self._confirmation
        self.drop_confirmation()
        if confirmation is None:
            self._friend.do(Act.ACCEPT if is_yes else Act.DECLINE)
        elif is_yes:
            confirmation.step()
