"""The tables, as the migrations that build them. A released migration is never edited."""

import sqlite3
from collections.abc import Sequence

APPLICATION_ID = int.from_bytes(b"C4AR")

# Migration N takes a file from version N to version N + 1; docs/files.md explains the columns.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            stamp TEXT NOT NULL UNIQUE,
            moves TEXT NOT NULL,
            undone TEXT NOT NULL,
            result TEXT NOT NULL,
            opponent TEXT NOT NULL,
            player_colour TEXT NOT NULL,
            started TEXT NOT NULL,
            used_hints INTEGER NOT NULL,
            used_undo INTEGER NOT NULL,
            is_practice INTEGER NOT NULL,
            is_resumable INTEGER NOT NULL,
            is_lesson_due INTEGER NOT NULL
        )""",
        "CREATE INDEX resumable_games ON games (id) WHERE is_resumable",
        "CREATE INDEX games_to_learn_from ON games (id) WHERE is_lesson_due",
        """CREATE TABLE lost_states (
            key INTEGER PRIMARY KEY,
            distance INTEGER NOT NULL,
            moves TEXT NOT NULL
        )""",
        """CREATE TABLE lessons (
            shape TEXT PRIMARY KEY,
            distance INTEGER NOT NULL,
            game TEXT NOT NULL,
            ply INTEGER NOT NULL
        )""",
        "CREATE TABLE learner_resets (after_game INTEGER NOT NULL)",
        """CREATE TABLE own_puzzles (
            key INTEGER NOT NULL UNIQUE,
            moves TEXT NOT NULL,
            wins_in INTEGER NOT NULL
        )""",
        """CREATE TABLE puzzle_attempts (
            id INTEGER PRIMARY KEY,
            key INTEGER NOT NULL,
            is_solved INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)


class NewerFileError(Exception):
    """The file was written by a later version of the game."""


class DamagedFileError(Exception):
    """SQLite can read the file, but it does not hold what the game wrote."""


def bring_up_to_date(
    connection: sqlite3.Connection, migrations: Sequence[Sequence[str]] = MIGRATIONS
) -> None:
    """Runs the migrations that the file lacks, all or none."""
    if _version(connection, len(migrations)) == len(migrations):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another copy of the game may have just done this.
        for migration in migrations[_version(connection, len(migrations)) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations)}")


def _version(connection: sqlite3.Connection, latest: int) -> int:
    version, owner, has_tables = connection.execute(
        """SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if version > latest:
        raise NewerFileError
    if has_tables and (owner != APPLICATION_ID or version < 1):
        raise DamagedFileError
    return int(version)
