"""The Learner's saved memory."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from game.database.faults import UnusableError
from game.database.owner import Owner
from game.database.rows import BAD_GAMES, BAD_ROW, position_of, scan, whole_number
from game.database.schema import ON_RECORD
from game.players.learner.learning import Learned, learn_from
from game.players.learner.lesson import DEEPEST_LESSON, Lesson
from game.players.learner.memory import LostState, Memory
from game.players.learner.style import LOSSES_NEEDED
from game.players.outside import OUTSIDE
from game.players.roster import LEARNER, Opponent
from game.rules.bitboard import COLUMN_BITS
from game.rules.position import Colour, Outcome, Position, Result
from game.rules.size import STANDARD, Size
from game.text.catalogue import Plural

_STATE, _LESSON = "key, distance, moves, board", "shape, distance, game, ply, board"
_STATES = f"SELECT rowid, {_STATE} FROM lost_states WHERE player = :me"
_LESSONS = f"SELECT rowid, {_LESSON} FROM lessons WHERE player = :me"
_SINCE_RESET = """sequence >
    (SELECT coalesce(max(after_game), -1) FROM learner_resets WHERE player = :me)"""
_LATEST_LOSSES = f"""SELECT rowid, moves, board FROM losses WHERE player = :me
    ORDER BY rowid DESC LIMIT {LOSSES_NEEDED}"""
# A key on the largest board takes all 64 bits, and SQLite's integers are signed.
_KEYS = 1 << 64

_BAD_STATES = Plural(
    "{n} of the Learner's lost states cannot be read.",
    "{n} of the Learner's lost states cannot be read.",
)
_BAD_LESSONS = Plural(
    "{n} of the Learner's lessons cannot be read.", "{n} of the Learner's lessons cannot be read."
)
_BAD_LOSSES = Plural(
    "{n} of the Learner's losses cannot be read.", "{n} of the Learner's losses cannot be read."
)


class Source(NamedTuple):
    """Where a loss came from: its owner's game that `started` then, a `trainer`, or else `bot`.
    The first `invented_moves` of it were never played."""

    started: datetime | None = None
    trainer: Opponent | None = None
    invented_moves: int = 0


class _Contents(NamedTuple):
    states: list[LostState]
    lessons: list[Lesson]
    losses: list[Position]
    unstudied: list[Position]

    def memory(self) -> Memory:
        """Where two rows say the same thing, the stronger claim comes last, and so stands."""
        states = sorted(self.states, key=lambda state: -state.distance)
        lessons = sorted(self.lessons, key=lambda lesson: lesson.distance)
        return Memory(states, lessons, self.losses)


class LearnerStore:
    """One person's Learner.

    What a loss teaches rests on what the memory already held. `is_outdated` says that the memory
    given by `recall` is no longer the file's: that could not be read, or has since been reset,
    deleted or restored. Until the next `recall`, each loss is learned again from what the file has.
    """

    def __init__(self, owner: Owner) -> None:
        self.is_outdated = False
        self._owner = owner
        self._states_in_memory: set[tuple[Size, int]] = set()
        self._lessons_in_memory: dict[str, int] = {}

    def recall(self, keep: Callable[[Learned], object] | None = None) -> Memory:
        """The memory, once it has learned from any loss that a closed window cut short.

        What that adds goes to `keep`, which is `add` unless another thread does the writing.
        """
        try:
            contents = self._owner.read(self._read)
        except UnusableError:
            self.is_outdated = True
            return Memory()
        self._note_empty_memory()
        self._note_in_memory(contents.states, contents.lessons)
        memory = contents.memory()
        for game in contents.unstudied:
            (keep or self.add)(learn_from(game, memory))
        return memory

    def refresh(self, memory: Memory, keep: Callable[[Learned], object] | None = None) -> None:
        """Brings an outdated memory into step with the file, if that can be read."""
        if self.is_outdated:
            recalled = self.recall(keep)
            if not self.is_outdated:
                memory.become(recalled)

    def add(self, learned: Learned) -> None:
        """Merges with whatever another copy of the game has learned meanwhile."""

        def change(connection: sqlite3.Connection, me: str) -> None:
            if not self._file_covers_memory(connection, me):
                self.is_outdated = True
            news = learned
            if self.is_outdated and learned.game.winner:
                news = learn_from(learned.game, self._read(connection, me).memory())
            for state in news.states:
                _merge_state(connection, me, state)
            for lesson in news.lessons:
                _merge_lesson(connection, me, lesson)
            loss = str(learned.game), str(learned.game.size), me
            if learned.game.winner:
                connection.execute(
                    "REPLACE INTO losses (moves, board, player, trainer) VALUES (?, ?, ?, ?)",
                    (*loss, learned.trainer),
                )
            connection.execute(
                """UPDATE games SET is_lesson_due = 0
                WHERE is_lesson_due AND moves = ? AND board = ? AND player = ?""",
                loss,
            )

        self._owner.write(
            change, on_saved=lambda: self._note_in_memory(learned.states, learned.lessons)
        )

    def forget(self) -> None:
        def change(connection: sqlite3.Connection, me: str) -> None:
            for statement in (
                "DELETE FROM lost_states WHERE player = :me",
                "DELETE FROM lessons WHERE player = :me",
                "DELETE FROM losses WHERE player = :me",
                "UPDATE games SET is_lesson_due = 0 WHERE is_lesson_due AND player = :me",
                "INSERT INTO learner_resets SELECT coalesce(max(sequence), 0), :me FROM games",
            ):
                connection.execute(statement, {"me": me})

        self._owner.write(change, on_saved=self._note_empty_memory)

    def states(self, size: Size = STANDARD) -> list[LostState]:
        def decode(*row: Any) -> LostState:
            state = _state_of(*row)
            if position_of(state.moves, size).key != state.key:
                raise ValueError("the moves lead to another position")
            return state

        rows = self._owner.scan("lost_states", _STATE, f"player = :me AND board = '{size}'")
        states = self._owner.database.readable(_BAD_STATES, rows, decode)
        return sorted(states, key=lambda state: (state.distance, state.moves))

    def results(self, size: Size = STANDARD) -> list[Outcome]:
        """The Learner's results on record on that board since its last reset, oldest first."""

        @cache
        def decode(colour: str, result: str) -> Outcome:
            return Outcome.for_side(Colour(colour).other, Result(result))

        condition = f"""player = :me AND board = '{size}' AND opponent = '{LEARNER.name}'
            AND {ON_RECORD} AND {_SINCE_RESET}"""
        rows = self._owner.scan("games", "player_colour, result, sequence + 0", condition)
        in_order = (row[:-1] for row in sorted(rows, key=itemgetter(-1)))
        return self._owner.database.readable(BAD_GAMES, in_order, decode)

    def source_of(self, loss: Position) -> Source:
        def decode(started: str | None, trainer: str | None, invented: object) -> Source:
            if started:
                invented_moves = whole_number(invented, 0, loss.ply)
                return Source(datetime.fromisoformat(started), None, invented_moves)
            if trainer == OUTSIDE.name:
                return Source(trainer=Opponent(OUTSIDE))
            return Source(trainer=Opponent.named(trainer) if trainer else None)

        is_it = f"player = :me AND moves = '{loss}' AND board = '{loss.size}'"
        query = f"""SELECT rowid, started, NULL, invented_moves FROM games WHERE {is_it}
            AND opponent = '{LEARNER.name}' AND result = player_colour AND {_SINCE_RESET}
            UNION ALL
            SELECT rowid, NULL, trainer, 0 FROM losses WHERE {is_it}"""
        return next(iter(self._owner.rows(_BAD_LOSSES, query, decode)), Source())

    def _read(self, connection: sqlite3.Connection, me: str) -> _Contents:
        def select(query: str) -> list[Any]:
            return connection.execute(query, {"me": me}).fetchall()

        readable = self._owner.database.readable
        # First, or a loss that another copy learns meanwhile could be missed.
        due = select("SELECT id, moves, board FROM games WHERE is_lesson_due AND player = :me")
        states = scan(connection, "lost_states", _STATE, "player = :me", me)
        lessons = scan(connection, "lessons", _LESSON, "player = :me", me)
        return _Contents(
            readable(_BAD_STATES, states, _state_of),
            readable(_BAD_LESSONS, lessons, _lesson_of),
            readable(_BAD_LOSSES, select(_LATEST_LOSSES), _loss_of)[::-1],
            [game for game in readable(BAD_GAMES, due, _game_of) if game.winner],
        )

    def _note_in_memory(self, states: Iterable[LostState], lessons: Iterable[Lesson]) -> None:
        self._states_in_memory.update((state.size, state.key) for state in states)
        self._lessons_in_memory.update((json.dumps(x.shape), x.distance) for x in lessons)

    def _note_empty_memory(self) -> None:
        self._states_in_memory, self._lessons_in_memory, self.is_outdated = set(), {}, False

    def _file_covers_memory(self, connection: sqlite3.Connection, me: str) -> bool:
        query = "SELECT count(*) FROM lost_states WHERE player = ?"
        if connection.execute(query, (me,)).fetchone()[0] < len(self._states_in_memory):
            return False
        query = "SELECT shape, max(distance + 0) FROM lessons WHERE player = ? GROUP BY shape"
        saved = dict(connection.execute(query, (me,)))
        known = tuple(self._lessons_in_memory.items())
        return all(saved.get(shape, 0) >= distance for shape, distance in known)


def _merge_state(connection: sqlite3.Connection, me: str, state: LostState) -> None:
    key = state.key if state.key < _KEYS // 2 else state.key - _KEYS
    board = str(state.size)
    query = f"{_STATES} AND key = :key AND board = :board"
    twins = connection.execute(query, {"me": me, "key": key, "board": board})
    if rowid := _first_readable(twins, _state_of):
        update = "UPDATE lost_states SET distance = min(distance, ?) WHERE rowid = ?"
        connection.execute(update, (state.distance, rowid))
    else:
        row = key, state.distance, state.moves, board, me
        connection.execute(
            f"INSERT INTO lost_states ({_STATE}, player) VALUES (?, ?, ?, ?, ?)", row
        )


def _merge_lesson(connection: sqlite3.Connection, me: str, lesson: Lesson) -> None:
    shape = json.dumps(lesson.shape)
    twins = connection.execute(f"{_LESSONS} AND shape = :shape", {"me": me, "shape": shape})
    if rowid := _first_readable(twins, _lesson_of):
        update = "UPDATE lessons SET distance = max(distance, ?) WHERE rowid = ?"
        connection.execute(update, (lesson.distance, rowid))
    else:
        row = shape, lesson.distance, str(lesson.game), lesson.ply, str(lesson.game.size), me
        connection.execute(
            f"INSERT INTO lessons ({_LESSON}, player) VALUES (?, ?, ?, ?, ?, ?)", row
        )


def _first_readable(rows: sqlite3.Cursor, decode: Callable[..., object]) -> int | None:
    """Its rowid. A bad row is left as it is, and must not stand in for a good one."""
    for rowid, *values in rows.fetchall():
        with suppress(*BAD_ROW):
            decode(*values)
            return int(rowid)
    return None


def _game_of(moves: str, board: str) -> Position:
    return position_of(moves, Size.parse(board))


def _loss_of(moves: str, board: str) -> Position:
    game = _game_of(moves, board)
    if not game.winner:
        raise ValueError("nobody lost that game")
    return game


def _state_of(key: int, distance: int, moves: str, board: str) -> LostState:
    size = Size.parse(board)
    key = whole_number(key % _KEYS, 1, (1 << COLUMN_BITS * size.width) - 1)
    return LostState(key, whole_number(distance, 1, (size.area + 1) // 2), moves, size)


def _lesson_of(shape: str, distance: int, moves: str, ply: int, board: str) -> Lesson:
    game = _game_of(moves, board)
    width, height = game.size.width, game.size.height
    steps = tuple(
        (whole_number(across, 1 - width, width - 1), whole_number(up, 1 - height, height - 1))
        for across, up in json.loads(shape)
    )
    return Lesson(
        steps, whole_number(distance, 1, DEEPEST_LESSON), game, whole_number(ply, 1, game.ply)
    )
