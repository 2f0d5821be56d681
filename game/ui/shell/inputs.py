"""Hands keys, clicks, touches and a controller's buttons to the scene in front."""

from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.text.catalogue import _
from game.ui.board.aiming import DOUBLE_CLICK_SECONDS
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Control, shortcut
from game.ui.drawing.canvas import Point
from game.ui.focus import control_at, is_typing, key_name
from game.ui.scenes.help import HelpScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.shell.narrator import Narrator
from game.ui.system import gamepads
from game.ui.system.gamepads import Press
from game.ui.system.window import Window

SLOW_CLICK_SECONDS = 1.0  # Quit comes up just where a game has its Menu button.
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Inputs:
    """It keeps the shell's `device` and `pointer` up to date."""

    def __init__(
        self, app: Shell, window: Window, controls: Callable[[], list[Control]], narrator: Narrator
    ) -> None:
        self._narrator = narrator
        self._app = app
        self._window = window
        self._controls = controls
        self._last_press: tuple[Scene, Vector2, float] | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the screen may have changed. A stick at rest sends events all the time."""
        app = self._app
        if event.type in gamepads.EVENTS:
            return self._take_pad_event(event)
        field = self._text_field()
        if event.type == pygame.KEYDOWN and not (field and field.line.composing):
            self._take_key(event)
        elif event.type == pygame.TEXTEDITING and field:
            field.line.compose(event.text, event.start, event.length)
        elif event.type == pygame.TEXTINPUT and app.scene.takes_text:
            app.scene.type_text(event.text)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            app.scene.scroll(-1 if event.y > 0 else 1)
        elif event.type in _POINTER_EVENTS:
            self._take_pointer(event)
        elif event.type == pygame.WINDOWLEAVE:
            app.pointer = None
        if field := self._text_field():
            points = self._window.size[0] / app.layout.window.width
            self._window.show_candidates_at(FRect([side * points for side in field.area]))
        return True

    def step(self, seconds: float) -> bool:
        """Says whether a held button has acted again."""
        presses = self._app.gamepads.repeats(seconds)
        for press in presses:
            self._take_button(press)
        return bool(presses)

    def _text_field(self) -> TextField | None:
        controls = self._controls() if self._app.scene.takes_text else ()
        return next((each for each in controls if isinstance(each, TextField)), None)

    def _use(self, device: Device) -> None:
        self._narrator.prompt()
        if device is not self._app.device:
            self._app.device = device
            self._window.set_hands_off(device.is_a_pad)

    def _all_controls(self) -> list[Control]:
        """With those that work anywhere. A scene's own control for the same key comes first."""
        app = self._app
        settings, change = app.session.settings, app.session.preferences.change
        uses: dict[do.Action, Callable[[], object]] = {
            do.MUTE: lambda: change(muted=not settings.muted),
            do.FULL_SCREEN: lambda: change(full_screen=not settings.full_screen),
            do.PASTE: app.review_pasted_game,
        }
        if not isinstance(app.scene, HelpScene):
            uses[do.HELP] = lambda: app.open(HelpScene(app))
        anywhere = (shortcut(action, use) for action, use in uses.items())
        return [*self._controls(), *anywhere, *self._narrator.controls()]

    def _take_key(self, event: pygame.Event) -> None:
        scene = self._app.scene
        self._use(Device.KEYBOARD)
        if event.key in (pygame.K_LCTRL, pygame.K_RCTRL):
            self._narrator.hush()  # As in every screen reader.
        elif not (scene.takes_text and is_typing(event)):
            scene.focus.take_key(key_name(event), self._all_controls())

    def _take_pad_event(self, event: pygame.Event) -> bool:
        app, before = self._app, self._app.gamepads.count
        if press := app.gamepads.handle(event):
            self._take_button(press)
        elif app.device.is_a_pad and app.gamepads.count < before:
            app.session.notices.reply(_("A controller was unplugged."))
            self._use(app.device if app.gamepads.count else Device.KEYBOARD)
        return press is not None or app.gamepads.count != before

    def _take_button(self, press: Press) -> None:
        app, scene = self._app, self._app.scene
        self._use(Device.PLAYSTATION if press.is_playstation else Device.GAMEPAD)
        app.pointer = None
        if not scene.intercepts(press):
            scene.focus.take_button(press.button, self._all_controls())
        if scene is app.scene:
            scene.focus.forget_if_gone(self._controls())

    def _take_pointer(self, event: pygame.Event) -> None:
        """SDL makes these from the first finger on a touch screen too."""
        app, focus, is_touch = self._app, self._app.scene.focus, getattr(event, "touch", False)
        self._use(Device.TOUCH if is_touch else Device.KEYBOARD)
        units = app.layout.window.width / self._window.size[0]
        app.pointer = point = event.pos[0] * units, event.pos[1] * units
        if event.type == pygame.MOUSEMOTION:
            focus.hover(point, self._controls())
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            (focus.lift if is_touch else focus.release)(point, self._controls())
            app.pointer = None if is_touch else point
        elif not self._is_stray_second_click(point):
            self._last_press = app.scene, Vector2(point), app.clock()
            (focus.touch if is_touch else focus.press)(point, self._controls())

    def _is_stray_second_click(self, point: Point) -> bool:
        """The first half of a double click changed the scene; the second must not act in it."""
        if self._last_press is None:
            return False
        scene, place, when = self._last_press
        under = control_at(point, self._controls())
        limit = SLOW_CLICK_SECONDS if under and under.action is do.QUIT else DOUBLE_CLICK_SECONDS
        is_quick = self._app.clock() - when <= limit
        return is_quick and scene is not self._app.scene and place.distance_to(point) < 10
