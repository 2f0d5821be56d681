"""The saves, for a text command."""

import sys
from argparse import Namespace
from contextlib import suppress

from game import paths
from game.cli.streams import CommandError, complain
from game.database.database import BUSY_SECONDS, Database
from game.database.faults import UnusableError
from game.database.people import called
from game.profiles.saves import Saves
from game.text.catalogue import _


def open_saves(options: Namespace) -> Saves:
    """Those of --player. A new name starts a new player."""
    saves = Saves(_database(options), options.player)
    if options.player and _is_new(saves):
        saves.people.add_me()
        if sys.stderr.isatty() and saves.database.has_saved_all:  # It may be mistyped.
            complain(_("{name} is a new player.").format(name=options.player))
    return saves


def open_existing_saves(name: str | None, options: Namespace) -> Saves:
    """Refuses a name that no player has. With no name, they are the last chosen player's."""
    database = _database(options)
    if name is None:
        return Saves(database)
    everyone = Saves(database).people.everyone()
    if database.fault and not everyone:
        raise UnusableError(database.fault)
    match called(name, everyone):
        case [person]:
            return Saves(database, person)
        case []:
            refusal = _("no player is called {name}. The players are: {names}")
        case _:
            refusal = _("more than one player is called {name}; rename one in the window")
    names = ", ".join(person.name for person in everyone)
    raise CommandError(refusal.format(name=name, names=names))


def close_saves(saves: Saves) -> int:
    """Tries once more to save what could not be, and gives the exit status."""
    saves.database.flush(BUSY_SECONDS)
    return 0 if saves.database.has_saved_all and not saves.database.fault else 1


def _database(options: Namespace) -> Database:
    return Database(paths.saves_folder(options.saves), complain)


def _is_new(saves: Saves) -> bool:
    with suppress(UnusableError):  # Their first change will add them, if need be.
        return saves.people.me() is None
    return False
