"""The lessons, kept in order as they come: there can be thousands, and a loss adds only a few."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from game.players.learner.lesson import Lesson, Shape
from game.players.learner.traps import Trap, kind_of

_SIMPLICITY = attrgetter("simplicity")


class Family(NamedTuple):
    """The lessons of one kind, simplest first."""

    kind: Trap
    lessons: tuple[Lesson, ...]


class LessonIndex:
    """One lesson for each shape, simplest first."""

    def __init__(self, lessons: Iterable[Lesson] = ()) -> None:
        self._by_shape = {lesson.shape: lesson for lesson in lessons}
        self._in_order = sorted(self._by_shape.values(), key=_SIMPLICITY)
        self._by_kind: dict[Trap, list[Lesson]] | None = None  # Slow, so left until asked for.

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self._in_order)

    def __len__(self) -> int:
        return len(self._in_order)

    def with_shape(self, shape: Shape) -> Lesson | None:
        return self._by_shape.get(shape)

    def put(self, lesson: Lesson) -> None:
        """In place of the one with its shape, whose example it must keep."""
        old = self._by_shape.get(lesson.shape)
        rows = [self._in_order]
        if self._by_kind is not None:
            rows.append(self._by_kind.setdefault(kind_of(lesson), []))
        for row in rows:
            if old:
                del row[bisect_left(row, old.simplicity, key=_SIMPLICITY)]
            row.insert(bisect_left(row, lesson.simplicity, key=_SIMPLICITY), lesson)
        self._by_shape[lesson.shape] = lesson

    def families(self) -> tuple[Family, ...]:
        if self._by_kind is None:
            self._by_kind = {}
            for lesson in self._in_order:
                self._by_kind.setdefault(kind_of(lesson), []).append(lesson)
        families = (Family(kind, tuple(alike)) for kind, alike in self._by_kind.items())
        return tuple(sorted(families, key=lambda family: family.lessons[0].simplicity))
