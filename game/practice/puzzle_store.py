"""Puzzles made from the player's own games, and every attempt at any puzzle."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

from game.database.owner import Owner
from game.database.rows import position_of, whole_number
from game.practice.puzzles import Puzzle
from game.rules.bitboard import CELLS
from game.text.catalogue import Plural

_BAD_PUZZLES = Plural("{n} saved puzzle cannot be read.", "{n} saved puzzles cannot be read.")
_BAD_ATTEMPTS = Plural(
    "{n} try at a puzzle cannot be read.", "{n} tries at puzzles cannot be read."
)


class Attempt(NamedTuple):
    key: int
    is_solved: bool


class PuzzleStore:
    """One person's."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def own(self) -> list[Puzzle]:
        query = "SELECT rowid, moves, wins_in FROM own_puzzles WHERE player = :me ORDER BY rowid"
        return self._owner.rows(_BAD_PUZZLES, query, _puzzle_of)

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        rows = [(each.position.key, str(each.position), each.wins_in) for each in puzzles]
        insert = "INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?, ?)"
        self._owner.write(lambda file, me: file.executemany(insert, [(*x, me) for x in rows]))

    def attempts(self) -> list[Attempt]:
        query = "SELECT id, key, is_solved FROM puzzle_attempts WHERE player = :me ORDER BY id"
        return self._owner.rows(_BAD_ATTEMPTS, query, _attempt_of)

    def add_attempt(self, attempt: Attempt) -> None:
        insert = "INSERT INTO puzzle_attempts (key, is_solved, player) VALUES (?, ?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (*attempt, me)))


def _puzzle_of(moves: str, wins_in: int) -> Puzzle:
    position = position_of(moves)
    if position.is_over:
        raise ValueError("there is no move to find")
    return Puzzle(position, whole_number(wins_in, 0, CELLS // 2))


def _attempt_of(key: int, is_solved: int) -> Attempt:
    return Attempt(operator.index(key), bool(whole_number(is_solved, 0, 1)))
