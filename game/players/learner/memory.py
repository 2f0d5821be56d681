"""What the Learner knows: exact lost states, lessons that prove many more, and a style.

A state is lost when the teacher, to move, can force a win; its distance is how many of its own
moves that takes at most.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from game.engine.loading import Kernel, load
from game.players.learner.habits import Habit, habits_of
from game.players.learner.lesson import Lesson, Shape
from game.players.learner.ranks import Rank
from game.players.learner.style import Style
from game.players.learner.traps import Family, families_of, kind_of, trap_on
from game.rules.bitboard import CENTRE_FIRST
from game.rules.position import Position

if TYPE_CHECKING:
    from game.engine.proof import Pattern, Proof, Prover

# How many states a proof may try. Counting states, not time, lets a seed replay a game.
FULL_EFFORT, GLANCE = 50_000, 2_000


class LostState(NamedTuple):
    """`moves` reach the position, whose folded key is `key`."""

    key: int
    distance: int
    moves: str


class Win(NamedTuple):
    """Playing `column` wins within `distance` moves."""

    distance: int
    column: int


@dataclass(frozen=True)
class Knowledge:
    """A summary of a memory that is safe to hand to another thread."""

    lessons: tuple[Lesson, ...] = ()
    state_count: int = 0
    families: tuple[Family, ...] = ()
    habits: tuple[Habit, ...] = ()

    @property
    def rank(self) -> Rank:
        return Rank.for_lessons(len(self.lessons))


class Memory:
    def __init__(
        self,
        distances: Iterable[tuple[int, int]] = (),
        lessons: Iterable[Lesson] = (),
        losses: Iterable[Position] = (),
    ) -> None:
        self.style = Style(losses)
        self._distances = dict(distances)
        self._lessons: dict[Shape, Lesson] = {lesson.shape: lesson for lesson in lessons}
        self._prover: Prover | None = None

    @property
    def rank(self) -> Rank:
        return Rank.for_lessons(len(self._lessons))

    def knowledge(self) -> Knowledge:
        lessons = tuple(sorted(self._lessons.values(), key=lambda lesson: lesson.simplicity))
        return Knowledge(lessons, len(self._distances), families_of(lessons), habits_of(self.style))

    def lost_in(self, position: Position) -> int | None:
        """The distance of a state that is known to be lost: at sight, or one move further on."""
        if distance := self.recognise(position):
            return distance
        win = self.foresee(position)
        return win.distance if win else None

    def recognise(self, position: Position, effort: int = FULL_EFFORT) -> int | None:
        """The distance of a state that is stored, or that the lessons prove lost."""
        if position.is_over:
            return None
        if stored := self._distances.get(position.key):
            return stored
        proof = self.prove(position, effort)
        return proof.distance if proof else None

    def winning_move(self, position: Position) -> Win | None:
        """What loses for one colour wins for the other."""
        if proof := self.prove(position):
            return Win(proof.distance, proof.first_column)
        if position.key in self._distances:
            return min(self._wins_by_rule_two(position, FULL_EFFORT), default=None)
        return self.foresee(position)

    def prove(self, position: Position, effort: int = FULL_EFFORT) -> "Proof | None":
        """A proof from the lessons alone."""
        if not self._lessons:
            return None  # So a first game never waits for the compiler.
        if self._prover is None:
            load(Kernel.PROOF)
            from game.engine.proof import Prover

            self._prover = Prover(_patterns(self._lessons.values()))
        return self._prover.prove(position, effort)

    def lesson_behind(self, position: Position) -> Lesson | None:
        """The lesson that suggests the first move of the proof that `position` is lost."""
        proof = self.prove(position)
        if proof is None:
            return None
        cell, trap = position.landing(proof.first_column), None
        if proof.distance > 1:
            trap = trap_on(position.play(proof.first_column))

        def misfit(lesson: Lesson) -> tuple[bool, bool, tuple[int, int, Shape]]:
            is_alike = kind_of(lesson) is trap if trap else lesson.distance == 1
            return not is_alike, lesson.discs_matched(cell, proof.discs) is None, lesson.simplicity

        fitting = (
            lesson
            for lesson in self._lessons.values()
            if lesson.distance >= proof.distance
            and lesson.discs_matched(cell, position.mover_discs) is not None
        )
        return min(fitting, key=misfit)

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
        if self._prover:
            self._prover.add(_patterns([kept]))
        return kept

    def forget(self) -> None:
        self.become(Memory())

    def become(self, other: "Memory") -> None:
        """In place, so that a player in the middle of a game has the new knowledge too."""
        self._distances, self._lessons = dict(other._distances), dict(other._lessons)
        self.style, self._prover = Style(other.style.losses), None

    def foresee(self, position: Position) -> Win | None:
        """Only by way of a trap that it has learned. By plain fours alone, it would see through
        an open three without ever having lost to one."""
        wins = self._wins_by_rule_two(position, GLANCE)
        return min((win for win in wins if win.distance > 2), default=None)

    def _wins_by_rule_two(self, position: Position, effort: int) -> Iterator[Win]:
        for column in position.legal_columns() if self._distances else ():
            if distance := self.distance_by_replies(position.play(column), effort):
                yield Win(distance, column)

    def distance_by_replies(self, after: Position, effort: int = FULL_EFFORT) -> int | None:
        """Rule 2, for the move that led to `after`."""
        if after.is_over or after.urgent_threats(after.mover):
            return None
        blocks, longest = after.winning_columns(after.mover.other), 0
        for reply in dict.fromkeys((*blocks, *filter(after.landing, CENTRE_FIRST))):
            distance = self.recognise(after.play(reply), effort)
            if distance is None:
                return None
            longest = max(longest, distance)
        return longest + 1


def _patterns(lessons: Iterable[Lesson]) -> "Iterator[Pattern]":
    from game.engine.proof import Pattern

    for lesson in lessons:
        for cell, discs in lesson.placements():
            yield Pattern(cell, discs, lesson.distance)
