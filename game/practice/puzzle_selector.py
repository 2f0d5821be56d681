"""Which puzzle comes next, and how the player is getting on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.coach.coach import Coach
from game.coach.reasons.facts import Idea
from game.database.save_queue import SaveQueue
from game.paths import AssetError
from game.practice.exercise import Exercise, Goal, Stage
from game.practice.puzzles import (
    DEEPEST_PUZZLE,
    Attempt,
    Puzzle,
    PuzzleStore,
    read_shipped,
    read_themes,
)
from game.rules.position import Position

OWN = 0
SETS = (*range(2, DEEPEST_PUZZLE + 1), OWN)
THEMES = (Idea.OPEN_THREE, Idea.DOUBLE, Idea.STACKED, Idea.CHAIN, Idea.SET_UP, Idea.ZUGZWANG)
ATTEMPTS_BEFORE_RETURN = 3

Loaded = tuple[list[Puzzle], list[Puzzle], list[Attempt]]


class PuzzleSelector:
    """Sets are numbered by how many moves their wins take; OWN holds the player's mistakes.
    Each of THEMES names a set as well.
    """

    def __init__(self, store: PuzzleStore, queue: SaveQueue, warn: Callable[[str], None]) -> None:
        self.is_loaded = False
        self.on_change: Callable[[], object] = lambda: None
        self._store = store
        self._queue = queue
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
            self._queue.read(self._read, self._fill)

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
        self._queue.write(self._store.add_attempt, attempt)

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        fresh = {x.position.key: x for x in puzzles if x.position.key not in self._sets[OWN]}
        if fresh:
            self._sets[OWN] |= fresh
            self._queue.write(self._store.add_own, list(fresh.values()))
            self.on_change()

    def _read(self) -> Loaded:
        own, attempts, shipped = self._store.own(), self._store.attempts(), []
        try:
            shipped = [each.puzzle for each in read_shipped()]
            self._themes = read_themes()
        except AssetError as error:
            self._warn(error.args[0])
        return shipped, own, attempts

    def _fill(self, loaded: Loaded) -> None:
        if self.is_loaded:
            return
        shipped, own, attempts = loaded
        for puzzle in shipped:
            self._sets.setdefault(puzzle.wins_in, {})[puzzle.position.key] = puzzle
            if theme := self.theme_of(puzzle):
                self._sets.setdefault(theme, {})[puzzle.position.key] = puzzle
        self._sets[OWN] = {puzzle.position.key: puzzle for puzzle in own} | self._sets[OWN]
        for attempt in attempts:
            self._note(attempt)
        self.is_loaded = True
        self.on_change()

    def _note(self, attempt: Attempt) -> None:
        self._last_attempt[attempt.key] = len(self._attempts)
        self._attempts.append(attempt)

    def _is_solved(self, key: int) -> bool:
        return key in self._last_attempt and self._attempts[self._last_attempt[key]].is_solved

    def _streaks(self) -> list[int]:
        runs = groupby(attempt.is_solved for attempt in self._attempts)
        return [len(list(run)) for is_solved, run in runs if is_solved]


class PuzzleRun:
    """Working through a set. `puzzle` is None until the puzzles are read, or if there are none."""

    def __init__(self, selector: PuzzleSelector, coach: Coach, chosen: int | Idea) -> None:
        self.selector = selector
        self.chosen = chosen if chosen in (*SETS, *THEMES) else SETS[0]
        self.puzzle: Puzzle | None = None
        self.is_returning = False
        self.exercise = Exercise(Position(), coach)
        self._coach = coach

    @property
    def will_come_back(self) -> bool:
        """Whether the puzzle has been solved, but not at the first try."""
        if self.puzzle is None or self.exercise.stage is not Stage.SOLVED:
            return False
        return self.selector.has_failed_before(self.puzzle)

    def resume(self) -> None:
        self.selector.on_change = self._begin_if_waiting
        self.selector.load()
        if self.puzzle:
            self.exercise.resume()
        self._begin_if_waiting()

    def pause(self) -> None:
        self.selector.on_change = lambda: None
        self.exercise.pause()

    def change_set(self, chosen: int | Idea) -> None:
        self.chosen = chosen
        self.next()

    def next(self) -> None:
        self.exercise.pause()
        selector = self.selector
        self.puzzle = selector.next_in(self.chosen, self.puzzle) if selector.is_loaded else None
        if self.puzzle is None:
            self.is_returning = False
            self.exercise = Exercise(Position(), self._coach, Goal.AVOID_LOSS)
            return
        self.is_returning = selector.has_failed_before(self.puzzle)
        goal = Goal.FASTEST_WIN if self.puzzle.wins_in else Goal.AVOID_LOSS
        record = partial(selector.record, self.puzzle)
        self.exercise = Exercise(self.puzzle.position, self._coach, goal, on_verdict=record)
        self.exercise.resume()

    def _begin_if_waiting(self) -> None:
        if self.puzzle is None:
            self.next()
