"""Taking a player off the disk: out of the saves, their free space, and the copies beside them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.database.faults import DamagedFileError, RefusedError, temporary_cause
from game.database.files import delete_drafts
from game.database.people import FIRST, Person
from game.database.schema import owned_tables, version_of
from game.text.catalogue import N_, phrase

_NOT_ERASED = N_(
    "{name} is removed, but is still on the disk, since {reason}. The next launch tries again."
)


def delete_rows(connection: sqlite3.Connection, person: Person) -> None:
    """A game with another named player stays theirs. It keeps the key of the one who has
    gone, so it shows a guest in that seat but is not in the score against guests."""
    connection.execute("DELETE FROM players WHERE key = ?", (person.key,))
    connection.execute(
        """UPDATE games SET player = guest, guest = player, is_resumable = 0,
        player_colour = CASE player_colour WHEN 'red' THEN 'yellow' ELSE 'red' END
        WHERE player = ? AND guest IN (SELECT key FROM players)""",
        (person.key,),
    )
    for table in owned_tables(connection):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", (person.key,))


def not_yet_erased(connection: sqlite3.Connection) -> list[Person]:
    """A removed player's name is the last to go, so a game that is killed can finish later."""
    query = "SELECT CAST(key AS TEXT), CAST(name AS TEXT) FROM removed_players WHERE name NOT NULL"
    return [Person(key, name) for key, name in connection.execute(query)]


def erase_traces(path: Path, file: sqlite3.Connection) -> None:
    """A failure is a RefusedError, since a change that waited would hold up every move."""
    file.commit()  # VACUUM cannot run in a transaction.
    for person in not_yet_erased(file):
        try:
            delete_drafts(path.parent)
            for copy in path.parent.glob(f"{path.name}.version-*[0-9]"):
                _erase_from_old_version(copy, person)
            for copy in path.parent.glob(f"{path.name}.damaged-*"):
                _delete_if_it_may_hold(copy, person)
            file.execute("VACUUM")
            file.execute("UPDATE removed_players SET name = NULL WHERE key = ?", (person.key,))
        except (OSError, sqlite3.Error) as error:
            if reason := temporary_cause(error):
                raise RefusedError(phrase(_NOT_ERASED, name=person.name, reason=reason)) from error
            raise


def _erase_from_old_version(copy: Path, person: Person) -> None:
    """The copy stays, without them, if anyone else may need it to go back to the older game."""
    try:
        with closing(sqlite3.connect(copy)) as old:
            has_players = version_of(old) > 1
            keys = old.execute("SELECT key FROM players") if has_players else [(FIRST.key,)]
            is_only_theirs = [*keys] == [(person.key,)]
            if has_players and not is_only_theirs:
                with old:
                    delete_rows(old, person)
                old.execute("VACUUM")
    except (sqlite3.Error, DamagedFileError) as error:
        if temporary_cause(error):
            raise
        _delete_if_it_may_hold(copy, person)
    else:
        if is_only_theirs:
            copy.unlink()


def _delete_if_it_may_hold(damaged: Path, person: Person) -> None:
    """A damaged file cannot be edited. What could be read of it is in the saves already."""
    content = damaged.read_bytes()
    if person == FIRST or person.key.encode() in content or person.name.encode() in content:
        damaged.unlink()
