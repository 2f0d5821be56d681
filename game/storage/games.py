"""Saved games, and the results that follow from them."""

import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any
from uuid import uuid4

from game.players.roster import LEARNER, Opponent
from game.rules.position import Colour, Position, Result
from game.storage.database import Database
from game.storage.rows import columns_of, decoding, position_of

HUMAN = "human"


class Outcome(Enum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"

    @classmethod
    def for_side(cls, colour: Colour, result: Result) -> "Outcome":
        if result is Result.DRAW:
            return cls.DRAWN
        return cls.WON if result.value == colour.value else cls.LOST


@dataclass(frozen=True)
class Game:
    """`opponent` is None when two people play; `player` then counts as yellow."""

    position: Position
    opponent: Opponent | None
    player: Colour
    started: datetime
    undone: tuple[int, ...] = ()
    used_hints: bool = False
    used_undo: bool = False
    is_practice: bool = False
    is_abandoned: bool = False
    identity: str = field(default_factory=lambda: uuid4().hex)

    @property
    def opponent_name(self) -> str:
        return str(self.opponent or HUMAN)

    @property
    def outcome(self) -> Outcome | None:
        """For the player."""
        is_over = self.position.is_over
        return Outcome.for_side(self.player, self.position.result) if is_over else None

    @property
    def is_resumable(self) -> bool:
        is_left = self.is_abandoned or self.is_practice
        return bool(self.position.moves) and not self.position.is_over and not is_left

    @property
    def is_learner_loss(self) -> bool:
        is_learner = self.opponent is not None and self.opponent.level is LEARNER
        return is_learner and self.outcome is Outcome.WON


def parse_opponent(name: str) -> Opponent | None:
    return None if name.lower() == HUMAN else Opponent.named(name)


_SELECT = """SELECT stamp, moves, undone, opponent, player_colour, started,
    used_hints, used_undo, is_practice, is_resumable FROM games"""


class GameStore:
    """Two copies of the game can resume the same row. So each save changes the row's stamp, and
    a copy that no longer finds the stamp it last knew goes on in a row of its own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._stamps: dict[str, list[str]] = {}

    def save(self, game: Game) -> None:
        """A game with no moves is not kept."""
        # The row has one of these stamps, depending on how many of our saves went through.
        stamps = self._stamps.setdefault(game.identity, [game.identity])
        values = _row_of(game, stamp=uuid4().hex)
        ours = f"stamp IN ({', '.join('?' * len(stamps))})"
        known = tuple(stamps)
        stamps.append(values["stamp"])

        def change(connection: sqlite3.Connection) -> None:
            found = connection.execute(f"SELECT id FROM games WHERE {ours}", known).fetchone()
            row = {"id": found[0] if found else None, **values}
            if game.position.moves:
                names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
                connection.execute(f"REPLACE INTO games ({names}) VALUES ({marks})", row)
            else:
                connection.execute("DELETE FROM games WHERE id = :id", row)

        self._database.write(change, subject=game.identity)
        if not self._database.fault:
            del stamps[:-1]

    def resumable(self) -> Game | None:
        games = self._select("WHERE is_resumable ORDER BY id DESC LIMIT 1")
        return games[0] if games else None

    def oldest_first(self) -> list[Game]:
        return self._select("ORDER BY id")

    def newest_first(self, skip: int, most: int) -> list[Game]:
        return self._select("ORDER BY id DESC LIMIT ? OFFSET ?", most, skip)

    def count(self) -> int:
        query = "SELECT count(*) FROM games"
        return int(self._database.read(lambda file: file.execute(query).fetchone()[0]))

    def totals(self) -> Counter[tuple[str, Outcome]]:
        """The player's results against each level, practice left out."""

        def query(connection: sqlite3.Connection) -> Counter[tuple[str, Outcome]]:
            totals: Counter[tuple[str, Outcome]] = Counter()
            rows = connection.execute(
                """SELECT opponent, player_colour, result, count(*) FROM games
                WHERE result != 'unfinished' AND NOT is_practice GROUP BY 1, 2, 3"""
            )
            with decoding():
                for opponent, colour, result, games in rows:
                    outcome = Outcome.for_side(Colour(colour), Result(result))
                    totals[opponent.partition(":")[0], outcome] += games
            return totals

        return self._database.read(query)

    def _select(self, clauses: str, *values: int) -> list[Game]:
        def query(connection: sqlite3.Connection) -> list[Game]:
            rows = connection.execute(f"{_SELECT} {clauses}", values).fetchall()
            with decoding():
                return [_game_of(row) for row in rows]

        return self._database.read(query)


def _row_of(game: Game, stamp: str) -> dict[str, Any]:
    return {
        "stamp": stamp,
        "moves": str(game.position),
        "undone": "".join(str(column + 1) for column in game.undone),
        "result": game.position.result.value,
        "opponent": game.opponent_name,
        "player_colour": game.player.value,
        "started": game.started.isoformat(timespec="seconds"),
        "used_hints": game.used_hints,
        "used_undo": game.used_undo,
        "is_practice": game.is_practice,
        "is_resumable": game.is_resumable,
        "is_lesson_due": game.is_learner_loss,
    }


def _game_of(row: tuple[Any, ...]) -> Game:
    stamp, moves, undone, opponent, colour, started, hints, undo, practice, resumable = row
    position = position_of(moves)
    if undone:
        position_of(moves + undone)  # Refuses moves that could not be redone.
    return Game(
        position,
        parse_opponent(opponent),
        Colour(colour),
        datetime.fromisoformat(started),
        columns_of(undone),
        used_hints=bool(hints),
        used_undo=bool(undo),
        is_practice=bool(practice),
        is_abandoned=not (resumable or position.is_over),
        identity=stamp,
    )
