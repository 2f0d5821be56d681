"""The days on which a player began Today, and the streak that they make."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from game.database.owner import Owner
from game.database.rows import whole_number
from game.players.rival.skill import STRENGTHS
from game.practice.plan import Item, Kind, Plan
from game.practice.recall import DATE_SLACK
from game.text.catalogue import Plural

LONGEST_STREAK_GAP = timedelta(days=2)  # One missed day is forgiven.
_BAD_DAYS = Plural("{n} saved day cannot be read.", "{n} saved days cannot be read.")


@dataclass
class Day:
    """`points` and `level` are the puzzle rating and Rival's level as it began."""

    date: date
    plan: Plan
    points: int
    level: int

    @property
    def counts(self) -> bool:
        """Whether it counts for the streak. The game may be left out, since it can be long."""
        return self.plan.next is None or self.plan.next.kind is Kind.GAME


def streaks(dates: Iterable[date]) -> list[list[date]]:
    runs: list[list[date]] = []
    for day in sorted(dates):
        if not runs or day - runs[-1][-1] > LONGEST_STREAK_GAP:
            runs.append([])
        runs[-1].append(day)
    return runs


def streak_on(day: date, dates: Iterable[date]) -> int:
    runs = streaks(each for each in dates if each - day <= DATE_SLACK)
    return len(runs[-1]) if runs and day - runs[-1][-1] <= LONGEST_STREAK_GAP else 0


class DayStore:
    """One person's days, and the level at which Today placed them."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def days(self) -> list[Day]:
        query = "SELECT rowid, date, items, results, points, level FROM days WHERE player = :me"
        return self._owner.rows(_BAD_DAYS, query, _day_of)

    def put(self, day: Day) -> None:
        """Unless another window has come further through the same day."""
        items = " ".join(f"{item.kind.value}:{item.subject}" for item in day.plan.items)
        results = "".join(str(int(result)) for result in day.plan.results)
        row = str(day.date), items, results, day.points, day.level
        insert = """INSERT INTO days VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player, date)
            DO UPDATE SET items = excluded.items, results = excluded.results
            WHERE length(excluded.results) >= length(results)"""
        self._owner.write(lambda file, me: file.execute(insert, (*row, me)))

    def placement(self) -> int | None:
        """The level at which Rival began, if Today found that before their first game with it."""
        query = "SELECT rowid, level FROM placements WHERE player = :me"
        return next(iter(self._owner.rows(_BAD_DAYS, query, _level_of)), None)

    def place(self, level: int) -> None:
        insert = "INSERT OR IGNORE INTO placements VALUES (?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (level, me)))


def _level_of(level: int) -> int:
    return whole_number(level, STRENGTHS[0], STRENGTHS[-1])


def _day_of(day: str, items: str, results: str, points: int, level: int) -> Day:
    named = (word.split(":") for word in items.split())
    plan = Plan([Item(Kind(kind), subject) for kind, subject in named], [x == "1" for x in results])
    return Day(date.fromisoformat(day), plan, whole_number(points, 0, 10_000), _level_of(level))
