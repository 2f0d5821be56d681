"""The player's choices, each saved on its own as JSON."""

import json
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from game.database.database import Database
from game.database.rows import BAD_ROW
from game.database.save_queue import SaveQueue
from game.play.clock import MINUTES
from game.play.game import HUMAN
from game.players.rival.skill import STRENGTHS
from game.players.roster import DEFAULT_DEPTH, DEPTHS, LEARNER, LEVELS
from game.practice.puzzle_selector import SHIPPED

VOLUMES = range(0, 101, 10)
SMALLEST_WINDOW = (800, 600)
LARGEST_SIDE = 16_384


@dataclass(frozen=True)
class Settings:
    """Shared by everyone. `player` and `guest` are the keys of the people last chosen.

    `rival_level` holds only for the person whose key is `rival_picker`. At 0, and for everyone
    else, Rival finds the level. `show_threats` is for games, where it counts as a hint, and
    `study_threats` for reviews and analysis. A `puzzle_theme` goes before `puzzle_set`. With no
    `language`, it is the system's. `clock` is each person's minutes in a game for two, or 0.
    With no `relay`, it is the public one. `seat_key` is random, and brings this computer back to
    its seat in a friend's game.
    """

    opponent: str = LEARNER.name
    depth: int = DEFAULT_DEPTH
    computer_starts: bool = False
    show_thinking: bool = False
    show_outcomes: bool = False
    theme: str = "night"
    disc_shapes: bool = False
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    full_screen: bool = False
    window_width: int = 1100
    window_height: int = 720
    puzzle_set: int = SHIPPED
    player: str = ""
    guest: str = ""
    guest_starts: bool = False
    rival_level: int = 0
    rival_picker: str = ""
    show_threats: bool = False
    study_threats: bool = False
    puzzle_theme: str = ""
    language: str = ""
    clock: int = 0
    relay: str = ""
    seat_key: str = ""
    simple_words: bool = False
    read_aloud: bool = False
    by_ear: bool = False


_ALLOWED = {
    "opponent": (HUMAN, *(level.name for level in LEVELS)),
    "depth": DEPTHS,
    "rival_level": (0, *STRENGTHS),
    "volume": VOLUMES,
    "clock": MINUTES,
    "window_width": range(SMALLEST_WINDOW[0], LARGEST_SIDE),
    "window_height": range(SMALLEST_WINDOW[1], LARGEST_SIDE),
}


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> Settings:
        """A setting that is missing or makes no sense has its default."""
        query = "SELECT name, value FROM settings"
        stored = self._database.read(lambda file: dict(file.execute(query)))
        chosen = {}
        for setting in fields(Settings):
            with suppress(KeyError, *BAD_ROW):
                value = json.loads(stored[setting.name])
                if type(value) is setting.type and value in _ALLOWED.get(setting.name, (value,)):
                    chosen[setting.name] = value
        return Settings(**chosen)

    def save(self, changes: dict[str, str | int]) -> None:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        replace = "REPLACE INTO settings VALUES (?, ?)"
        self._database.write(lambda file: file.executemany(replace, rows))


class Preferences:
    """The `settings` in force."""

    def __init__(self, store: SettingsStore, queue: SaveQueue) -> None:
        self.settings = Settings()
        self._store = store
        self._queue = queue
        self._changed_in_this_run: dict[str, Any] = {}

    def take_in(self, stored: Settings) -> None:
        """What was chosen while the saves could not be read stands."""
        self.settings = replace(stored, **self._changed_in_this_run)

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self.settings = replace(self.settings, **changes)
        self._changed_in_this_run |= changes

    def change(self, **changes: Any) -> None:
        changed = {k: value for k, value in changes.items() if value != getattr(self.settings, k)}
        self.override(**changed)
        if changed:
            self._queue.write(self._store.save, changed)
