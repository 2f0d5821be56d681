"""`today`, `openings`, `puzzles` and `course`."""

from argparse import Namespace
from datetime import datetime

from game.cli.saving import close_saves, open_saves
from game.cli.streams import CommandError
from game.database.rows import position_of
from game.database.save_queue import SaveQueue
from game.players.rival.player_level import PlayerLevel
from game.practice.cards import read_cards
from game.practice.course import Course
from game.practice.plan import Kind, Part, Section
from game.practice.puzzles import read_shipped
from game.practice.syllabus import read_syllabus
from game.profiles.saves import today_of
from game.workers import Workers


def today(options: Namespace) -> int:
    saves, workers, faults = open_saves(options), Workers.all_in_one(), list[str]()
    queue = SaveQueue(saves.database, workers.saving, workers.reading)
    today = today_of(saves, queue, PlayerLevel(), faults.append, datetime.now)
    today.prepare()
    workers.settle()
    if faults:
        raise CommandError(faults[0])
    if today.is_prepared:
        for section in today.day(options.date).plan.sections:
            print(section.part.value, _detail(section, today.practice.course))
    return close_saves(saves)


def openings(_options: Namespace) -> int:
    for card in read_cards():
        print(card.position, "".join(sorted(card.digits)))
    return 0


def puzzles(options: Namespace) -> int:
    for puzzle in read_shipped():
        if options.defence and not puzzle.wins_in:
            print(puzzle.position, puzzle.answers)
        elif puzzle.wins_in > 1 and not options.defence:
            print(puzzle.position, puzzle.answers, f"win in {puzzle.wins_in}")
    return 0


def course(_options: Namespace) -> int:
    for task in read_syllabus().tasks:
        print(task.position, task.answers, task.chapter.value)
    return 0


def _detail(section: Section, course: Course) -> object:
    last = section.items[-1]
    match section.part:
        case Part.DAILY:
            return last.subject
        case Part.CHAPTER:
            task = course.task_at(position_of(last.subject))
            return task.chapter.value if task else "-"
        case Part.GAME:
            return "rival"
    return sum(item.kind is not Kind.LINE for item in section.items)
