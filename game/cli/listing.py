"""`games`, `players` and the `learner` commands."""

import json
import sys
from argparse import Namespace

from game.cli.saving import close_saves, open_existing_saves, open_saves
from game.cli.streams import CommandError, complain
from game.players.learner.lesson_text import listing
from game.profiles.people_store import LAST_PLAYER
from game.text.catalogue import _, pgettext, phrase


def games(options: Namespace) -> int:
    saves = open_existing_saves(options.player, options)
    every = saves.games.oldest_first()
    for game in (each for each in every if each.size == options.size):
        facts = {
            "moves": str(game.position),
            "result": game.result.value,
            "opponent": game.opponent_name,
            "date": f"{game.started:%Y-%m-%dT%H:%M:%S}",
        }
        line = " ".join(facts.values())
        print(json.dumps(facts | {"helped": game.is_helped}) if options.json else line)
    if not options.board and (others := sorted({game.size for game in every} - {options.size})):
        note = _("note: there are also games on {boards}; list them with --board")
        complain(note.format(boards=", ".join(map(str, others))))
    return close_saves(saves)


def players(options: Namespace) -> int:
    saves = open_saves(options)
    saves.people.finish_erasing()
    for person in saves.people.everyone():
        print(person.name)
    return close_saves(saves)


def remove(options: Namespace) -> int:
    saves = open_existing_saves(options.player_name, options)
    question = _(
        "Remove {name} for good, with their games, their Learner and their puzzles? "
        "They go from the backup copies too. [y/N] "
    )
    if len(saves.people.everyone()) == 1:
        raise CommandError(phrase(LAST_PLAYER))
    if not (options.yes or _is_confirmed(question.format(name=options.player_name))):
        raise CommandError(_("nobody was removed; answer yes, or pass --yes"))
    saves.people.remove_me()
    return close_saves(saves)


def states(options: Namespace) -> int:
    saves = open_existing_saves(options.player, options)
    saves.learner.recall()
    for state in saves.learner.states(options.size):
        print(state.moves, state.distance)
    return close_saves(saves)


def lessons(options: Namespace) -> int:
    saves = open_existing_saves(options.player, options)
    for lesson in saves.learner.recall().knowledge().lessons:
        print(listing(lesson, options.size))
    return close_saves(saves)


def reset(options: Namespace) -> int:
    saves = open_existing_saves(options.player, options)
    question = _("Make the Learner forget everything? Your games are kept. [y/N] ")
    if not (options.yes or _is_confirmed(question)):
        raise CommandError(_("nothing was forgotten; answer yes, or pass --yes"))
    saves.learner.forget()
    return close_saves(saves)


def _is_confirmed(question: str) -> bool:
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline(80).decode(errors="replace").strip().lower()
    return answer in ("y", "yes", *pgettext("the answers that agree", "y yes").split())
