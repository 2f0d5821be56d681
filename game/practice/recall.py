"""Spaced repetition: when each opening card, and each of a player's own mistakes, comes back."""

import operator
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from game.database.owner import Owner
from game.database.save_queue import SaveQueue
from game.practice.exercise import Verdict
from game.text.catalogue import Plural

LONGEST_GAP = 180
KNOWN_FOR = 3  # Days of stability. It takes a right answer on a later day to reach that.
# Flying west can put the date back by this much. Anything later was saved under a wrong clock.
DATE_SLACK = timedelta(days=1)

_RATINGS = {Verdict.FAILED: "Again", Verdict.NUDGED: "Hard", Verdict.SOLVED: "Good"}
_BAD_TIMINGS = Plural(
    "{n} saved repetition cannot be read.", "{n} saved repetitions cannot be read."
)


class Timing(NamedTuple):
    """`stability` and `difficulty` are those of FSRS. It was last asked on the day `asked`."""

    stability: float
    difficulty: float
    asked: date
    due: date


class RecallStore:
    """One person's timings for one `deck`, by their positions' keys."""

    def __init__(self, owner: Owner, deck: str) -> None:
        self._owner = owner
        self._deck = deck

    def timings(self) -> dict[int, Timing]:
        query = f"""SELECT rowid, key, stability, difficulty, asked, due FROM repetitions
            WHERE player = :me AND deck = '{self._deck}'"""
        return dict(self._owner.rows(_BAD_TIMINGS, query, _timing_of))

    def put(self, key: int, timing: Timing) -> None:
        stability, difficulty, asked, due = timing
        row = self._deck, key, stability, difficulty, str(asked), str(due)
        insert = "REPLACE INTO repetitions VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (*row, me)))


class Recall:
    """It counts in whole local days, so that no hour or time zone matters."""

    def __init__(self, store: RecallStore, queue: SaveQueue, now: Callable[[], datetime]) -> None:
        self.store = store
        self._queue = queue
        self._now = now
        self._timings: dict[int, Timing] = {}

    @property
    def count(self) -> int:
        return len(self._timings)

    def take_in(self, timings: dict[int, Timing]) -> None:
        self._timings = timings | self._timings

    def is_seen(self, key: int) -> bool:
        return key in self._timings

    def is_known(self, key: int) -> bool:
        return key in self._timings and self._timings[key].stability >= KNOWN_FOR

    def due_among(self, keys: Iterable[int], day: date | None = None) -> list[int]:
        """Those due on that day, or today, in the order given. An unseen key is never due."""
        day = day or self._now().date()
        timings = ((key, self._timings[key]) for key in keys if key in self._timings)
        return [key for key, x in timings if x.due <= day or x.asked - day > DATE_SLACK]

    def record(self, key: int, verdict: Verdict) -> None:
        import fsrs  # The first frame need not wait for this.

        scheduler = fsrs.Scheduler(
            learning_steps=(),
            relearning_steps=(),
            maximum_interval=LONGEST_GAP,
            enable_fuzzing=False,
        )
        day, card = self._now().date(), fsrs.Card(card_id=key)
        if old := self._timings.get(key):
            card.state, card.last_review = fsrs.State.Review, _midnight(min(old.asked, day))
            card.stability, card.difficulty = old.stability, old.difficulty
        card, _log = scheduler.review_card(card, fsrs.Rating[_RATINGS[verdict]], _midnight(day))
        assert card.stability
        assert card.difficulty
        self._timings[key] = Timing(card.stability, card.difficulty, day, card.due.date())
        self._queue.write(self.store.put, key, self._timings[key])


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def _timing_of(
    key: int, stability: float, difficulty: float, asked: str, due: str
) -> tuple[int, Timing]:
    if not (0 < stability < 1e6 and 1 <= difficulty <= 10):
        raise ValueError("FSRS never gives that")
    days = date.fromisoformat(asked), date.fromisoformat(due)
    return operator.index(key), Timing(stability, difficulty, *days)
