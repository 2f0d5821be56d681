"""`games`, `puzzles` and the `learner` commands."""

import sys
from argparse import Namespace

from game import paths
from game.cli.streams import CommandError, complain
from game.players.learner.naming import describe
from game.session.coach.shipped import read_shipped
from game.storage.saves import Saves


def games(options: Namespace) -> int:
    saves = _saves(options)
    for game in saves.games.oldest_first():
        date = f"{game.started:%Y-%m-%dT%H:%M:%S}"
        print(game.position, game.position.result.value, game.opponent_name, date)
    return _status(saves)


def puzzles(_options: Namespace) -> int:
    for puzzle, answers in read_shipped():
        print(puzzle.position, answers, f"win in {puzzle.wins_in}")
    return 0


def states(options: Namespace) -> int:
    saves = _saves(options)
    saves.learner.recall()
    for state in saves.learner.states():
        print(state.moves, state.distance)
    return _status(saves)


def lessons(options: Namespace) -> int:
    saves = _saves(options)
    for lesson in saves.learner.recall().knowledge().lessons:
        source = f"move {lesson.ply} of {lesson.game}"
        print(f"wins within {lesson.distance}: {describe(lesson)} ({source})")
    return _status(saves)


def reset(options: Namespace) -> int:
    if not options.yes and not _is_confirmed():
        raise CommandError("nothing was forgotten; answer yes, or pass --yes")
    saves = _saves(options)
    saves.learner.forget()
    return _status(saves)


def _is_confirmed() -> bool:
    question = "Make the Learner forget everything? Your games are kept. [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.buffer.readline(80).strip().lower() in (b"y", b"yes")


def _saves(options: Namespace) -> Saves:
    return Saves(paths.saves_folder(options.saves), complain)


def _status(saves: Saves) -> int:
    return 1 if saves.database.fault else 0
