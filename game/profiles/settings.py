"""The computer's settings and the players' choices, each saved on its own as JSON."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from game.database.database import Database
from game.database.people import FIRST, Person
from game.database.rows import BAD_ROW
from game.database.save_queue import SaveQueue
from game.play.clock import MINUTES
from game.play.game import HUMAN
from game.players.rival.skill import STRENGTHS
from game.players.roster import DEFAULT_DEPTH, DEPTHS, LEARNER, LEVELS
from game.practice.puzzle_selector import SHIPPED
from game.rules.size import SIZES, STANDARD, Size

VOLUMES = range(0, 101, 10)
SMALLEST_WINDOW = (800, 600)
LARGEST_SIDE = 16_384

Values = dict[str, Any]  # By the names of their settings.


@dataclass(frozen=True)
class Settings:
    """Those named in `CHOICES` are one player's, and the rest are shared by everyone.

    `player` and `guest` are the keys of the people last chosen. With a `rival_level` of 0, Rival
    finds the level. `show_threats` is for games, where it counts as a hint, and `study_threats`
    for reviews and analysis. A `puzzle_theme` goes before `puzzle_set`. With no `language`, it is
    the system's. `clock` is each person's minutes in a game for two, or 0. With no `relay`, it is
    the public one. `seat_key` is random, and brings this computer back to its seat in a friend's
    game. `board` is a `Size` in its written form.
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
    board: str = str(STANDARD)

    @property
    def size(self) -> Size:
        """Of the board for new games."""
        return Size.parse(self.board)


CHOICES = {
    *("opponent", "depth", "rival_level", "computer_starts", "guest", "guest_starts"),
    *("show_thinking", "show_outcomes", "show_threats", "study_threats"),
    *("puzzle_set", "puzzle_theme", "simple_words", "read_aloud", "board"),
}
SHARED_IN_A_PAIR = ("simple_words", "read_aloud")  # On if either player wants them.
_TYPES = {setting.name: setting.type for setting in fields(Settings)}
_ALLOWED = {
    "opponent": (HUMAN, *(level.name for level in LEVELS)),
    "depth": DEPTHS,
    "board": tuple(map(str, SIZES)),
    "rival_level": (0, *STRENGTHS),
    "volume": VOLUMES,
    "clock": MINUTES,
    "window_width": range(SMALLEST_WINDOW[0], LARGEST_SIDE),
    "window_height": range(SMALLEST_WINDOW[1], LARGEST_SIDE),
}


class SettingsStore:
    """A setting that is missing or makes no sense has its default."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> Settings:
        """The shared ones."""
        query = "SELECT name, value FROM settings"
        stored = self._database.read(lambda file: dict(file.execute(query)))
        return Settings(**_decoded({x: text for x, text in stored.items() if x not in CHOICES}))

    def choices(self) -> dict[str, Values]:
        """By the players' keys."""
        query = "SELECT player, name, value FROM choices"
        stored: dict[str, dict[str, str]] = {}
        for player, name, text in self._database.read(lambda file: [*file.execute(query)]):
            if name in CHOICES:
                stored.setdefault(player, {})[name] = text
        return {player: _decoded(texts) for player, texts in stored.items()}

    def save(self, changes: Values, player: str = "") -> None:
        """Any CHOICES are saved for the player with that key, unless they have been removed."""
        rows = [(name, json.dumps(value)) for name, value in changes.items()]

        def change(file: sqlite3.Connection) -> None:
            for name, text in rows:
                if name in CHOICES:
                    own = "REPLACE INTO choices SELECT ?, ?, key FROM players WHERE key = ?"
                    file.execute(own, (name, text, player))
                else:
                    file.execute("REPLACE INTO settings VALUES (?, ?)", (name, text))

        self._database.write(change)


def _decoded(texts: dict[str, str]) -> Values:
    values = {}
    for name, text in texts.items():
        with suppress(KeyError, *BAD_ROW):
            value = json.loads(text)
            if type(value) is _TYPES[name] and value in _ALLOWED.get(name, (value,)):
                values[name] = value
    return values


class Preferences:
    """The `settings` in force: the shared ones, with the choices of whoever is playing."""

    def __init__(self, store: SettingsStore, queue: SaveQueue) -> None:
        self.settings = Settings()
        self._second: Person | None = None
        self._store = store
        self._queue = queue
        self._player = FIRST
        self._stored = Settings()
        self._changed_in_this_run: Values = {}
        self._choices: dict[str, Values] = {}

    def of(self, person: Person) -> Settings:
        """As they would be if that person were playing. A guest's choices are the defaults."""
        choices = self._choices.get(person.key, {})
        return replace(self._stored, **(choices | self._changed_in_this_run))

    def switch_to(self, person: Person) -> None:
        self._player = person
        self._update()

    def share_with(self, second: Person | None) -> None:
        """Turns on their SHARED_IN_A_PAIR too, until they leave or one of those is changed."""
        self._second = second
        self._update()

    def take_in(self, stored: Settings) -> None:
        """Changes made before the saves could be read are kept."""
        self._stored = stored
        self._update()

    def take_in_choices(self, stored: dict[str, Values]) -> None:
        """A choice that this run knows already is kept."""
        for key, choices in stored.items():
            self._choices[key] = choices | self._choices.get(key, {})
        self._update()

    def override(self, **changes: Any) -> None:
        """For this run only, and for everyone until somebody chooses otherwise."""
        self._changed_in_this_run |= changes
        self._update()

    def change(self, **changes: Any) -> None:
        if changes.keys() & SHARED_IN_A_PAIR:
            self.share_with(None)
        self.change_for(self._player, **changes)

    def change_for(self, person: Person, **changes: Any) -> None:
        before = self.of(person)
        if changed := {x: value for x, value in changes.items() if value != getattr(before, x)}:
            self._apply(person, changed)
            self._queue.write(self._store.save, changed, person.key)

    def _apply(self, person: Person, changes: Values) -> None:
        own = self._choices.setdefault(person.key, {})
        for name, value in changes.items():
            self._changed_in_this_run.pop(name, None)
            (own if name in CHOICES else self._changed_in_this_run)[name] = value
        self._update()

    def _update(self) -> None:
        theirs = self._choices.get(self._second.key, {}) if self._second else {}
        wanted: Values = {name: True for name in SHARED_IN_A_PAIR if theirs.get(name)}
        self.settings = replace(self.of(self._player), **wanted)
