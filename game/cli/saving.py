"""The saves, for a text command."""

import sys
from argparse import Namespace

from game import paths
from game.cli.streams import complain
from game.database.database import BUSY_SECONDS
from game.play.seats import LAST_CHOSEN, Person
from game.profiles.saves import Saves
from game.text.catalogue import _


def chosen_person(options: Namespace) -> Person:
    # A program may build its own options, from before there were players.
    return getattr(options, "player", LAST_CHOSEN)


def open_saves(options: Namespace) -> Saves:
    person = chosen_person(options)
    saves = Saves(paths.saves_folder(options.saves), complain, person)
    if person != LAST_CHOSEN and saves.people.me() is None:
        saves.people.add_me()
        if sys.stderr.isatty() and saves.database.has_saved_all:  # A typing slip, perhaps.
            complain(_("{name} is a new player.").format(name=person.name))
    return saves


def close_saves(saves: Saves) -> int:
    """Tries once more to save what could not be, and gives the exit status."""
    saves.database.flush(BUSY_SECONDS)
    return 0 if saves.database.has_saved_all and not saves.database.fault else 1
