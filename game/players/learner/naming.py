"""A released name. The game itself uses `game.text.lessons`."""

from game.players.learner.lesson import Lesson
from game.players.learner.traps import trap_of
from game.wording import in_words


def describe(lesson: Lesson) -> str:
    return in_words(trap_of(lesson))
