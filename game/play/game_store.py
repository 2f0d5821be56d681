"""Saved games, and the results that follow from them."""

import sqlite3
from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from game.database.people import GUEST, Owner, Person, enrol, everyone
from game.database.rows import BAD_GAMES, columns_of, position_of, whole_number
from game.database.schema import ON_RECORD
from game.play.game import HUMAN, STAMP_SEPARATOR, Assessment, Game, parse_opponent
from game.play.seats import Seats
from game.players.ending import Cause, Ending
from game.players.roster import Opponent
from game.rules.bitboard import CELLS
from game.rules.position import Colour, Outcome, Result

_UNAIDED = f"{ON_RECORD} AND NOT (used_hints OR used_undo)"
_HAS_A_SEAT = "(player = :me OR guest = :me)"
_COLUMNS = """CAST(stamp AS TEXT), moves, undone, opponent, player_colour, started,
    used_hints, used_undo, is_practice, is_resumable, player, guest, preset_moves, is_mixed,
    relieved, is_adaptive, invented_moves, ending, result"""
_SELECT = f"SELECT id, {_COLUMNS} FROM games"
_NEXT_IN_SEQUENCE = """SELECT 1 + max(
    (SELECT coalesce(max(sequence), 0) FROM games WHERE sequence < 1e18),
    (SELECT coalesce(max(after_game), 0) FROM learner_resets WHERE after_game < 1e18))"""


class GameStore:
    """One person's games, which include those in which they were another's guest.

    Two copies of the program can resume the same row. So a row's stamp changes with its moves, and
    a copy that no longer finds the stamp it last knew gets a row of its own once the moves differ.
    """

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._stamps: dict[str, str] = {}

    def save(self, game: Game) -> None:
        """With the owner as its host. A game with no moves is not kept."""
        stamp = game.stamp

        def change(connection: sqlite3.Connection, me: str) -> None:
            known = self._stamps.get(game.identity, game.identity)
            found = connection.execute("SELECT id FROM games WHERE stamp = ?", (known,)).fetchone()
            if not game.position.moves:
                connection.execute("DELETE FROM games WHERE stamp = ?", (known,))
            elif found:
                _put(connection, found[0], game, stamp, me)
            else:
                _put_beside_other_copies(connection, game, stamp, me)

        self._owner.write(
            change, game.identity, lambda: self._stamps.update({game.identity: stamp})
        )

    def resumable(self) -> Game | None:
        games = self._select("WHERE is_resumable AND player = :me ORDER BY sequence DESC, id DESC")
        return next((game for game in games if game.is_resumable), None)

    def oldest_first(self) -> list[Game]:
        return self._select(f"WHERE {_HAS_A_SEAT} ORDER BY id")

    def newest_first(self, skip: int, most: int) -> list[Game]:
        clauses = f"WHERE {_HAS_A_SEAT} ORDER BY id DESC LIMIT :most OFFSET :skip"
        return self._select(clauses, most=most, skip=skip)

    def count(self) -> int:
        query = f"SELECT count(*) FROM games WHERE {_HAS_A_SEAT}"
        return int(self._owner.read(lambda file, me: file.execute(query, {"me": me}).fetchone()[0]))

    def totals(self) -> Counter[tuple[str, Outcome]]:
        """The results on record against each level. Between two people, a win is yellow's."""

        def decode(name: str, colour: str, result: str, games: int) -> Counter[tuple[str, Outcome]]:
            opponent = parse_opponent(name)
            level, side = (opponent.level.name, colour) if opponent else (HUMAN, "yellow")
            return Counter({(level, Outcome.for_side(Colour(side), Result(result))): games})

        query = f"""SELECT min(id), opponent, player_colour, result, count(*) FROM games
            WHERE {_HAS_A_SEAT} AND {ON_RECORD} GROUP BY 2, 3, 4"""
        return sum(self._owner.rows(BAD_GAMES, query, decode), Counter())

    def meetings(self) -> Counter[tuple[str, Outcome]]:
        """The results on record against each other person, by that person's key."""

        def decode(
            is_host: bool, other: str | None, colour: str, result: str, games: int
        ) -> Counter[tuple[str, Outcome]]:
            side = Colour(colour) if is_host else Colour(colour).other
            return Counter({(other or GUEST.key, Outcome.for_side(side, Result(result))): games})

        query = f"""SELECT min(id), player = :me, CASE player WHEN :me THEN guest ELSE player END,
            player_colour, result, count(*) FROM games
            WHERE {_HAS_A_SEAT} AND {ON_RECORD} AND opponent = '{HUMAN}' GROUP BY 2, 3, 4, 5"""
        return sum(self._owner.rows(BAD_GAMES, query, decode), Counter())

    def rival_results(self) -> dict[str, Outcome]:
        """By stamp, in the order in which they ended: the games that `Game.moves_rivals_level`."""

        def decode(stamp: str, colour: str, result: str) -> tuple[str, Outcome]:
            return stamp, Outcome.for_side(Colour(colour), Result(result))

        query = f"""SELECT id, CAST(stamp AS TEXT), player_colour, result FROM games
            WHERE is_adaptive AND player = :me AND {_UNAIDED} ORDER BY sequence"""
        return dict(self._owner.rows(BAD_GAMES, query, decode))

    def unaided(self) -> list[tuple[Game, Assessment | None]]:
        """Finished games against the computer, in the order in which they ended."""

        def decode(
            accuracy: object, blunders: object, mistakes: object, *row: Any
        ) -> tuple[Game, Assessment | None]:
            game = _game_of({self._owner.person.key: self._owner.person}, *row)
            if not game.outcome:
                raise ValueError("its result does not go with its moves")
            return game, _assessment_of(accuracy, blunders, mistakes)

        query = f"""SELECT id, accuracy, blunders, mistakes, {_COLUMNS} FROM games
            WHERE player = :me AND opponent != '{HUMAN}' AND {_UNAIDED} ORDER BY sequence"""
        return self._owner.rows(BAD_GAMES, query, decode)

    def assess(self, game: Game, assessment: Assessment) -> None:
        update = """UPDATE games SET accuracy = ?, blunders = ?, mistakes = ?
            WHERE moves = ? AND player_colour = ? AND player = ?"""
        mistakes = " ".join(sorted(assessment.mistakes))
        values = (
            assessment.accuracy,
            assessment.blunders,
            mistakes,
            str(game.position),
            game.host_colour.value,
        )
        self._owner.write(lambda file, me: file.execute(update, (*values, me)))

    def _select(self, clauses: str, **values: int) -> list[Game]:
        def query(connection: sqlite3.Connection, me: str) -> list[Game]:
            people = {person.key: person for person in everyone(connection)}
            rows = connection.execute(f"{_SELECT} {clauses}", {"me": me, **values}).fetchall()
            games = self._owner.database.readable(BAD_GAMES, rows, partial(_game_of, people))
            return [game.hosted_by(people.get(me, self._owner.person)) for game in games]

        return self._owner.read(query)


def _put_beside_other_copies(
    connection: sqlite3.Connection, game: Game, stamp: str, me: str
) -> None:
    """Adds a row only for moves that no other save of this game leads to or has passed through."""
    moves = str(game.position)
    versions = connection.execute(
        """SELECT id, CAST(moves AS TEXT), ending FROM games
        WHERE stamp = :origin OR stamp BETWEEN :first AND :first || 'z'""",
        {"origin": game.origin, "first": game.origin + STAMP_SEPARATOR},
    ).fetchall()
    if game.early_ending or not any(theirs.startswith(moves) for _, theirs, _ending in versions):
        earlier = (
            row for row, theirs, ending in versions if not ending and moves.startswith(theirs)
        )
        _put(connection, next(earlier, None), game, stamp, me)


def _put(
    connection: sqlite3.Connection, rowid: int | None, game: Game, stamp: str, me: str
) -> None:
    other = game.other_seat
    row = {
        "id": rowid,
        "stamp": stamp,
        "moves": str(game.position),
        "undone": "".join(str(column + 1) for column in game.undone),
        "result": game.result.value,
        "ending": game.early_ending and game.early_ending.cause.value,
        "opponent": game.opponent_name,
        "player_colour": game.host_colour.value,
        "started": game.started.isoformat(timespec="seconds"),
        "used_hints": game.used_hints,
        "used_undo": game.used_undo,
        "is_practice": game.is_practice,
        "is_resumable": game.is_resumable,
        "is_lesson_due": game.is_learner_loss,
        "player": me,
        "guest": enrol(connection, other).key
        if isinstance(other, Person) and other != GUEST
        else None,
        "preset_moves": game.preset_moves,
        "invented_moves": game.invented_moves,
        "is_mixed": game.is_mixed,
        "relieved": game.previous_opponent and str(game.previous_opponent),
        "is_adaptive": bool(game.computer and game.computer.adapts),
        "sequence": connection.execute(_NEXT_IN_SEQUENCE).fetchone()[0],
    }
    names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    connection.execute(f"REPLACE INTO games ({names}) VALUES ({marks})", row)


def _game_of(people: dict[str, Person], *row: Any) -> Game:
    stamp, moves, undone, opponent, colour, started, hints, undo, practice, resumable = row[:10]
    host, guest, preset_moves, is_mixed, previous, is_adaptive, invented, cause, result = row[10:]
    position, computer = position_of(moves), parse_opponent(opponent)
    if computer and is_adaptive:
        computer = replace(computer, picked=None, matched=computer.picked)
    if undone:
        position_of(moves + undone)  # Refuses moves that could not be redone.
    other = computer or people.get(guest, GUEST)
    return Game(
        position,
        Seats.with_first_as(Colour(colour), people.get(host, GUEST), other),
        Colour(colour),
        datetime.fromisoformat(started),
        columns_of(undone),
        used_hints=bool(hints),
        used_undo=bool(undo),
        is_practice=bool(practice),
        is_abandoned=not (resumable or position.is_over or cause),
        identity=stamp,
        preset_moves=whole_number(preset_moves, 0, CELLS),
        invented_moves=whole_number(invented, 0, position.ply),
        is_mixed=bool(is_mixed),
        previous_opponent=Opponent.named(previous) if previous else None,
        early_ending=Ending(position, Cause(cause), Colour(result)) if cause else None,
    )


def _assessment_of(accuracy: object, blunders: object, mistakes: object) -> Assessment | None:
    """One that makes no sense counts as missing, since it can be worked out again."""
    if not isinstance(mistakes, str):
        return None
    try:
        share = None if accuracy is None else whole_number(accuracy, 0, 100)
        return Assessment(share, whole_number(blunders, 0, CELLS), frozenset(mistakes.split()))
    except ValueError:
        return None
