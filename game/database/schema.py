"""The tables, as the migrations that build them. A released migration is never edited."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from game.database.faults import NEWER, DamagedFileError, UnusableError, temporary_cause
from game.text.catalogue import phrase

APPLICATION_ID = int.from_bytes(b"C4AR")


def _add_to_totals(row: str, step: int) -> str:
    """Part of migration 3's triggers."""
    return f"""INSERT INTO totals SELECT {row}.player, {row}.opponent, coalesce({row}.guest, ''),
        {row}.player_colour, {row}.result, {row}.yellow_help OR {row}.red_help, {step}, {row}.board
        WHERE {row}.result != 'unfinished'
        AND NOT ({row}.is_practice OR {row}.is_mixed OR {row}.preset_moves) AND {row}.place = 'here'
    ON CONFLICT (player, opponent, guest, player_colour, result, is_helped, board)
    DO UPDATE SET games = games + excluded.games;"""


_COUNT_NEW, _UNCOUNT_OLD = _add_to_totals("new", 1), _add_to_totals("old", -1)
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
    (
        "CREATE TABLE players (key TEXT NOT NULL UNIQUE, name TEXT NOT NULL)",
        "INSERT INTO players VALUES ('first', 'Player 1')",
        "ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT 'first'",
        "ALTER TABLE games ADD COLUMN guest TEXT",
        "ALTER TABLE games ADD COLUMN preset_moves INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN is_mixed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN relieved TEXT",
        "ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET sequence = id",
        "CREATE INDEX games_by_sequence ON games (sequence)",
        "ALTER TABLE games ADD COLUMN is_adaptive INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX adaptive_games ON games (player) WHERE is_adaptive",
        "ALTER TABLE games ADD COLUMN accuracy INTEGER",
        "ALTER TABLE games ADD COLUMN blunders INTEGER",
        "ALTER TABLE games ADD COLUMN mistakes TEXT",
        "ALTER TABLE games ADD COLUMN invented_moves INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE learner_resets ADD COLUMN player TEXT NOT NULL DEFAULT 'first'",
        "ALTER TABLE puzzle_attempts ADD COLUMN player TEXT NOT NULL DEFAULT 'first'",
        # The next three had keys that allowed only one player, and SQLite cannot alter a key.
        "ALTER TABLE lost_states RENAME TO old_lost_states",
        """CREATE TABLE lost_states (
            key INTEGER NOT NULL,
            distance INTEGER NOT NULL,
            moves TEXT NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        )""",
        """INSERT INTO lost_states (key, distance, moves)
            SELECT key, distance, moves FROM old_lost_states""",
        "DROP TABLE old_lost_states",
        "CREATE INDEX lost_states_by_player ON lost_states (player, key)",
        "ALTER TABLE lessons RENAME TO old_lessons",
        """CREATE TABLE lessons (
            shape TEXT,
            distance INTEGER NOT NULL,
            game TEXT NOT NULL,
            ply INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        )""",
        """INSERT INTO lessons (shape, distance, game, ply)
            SELECT shape, distance, game, ply FROM old_lessons ORDER BY rowid""",
        "DROP TABLE old_lessons",
        "CREATE INDEX lessons_by_player ON lessons (player, shape)",
        "ALTER TABLE own_puzzles RENAME TO old_own_puzzles",
        """CREATE TABLE own_puzzles (
            key INTEGER NOT NULL,
            moves TEXT NOT NULL,
            wins_in INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        )""",
        """INSERT INTO own_puzzles (key, moves, wins_in)
            SELECT key, moves, wins_in FROM old_own_puzzles ORDER BY rowid""",
        "DROP TABLE old_own_puzzles",
        """CREATE TABLE losses (
            moves TEXT NOT NULL,
            trainer TEXT,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, moves)
        )""",
        """CREATE TABLE solved_exercises (
            key INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        )""",
        # Of the games that `bot` taught, only those behind a lesson were kept.
        "INSERT OR IGNORE INTO losses (moves) SELECT game FROM lessons ORDER BY rowid",
        """INSERT OR REPLACE INTO losses (moves) SELECT moves FROM games
            WHERE opponent = 'learner' AND result = player_colour AND NOT is_lesson_due
            AND id > (SELECT coalesce(max(after_game), -1) FROM learner_resets) ORDER BY id""",
    ),
    (
        "ALTER TABLE games ADD COLUMN ending TEXT",
        "ALTER TABLE games ADD COLUMN other_name TEXT",
        "ALTER TABLE games ADD COLUMN place TEXT NOT NULL DEFAULT 'here'",
        "ALTER TABLE games ADD COLUMN clock TEXT",
        "ALTER TABLE games ADD COLUMN yellow_help INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN red_help INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN board TEXT NOT NULL DEFAULT '7x6'",
        "ALTER TABLE lost_states ADD COLUMN board TEXT NOT NULL DEFAULT '7x6'",
        "ALTER TABLE lessons ADD COLUMN board TEXT NOT NULL DEFAULT '7x6'",
        # The same moves can be a loss on two boards, and SQLite cannot alter a key.
        "ALTER TABLE losses RENAME TO old_losses",
        """CREATE TABLE losses (
            moves TEXT NOT NULL,
            trainer TEXT,
            player TEXT NOT NULL DEFAULT 'first',
            board TEXT NOT NULL DEFAULT '7x6',
            UNIQUE (player, board, moves)
        )""",
        """INSERT INTO losses (moves, trainer, player)
            SELECT moves, trainer, player FROM old_losses ORDER BY rowid""",
        "DROP TABLE old_losses",
        "CREATE INDEX games_not_here ON games (player, moves) WHERE place != 'here'",
        "CREATE INDEX named_games ON games (player, other_name) WHERE other_name NOT NULL",
        "CREATE INDEX assessed_games ON games (player, sequence) WHERE mistakes NOT NULL",
        "CREATE TABLE removed_players (key TEXT NOT NULL UNIQUE, name TEXT)",
        """CREATE TRIGGER note_a_removal BEFORE DELETE ON players BEGIN
            SELECT raise(ABORT, 'the last player') WHERE (SELECT count(*) FROM players) = 1;
            REPLACE INTO removed_players VALUES (old.key, old.name);
        END""",
        # Not a unique index, since a version 2 file can have one name twice.
        """CREATE TRIGGER check_a_new_player BEFORE INSERT ON players BEGIN
            SELECT raise(ABORT, 'a removed player') FROM removed_players WHERE key = new.key;
            SELECT raise(ABORT, 'a taken name') FROM players WHERE name = new.name COLLATE NOCASE;
        END""",
        """CREATE TRIGGER check_a_new_name BEFORE UPDATE OF name ON players BEGIN
            SELECT raise(ABORT, 'a taken name') FROM players
            WHERE name = new.name COLLATE NOCASE AND key != old.key;
        END""",
        # With `totals` and the index after it, a launch reads no game but the one to continue.
        """CREATE TABLE totals (
            player TEXT NOT NULL,
            opponent TEXT NOT NULL,
            guest TEXT NOT NULL,
            player_colour TEXT NOT NULL,
            result TEXT NOT NULL,
            is_helped INTEGER NOT NULL,
            games INTEGER NOT NULL,
            board TEXT NOT NULL,
            UNIQUE (player, opponent, guest, player_colour, result, is_helped, board)
        )""",
        """INSERT INTO totals
            SELECT player, opponent, coalesce(guest, ''), player_colour, result, 0, count(*), board
            FROM games
            WHERE result != 'unfinished' AND NOT (is_practice OR is_mixed OR preset_moves)
            GROUP BY 1, 2, 3, 4, 5""",
        f"CREATE TRIGGER count_a_game AFTER INSERT ON games BEGIN {_COUNT_NEW} END",
        f"CREATE TRIGGER uncount_a_game AFTER DELETE ON games BEGIN {_UNCOUNT_OLD} END",
        f"CREATE TRIGGER recount_a_game AFTER UPDATE ON games BEGIN {_UNCOUNT_OLD}{_COUNT_NEW} END",
        "DROP INDEX IF EXISTS adaptive_games",
        """CREATE INDEX adaptive_games ON games (player, sequence, player_colour, result,
            is_practice, is_mixed, preset_moves, place, used_hints, used_undo, is_adaptive, board)
            WHERE is_adaptive""",
        "ALTER TABLE puzzle_attempts ADD COLUMN was_nudged INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE repetitions (
            deck TEXT NOT NULL,
            key INTEGER NOT NULL,
            stability REAL NOT NULL,
            difficulty REAL NOT NULL,
            asked TEXT NOT NULL,
            due TEXT NOT NULL,
            player TEXT NOT NULL,
            UNIQUE (player, deck, key)
        )""",
        """CREATE TABLE added_cards (
            key INTEGER NOT NULL,
            moves TEXT NOT NULL,
            answers TEXT NOT NULL,
            player TEXT NOT NULL,
            UNIQUE (player, key)
        )""",
        """CREATE TABLE days (
            date TEXT NOT NULL,
            items TEXT NOT NULL,
            results TEXT NOT NULL,
            points INTEGER NOT NULL,
            level INTEGER NOT NULL,
            player TEXT NOT NULL,
            UNIQUE (player, date)
        )""",
        "CREATE TABLE placements (level INTEGER NOT NULL, player TEXT NOT NULL UNIQUE)",
        "ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT ''",
        """UPDATE players SET face =
            CASE (SELECT count(*) FROM players AS earlier WHERE earlier.rowid < players.rowid) % 12
            WHEN 0 THEN 'cat' WHEN 1 THEN 'dog' WHEN 2 THEN 'bunny' WHEN 3 THEN 'frog'
            WHEN 4 THEN 'panda' WHEN 5 THEN 'fox' WHEN 6 THEN 'owl' WHEN 7 THEN 'pig'
            WHEN 8 THEN 'lion' WHEN 9 THEN 'unicorn' WHEN 10 THEN 'bear' ELSE 'cow' END""",
        """CREATE TABLE choices (
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            player TEXT NOT NULL,
            UNIQUE (player, name)
        )""",
        """INSERT OR IGNORE INTO choices SELECT settings.name, value, key FROM settings, players
            WHERE settings.name IN ('opponent', 'depth', 'computer_starts', 'guest', 'guest_starts',
                'show_thinking', 'show_outcomes', 'show_threats', 'study_threats',
                'puzzle_set', 'puzzle_theme')
            OR settings.name = 'rival_level'
            AND '"' || key || '"' = (SELECT value FROM settings WHERE name = 'rival_picker')""",
        # To be assessed again, which now checks that the moves were Perfect's.
        "UPDATE games SET mistakes = NULL WHERE opponent = 'perfect' AND result = player_colour",
    ),
)

# `Game.is_on_record`, for a finished game.
ON_RECORD = """result != 'unfinished' AND place = 'here'
    AND NOT (is_practice OR is_mixed OR preset_moves)"""


def bring_up_to_date(
    connection: sqlite3.Connection,
    migrations: Sequence[Sequence[str]] = MIGRATIONS,
    keep_a_copy: Callable[[int], object] = lambda _version: None,
) -> None:
    """Runs the migrations that the file lacks, all or none. Writers are kept out from before
    `keep_a_copy`, so that the copy lacks nothing."""
    if version_of(connection, len(migrations)) == len(migrations):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another copy of the game may have just done this.
        version = version_of(connection, len(migrations))
        if 0 < version < len(migrations):
            keep_a_copy(version)
        for migration in migrations[version:]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations)}")


def columns_by_table(connection: sqlite3.Connection) -> dict[str, list[str]]:
    rows = connection.execute(
        """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"""
    )
    found: dict[str, list[str]] = {}
    for table, column in rows:
        found.setdefault(table, []).append(column)
    return found


def owned_tables(connection: sqlite3.Connection) -> list[str]:
    """Each row of these belongs to the player whose key is in its `player` column."""
    return [table for table, columns in columns_by_table(connection).items() if "player" in columns]


def is_sound(connection: sqlite3.Connection, *, in_every_page: bool = True) -> bool:
    """Whether no table or column is missing, and every page can be read."""
    try:
        if in_every_page and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            return False
        with closing(blank(version_of(connection))) as new:
            expected, found = columns_by_table(new), columns_by_table(connection)
    except (sqlite3.Error, MemoryError, UnicodeDecodeError) as error:
        if temporary_cause(error):
            raise
        return False
    return all({*columns} <= {*found.get(table, ())} for table, columns in expected.items())


@contextmanager
def without_player_rules(connection: sqlite3.Connection) -> Iterator[None]:
    """For filling saves in memory with players that the rules would refuse one by one."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'players'"
    triggers = dict(connection.execute(query))
    for name in triggers:
        connection.execute(f"DROP TRIGGER {name}")
    yield
    for definition in triggers.values():
        connection.execute(definition)


def blank(version: int = len(MIGRATIONS)) -> sqlite3.Connection:
    """New saves, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    bring_up_to_date(connection, MIGRATIONS[:version])
    return connection


def version_of(connection: sqlite3.Connection, latest: int = len(MIGRATIONS)) -> int:
    version, owner, has_tables = connection.execute(
        """SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if version > latest:
        raise UnusableError(phrase(NEWER))
    if has_tables and (owner != APPLICATION_ID or version < 1):
        raise DamagedFileError
    return int(version)
