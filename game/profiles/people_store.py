"""The players' rows. Each rule is checked as the change is made, since another copy of the game
may have changed them since they were read."""

import sqlite3
from contextlib import suppress
from functools import partial

from game.database.erasing import delete_rows, erase_traces, not_yet_erased
from game.database.faults import RefusedError, UnusableError
from game.database.owner import Owner
from game.database.people import NameFault, Person, called, everyone
from game.text.catalogue import N_, phrase

LAST_PLAYER = N_("The last player cannot be removed.")


class PeopleStore:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._database = owner.database

    def everyone(self) -> list[Person]:
        """In the order in which they came."""
        return self._database.read(everyone)

    def removed_keys(self) -> set[str]:
        query = "SELECT key FROM removed_players"
        return self._database.read(lambda file: {key for (key,) in file.execute(query)})

    def me(self) -> Person | None:
        """The owner, unless that is a name that the file lacks."""
        return self._database.read(self._owner.look_up)

    def me_or(self, new: Person) -> Person:
        """Fixes the owner as the saved person, or as `new` if the file does not have them yet."""
        self._owner.who = me = self.me() or new
        return me

    def add_me(self) -> None:
        self._owner.write(lambda _connection, _key: None)

    def rename_me(self, name: str) -> None:
        def change(connection: sqlite3.Connection, key: str) -> None:
            # The file's own rule knows only the cases of A to Z.
            if called(name, [each for each in everyone(connection) if each.key != key]):
                raise RefusedError(phrase(NameFault.TAKEN.value))
            connection.execute("UPDATE players SET name = ? WHERE key = ?", (name, key))
            self._read_me_again(connection, key)

        self._owner.write(change)

    def change_my_face(self, face: str) -> None:
        def change(connection: sqlite3.Connection, key: str) -> None:
            connection.execute("UPDATE players SET face = ? WHERE key = ?", (face, key))
            self._read_me_again(connection, key)

        self._owner.write(change)

    def remove_me(self) -> None:
        def change(connection: sqlite3.Connection) -> None:
            try:
                if me := self._owner.look_up(connection):
                    delete_rows(connection, me)
            except sqlite3.IntegrityError:
                raise RefusedError(phrase(LAST_PLAYER)) from None

        self._database.write(change, on_saved=partial(setattr, self._owner, "has_left", True))
        self._database.write(partial(erase_traces, self._database.path))

    def finish_erasing(self) -> None:
        """Completes a removal that was cut short."""
        with suppress(UnusableError):
            if self._database.read(not_yet_erased):
                self._database.write(partial(erase_traces, self._database.path))

    def _read_me_again(self, connection: sqlite3.Connection, key: str) -> None:
        """So that they come back as they are now, if the file is replaced."""
        self._owner.who = next(each for each in everyone(connection) if each.key == key)
