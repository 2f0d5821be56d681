"""Sound effects. With no audio device, or no sound files, the game plays on in silence."""

import io
from collections.abc import Callable
from contextlib import suppress

import pygame

from game import paths
from game.profiles.settings import Settings
from game.rules.size import LARGEST
from game.ui.drawing.switching import switching_quickly

NAMES = ("win", "loss", "draw", "refuse", "press", "spill", "award")
LANDINGS = tuple(f"land-{rows}" for rows in range(1, LARGEST.height + 1))
ALL_NAMES = NAMES + LANDINGS
FAR_EAR_LOSS = 0.8  # Not all of it, for whoever hears with one ear.


class Speaker:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound | None] = {}
        self._warn: Callable[[str], None] | None = None

    def switch_on(self, warn: Callable[[str], None]) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(buffer=512)
            self._warn = warn

    def prepare(self, name: str) -> pygame.Sound | None:
        """Only the first fault is told: a lost folder would otherwise mean a dozen notices."""
        if self._warn and name not in self._sounds:
            try:
                self._sounds[name] = _load(f"sounds/{name}.wav")
            except paths.AssetError as error:
                if None not in self._sounds.values():
                    self._warn(error.args[0])
                self._sounds[name] = None
        return self._sounds.get(name)

    def play(self, name: str, across: float = 0.5) -> None:
        """`across` is where it comes from: 0 is the left, and 1 the right."""
        settings = self._settings()
        if settings.volume and not settings.muted and (sound := self.prepare(name)):
            # Loudness is heard roughly as the square root of the amplitude.
            sound.set_volume(max((settings.volume / 100) ** 2, 0.02))
            if channel := sound.play():
                far_ear = 1 - FAR_EAR_LOSS * abs(2 * across - 1)
                channel.set_volume(*((1, far_ear) if across < 0.5 else (far_ear, 1)))


@switching_quickly()
def _load(name: str) -> pygame.Sound:
    try:
        return pygame.Sound(file=io.BytesIO(paths.read_asset(name)))
    except pygame.error as error:
        raise paths.AssetError(name) from error
