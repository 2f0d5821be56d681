"""The shell round the scenes: it hands them events, draws them, and survives their errors."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.coach.review import Review
from game.engine.stop import StopSignal
from game.network.invitations import Invitation
from game.paths import AssetError
from game.play.match import Match
from game.play.sides import Sides
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.session import Session
from game.text.formats import date
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Control
from game.ui.drawing import sprites
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import Layout, layout_for
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import theme_named
from game.ui.focus import control_at
from game.ui.scenes.later import import_every_scene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.waiting import UnsavedScene, WaitingScene
from game.ui.shell.inputs import Inputs
from game.ui.shell.narrator import Narrator, Screen
from game.ui.shell.overlays import Banner, draw_prompts
from game.ui.shell.preloader import Preloader
from game.ui.shell.transition import Transition
from game.ui.system import sound
from game.ui.system.gamepads import Gamepads
from game.ui.system.language import LanguageState
from game.ui.system.memory import give_back_large_blocks
from game.ui.system.sound import Speaker
from game.ui.system.voice import Voice
from game.ui.system.window import Window, size_in
from game.ui.system.window_state import WindowState

if TYPE_CHECKING:
    from game.ui.shell.importer import Importer

DROP_EVENTS = (pygame.DROPFILE, pygame.DROPTEXT, pygame.DROPCOMPLETE)
FATAL_ERRORS = 10  # Within one second.
NEW_SURFACE_EVENTS = (
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED),
    *(pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET),
)


class App:
    """Scenes form a stack, with the menu at the bottom. They know it only as a `Shell`.

    Its methods import the scenes that they open, which the first frame need not wait for.
    """

    def __init__(
        self,
        session: Session,
        window: Window,
        random: Random,
        clock: Callable[[], float] = time.monotonic,
        voice: Voice | None = None,
    ) -> None:
        self.session = session
        self.window = window
        self.random = random
        self.clock = clock
        self.speaker = Speaker(lambda: session.settings)
        self.voice = voice or Voice(session.workers.speech)
        self.is_running = True
        self.pointer: Point | None = None
        self.device = Device.KEYBOARD
        self.gamepads = Gamepads()
        self.last_canvas: Canvas | None = None
        self._window_state = WindowState(window, session)
        self._language = LanguageState(session)
        self._narrator = Narrator(session, self.voice)
        self._inputs = Inputs(self, window, self.controls, self._narrator)
        self._banner = Banner(session)
        self._transition = Transition()
        self._painter = Painter()
        self._preloader = Preloader()
        self._chores: deque[Callable[[], object]] = deque()
        self._is_stale = True
        self._error_times: deque[float] = deque(maxlen=FATAL_ERRORS)
        self._scenes: list[Scene] = [MenuScene(self)]
        self.scene.enter()
        session.people.on_taken_away = self.back_to_menu

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def layout(self) -> Layout:
        return layout_for(self.window.surface.get_size())

    @cached_property
    def _importer(self) -> "Importer":
        from game.ui.shell.importer import Importer

        return Importer(self, self.open_game)

    def controls(self) -> list[Control]:
        return [
            *self.scene.controls(self.layout),
            *self._banner.controls(self.scene.notice_area(self.layout)),
        ]

    def begin(self, first_step: Callable[[], object] = lambda: None) -> None:
        """Calls `first_step` at once, or else when the saves can be read."""

        def after_waiting() -> None:
            self.window.size = size_in(self.session.settings)
            first_step()

        if self.session.is_waiting:
            self.open(WaitingScene(self, after_waiting))
        else:
            first_step()

    def wake_up(self) -> None:
        """Starts everything that the first frame need not wait for."""
        give_back_large_blocks()
        self.speaker.switch_on(self.session.notices.tell)
        self.gamepads.switch_on()
        # Ahead of the engine, which the solver's thread loads next.
        self.session.workers.solver.submit(_load_what_the_menu_did_without)
        self.session.start_threads()
        self.look_for_screen_reader()
        self._chores.extend(partial(sprites.check_source, name) for name in sprites.NAMES)
        self._chores.extend(partial(self.speaker.prepare, name) for name in sound.ALL_NAMES)

    def look_for_screen_reader(self) -> None:
        """With one running, this run is played by ear."""
        self.voice.look_for_screen_reader(partial(self.session.preferences.override, by_ear=True))

    def do_a_chore(self) -> None:
        """Checks one sprite or loads one sound. All at once, they would make a frame late."""
        if self._chores:
            with self._surviving_errors():
                self._chores.popleft()()

    def quit(self) -> None:
        """If a change has yet to be saved, the player chooses between waiting and losing it."""
        if self._window_state.is_minimised or not self.session.database.has_changes_waiting:
            self.stop()
        elif not isinstance(self.scene, UnsavedScene):
            self.open(UnsavedScene(self))

    def stop(self) -> None:
        self._window_state.remember_size()
        self.is_running = False

    def close(self) -> str | None:
        """As `Session.close`."""
        self.window.close()  # At once, even if the last save takes a moment.
        self.voice.close()
        self.scene.leave()
        return self.session.close()

    def open(self, scene: Scene, *, fade: bool = True) -> None:
        self._show([*self._scenes, scene], fade=fade)

    def back(self, *, fade: bool = True) -> None:
        self._show(self._scenes[:-1] or self._scenes, fade=fade)

    def back_to(self, scene: Scene) -> None:
        self._show(self._scenes[: self._scenes.index(scene) + 1], fade=False)

    def back_past(self, scene: Scene) -> None:
        self._show(self._scenes[: self._scenes.index(scene)])

    def back_to_menu(self) -> None:
        self._show(self._scenes[:1], fade=False)

    def play(self, match: Match) -> None:
        """A game with a friend at another screen goes on by inviting them again."""
        from game.ui.scenes.friends.invite import InviteScene
        from game.ui.scenes.play.play import PlayScene

        game = match.game
        self.open(InviteScene(self, game.place, game) if game.is_remote else PlayScene(self, match))

    def join(self, invitation: Invitation) -> None:
        from game.ui.scenes.friends.joining import JoiningScene

        self.back_to_menu()
        self.open(JoiningScene(self, invitation))

    def review_pasted_game(self) -> None:
        self._importer.paste()

    def review_moves(self, moves: Position, invented_moves: int = 0) -> None:
        """Only an order that was really played can be kept as someone's game."""
        from game.ui.scenes.bringing.which_side import WhichSideScene
        from game.ui.scenes.coach.review import review_scene

        if invented_moves:
            review = Review(moves, Sides(), self.session.coach, invented_moves)
            self.open(review_scene(self, review))
        else:
            self.open(WhichSideScene(self, moves))

    def open_game(self, game: Reading) -> None:
        """A pasted or dropped one. Unless the scene takes it, it replaces any open review."""
        from game.ui.scenes.bringing.which_side import WhichSideScene
        from game.ui.scenes.coach.review import ReviewScene
        from game.ui.scenes.coach.simple_review import SimpleReviewScene
        from game.ui.scenes.lab.analysis import AnalysisScene

        if not self.scene.load(game):
            position = game.position
            scene = (
                WhichSideScene(self, position)
                if position.ply > game.invented_moves
                else AnalysisScene(self, position, position.ply, game.invented_moves)
            )
            replaced = ReviewScene, SimpleReviewScene, WhichSideScene
            reviews = (n for n, each in enumerate(self._scenes) if isinstance(each, replaced))
            self._show([*self._scenes[: next(reviews, None)], scene])
        self.session.notices.reply(game.notice)

    def handle(self, event: pygame.Event) -> None:
        with self._surviving_errors():
            self._window_state.handle(event)
            if event.type in NEW_SURFACE_EVENTS:
                self._painter.forget_screen()
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type in DROP_EVENTS:
                self._importer.handle(event)
            if self._inputs.handle(event):
                self._is_stale = True
            self._language.follow()

    def step(self, seconds: float) -> None:
        with self._surviving_errors():
            self._is_stale |= self.session.deliver() and self.scene.redraws_for_answers
            if self.session.friends.step(seconds):
                self._is_stale = True
                for scene in self._scenes:
                    scene.follow_friend()
            self._window_state.step(seconds)
            if not self._window_state.is_minimised:
                has_repeated = self._inputs.step(seconds)
                self._is_stale |= self._language.follow() or has_repeated or self.scene.is_moving
                self.scene.step(seconds)
                self._is_stale |= self._banner.step(seconds) | self._transition.step(seconds)
                self._narrator.step(seconds, self._banner.words)

    def draw(self, between_steps: float = 1) -> bool:
        """Paints a frame only if something has changed, and says whether it did."""
        if self._window_state.is_minimised or not (self._is_stale or self.scene.is_moving):
            return False
        self._is_stale = False
        with self._surviving_errors():
            self._paint(between_steps)
        return True

    def preload(self) -> None:
        """Uses a frame in which nothing was drawn to make a picture for the next game."""
        if self.last_canvas and not self._window_state.is_minimised:
            with self._surviving_errors():
                seats = self.session.people.current, self.session.next_game.seat
                self._preloader.prepare_one(
                    self.last_canvas, self.layout, self.session.settings.size, *seats
                )

    def _paint(self, between_steps: float) -> None:
        settings, layout, controls = self.session.settings, self.layout, self.controls()
        canvas = Canvas(
            layout.scale,
            theme_named(settings.theme),
            has_shapes=settings.disc_shapes,
            has_large_speech=settings.simple_words,
        )
        draw = partial(self._draw_on, canvas, layout, controls, between_steps)
        if not self._painter.has_painted(self.window.surface):
            draw()  # All at once, since there is no old picture to leave in view.
        elif not self._transition.finishes(
            canvas, draw, self.clock, is_moving=self.scene.is_moving
        ):
            self._is_stale = True
            return
        self._painter.paint(self.window.surface, canvas.strokes, self._transition.next_opacity())
        hovered = self.pointer and control_at(self.pointer, controls)
        self.window.show_hand(bool(hovered))
        holder = self.scene.focus.holder(controls)
        self._narrator.see(Screen(self.scene, canvas, controls, holder, hovered))
        self.last_canvas = canvas

    def _draw_on(
        self, canvas: Canvas, layout: Layout, controls: list[Control], between_steps: float
    ) -> None:
        scene, theme = self.scene, canvas.theme
        canvas.put(sprites.backdrop(self.window.surface.get_size(), theme), (0, 0))
        scene.draw_stage(canvas, layout, between_steps)
        canvas.box(layout.panel, theme.panel, 20, theme.border)
        scene.draw_info(canvas, layout)
        holder = scene.focus.holder(controls)
        has_keys, is_touch = self.device is Device.KEYBOARD, self.device is Device.TOUCH
        for control in controls:
            look = scene.focus.look(control, None if is_touch else holder, self.pointer)
            with canvas.words_kept_for(control.name):
                control.draw(canvas, look if has_keys else look._replace(shows_keys=False))
        self._banner.draw_status(canvas, layout, shows_keys=has_keys)
        if self.device.is_a_pad:
            draw_prompts(canvas, layout, controls, holder, self.device)

    def _show(self, scenes: list[Scene], *, fade: bool = True) -> None:
        if self.last_canvas:
            self._transition.start(fades=fade and not self.session.settings.reduced_motion)
        before, self._scenes, self._is_stale = self._scenes, scenes, True
        self.session.notices.reply(None)
        self.window.set_typing(self.scene.takes_text)
        before[-1].leave()
        for scene in before:
            if scene not in scenes:
                scene.close()
        self.scene.enter()

    @contextmanager
    def _surviving_errors(self) -> Iterator[None]:
        """An error is logged and told, and leads back to the menu; a run of them is fatal."""
        try:
            yield
        except AssetError:
            raise
        except Exception as error:
            self._error_times.append(self.clock())
            if len(self._error_times) == FATAL_ERRORS and self.clock() - self._error_times[0] < 1:
                raise
            self.session.notices.report(error)
            self.back_to_menu()


def _load_what_the_menu_did_without(_stop: StopSignal) -> None:
    import_every_scene()
    date(datetime.min)  # Babel reads its data on first use.
