"""One person's way through the course."""

import operator
from collections.abc import Callable
from functools import partial
from itertools import chain

from game.coach.coach import Coach
from game.database.owner import Owner
from game.database.save_queue import SaveQueue
from game.paths import AssetError
from game.practice.chapters import Chapter
from game.practice.exercise import Exercise, Verdict
from game.practice.syllabus import Syllabus, Task, read_syllabus
from game.rules.position import Position
from game.text.catalogue import Plural

_BAD_EXERCISES = Plural(
    "{n} solved exercise cannot be read.", "{n} solved exercises cannot be read."
)


class CourseStore:
    """The exercises that one person has solved, by their positions' keys."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def solved(self) -> list[int]:
        query = "SELECT rowid, key FROM solved_exercises WHERE player = :me"
        return self._owner.rows(_BAD_EXERCISES, query, operator.index)

    def add(self, key: int) -> None:
        insert = "INSERT OR IGNORE INTO solved_exercises VALUES (?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (key, me)))


class Course:
    """`syllabus` is None until it has been read, and for good if its file is damaged."""

    def __init__(self, store: CourseStore, queue: SaveQueue, warn: Callable[[str], None]) -> None:
        self.is_loaded = False
        self.syllabus: Syllabus | None = None
        self._store = store
        self._queue = queue
        self._warn = warn
        self._solved: set[int] = set()

    @property
    def next_chapter(self) -> Chapter | None:
        """The first that has an exercise left."""
        return next((each for each in Chapter if not self.is_complete(each)), None)

    def load(self) -> None:
        self._queue.read(self._read, self._take_in)

    def tasks_of(self, chapter: Chapter) -> list[Task]:
        return self.syllabus.tasks_of(chapter) if self.syllabus else []

    def tasks_left(self, chapter: Chapter) -> list[Task]:
        return [task for task in self.tasks_of(chapter) if not self.is_solved(task)]

    def task_at(self, position: Position) -> Task | None:
        tasks = self.syllabus.tasks if self.syllabus else []
        return next((task for task in tasks if task.position == position), None)

    def is_solved(self, task: Task) -> bool:
        return task.position.key in self._solved

    def is_complete(self, chapter: Chapter) -> bool:
        solved, total = self.progress(chapter)
        return solved == total > 0

    def progress(self, *chapters: Chapter) -> tuple[int, int]:
        """How many of their exercises have been solved, and how many they have."""
        tasks = [task for chapter in chapters for task in self.tasks_of(chapter)]
        return sum(map(self.is_solved, tasks)), len(tasks)

    def exercise(
        self, task: Task, coach: Coach, on_verdict: Callable[[Verdict], object] | None = None
    ) -> Exercise:
        tick = partial(self.record, task)
        return Exercise(task.position, coach, task.goal, on_verdict=on_verdict, on_solved=tick)

    def record(self, task: Task) -> None:
        if not self.is_solved(task):
            self._solved.add(task.position.key)
            self._queue.write(self._store.add, task.position.key)

    def _read(self) -> tuple[Syllabus | None, list[int]]:
        try:
            return self.syllabus or read_syllabus(), self._store.solved()
        except AssetError as error:
            self._warn(error.args[0])
            return None, []

    def _take_in(self, read: tuple[Syllabus | None, list[int]]) -> None:
        self.syllabus, solved = read
        self._solved.update(solved)
        self.is_loaded = True


class ChapterRun:
    """It begins at the first exercise that is left. Only one done without the answer counts."""

    def __init__(self, course: Course, coach: Coach, chapter: Chapter) -> None:
        self.chapter = chapter
        self.tasks = course.tasks_of(chapter)
        self._course = course
        self._coach = coach
        self._is_a_replay = not self._left
        self.index = next(iter(self._left), 0)
        self.exercise = self._exercise()

    @property
    def upcoming(self) -> int | None:
        """The index of the next unsolved exercise, wrapping round. In a replay, simply the next."""
        due = range(len(self.tasks)) if self._is_a_replay else self._left
        return next(chain((n for n in due if n > self.index), self._left), None)

    @property
    def _left(self) -> list[int]:
        return [n for n, task in enumerate(self.tasks) if not self._course.is_solved(task)]

    def go_to(self, index: int) -> None:
        self.exercise.pause()
        self.index = index
        self.exercise = self._exercise()
        self.exercise.resume()

    def _exercise(self) -> Exercise:
        return self._course.exercise(self.tasks[self.index], self._coach)
