"""Saved games, and the results that follow from them."""

import sqlite3
from collections import defaultdict, namedtuple
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from operator import index
from typing import Any

from game.database.faults import RefusedError
from game.database.owner import Owner
from game.database.people import GUEST, Person, checked_name, enrol, everyone
from game.database.rows import BAD_GAMES, columns_of, position_of, scan, whole_number
from game.database.schema import ON_RECORD
from game.play.clock import Clock
from game.play.fairness import Help
from game.play.game import HUMAN, STAMP_SEPARATOR, Assessment, Game, PastGame, Place, parse_opponent
from game.play.seats import Seat, Seats, guest_called, guests_name
from game.play.tally import Record
from game.players.ending import Cause, Ending
from game.players.roster import Opponent
from game.rules.position import Colour, Outcome, Position, Result
from game.rules.size import STANDARD, Size

LAST_FEW = 10
_UNAIDED = f"{ON_RECORD} AND NOT (used_hints OR used_undo)"
_NOT_HERE = "place != 'here' AND player = :me"  # Worded as in the index, so that it is used.
_IS_STANDARD = f"board = '{STANDARD}'"
_HAS_A_SEAT = "(player = :me OR guest = :me)"
_Row = namedtuple(
    "_Row",
    """stamp moves undone opponent player_colour started used_hints used_undo is_practice
    is_resumable player guest preset_moves is_mixed relieved is_adaptive invented_moves ending
    result other_name place clock yellow_help red_help board""",
)
_COLUMNS = ", ".join(_Row._fields).replace("stamp", "CAST(stamp AS TEXT)")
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

    def keep(self, game: Game) -> None:
        """One that `is_brought`. It takes the place of any that was brought with the same moves."""

        def change(connection: sqlite3.Connection, me: str) -> None:
            query = f"SELECT max(id) FROM games WHERE {_brought_as(game.position)}"
            found = connection.execute(query, {"me": me}).fetchone()
            _put(connection, found[0], game, game.stamp, me)

        self._owner.write(change)

    def kept(self, moves: Position) -> Game | None:
        """The game that was brought with these moves."""
        return next(iter(self._select(f"{_SELECT} WHERE {_brought_as(moves)}")), None)

    def unassessed_from_outside(self) -> list[int]:
        """The rowids of games that were brought, or finished against a friend; newest first."""
        query = f"""SELECT id, id FROM games INDEXED BY games_not_here
            WHERE {_NOT_HERE} AND (place = 'elsewhere' OR result != 'unfinished')
            AND mistakes IS NULL AND {_IS_STANDARD} ORDER BY id DESC"""
        return self._owner.rows(BAD_GAMES, query, index)

    def other_names(self) -> list[str]:
        """Of the guests in their games, the latest first."""
        query = """SELECT max(id), CAST(other_name AS TEXT) FROM games
            WHERE player = :me AND other_name NOT NULL GROUP BY other_name ORDER BY 1 DESC"""
        return self._owner.rows(BAD_GAMES, query, checked_name)

    def resumable(self) -> Game | None:
        # The + keeps SQLite off the index of `sequence`, in which it would try every game.
        query = f"{_SELECT} WHERE is_resumable AND player = :me ORDER BY +sequence DESC, id DESC"
        return next((game for game in self._select(query) if game.is_resumable), None)

    def numbered(self, rowid: int) -> Game | None:
        return next(iter(self._select(f"{_SELECT} WHERE id = {rowid:d} AND player = :me")), None)

    def oldest_first(self) -> list[Game]:
        return self._games_in(lambda file, me: scan(file, "games", _COLUMNS, _HAS_A_SEAT, me))

    def newest_first(self, skip: int, most: int) -> list[Game]:
        return self._select(
            f"{_SELECT} WHERE {_HAS_A_SEAT} ORDER BY id DESC LIMIT {skip:d}, {most:d}"
        )

    def played_here_with(self, other: Person) -> list[Game]:
        """The last few, newest first, whoever was their host."""
        query = f"""{_SELECT} WHERE opponent = '{HUMAN}' AND place = 'here' AND NOT is_practice
            AND (player = :me AND guest IS :other OR player = :other AND guest = :me)
            ORDER BY +sequence DESC LIMIT {LAST_FEW}"""
        return self._select(query, other=None if other == GUEST else other.key)

    def count(self) -> int:
        query = f"SELECT count(*) FROM games WHERE {_HAS_A_SEAT}"
        return int(self._owner.read(lambda file, me: file.execute(query, {"me": me}).fetchone()[0]))

    def records(self) -> defaultdict[Size, Record]:
        records = defaultdict[Size, Record](Record.empty)

        def count(
            board: str,
            is_host: bool,
            name: str,
            other: str,
            colour: str,
            result: str,
            helped: bool,
            games: int,
        ) -> None:
            record = records[Size.parse(board)]
            side, opponent = Colour(colour), parse_opponent(name)
            outcome = Outcome.for_side(side if is_host else side.other, Result(result))
            if opponent:
                record.by_level[opponent.level.name, outcome] += index(games)
            elif helped:
                record.helped[other or GUEST.key, outcome] += index(games)
            else:
                yellows = Outcome.for_side(Colour.YELLOW, Result(result))
                record.by_level[HUMAN, yellows] += index(games)
                record.by_person[other or GUEST.key, outcome] += index(games)

        query = f"""SELECT rowid, board, player = :me, opponent,
            CASE player WHEN :me THEN guest ELSE player END, player_colour, result, is_helped, games
            FROM totals WHERE {_HAS_A_SEAT} AND games > 0"""
        self._owner.rows(BAD_GAMES, query, count)
        return records

    def rival_wins(self) -> defaultdict[Size, list[bool]]:
        """Whether they won each decided game that `Game.moves_rivals_level`, oldest first."""

        def decode(board: str, digits: str) -> tuple[Size, list[bool]]:
            return Size.parse(board), [digit == "1" for digit in digits]

        # As one string for each board, since the first frame waits for them.
        query = f"""SELECT min(id), board, group_concat(has_won, '') FROM (
            SELECT id, board, result = player_colour AS has_won FROM games
            WHERE is_adaptive AND player = :me AND {_UNAIDED} AND result IN ('yellow', 'red')
            ORDER BY sequence) GROUP BY board"""
        return defaultdict(list, self._owner.rows(BAD_GAMES, query, decode))

    def unaided(self) -> list[PastGame]:
        """Finished games against the computer on the standard board, in the order they ended."""

        @cache
        def facts(
            name: str, colour: str, result: str, *assessment: object
        ) -> tuple[Opponent, Colour, Outcome, Assessment | None]:
            outcome = Outcome.for_side(Colour(colour), Result(result))
            return Opponent.named(name), Colour(colour), outcome, _assessment_of(*assessment)

        def decode(sequence: int, rowid: int, moves: str, *row: Any) -> PastGame:
            return PastGame(sequence, rowid, moves, *facts(*row))

        columns = """CAST(sequence AS INTEGER), id, CAST(moves AS TEXT),
            opponent, player_colour, result, accuracy, blunders, mistakes"""
        condition = f"player = :me AND opponent != '{HUMAN}' AND {_UNAIDED} AND {_IS_STANDARD}"
        rows = self._owner.scan("games", columns, condition)
        return sorted(self._owner.database.readable(BAD_GAMES, rows, decode))

    def recent_mistakes(self, most: int) -> list[frozenset[str]]:
        """`Assessment.mistakes` of the latest games that `Game.is_assessed`, newest first."""
        query = f"""SELECT id, accuracy, blunders, mistakes FROM games
            WHERE player = :me AND mistakes NOT NULL AND (place != 'here' OR {_UNAIDED})
            ORDER BY sequence DESC LIMIT {most:d}"""
        found = self._owner.rows(BAD_GAMES, query, _assessment_of)
        return [each.mistakes for each in found if each]

    def assess(self, game: Game, assessment: Assessment) -> None:
        """Saves `is_mixed` too, since the coach may have found a move that was not Perfect's."""
        update = """UPDATE games SET accuracy = ?, blunders = ?, mistakes = ?, is_mixed = ?
            WHERE stamp IN (?, ?) AND moves = ? AND player = ?"""
        accuracy, blunders, mistakes = assessment
        findings = accuracy, blunders, " ".join(sorted(mistakes)), game.is_mixed
        row = game.stamp, game.identity, str(game.position)
        self._owner.write(lambda file, me: file.execute(update, (*findings, *row, me)))

    def _select(self, query: str, **values: object) -> list[Game]:
        return self._games_in(lambda file, me: file.execute(query, {"me": me, **values}).fetchall())

    def _games_in(self, rows: Callable[[sqlite3.Connection, str], Iterable[Any]]) -> list[Game]:
        def query(connection: sqlite3.Connection, me: str) -> list[Game]:
            people = {person.key: person for person in everyone(connection)}
            decode = partial(_game_of, people)
            games = self._owner.database.readable(BAD_GAMES, rows(connection, me), decode)
            return [game.hosted_by(people[me]) if me in people else game for game in games]

        return self._owner.read(query)


def _brought_as(moves: Position) -> str:
    return f"{_NOT_HERE} AND place = 'elsewhere' AND moves = '{moves}' AND board = '{moves.size}'"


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
    guest = other if isinstance(other, Person) and other != GUEST else None
    if guest:
        with suppress(RefusedError):  # The game stays its host's.
            enrol(connection, guest)
    row = {
        "id": rowid,
        "stamp": stamp,
        "board": str(game.size),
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
        "guest": guest and guest.key,
        "other_name": guests_name(other),
        "place": game.place.value,
        "clock": game.clock and str(game.clock),
        "yellow_help": game.help_of(Colour.YELLOW).number,
        "red_help": game.help_of(Colour.RED).number,
        "preset_moves": game.preset_moves,
        "invented_moves": game.invented_moves,
        "is_mixed": game.is_mixed,
        "relieved": game.previous_opponent and str(game.previous_opponent),
        "is_adaptive": bool(game.computer and game.computer.adapts),
        "sequence": connection.execute(_NEXT_IN_SEQUENCE).fetchone()[0],
    }
    names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    connection.execute(f"REPLACE INTO games ({names}) VALUES ({marks})", row)


def _game_of(people: dict[str, Person], *values: Any) -> Game:
    row = _Row(*values)
    position, colour = position_of(row.moves, Size.parse(row.board)), Colour(row.player_colour)
    undone = columns_of(row.undone)
    position.after_more(undone)  # Refuses moves that could not be redone.
    ending = Ending(position, Cause(row.ending), Colour(row.result)) if row.ending else None
    return Game(
        position,
        Seats.with_first_as(colour, people.get(row.player, GUEST), _other_seat_in(row, people)),
        colour,
        datetime.fromisoformat(row.started),
        undone,
        used_hints=bool(row.used_hints),
        used_undo=bool(row.used_undo),
        is_practice=bool(row.is_practice),
        is_abandoned=not (row.is_resumable or position.is_over or ending),
        identity=row.stamp,
        preset_moves=whole_number(row.preset_moves, 0, position.size.area),
        invented_moves=whole_number(row.invented_moves, 0, position.ply),
        is_mixed=bool(row.is_mixed),
        previous_opponent=Opponent.named(row.relieved) if row.relieved else None,
        early_ending=ending,
        place=Place(row.place),
        clock=Clock.parse(row.clock) if row.clock else None,
        helps=(Help.from_number(row.yellow_help), Help.from_number(row.red_help)),
    )


def _other_seat_in(row: _Row, people: dict[str, Person]) -> Seat:
    computer = parse_opponent(row.opponent)
    if computer is None:
        return people.get(row.guest) or guest_called(
            row.other_name and checked_name(row.other_name)
        )
    return replace(computer, picked=None, matched=computer.picked) if row.is_adaptive else computer


def _assessment_of(accuracy: object, blunders: object, mistakes: object) -> Assessment | None:
    """One that makes no sense counts as missing, since it can be worked out again."""
    if not isinstance(mistakes, str):
        return None
    try:
        share = None if accuracy is None else whole_number(accuracy, 0, 100)
        return Assessment(
            share, whole_number(blunders, 0, STANDARD.area), frozenset(mistakes.split())
        )
    except ValueError:
        return None
