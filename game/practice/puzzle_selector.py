"""Which puzzle comes next, and how the player is getting on."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from game.coach.coach import Coach
from game.coach.reasons.facts import Idea
from game.database.save_queue import SaveQueue
from game.paths import AssetError
from game.practice.exercise import Exercise, Goal, Stage, Verdict
from game.practice.puzzles import DEEPEST_PUZZLE, Attempt, Puzzle, PuzzleStore, read_shipped
from game.practice.rating import Rating
from game.practice.recall import Recall, Timing
from game.rules.position import Position

OWN, SHIPPED, DEFENCES = 0, -1, -2
SETS = (SHIPPED, *range(1, DEEPEST_PUZZLE + 1), DEFENCES, OWN)
THEMES = (Idea.OPEN_THREE, Idea.DOUBLE, Idea.STACKED, Idea.CHAIN, Idea.SET_UP, Idea.ZUGZWANG)
ATTEMPTS_BEFORE_RETURN = 3
DAILY_DEPTHS = range(2, 5)
SETTLED_TRIES = 20  # Before that, luck can lift a rating.

Loaded = tuple[list[Puzzle], list[Puzzle], list[Attempt], dict[int, Timing]]


class PuzzleSelector:
    """Most sets are numbered by how many moves their wins take. OWN holds the player's mistakes,
    and SHIPPED all the rest. Each of THEMES names a set as well.

    The `rating` follows from the first try at each shipped puzzle, and is not stored.
    """

    def __init__(
        self, store: PuzzleStore, recall: Recall, queue: SaveQueue, warn: Callable[[str], None]
    ) -> None:
        self.is_loaded = False
        self.on_change: Callable[[], object] = lambda: None
        self.rating = Rating()
        self.best_points = self.streak = self.best_streak = self.successes = 0
        self._store = store
        self._recall = recall
        self._queue = queue
        self._warn = warn
        self._sets: dict[int | Idea, dict[int, Puzzle]] = defaultdict(dict)
        self._dailies: list[Puzzle] = []
        self._attempts = 0
        self._last_attempt: dict[int, int] = {}
        self._solved: set[int] = set()

    def load(self) -> None:
        if not self.is_loaded:
            self._queue.read(self._read, self._take_in)

    def at(self, position: Position, *, is_own: bool) -> Puzzle | None:
        return self._sets[OWN if is_own else SHIPPED].get(position.key)

    def progress(self, chosen: int | Idea) -> tuple[int, int]:
        """How many of a set were solved at the last attempt, and how many it has."""
        return len(self._sets[chosen].keys() & self._solved), len(self._sets[chosen])

    def has_failed_before(self, puzzle: Puzzle) -> bool:
        key = puzzle.position.key
        return key in self._last_attempt and key not in self._solved

    def daily(self, day: date) -> Puzzle | None:
        return self._dailies[day.toordinal() % len(self._dailies)] if self._dailies else None

    def mistakes_due(self, day: date | None = None) -> list[Puzzle]:
        """The newest first, since its game is still fresh in the mind."""
        own, recall = self._sets[OWN], self._recall
        due = {*recall.due_among(own, day)}
        return [own[key] for key in reversed(own) if key in due or not recall.is_seen(key)]

    def next_rated(self) -> Puzzle | None:
        """One that they have not tried, while there are any."""
        return self.next_in(SHIPPED, self._last_attempt) or self.next_in(SHIPPED)

    def next_in(self, chosen: int | Idea, without: Collection[int] = ()) -> Puzzle | None:
        """First a puzzle that was failed a few tries ago, then one that is new or due, then one
        just failed, then one solved. Of equals, the nearest to their rating."""
        puzzles = self._sets[chosen]
        due = {*self._recall.due_among(puzzles)}

        def priority(key: int) -> int:
            if key in self._solved:
                return 1 if key in due else 3
            if key not in self._last_attempt:
                return 1
            waited = self._attempts - self._last_attempt[key]
            return 0 if waited >= ATTEMPTS_BEFORE_RETURN else 2

        def order(key: int) -> tuple[int, float]:
            return priority(key), abs(puzzles[key].level - self.rating.level)

        keys = [key for key in puzzles if key not in without]
        return puzzles[min(keys, key=order)] if keys else None

    def record(self, puzzle: Puzzle, verdict: Verdict) -> None:
        attempt = Attempt(puzzle.position.key, verdict)
        self._count(attempt)
        self._queue.write(self._store.add_attempt, attempt)
        if puzzle.is_own:
            self._recall.record(attempt.key, verdict)

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        fresh = {x.position.key: x for x in puzzles if x.position.key not in self._sets[OWN]}
        if fresh:
            self._sets[OWN] |= fresh
            self._queue.write(self._store.add_own, list(fresh.values()))
            self.on_change()

    def drop_own(self, positions: Sequence[Position]) -> None:
        """The order of moves must match too, since another game may have reached the board."""
        self._sets[OWN] = {k: x for k, x in self._sets[OWN].items() if x.position not in positions}
        self._queue.write(self._store.drop_own, positions)

    def _read(self) -> Loaded:
        saved = self._store.own(), self._store.attempts(), self._recall.store.timings()
        try:
            return read_shipped(), *saved
        except AssetError as error:
            self._warn(error.args[0])
            return [], *saved

    def _take_in(self, loaded: Loaded) -> None:
        if self.is_loaded:
            return
        shipped, own, attempts, timings = loaded
        for puzzle in shipped:
            key = puzzle.position.key
            self._sets[SHIPPED][key] = self._sets[puzzle.wins_in or DEFENCES][key] = puzzle
            if puzzle.theme:
                self._sets[puzzle.theme][key] = puzzle
        # Mixed in a way that is the same on every machine.
        dailies = (each for each in shipped if each.wins_in in DAILY_DEPTHS)
        self._dailies = sorted(dailies, key=lambda each: zlib.crc32(bytes(each.position.moves)))
        self._sets[OWN] = {puzzle.position.key: puzzle for puzzle in own} | self._sets[OWN]
        for attempt in attempts:
            self._count(attempt)
        self._recall.take_in(timings)
        self.is_loaded = True
        self.on_change()

    def _count(self, attempt: Attempt) -> None:
        key, verdict = attempt
        if key not in self._last_attempt and (puzzle := self._sets[SHIPPED].get(key)):
            before, self.rating = self.rating, self.rating.after(puzzle.level, verdict.value)
            if verdict is Verdict.NUDGED:  # Asking for a nudge is never punished.
                self.rating = self.rating._replace(level=max(self.rating.level, before.level))
            if self.rating.tries >= SETTLED_TRIES:
                self.best_points = max(self.best_points, self.rating.points)
        self._attempts += 1
        self._last_attempt[key] = self._attempts
        if verdict is Verdict.FAILED:
            self._solved.discard(key)
            self.streak = 0
        else:
            self._solved.add(key)
            self.streak += 1
            self.successes += 1
        self.best_streak = max(self.best_streak, self.streak)


class PuzzleRun:
    """Working through a set. `puzzle` is None until the puzzles are read, or if there are none."""

    def __init__(self, selector: PuzzleSelector, coach: Coach, chosen: int | Idea) -> None:
        self.selector = selector
        self.chosen = chosen if chosen in (*SETS, *THEMES) else SETS[0]
        self.puzzle: Puzzle | None = None
        self.is_returning = False
        self.exercise = Exercise(Position(), coach)
        self._coach = coach
        self._skipped: set[int] = set()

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

    def skip(self) -> None:
        if self.puzzle:
            self._skipped.add(self.puzzle.position.key)
        self.next()

    def next(self) -> None:
        self.exercise.pause()
        selector = self.selector
        passed = self._skipped | ({self.puzzle.position.key} if self.puzzle else set())
        self.puzzle = selector.next_in(self.chosen, passed) if selector.is_loaded else None
        if self.puzzle is None and passed:  # Round again.
            self.puzzle, self._skipped = selector.next_in(self.chosen), set()
        if self.puzzle is None:
            self.is_returning = False
            self.exercise = Exercise(Position(), self._coach, Goal.AVOID_LOSS)
            return
        self.is_returning = selector.has_failed_before(self.puzzle)
        self.exercise = self.puzzle.exercise(self._coach, partial(selector.record, self.puzzle))
        self.exercise.resume()

    def _begin_if_waiting(self) -> None:
        if self.puzzle is None:
            self.next()
