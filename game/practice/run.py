"""Working through a plan."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.coach.coach import Coach
from game.database.rows import BAD_ROW, position_of
from game.practice.card_exercise import CardExercise
from game.practice.cards import Card
from game.practice.chapters import Chapter
from game.practice.course import Course
from game.practice.exercise import Exercise, Verdict
from game.practice.openings import Openings
from game.practice.plan import Item, Kind, Plan
from game.practice.puzzle_selector import PuzzleSelector
from game.practice.puzzles import Puzzle
from game.practice.syllabus import Task

Subject = Puzzle | Card | Task | Chapter


class Practice(NamedTuple):
    """All that one person can practise."""

    puzzles: PuzzleSelector
    course: Course
    openings: Openings

    @property
    def is_loaded(self) -> bool:
        return self.puzzles.is_loaded and self.course.is_loaded and self.openings.is_loaded

    def load(self) -> None:
        self.course.load()
        self.openings.load()
        self.puzzles.load()


def card_items(due: Sequence[Card], new: Sequence[Card], random: Random) -> list[Item]:
    """The new ones are all shown before any is asked. The others come either way round."""
    turned = [random.choice((card, card.mirrored)) for card in due]
    return [
        Item(kind, str(card.position))
        for kind, cards in ((Kind.CARD, turned), (Kind.LINE, new), (Kind.CARD, new))
        for card in cards
    ]


class Run:
    """`item` is the one in hand, or None at the end. An idea and a game have no `exercise`."""

    def __init__(
        self,
        plan: Plan,
        practice: Practice,
        coach: Coach,
        on_result: Callable[[], object] = lambda: None,
    ) -> None:
        self.plan = plan
        self.index = 0
        self.item: Item | None = None
        self.subject: Subject | None = None
        self.exercise: Exercise | None = None
        self._practice = practice
        self._coach = coach
        self._on_result = on_result
        self.advance()

    @property
    def has_result(self) -> bool:
        return len(self.plan.results) > self.index

    def conclude(self, *, went_well: bool) -> None:
        if not self.has_result:
            self.plan.results.append(went_well)
            self._on_result()

    def advance(self) -> None:
        """To the first item with no result. One that can no longer be found is passed over."""
        if self.exercise:
            self.exercise.pause()
        self.index, self.item = len(self.plan.results), self.plan.next
        self.subject = self.item and self._subject_of(self.item)
        self.exercise = self._exercise()
        if self.item and self.item.kind is not Kind.GAME and self.subject is None:
            self.conclude(went_well=False)
            self.advance()

    def _subject_of(self, item: Item) -> Subject | None:
        puzzles, course = self._practice.puzzles, self._practice.course
        try:
            match item.kind:
                case Kind.PLACING | Kind.PUZZLE:
                    return puzzles.next_rated()
                case Kind.MISTAKE | Kind.DAILY:
                    return puzzles.at(position_of(item.subject), is_own=item.kind is Kind.MISTAKE)
                case Kind.LINE | Kind.CARD:
                    return self._practice.openings.at(position_of(item.subject))
                case Kind.EXERCISE:
                    return course.task_at(position_of(item.subject))
                case Kind.IDEA if course.syllabus:
                    return Chapter(item.subject)
        except BAD_ROW:
            pass
        return None

    def _exercise(self) -> Exercise | None:
        subject, practice, coach = self.subject, self._practice, self._coach
        if isinstance(subject, Puzzle):
            return subject.exercise(coach, self._take_verdict)
        if isinstance(subject, Task):
            return practice.course.exercise(subject, coach, self._take_verdict)
        if isinstance(subject, Card):
            is_shown = self.item and self.item.kind is Kind.LINE
            start = practice.openings.line_start(subject) if is_shown else None
            return CardExercise(subject, coach, self._take_verdict, start)
        return None

    def _take_verdict(self, verdict: Verdict) -> None:
        subject, recall = self.subject, self._practice.openings.recall
        if isinstance(subject, Puzzle):
            self._practice.puzzles.record(subject, verdict)
        elif isinstance(subject, Card) and self.item and self.item.kind is Kind.LINE:
            verdict = Verdict.NUDGED  # Whatever they played, they have now seen it.
            if not recall.is_seen(subject.key):
                recall.record(subject.key, verdict)
        elif isinstance(subject, Card):
            recall.record(subject.key, verdict)
        self.conclude(went_well=verdict is not Verdict.FAILED)
