"""What goes into a day. Each part has a limit, so that no time away can make it long."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from random import Random

from game.practice.chapters import Chapter
from game.practice.course import Course
from game.practice.exercise import Goal
from game.practice.plan import Item, Kind
from game.practice.puzzles import DEEPEST_PUZZLE, Puzzle
from game.practice.rating import PLACING_TRIES
from game.practice.run import Practice, card_items

MOST_MISTAKES, MOST_DUE_CARDS, MOST_NEW_CARDS, MOST_EXERCISES, RATED_PUZZLES = 3, 10, 4, 2, 3
# A new card is shown and asked, and takes the time of three that are due.
CARDS_A_DAY, NEW_CARD_COST = 14, 3
# From each of these levels on, the course starts at a later chapter.
FIRST_CHAPTERS = {
    1: Chapter.RULES,
    4: Chapter.BLOCKING,
    8: Chapter.OPEN_THREES,
    14: Chapter.SEVEN,
    20: Chapter.SET_UPS,
}


def items_for(
    day: date, practice: Practice, weak_spot: Chapter | None, *, has_placed: bool = False
) -> list[Item]:
    """`weak_spot` is the chapter on their commonest mistake. A day with the level check has no
    other rated puzzles, and `has_placed` says that this day's check is done."""
    puzzles, openings, random = practice.puzzles, practice.openings, Random(day.toordinal())
    placing = 0 if has_placed else max(0, PLACING_TRIES - puzzles.rating.tries)
    due = openings.due(day)[:MOST_DUE_CARDS]
    new = openings.new()[: min(MOST_NEW_CARDS, (CARDS_A_DAY - len(due)) // NEW_CARD_COST)]
    daily, cards = puzzles.daily(day), {card.key for card in (*due, *new)}
    return [
        *[Item(Kind.PLACING)] * placing,
        *_mistake_items([x for x in puzzles.mistakes_due(day) if x.position.key not in cards]),
        *card_items(due, new, random),
        *_course_items(practice.course, puzzles.rating.level, weak_spot, random),
        *([Item(Kind.DAILY, str(daily.position))] if daily else []),
        *[Item(Kind.PUZZLE)] * (0 if placing or has_placed else RATED_PUZZLES),
        Item(Kind.GAME),
    ]


def _mistake_items(due: Sequence[Puzzle]) -> list[Item]:
    """A long win takes the place of several short ones."""
    moves = accumulate(max(puzzle.wins_in, 1) for puzzle in due[:MOST_MISTAKES])
    fitting = [puzzle for puzzle, total in zip(due, moves, strict=False) if total <= DEEPEST_PUZZLE]
    return [Item(Kind.MISTAKE, str(puzzle.position)) for puzzle in fitting or due[:1]]


def _course_items(
    course: Course, level: float, weak_spot: Chapter | None, random: Random
) -> list[Item]:
    """Once the course is finished, the chapter on their weak spot is gone through again."""
    first = FIRST_CHAPTERS[max((each for each in FIRST_CHAPTERS if each <= level), default=1)]
    in_order = [weak_spot, *sorted(Chapter, key=lambda each: each.number < first.number)]
    chapter = next((each for each in in_order if each and course.tasks_left(each)), weak_spot)
    if chapter is None:
        return []
    left, tasks = course.tasks_left(chapter), course.tasks_of(chapter)
    is_new, pool = left == tasks, left or tasks
    # Mixed after the first day, so that two hard ones cannot come up day after day.
    chosen = (pool if is_new else random.sample(pool, len(pool)))[:MOST_EXERCISES]
    if any(task.goal is Goal.WIN for task in chosen):
        del chosen[1:]  # It is played to the last disc.
    idea = [Item(Kind.IDEA, chapter.value)] if is_new and chosen else []
    return [*idea, *(Item(Kind.EXERCISE, str(task.position)) for task in chosen)]
