"""Sound effects. With no audio device, or no sound files, the game plays on in silence."""

import io
from collections.abc import Callable

import pygame

from game import paths
from game.rules.bitboard import HEIGHT
from game.storage.settings import Settings

NAMES = ("win", "loss", "draw", "refuse", "press", "spill", "award")
LANDINGS = tuple(f"land-{rows}" for rows in range(1, HEIGHT + 1))


class Speaker:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def switch_on(self, warn: Callable[[str], None]) -> None:
        try:
            pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):
            return
        try:
            self._sounds = {name: _load(f"sounds/{name}.wav") for name in NAMES + LANDINGS}
        except paths.AssetError as error:
            warn(str(error))

    def play(self, name: str) -> None:
        settings = self._settings()
        if name in self._sounds and settings.volume and not settings.muted:
            # Loudness is heard roughly as the square root of the amplitude.
            self._sounds[name].set_volume(max((settings.volume / 100) ** 2, 0.02))
            self._sounds[name].play()


def _load(name: str) -> pygame.Sound:
    try:
        return pygame.Sound(file=io.BytesIO(paths.read_asset(name)))
    except pygame.error as error:
        raise paths.AssetError(name, "is damaged") from error
