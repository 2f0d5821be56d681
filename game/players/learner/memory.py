"""What the Learner knows: exact lost states, and lessons that prove many more.

A state is lost when the teacher, to move, can force a win; its distance is how many of its own
moves that takes at most.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from game.engine.loading import Kernel, load
from game.players.learner.lesson import Lesson, Shape, placements
from game.rules.position import Position

if TYPE_CHECKING:
    from game.engine.proof import Proof, Prover


class LostState(NamedTuple):
    """`moves` reach the position, whose folded key is `key`."""

    key: int
    distance: int
    moves: str


@dataclass(frozen=True)
class Knowledge:
    """A summary of a memory that is safe to hand to another thread."""

    lessons: tuple[Lesson, ...] = ()
    state_count: int = 0


class Memory:
    def __init__(
        self, distances: Iterable[tuple[int, int]] = (), lessons: Iterable[Lesson] = ()
    ) -> None:
        self._distances = dict(distances)
        self._lessons: dict[Shape, Lesson] = {lesson.shape: lesson for lesson in lessons}
        self._prover: Prover | None = None

    def knowledge(self) -> Knowledge:
        lessons = sorted(self._lessons.values(), key=lambda lesson: lesson.simplicity)
        return Knowledge(tuple(lessons), len(self._distances))

    def lost_in(self, position: Position) -> int | None:
        """The distance of a state that is known to be lost."""
        if position.is_over:
            return None
        if stored := self._distances.get(position.key):
            return stored
        proof = self.prove(position)
        return proof.distance if proof else None

    def prove(self, position: Position) -> "Proof | None":
        """A proof from the lessons alone."""
        if not self._lessons:
            return None  # So a first game never waits for the compiler.
        if self._prover is None:
            load(Kernel.PROOF)
            from game.engine.proof import Pattern, Prover

            self._prover = Prover(
                Pattern(cell, discs, lesson.distance)
                for lesson in self._lessons.values()
                for cell, discs in placements(lesson.shape)
            )
        return self._prover.prove(position)

    def lesson_behind(self, position: Position) -> Lesson | None:
        """The lesson that suggests the first move of the proof that `position` is lost."""
        proof = self.prove(position)
        if proof is None:
            return None
        cell = position.landing(proof.first_column)

        def misfit(lesson: Lesson) -> tuple[bool, bool, tuple[int, int, Shape]]:
            return (
                lesson.discs_matched(cell, position.mover_discs) is None,
                lesson.discs_matched(cell, proof.discs) is None,
                lesson.simplicity,
            )

        deep_enough = (each for each in self._lessons.values() if each.distance >= proof.distance)
        return min(deep_enough, key=misfit)

    def add_state(self, position: Position, distance: int) -> LostState | None:
        """The state, if it is news."""
        if self._distances.get(position.key, distance + 1) <= distance:
            return None
        self._distances[position.key] = distance
        return LostState(position.key, distance, str(position))

    def add_lesson(self, lesson: Lesson) -> Lesson | None:
        """The lesson as it is now kept, if it is news. A known shape keeps its first example."""
        known = self._lessons.get(lesson.shape)
        if known and known.distance >= lesson.distance:
            return None
        kept = replace(known, distance=lesson.distance) if known else lesson
        self._lessons[lesson.shape] = kept
        self._prover = None
        return kept

    def forget(self) -> None:
        self._distances.clear()
        self._lessons.clear()
        self._prover = None

    def become(self, other: "Memory") -> None:
        """In place, so that a player in the middle of a game has the new knowledge too."""
        self._distances, self._lessons = dict(other._distances), dict(other._lessons)
        self._prover = None
