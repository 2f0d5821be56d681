"""The exercises of the course that have been solved, by their positions' keys."""

import operator

from game.database.faults import Kept
from game.database.owner import Owner


class CourseStore:
    """One person's."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def solved(self) -> list[int]:
        query = "SELECT rowid, key FROM solved_exercises WHERE player = :me"
        return self._owner.rows(Kept.EXERCISE, query, operator.index)

    def add(self, key: int) -> None:
        insert = "INSERT OR IGNORE INTO solved_exercises VALUES (?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (key, me)))
