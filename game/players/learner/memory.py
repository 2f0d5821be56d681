"""What the Learner knows: each board's exact lost states, lessons that prove many more on any
board, and a style.

A state is lost when the teacher, to move, can force a win; its distance is how many of its own
moves that takes at most.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple, Self

from game.engine.loading import Kernel, load
from game.players.learner.habits import Habit, habits_of
from game.players.learner.lesson import Lesson, Shape, shape_of
from game.players.learner.lesson_index import Family, LessonIndex
from game.players.learner.ranks import Rank
from game.players.learner.style import Style
from game.players.learner.traps import kind_of, trap_on
from game.rules.position import Position, cells_of
from game.rules.size import STANDARD, Size

if TYPE_CHECKING:
    from game.engine.patterns import Pattern
    from game.engine.proof import Proof, Prover

# How many states a proof may try. Counting states, not time, lets a seed replay a game.
FULL_EFFORT, STUDY_EFFORT, QUICK_EFFORT = 30_000, 3_000, 600
# For showing a proof that was found once before, when nobody is waiting for a move.
UNHURRIED = 40 * FULL_EFFORT
# Beyond this many lessons, a state takes longer to try, so a study tries fewer.
_FEW_LESSONS = 400


class LostState(NamedTuple):
    """`moves` reach the position, whose folded key is `key`."""

    key: int
    distance: int
    moves: str
    size: Size = STANDARD


class Win(NamedTuple):
    """Playing `column` wins within `distance` moves."""

    distance: int
    column: int


@dataclass(frozen=True)
class Knowledge:
    """A summary of a memory that is safe to hand to another thread."""

    lessons: tuple[Lesson, ...] = ()
    states: Counter[Size] = field(default_factory=Counter)
    families: tuple[Family, ...] = ()
    habits: tuple[Habit, ...] = ()

    @property
    def state_count(self) -> int:
        """On all boards together."""
        return self.states.total()

    @property
    def rank(self) -> Rank:
        return Rank.for_lessons(len(self.lessons))


class Memory:
    def __init__(
        self,
        states: Iterable[LostState] = (),
        lessons: Iterable[Lesson] = (),
        losses: Iterable[Position] = (),
    ) -> None:
        self.style = Style(losses)
        self._distances: dict[Size, dict[int, int]] = {}
        for state in states:
            self._distances.setdefault(state.size, {})[state.key] = state.distance
        self._lessons = LessonIndex(lessons)
        self._provers: dict[Size, Prover] = {}

    @property
    def rank(self) -> Rank:
        return Rank.for_lessons(len(self._lessons))

    @property
    def study_effort(self) -> int:
        return STUDY_EFFORT * _FEW_LESSONS // max(len(self._lessons), _FEW_LESSONS)

    def knowledge(self) -> Knowledge:
        lessons, habits = self._lessons, habits_of(self.style)
        states = Counter({size: len(known) for size, known in self._distances.items()})
        return Knowledge(tuple(lessons), states, lessons.families(), habits)

    def lost_in(self, position: Position) -> int | None:
        """The distance of a state that is known to be lost: at sight, or one move further on."""
        if distance := self.recognise(position):
            return distance
        win = self._foresee(position)
        return win.distance if win else None

    def recognise(self, position: Position, effort: int = FULL_EFFORT) -> int | None:
        """The distance of a state that is stored, or that the lessons prove lost."""
        if position.is_over:
            return None
        if stored := self._stored_distance(position):
            return stored
        proof = self.prove(position, effort)
        return proof.distance if proof else None

    def has_lost_from(self, position: Position) -> bool:
        return self._stored_distance(position) is not None

    def win_to_take(self, position: Position) -> Win | None:
        """The most central four, which needs no lesson; or else a win that it has learned."""
        if fours := position.winning_columns(position.mover):
            return Win(1, min(fours, key=position.size.centre_first.index))
        # What loses for one colour wins for the other.
        if proof := self.prove(position):
            return Win(proof.distance, proof.first_column)
        if self.has_lost_from(position):
            return min(self.wins_by_rule_two(position, FULL_EFFORT), default=None)
        return self._foresee(position)

    def prove(self, position: Position, effort: int = FULL_EFFORT) -> "Proof | None":
        """A proof from the lessons alone."""
        if not self._lessons:
            return None  # So a first game never waits for the compiler.
        return self._prover_for(position.size).prove(position, effort)

    def lesson_behind(self, position: Position, effort: int = FULL_EFFORT) -> Lesson | None:
        """The lesson that suggests the first move of the proof that `position` is lost."""
        proof = self.prove(position, effort)
        if proof is None:
            return None
        cell, teacher = position.landing(proof.first_column), position.mover_discs
        if proof.distance == 1:
            fours = takewhile(lambda lesson: lesson.distance == 1, self._lessons)
            return next((four for four in fours if four.discs_matched(cell, proof.discs)), None)
        trap, (played,) = trap_on(position.play(proof.first_column)), cells_of(cell)
        patterns = self._prover_for(position.size).patterns
        fitting = {
            lesson: discs
            for discs in patterns.traps_at(teacher, cell, proof.distance)
            if (lesson := self._lessons.with_shape(shape_of(discs, played)))
        }

        def misfit(lesson: Lesson) -> tuple[bool, bool, tuple[int, int, Shape]]:
            is_unused = bool(fitting[lesson] & ~proof.discs)
            return kind_of(lesson) is not trap, is_unused, lesson.simplicity

        return min(fitting, key=misfit, default=None)

    def lesson_foreseen(self, position: Position) -> Lesson | None:
        """The deepest lesson behind a loss that it sees only by looking one move further on."""
        if (win := self._foresee(position)) is None:
            return None
        after = position.play(win.column)
        lessons = (
            self.lesson_behind(after.play(reply), QUICK_EFFORT) for reply in after.legal_columns()
        )
        return max(filter(None, lessons), key=lambda lesson: lesson.simplicity, default=None)

    def add_state(self, position: Position, distance: int) -> LostState | None:
        """Gives the state, unless it was already known to be lost as soon."""
        if (stored := self._stored_distance(position)) and stored <= distance:
            return None
        self._distances.setdefault(position.size, {})[position.key] = distance
        return LostState(position.key, distance, str(position), position.size)

    def add_lesson(self, lesson: Lesson) -> Lesson | None:
        """Gives the lesson as it is now kept, unless it was already known to that depth.

        A known shape keeps its first example.
        """
        known = self._lessons.with_shape(lesson.shape)
        if known and known.distance >= lesson.distance:
            return None
        kept = replace(known, distance=lesson.distance) if known else lesson
        self._lessons.put(kept)
        for size, prover in self._provers.items():
            prover.patterns.add(_patterns([kept], size))
        return kept

    def forget(self) -> None:
        self.become(Memory())

    def become(self, other: "Memory") -> Self:
        """In place, so that a player in the middle of a game has the new knowledge too."""
        self._distances = {size: dict(known) for size, known in other._distances.items()}
        self._lessons, self._provers = LessonIndex(other._lessons), {}
        self.style = Style(other.style.losses)
        return self

    def wins_by_rule_two(self, position: Position, effort: int) -> Iterator[Win]:
        for column in position.legal_columns() if self._distances else ():
            if distance := self.distance_by_replies(position.play(column), effort):
                yield Win(distance, column)

    def distance_by_replies(self, after: Position, effort: int) -> int | None:
        """Rule 2 of `learning`, for the move that led to `after`."""
        if after.is_over or after.urgent_threats(after.mover):
            return None
        blocks, longest = after.winning_columns(after.mover.other), 0
        for reply in dict.fromkeys((*blocks, *filter(after.landing, after.size.centre_first))):
            distance = self.recognise(after.play(reply), effort)
            if distance is None:
                return None
            longest = max(longest, distance)
        return longest + 1

    def _stored_distance(self, position: Position) -> int | None:
        return self._distances.get(position.size, {}).get(position.key)

    def _prover_for(self, size: Size) -> "Prover":
        if size not in self._provers:
            load(Kernel.PROOF)
            from game.engine.proof import Prover

            self._provers[size] = Prover(size, _patterns(self._lessons, size))
        return self._provers[size]

    def _foresee(self, position: Position) -> Win | None:
        """A win by a move after which every reply is known to be lost.

        A win in two is left out, or it would see an open three coming before it had lost to one.
        """
        wins = self.wins_by_rule_two(position, QUICK_EFFORT)
        return min((win for win in wins if win.distance > 2), default=None)


def _patterns(lessons: Iterable[Lesson], size: Size) -> "Iterator[Pattern]":
    from game.engine.patterns import Pattern

    for lesson in lessons:
        for cell, discs in lesson.placements(size):
            yield Pattern(cell, discs, lesson.distance)
