"""One person's Today: its plan, how far they have come, and their streak."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date, datetime, timedelta
from functools import partial

from game.coach.coach import Coach
from game.database.save_queue import Fetched, SaveQueue
from game.play.game import Game
from game.players.rival.player_level import PlayerLevel
from game.practice.chapters import Chapter
from game.practice.days import Day, DayStore, streak_on, streaks
from game.practice.plan import Kind, Plan
from game.practice.planning import items_for
from game.practice.rating import PLACING_TRIES
from game.practice.run import Practice, Run
from game.rules.position import Outcome

CUT_SHORT_AFTER = timedelta(minutes=8)
HIGHEST_PLACEMENT = 20  # A few lucky puzzles should not lead to a nearly perfect opponent.


class Today:
    """A day's plan is fixed when it is begun, and a run that passes midnight stays with its day.

    `load` is enough for the streak and `is_waiting`. A plan needs `prepare`.
    """

    def __init__(
        self,
        store: DayStore,
        queue: SaveQueue,
        practice: Practice,
        level: PlayerLevel,
        read_weak_spot: Callable[[], Chapter | None],
        now: Callable[[], datetime],
    ) -> None:
        self.is_loaded = False
        self._now = now
        self._store = store
        self._queue = queue
        self.practice = practice
        self._level = level
        # In a tuple, since None would mean that it has not been read yet.
        self._weak_spot = Fetched(queue, lambda: (read_weak_spot(),))
        self._days: dict[date, Day] = {}
        self._begun: Day | None = None
        self._begun_at = now()
        self._last_game: str | None = None

    @property
    def is_prepared(self) -> bool:
        return self.is_loaded and self.practice.is_loaded and self._weak_spot.answer is not None

    @property
    def is_waiting(self) -> bool:
        day = self._days.get(self.date_now())
        return self.is_loaded and (day is None or day.plan.next is not None)

    @property
    def dates_done(self) -> set[date]:
        return {each for each, day in self._days.items() if day.counts}

    @property
    def streak(self) -> int:
        return streak_on(self.date_now(), self.dates_done)

    @property
    def best_streak(self) -> int:
        return max(map(len, streaks(self.dates_done)), default=0)

    @property
    def rival_starts(self) -> bool:
        """On every second day that is begun."""
        return len(self._days) % 2 == 0

    def date_now(self) -> date:
        return self._now().date()

    def load(self) -> None:
        self._queue.read(self._store.days, self._take_in)

    def prepare(self) -> None:
        self.load()
        self._weak_spot.refresh()
        self.practice.load()

    def day(self, when: date | None = None) -> Day:
        """That day, or today: as it was begun, or else as it would be planned now."""
        when = when or self.date_now()
        points, level = self.practice.puzzles.rating.points, self._level.strength
        return self._days.get(when) or Day(when, self._plan_for(when), points, level)

    def begin(self, coach: Coach) -> Run:
        self._set_rivals_level()
        day = self._begun = self.day()
        self._days[day.date], self._begun_at = day, self._now()
        self._take_result(day)
        return Run(day.plan, self.practice, coach, partial(self._take_result, day))

    def take_game(self, game: Game) -> None:
        """Any finished game against Rival will do, so that one can be continued from the menu."""
        if not (game.outcome and game.computer and game.computer.level.has_strengths):
            return
        for day in (self._days.get(self.date_now()), self._begun):
            if day and day.counts and day.plan.next and not game.is_practice:
                day.plan.results.append(game.outcome is Outcome.WON)
                self._begun, self._last_game = day, game.stamp
                self._take_result(day)
                return

    def day_ended_by(self, game: Game) -> Day | None:
        return self._begun if game.stamp == self._last_game else None

    def _plan_for(self, when: date, *, has_placed: bool = False) -> Plan:
        (weak_spot,) = self._weak_spot.answer or (None,)
        return Plan(items_for(when, self.practice, weak_spot, has_placed=has_placed))

    def _take_result(self, day: Day) -> None:
        plan, done = day.plan, len(day.plan.results)
        kinds = [item.kind for item in plan.items]
        if done and done == kinds.count(Kind.PLACING):  # The rest can now suit their level.
            plan.items[done:] = self._plan_for(day.date, has_placed=True).items
            self._set_rivals_level()
        if self._now() - self._begun_at > CUT_SHORT_AFTER:
            plan.cut_short()
        self._queue.write(self._store.put, deepcopy(day))

    def _set_rivals_level(self) -> None:
        """Rival starts at their puzzle rating, unless it has played them already."""
        rating = self.practice.puzzles.rating
        if rating.tries >= PLACING_TRIES and self._level.is_unknown:
            level = min(round(rating.level), HIGHEST_PLACEMENT)
            self._level.take_in([], level)
            self._queue.write(self._store.place, level)

    def _take_in(self, days: list[Day]) -> None:
        for day in days:
            mine = self._days.setdefault(day.date, day)
            if len(day.plan.results) > len(mine.plan.results):
                self._days[day.date] = day
        self.is_loaded = True
