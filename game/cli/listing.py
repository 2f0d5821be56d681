"""`games`, `players`, `puzzles`, `course` and the `learner` commands."""

import sys
from argparse import Namespace

from game.cli.saving import close_saves, open_saves
from game.cli.streams import CommandError
from game.players.learner.lesson_text import listing
from game.practice.puzzles import read_shipped
from game.practice.syllabus import read_syllabus
from game.text.catalogue import _, pgettext


def games(options: Namespace) -> int:
    saves = open_saves(options)
    for game in saves.games.oldest_first():
        date = f"{game.started:%Y-%m-%dT%H:%M:%S}"
        print(game.position, game.result.value, game.opponent_name, date)
    return close_saves(saves)


def players(options: Namespace) -> int:
    saves = open_saves(options)
    for person in saves.people.everyone():
        print(person.name)
    return close_saves(saves)


def puzzles(_options: Namespace) -> int:
    for puzzle, answers in read_shipped():
        print(puzzle.position, answers, f"win in {puzzle.wins_in}")
    return 0


def course(_options: Namespace) -> int:
    for task in read_syllabus().tasks:
        print(task.position, task.answers, task.chapter.value)
    return 0


def states(options: Namespace) -> int:
    saves = open_saves(options)
    saves.learner.recall()
    for state in saves.learner.states():
        print(state.moves, state.distance)
    return close_saves(saves)


def lessons(options: Namespace) -> int:
    saves = open_saves(options)
    for lesson in saves.learner.recall().knowledge().lessons:
        print(listing(lesson))
    return close_saves(saves)


def reset(options: Namespace) -> int:
    if not options.yes and not _is_confirmed():
        raise CommandError(_("nothing was forgotten; answer yes, or pass --yes"))
    saves = open_saves(options)
    saves.learner.forget()
    return close_saves(saves)


def _is_confirmed() -> bool:
    question = _("Make the Learner forget everything? Your games are kept. [y/N] ")
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline(80).decode(errors="replace").strip().lower()
    return answer in ("y", "yes", *pgettext("the answers that agree", "y yes").split())
