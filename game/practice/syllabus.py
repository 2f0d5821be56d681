"""The exercises that come with the game, and the chapter that cures each kind of error."""

from typing import NamedTuple

from game import paths
from game.coach.reasons.facts import Explanation, Idea, Role
from game.practice.chapters import Chapter
from game.practice.exercise import Goal
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position

COURSE_FILE = "course.txt"
EXAMPLE = "example"


class Task(NamedTuple):
    """`answers` are the first moves that meet the goal, as digits."""

    position: Position
    answers: str
    chapter: Chapter
    goal: Goal


class Syllabus(NamedTuple):
    """The hint at a chapter's example shows its idea."""

    examples: dict[Chapter, Position]
    tasks: list[Task]

    def tasks_of(self, chapter: Chapter) -> list[Task]:
        return [task for task in self.tasks if task.chapter is chapter]


_TEACHES = {
    Idea.OPEN_THREE: Chapter.OPEN_THREES,
    Idea.DOUBLE: Chapter.DOUBLE_THREATS,
    Idea.STACKED: Chapter.SEVEN,
    Idea.CHAIN: Chapter.CHAINS,
    Idea.SET_UP: Chapter.SET_UPS,
    Idea.KEY_HOLE: Chapter.SET_UPS,
    Idea.POISON: Chapter.POISON,
    Idea.WASTE: Chapter.POISON,
    Idea.GOOD_THREAT: Chapter.ODD_AND_EVEN,
    Idea.ZUGZWANG: Chapter.ZUGZWANG,
    Idea.FOLLOW_UP: Chapter.SAME_COLUMN,
}


def chapter_about(error: Explanation) -> Chapter | None:
    if error.idea is Idea.FOUR:
        return Chapter.BLOCKING if error.role is Role.ALLOWS else Chapter.RULES
    if error.idea in (Idea.CENTRE, Idea.OPENING):
        is_yellow = error.move.before.mover is Colour.YELLOW
        return Chapter.OPENING_AS_YELLOW if is_yellow else Chapter.OPENING_AS_RED
    return _TEACHES.get(error.idea)


def read_syllabus() -> Syllabus:
    """Each line is `MOVES ANSWERS CHAPTER GOAL`, with EXAMPLE for an example's goal."""
    syllabus = Syllabus({}, [])
    with paths.asset_rows(COURSE_FILE) as rows:
        for moves, answers, name, goal in rows:
            position, chapter = parse_moves(moves), Chapter(name)
            if position.is_over:
                raise ValueError("there is no move to find")
            if goal == EXAMPLE:
                syllabus.examples[chapter] = position
            else:
                syllabus.tasks.append(Task(position, answers, chapter, Goal(goal)))
        if not all(each in syllabus.examples and syllabus.tasks_of(each) for each in Chapter):
            raise ValueError("a chapter is missing")
    return syllabus
