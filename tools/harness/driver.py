"""Works the real game through real pygame events, with a clock that only moves when told to.

The tests, the pictures and the soak all use it. Jobs run between frames, not on threads.
"""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pygame

from game.network.invitations import Address
from game.play.game import parse_opponent
from game.rules.notation import parse_moves
from game.session import Session
from game.text import catalogue
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Control
from game.ui.scenes.menu import destinations_in
from game.ui.scenes.sections import Section
from game.ui.shell.app import App
from game.ui.shell.loop import FRAME_SECONDS, Loop
from game.ui.shell.narrator import SETTLING_SECONDS
from game.ui.system.gamepads import BUTTONS
from game.ui.system.voice import Voice
from game.ui.system.window import Window
from game.workers import Worker
from tools.harness.pseudo import PSEUDO_LOCALE, Pseudo

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Transcript(Voice):
    """Writes down what would be spoken, so that nothing reaches this computer's own voice."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.lines: list[str] = []

    def say(self, words: str, *, interrupt: bool) -> None:
        self.lines.append(words)


class Driver:
    def __init__(
        self,
        saves: Path,
        seed: int = 1,
        size: tuple[int, int] | None = None,
        voice: type[Voice] = Transcript,
    ) -> None:
        self.now = 0.0
        self.runs_jobs = True
        launched = datetime.now().astimezone()
        self.session = Session(saves, Random(seed), lambda: launched + timedelta(seconds=self.now))
        # Nothing that is worked this way may reach beyond this computer. Port 9 is closed.
        self.session.friends.listen = Address("127.0.0.1", 0)
        self.session.preferences.override(relay="ws://127.0.0.1:9/v1")
        self.window = Window(self.session.settings)
        self.voice = voice(self.session.workers.speech)
        self.app = App(self.session, self.window, Random(seed), lambda: self.now, self.voice)
        self.app.begin()
        self.loop = Loop(self.app)
        if size:
            self.window.size = size
        self.frame()

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__.removesuffix("Scene")

    @property
    def text(self) -> str:
        """Everything that is written on the screen."""
        assert self.app.last_canvas
        return " | ".join(text for text, _, _ in self.app.last_canvas.written)

    @property
    def focus(self) -> str | None:
        """The label of the control that has it."""
        holder = self.app.scene.focus.holder(self.app.controls())
        return holder.title if holder else None

    def listen(self) -> str:
        """What has been spoken since this was last asked."""
        self.wait(SETTLING_SECONDS + FRAME_SECONDS)
        heard, self.voice.lines = " ".join(filter(None, self.voice.lines)), []
        return heard

    def close(self) -> None:
        """As the window does: whatever has not been saved by then is lost."""
        self.app.handle(pygame.Event(pygame.QUIT))
        self.app.close()
        pygame.event.clear()

    def frame(self, seconds: float = FRAME_SECONDS) -> bool:
        self.now += seconds
        has_drawn = self.loop.frame(seconds)
        if self.runs_jobs and not self.session.workers.are_idle:
            self.session.settle()
            self.post(pygame.WINDOWEXPOSED)
        return has_drawn

    def wait(self, seconds: float = 1.2) -> None:
        """Draws only the last frame, which is far quicker."""
        self.frame()
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.now += FRAME_SECONDS
            self.app.step(FRAME_SECONDS)
            if self.runs_jobs:
                self.session.settle()
        self.post(pygame.WINDOWEXPOSED)
        self.frame()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def post_drop(self, text: str) -> None:
        """As SDL reports dragged text: a line at a time, without the empty ones."""
        self.post(pygame.DROPBEGIN)
        for line in filter(None, text.splitlines()):
            self.post(pygame.DROPTEXT, text=line)
        self.post(pygame.DROPCOMPLETE)

    def post_key(self, key: str) -> None:
        *held, name = key.split("+")
        modifiers = sum(_MODIFIERS[each] for each in held)
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=modifiers)

    def press(self, *keys: str, then_wait: float = 1.2) -> None:
        for key in keys:
            self.post_key(key)
            self.wait(then_wait)

    def post_button(self, button: str, pad: int = 0) -> None:
        number = next(number for number, name in BUTTONS.items() if name == button)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, instance_id=pad, button=number)

    def push(self, *buttons: str, pad: int = 0, then_wait: float = 1.2) -> None:
        """On a controller."""
        for button in buttons:
            self.post_button(button, pad)
            self.wait(then_wait)

    def post_touch(self, *pixels: tuple[float, float]) -> None:
        """As SDL reports a finger that comes down at the first, and is lifted at the last."""
        self.post(pygame.MOUSEMOTION, pos=pixels[0], touch=True)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=pygame.BUTTON_LEFT, touch=True)
        for pixel in pixels[1:]:
            self.post(pygame.MOUSEMOTION, pos=pixel, touch=True)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=pygame.BUTTON_LEFT, touch=True)

    def tap(self, name: str, then_wait: float = 1.2) -> None:
        self.post_touch(pygame.Vector2(self.control(name).area.center) * self.app.layout.scale)
        self.wait(then_wait)

    def show_for(self, device: Device) -> None:
        """The screen as it would be if that had been used last."""
        self.app.device = device
        self.post(pygame.WINDOWEXPOSED)
        self.frame(0)

    def speak(self, language: str) -> None:
        """It may be "pseudo"."""
        self.session.preferences.change(language=language)
        self.wait(0)
        if language == "pseudo":
            catalogue.use(Pseudo(), PSEUDO_LOCALE)

    def type(self, text: str) -> None:
        """With the key events that come with each character."""
        for character in text:
            self.post(pygame.KEYDOWN, key=ord(character.lower()[0]), mod=0)
            self.post(pygame.TEXTINPUT, text=character)
        self.wait(0.1)

    def control(self, name: str) -> Control:
        """By its identity, such as "visit:History", or else by its label."""
        controls = self.app.controls()
        by_label = (control for control in controls if control.title == name)
        return next((control for control in controls if control.name == name), None) or next(
            by_label
        )

    def post_click(self, pixel: tuple[float, float]) -> None:
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)

    def click_at(self, point: tuple[float, float], then_wait: float = 1.2) -> None:
        scale = self.app.layout.scale
        self.post_click((point[0] * scale, point[1] * scale))
        self.wait(then_wait)

    def click(self, name: str, then_wait: float = 1.2) -> None:
        self.click_at(self.control(name).area.center, then_wait)

    def click_column(self, column: int, row: float = 3, then_wait: float = 1.2) -> None:
        """Columns count from 1 here, as they do on the screen."""
        self.click_at(self.app.scene.geometry(self.app.layout).centre(column - 1, row), then_wait)

    def visit(self, name: str) -> None:
        """From the menu, through the section of one of its destinations."""
        section = next(section for section in Section if name in destinations_in(section))
        self.click(f"section:{section.name.lower()}")
        if self.scene in ("Lab", "Progress", "Stars", "Learn"):
            while f"visit:{name}" not in (control.name for control in self.app.controls()):
                self.click("more")
            self.click(f"visit:{name}")

    def back_to_menu(self) -> None:
        while self.scene != "Menu":
            self.press("escape")

    def start(self, opponent: str, moves: str = "-", *, computer_starts: bool = False) -> None:
        """As the command line's --opponent does."""
        opening, chosen = parse_moves(moves, self.session.settings.size), parse_opponent(opponent)
        self.app.play(
            self.session.matches.new_game(chosen, computer_starts=computer_starts, opening=opening)
        )
        self.wait()
