"""Which puzzle comes next, and how the player is getting on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.coach.moments import DEEPEST_PUZZLE
from game.coach.reasons.facts import Idea
from game.database.database import UnusableError
from game.engine.stop import StopSignal
from game.paths import AssetError
from game.practice.puzzle_store import Attempt, Puzzle, PuzzleStore
from game.practice.shipped import read_shipped, read_themes
from game.workers import Worker

OWN = 0
SETS = (*range(2, DEEPEST_PUZZLE + 1), OWN)
THEMES = (Idea.OPEN_THREE, Idea.DOUBLE, Idea.STACKED, Idea.CHAIN, Idea.SET_UP, Idea.ZUGZWANG)
ATTEMPTS_BEFORE_RETURN = 3

Loaded = tuple[list[Puzzle], list[Puzzle], list[Attempt]]


class PuzzleShelf:
    """Sets are numbered by how many moves their wins take; OWN holds the player's mistakes.
    Each of THEMES names a set as well.

    It `is_behind` while the player's progress cannot be read.
    """

    def __init__(self, store: PuzzleStore, saving: Worker, warn: Callable[[str], None]) -> None:
        self.is_loaded = self.is_behind = False
        self.on_change: Callable[[], object] | None = None
        self._store = store
        self._saving = saving
        self._warn = warn
        self._sets: dict[int | Idea, dict[int, Puzzle]] = {each: {} for each in (*SETS, *THEMES)}
        self._themes: dict[int, Idea] = {}
        self._attempts: list[Attempt] = []
        self._last_attempt: dict[int, int] = {}

    @property
    def streak(self) -> int:
        return self._streaks()[-1] if self._attempts and self._attempts[-1].is_solved else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    def load(self) -> None:
        if not self.is_loaded:
            self._saving.submit(self._read, partial(self._fill, len(self._attempts)))

    def refresh(self) -> None:
        if self.is_behind:
            self._saving.submit(self._read, partial(self._fill, len(self._attempts)))

    def theme_of(self, puzzle: Puzzle) -> Idea | None:
        return self._themes.get(puzzle.position.key)

    def progress(self, number: int | Idea) -> tuple[int, int]:
        """How many of a set were solved at the last attempt, and how many it has."""
        return sum(map(self._is_solved, self._sets[number])), len(self._sets[number])

    def has_failed_before(self, puzzle: Puzzle) -> bool:
        key = puzzle.position.key
        return key in self._last_attempt and not self._is_solved(key)

    def next_in(self, number: int | Idea, after: Puzzle | None = None) -> Puzzle | None:
        """First a failed one that has waited, then a new one, a failed one, and a solved one."""
        keys = list(self._sets[number])
        if after and after.position.key in keys:
            # Start from the one after it, so that skipping works its way through the set.
            at = keys.index(after.position.key)
            keys = keys[at + 1 :] + keys[:at] or keys

        def turn(key: int) -> int:
            if key not in self._last_attempt:
                return 1
            if self._is_solved(key):
                return 3
            waited = len(self._attempts) - 1 - self._last_attempt[key]
            return 0 if waited >= ATTEMPTS_BEFORE_RETURN else 2

        return self._sets[number][min(keys, key=turn)] if keys else None

    def record(self, puzzle: Puzzle, is_solved: bool) -> None:
        attempt = Attempt(puzzle.position.key, is_solved)
        self._note(attempt)
        self._saving.submit(lambda _stop: self._store.add_attempt(attempt))

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        fresh = {x.position.key: x for x in puzzles if x.position.key not in self._sets[OWN]}
        if fresh:
            self._sets[OWN] |= fresh
            self._saving.submit(lambda _stop: self._store.add_own(list(fresh.values())))
            self._tell_of_change()

    def _read(self, _stop: StopSignal) -> tuple[Loaded, bool]:
        """And whether the saves could be read."""
        shipped: list[Puzzle] = []
        try:
            shipped = [each.puzzle for each in read_shipped()]
            self._themes = read_themes()
        except AssetError as error:
            self._warn(error.args[0])
        try:
            return (shipped, *self._store.progress()), True
        except UnusableError:
            return (shipped, [], []), False

    def _fill(self, attempts_when_asked: int, answer: tuple[Loaded, bool]) -> None:
        if self.is_loaded and not self.is_behind:
            return
        (shipped, own, attempts), has_progress = answer
        for puzzle in shipped:
            self._sets.setdefault(puzzle.wins_in, {})[puzzle.position.key] = puzzle
            if theme := self.theme_of(puzzle):
                self._sets.setdefault(theme, {})[puzzle.position.key] = puzzle
        self._sets[OWN] = {puzzle.position.key: puzzle for puzzle in own} | self._sets[OWN]
        if has_progress:
            attempts += self._attempts[attempts_when_asked:]
            self._attempts, self._last_attempt = [], {}
            for attempt in attempts:
                self._note(attempt)
        self.is_loaded, self.is_behind = True, not has_progress
        self._tell_of_change()

    def _tell_of_change(self) -> None:
        if self.on_change:
            self.on_change()

    def _note(self, attempt: Attempt) -> None:
        self._last_attempt[attempt.key] = len(self._attempts)
        self._attempts.append(attempt)

    def _is_solved(self, key: int) -> bool:
        return key in self._last_attempt and self._attempts[self._last_attempt[key]].is_solved

    def _streaks(self) -> list[int]:
        runs = groupby(attempt.is_solved for attempt in self._attempts)
        return [len(list(run)) for is_solved, run in runs if is_solved]
