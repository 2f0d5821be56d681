"""The saves, for a text command."""

import sys
from argparse import Namespace
from contextlib import suppress

from game import paths
from game.cli.streams import complain
from game.database.database import BUSY_SECONDS, Database
from game.database.faults import UnusableError
from game.database.people import LAST_CHOSEN, Person
from game.profiles.saves import Saves
from game.text.catalogue import _


def open_saves(options: Namespace) -> Saves:
    person = Person.new(options.player) if options.player else LAST_CHOSEN
    saves = Saves(Database(paths.saves_folder(options.saves), complain), person)
    if person != LAST_CHOSEN and _is_new(saves):
        saves.people.add_me()
        if sys.stderr.isatty() and saves.database.has_saved_all:  # A typing slip, perhaps.
            complain(_("{name} is a new player.").format(name=person.name))
    return saves


def close_saves(saves: Saves) -> int:
    """Tries once more to save what could not be, and gives the exit status."""
    saves.database.flush(BUSY_SECONDS)
    return 0 if saves.database.has_saved_all and not saves.database.fault else 1


def _is_new(saves: Saves) -> bool:
    with suppress(UnusableError):  # Their first change will add them, if need be.
        return saves.people.me() is None
    return False
