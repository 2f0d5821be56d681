"""Puzzles made from the player's own games, and every attempt at any puzzle."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.position import Position
from game.storage.database import Database
from game.storage.rows import decoding, position_of


@dataclass(frozen=True)
class Puzzle:
    """The side to move wins in `wins_in` moves; at 0, it has only to avoid a loss."""

    position: Position
    wins_in: int


class Attempt(NamedTuple):
    key: int
    is_solved: bool


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def own(self) -> list[Puzzle]:
        def query(connection: sqlite3.Connection) -> list[Puzzle]:
            rows = connection.execute("SELECT moves, wins_in FROM own_puzzles ORDER BY rowid")
            with decoding():
                return [Puzzle(position_of(moves), int(wins_in)) for moves, wins_in in rows]

        return self._database.read(query)

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        rows = [(each.position.key, str(each.position), each.wins_in) for each in puzzles]
        insert = "INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?)"
        self._database.write(lambda file: file.executemany(insert, rows))

    def attempts(self) -> list[Attempt]:
        query = "SELECT key, is_solved FROM puzzle_attempts ORDER BY id"
        rows = self._database.read(lambda file: file.execute(query).fetchall())
        return [Attempt(key, bool(is_solved)) for key, is_solved in rows]

    def add_attempt(self, attempt: Attempt) -> None:
        insert = "INSERT INTO puzzle_attempts (key, is_solved) VALUES (?, ?)"
        self._database.write(lambda file: file.execute(insert, attempt))
