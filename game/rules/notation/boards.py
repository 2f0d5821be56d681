"""A board's symbols: which is an empty hole, which are the sides, and which of them is to move."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bitboard import BOTTOM_ROW, CELLS, HEIGHT, UP, WIDTH, cell_at
from game.rules.notation.characters import plain, quoted, quoted_word
from game.rules.notation.readings import Reading, UnknownMoverError
from game.rules.notation.rows import PICTURE, Row
from game.rules.notation.turns import Turn
from game.rules.position import Colour, MoveError, Position, cells_of
from game.rules.retracing import Board, retrace_either
from game.text.catalogue import N_, Phrase, phrase, translated

_EMOJI = {Colour.YELLOW: "\U0001f7e1", Colour.RED: "\U0001f534", None: "\u26aa"}
_NEVER_DISCS = {*" ._-\u00b7\u2219\u22c5"}
_COLOURS = (
    *(N_("yellow"), N_("red"), N_("black"), N_("white"), N_("blue")),
    *(N_("green"), N_("orange"), N_("purple"), N_("brown")),
)
_LIKE_YELLOW = ("yellow", "X", "1")  # If one of these started, that needs no remark.


class Diagram(NamedTuple):
    """A board as it was written, top row first. Of the `known_sides`, the first starts."""

    rows: Sequence[Row]
    turns: tuple[Turn, ...] = ()
    known_sides: str = "12"


def flat_board(cells: Sequence[str]) -> Diagram | None:
    """Row by row from the top. None unless it is longer than a game in three columns can be."""
    if len(cells) <= 3 * HEIGHT or len({*cells}) > 3:
        return None
    if (n := len(cells)) != CELLS:
        raise MoveError(phrase("a board has {due} cells, and this has {count}", due=CELLS, count=n))
    return Diagram([tuple(cells[start : start + WIDTH]) for start in range(0, CELLS, WIDTH)])


def emoji_board(position: Position) -> str:
    """Its turn line is in English whatever the language, since that is what is read."""
    grid = [[_EMOJI[None]] * WIDTH for _row in range(HEIGHT)]
    for colour in Colour:
        for column, row in cells_of(position.discs(colour)):
            grid[HEIGHT - 1 - row][column] = _EMOJI[colour]
    side, words = (Colour.YELLOW, "started") if position.is_over else (position.mover, "to move")
    return "\n".join([*map("".join, grid), f"{_EMOJI[side]} {words}"])


def shown_as_yellow(name: str) -> Phrase:
    return phrase("As {name} started, those discs are shown as yellow.", name=name)


def read_board(diagram: Diagram, to_move: str | None = None) -> Reading:
    discs = _discs_in(diagram.rows)
    board, sides = Board(*discs.values()), [*discs, "", ""][:2]
    if board.floating and not board.occupied & ~(board.occupied >> UP | BOTTOM_ROW << HEIGHT - 1):
        raise MoveError(phrase("its discs have nothing under them; is it upside down?"))
    games = {sides[start != board]: game for start, game in retrace_either(board)}
    turns = [Turn(_side_called(side, sides), has_started) for side, has_started in diagram.turns]
    names = dict(zip("ab", map(_name_of, sides), strict=True))
    if to_move:
        turns.append(Turn(_side_called(plain(to_move), sides)))
        if all(sides) and not turns[-1].side:
            fault = N_("{text} is not a disc of this board, whose discs are {a} and {b}")
            raise MoveError(phrase(fault, text=quoted_word(to_move), **names))
    if not turns and len(games) > 1 and {*sides} == {*diagram.known_sides}:
        turns = [Turn(diagram.known_sides[0], has_started=True)]
    readings = {}
    for starter in _starters_by(turns, games):
        game, name = games[starter], _name_of(starter)
        notes = (shown_as_yellow(name),) if game.moves and name not in _LIKE_YELLOW else ()
        readings[name] = reading = Reading(game, bool(game.moves), notes)
    if len(readings) > 1 and not reading.position.is_over:
        raise UnknownMoverError(phrase("either {a} or {b} could be to move", **names), readings)
    return next(iter(readings.values()))


def _starters_by(turns: Sequence[Turn], games: dict[str, Position]) -> list[str]:
    """Those that the turns allow. One that names no side rules nothing out."""
    starters = [*games]
    for side, has_started in (turn for turn in turns if turn.side):
        allowed = [x for x in games if (x == side) == (has_started or games[x].ply % 2 == 0)]
        if not (starters := [each for each in starters if each in allowed]):
            fault = N_("{side} cannot be to move on this board")
            if allowed:
                fault = N_("what is said of {side} contradicts the board's own turn line")
            elif has_started:
                fault = N_("{side} cannot have started on this board")
            raise MoveError(phrase(fault, side=_name_of(side)))
    return starters


def _discs_in(rows: Sequence[Row]) -> dict[str, int]:
    """By their symbols, with yellow's first and red's last."""
    if any(PICTURE in row for row in rows):
        raise MoveError(phrase("a table of pictures is not read; write X, O and dots"))
    if len(rows) != HEIGHT:
        cause = phrase("a board has {due} rows, and this has {count}", due=HEIGHT, count=len(rows))
        apart = phrase("{cause}; leave a blank line between boards", cause=cause)
        raise MoveError(apart if len(rows) >= 2 * HEIGHT else cause)
    cells: Counter[str] = Counter()
    for number, row in enumerate(rows, start=1):
        if len(row) != WIDTH:
            fault = N_("row {number} of the board, from the top, has {count} cells, not {due}")
            raise MoveError(phrase(fault, number=number, count=len(row), due=WIDTH))
        for column, symbol in enumerate(row):
            cells[symbol.upper()] += cell_at(column, HEIGHT - number)
    sides = sorted(cells.keys() - {_hole_among(cells)})
    if len(sides) > 2:
        fault = N_("the board has more than two kinds of disc: {a}, {b}, {c}")
        raise MoveError(phrase(fault, **dict(zip("abc", map(_name_of, sides), strict=False))))
    sides.sort(key=lambda side: (_name_of(side) not in _LIKE_YELLOW, _name_of(side) == "red"))
    return {side: cells[side] for side in sides}


def _hole_among(cells: Counter[str]) -> str | None:
    """A white circle is a hole on some boards and a disc on others, but only one way is legal."""

    def misfit(symbol: str) -> tuple[int, int, str]:
        floating = Board(sum(cells.values()) - cells[symbol]).floating
        counts = [each.bit_count() for other, each in cells.items() if other != symbol] + [0, 0]
        return abs(counts[0] - counts[1]) + 2 * floating.bit_count(), sum(counts), symbol

    is_full = len(cells) == 2 and min(each.bit_count() for each in cells.values()) > CELLS // 4
    others = {x for x in cells if not is_full and _name_of(x) not in ("yellow", "red", "X")}
    return min(cells.keys() & _NEVER_DISCS or others, key=misfit, default=None)


def _name_of(symbol: str) -> str:
    """Its colour if it has one, and always in ASCII."""
    name = {"Y": "yellow", "R": "red"}.get(symbol, symbol)
    if not re.fullmatch("-?[ -~]?", symbol):
        name = quoted((symbol if symbol[1:] else unicodedata.name(symbol, symbol)).lower())
    words = name.strip("'").lower().split()
    return next((phrase(colour) for colour in _COLOURS if colour in words), name)


def _side_called(name: str, sides: Sequence[str]) -> str:
    """Nothing, unless it is just one of them."""
    name = name.strip().upper()
    called = {name, f"'{name}'", _name_of(name).upper()}
    found = [x for x in sides if called & {_name_of(x).upper(), translated(_name_of(x)).upper()}]
    return name if name in sides else found[0] if len(found) == 1 else ""
