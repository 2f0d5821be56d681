"""The Learner's saved memory."""

import json
import sqlite3
from collections.abc import Callable

from game.players.learner.learning import Learned, learn_from
from game.players.learner.lesson import DEEPEST_LESSON, Lesson
from game.players.learner.memory import LostState, Memory
from game.rules.position import Colour, Position, Result
from game.storage.database import Database
from game.storage.games import Outcome
from game.storage.rows import decoding, position_of
from game.storage.schema import DamagedFileError


class LearnerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recall(self, keep: Callable[[Learned], object] | None = None) -> Memory:
        """The memory, once it has learned from any loss that a closed window cut short.

        What that adds goes to `keep`, which is `add` unless another thread does the writing.
        """
        memory, unlearned = self._database.read(_load)
        for game in unlearned:
            (keep or self.add)(learn_from(game, memory))
        return memory

    def add(self, learned: Learned) -> None:
        """Merges with whatever another copy of the game has learned meanwhile."""

        def change(connection: sqlite3.Connection) -> None:
            connection.executemany(
                """INSERT INTO lost_states VALUES (?, ?, ?)
                ON CONFLICT (key) DO UPDATE SET distance = min(distance, excluded.distance)""",
                learned.states,
            )
            connection.executemany(
                """INSERT INTO lessons VALUES (?, ?, ?, ?)
                ON CONFLICT (shape) DO UPDATE SET distance = max(distance, excluded.distance)""",
                [(json.dumps(x.shape), x.distance, str(x.game), x.ply) for x in learned.lessons],
            )
            connection.execute(
                "UPDATE games SET is_lesson_due = 0 WHERE is_lesson_due AND moves = ?",
                (str(learned.game),),
            )

        self._database.write(change)

    def forget(self) -> None:
        def change(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM lost_states")
            connection.execute("DELETE FROM lessons")
            connection.execute("UPDATE games SET is_lesson_due = 0 WHERE is_lesson_due")
            connection.execute(
                """INSERT INTO learner_resets
                SELECT coalesce(max(id), 0) FROM games WHERE NOT is_resumable"""
            )

        self._database.write(change)

    def states(self) -> list[LostState]:
        query = "SELECT key, distance, moves FROM lost_states ORDER BY distance, moves"
        return self._database.read(lambda file: [LostState(*row) for row in file.execute(query)])

    def results(self) -> list[Outcome]:
        """The Learner's own results since it was last reset, oldest first."""

        def query(connection: sqlite3.Connection) -> list[Outcome]:
            rows = connection.execute(
                """SELECT player_colour, result FROM games
                WHERE opponent = 'learner' AND result != 'unfinished' AND NOT is_practice
                AND id > (SELECT coalesce(max(after_game), 0) FROM learner_resets) ORDER BY id"""
            ).fetchall()
            with decoding():
                outcomes = {x: Outcome.for_side(Colour(x[0]).other, Result(x[1])) for x in {*rows}}
            return [outcomes[row] for row in rows]

        return self._database.read(query)


def _load(connection: sqlite3.Connection) -> tuple[Memory, list[Position]]:
    with connection:
        connection.execute("BEGIN")  # One view, or a loss being learned elsewhere could be missed.
        distances = connection.execute("SELECT key, distance FROM lost_states").fetchall()
        lessons = connection.execute("SELECT shape, distance, game, ply FROM lessons").fetchall()
        due = connection.execute("SELECT moves FROM games WHERE is_lesson_due").fetchall()
    with decoding():
        games = [position_of(moves) for (moves,) in due]
        memory = Memory(distances, [_lesson_of(*row) for row in lessons])
    return memory, [game for game in games if game.winner]


def _lesson_of(shape: str, distance: int, moves: str, ply: int) -> Lesson:
    steps = tuple((int(across), int(up)) for across, up in json.loads(shape))
    lesson = Lesson(steps, distance, position_of(moves), ply)
    if not (1 <= distance <= DEEPEST_LESSON and 1 <= ply <= lesson.game.ply):
        raise DamagedFileError
    return lesson
