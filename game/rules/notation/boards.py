"""A board's symbols: which is an empty hole, which are the sides, and which of them is to move."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bitboard import BOTTOM_ROW, UP, cell_at
from game.rules.notation.characters import plain, quoted, quoted_word
from game.rules.notation.readings import Reading, UnknownMoverError
from game.rules.notation.rows import PICTURE, Row
from game.rules.notation.sizes import OtherSizeError, with_the_limits
from game.rules.notation.turns import Turn
from game.rules.position import Colour, MoveError, Position, cells_of
from game.rules.retracing import Board, retrace_either
from game.rules.size import HEIGHTS, LARGEST, SIZES, WIDTHS, Size
from game.text.catalogue import N_, Phrase, phrase, translated

_EMOJI = {Colour.YELLOW: "\U0001f7e1", Colour.RED: "\U0001f534", None: "\u26aa"}
_NEVER_DISCS = {*" ._-\u00b7\u2219\u22c5"}
_COLOURS = (
    *(N_("yellow"), N_("red"), N_("black"), N_("white"), N_("blue")),
    *(N_("green"), N_("orange"), N_("purple"), N_("brown")),
)
_LIKE_YELLOW = ("yellow", "X", "1")  # If one of these started, that needs no remark.


class Diagram(NamedTuple):
    """A board as it was written, top row first. Of the `known_sides`, the first starts.

    It has `other_sizes` if it was drawn for one of those, and not for the size that is being read.
    """

    rows: Sequence[Row]
    turns: tuple[Turn, ...] = ()
    known_sides: str = "12"
    other_sizes: tuple[Size, ...] = ()

    def could_be_a_game(self, size: Size) -> bool:
        """At a glance, without looking for an order of moves."""
        try:
            board = Board(*_discs_in(self.rows, size).values())
        except MoveError:
            return False
        return not board.floating and abs(board.lead) <= 1


def flat_board(cells: Sequence[str], size: Size) -> Diagram | None:
    """The cells go row by row from the top. None if they could be a game in three columns."""
    count, width = len(cells), size.width
    if count <= 3 * size.height or len({*cells}) > 3:
        return None
    if count == size.area:
        return Diagram([tuple(cells[start : start + width]) for start in range(0, count, width)])
    if sizes := [each for each in SIZES if each.area == count]:
        raise OtherSizeError(sizes, size)
    cause = phrase("a board has {due} cells, and this has {count}", due=size.area, count=count)
    raise with_the_limits(cause) if count > LARGEST.area else MoveError(cause)


def emoji_board(position: Position) -> str:
    """Its turn line is in English whatever the language, since that is what is read."""
    grid = [[_EMOJI[None]] * position.size.width for _row in range(position.size.height)]
    for colour in Colour:
        for column, row in cells_of(position.discs(colour)):
            grid[-1 - row][column] = _EMOJI[colour]
    side, words = (Colour.YELLOW, "started") if position.is_over else (position.mover, "to move")
    return "\n".join([*map("".join, grid), f"{_EMOJI[side]} {words}"])


def shown_as_yellow(name: str) -> Phrase:
    return phrase("As {name} started, those discs are shown as yellow.", name=name)


def read_board(diagram: Diagram, size: Size, to_move: str | None = None) -> Reading:
    if diagram.other_sizes:
        raise OtherSizeError(diagram.other_sizes, size)
    discs = _discs_in(diagram.rows, size)
    board, sides = Board(*discs.values()), [*discs, "", ""][:2]
    top_row = BOTTOM_ROW << size.height - 1
    if board.floating and not board.occupied & ~(board.occupied >> UP | top_row):
        raise MoveError(phrase("its discs have nothing under them; is it upside down?"))
    games = {sides[start != board]: game for start, game in retrace_either(board, size)}
    turns = [Turn(_side_called(side, sides), has_started) for side, has_started in diagram.turns]
    names = dict(zip("ab", map(_name_of, sides), strict=True))
    if to_move:
        turns.append(Turn(_side_called(plain(to_move), sides)))
        if all(sides) and not turns[-1].side:
            fault = N_("{text} is not a disc of this board, whose discs are {a} and {b}")
            raise MoveError(phrase(fault, text=quoted_word(to_move), **names))
    if not turns and len(games) > 1 and {*sides} == {*diagram.known_sides}:
        turns = [Turn(diagram.known_sides[0], has_started=True)]
    readings = {_name_of(x): _reading_of(games[x], x) for x in _starters_by(turns, games)}
    first, *others = readings.values()
    if others and not first.position.is_over:
        raise UnknownMoverError(phrase("either {a} or {b} could be to move", **names), readings)
    return first


def _reading_of(game: Position, starter: str) -> Reading:
    name = _name_of(starter)
    notes = (shown_as_yellow(name),) if game.moves and name not in _LIKE_YELLOW else ()
    return Reading(game, bool(game.moves), notes)


def _starters_by(turns: Sequence[Turn], games: dict[str, Position]) -> list[str]:
    """The sides that can have started, given the turns. One that names no side is passed over."""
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


def _check_shape(rows: Sequence[Row], size: Size) -> None:
    width, height = len(rows[0]), len(rows)
    if height != size.height:
        fault = N_("a board has {due} rows, and this has {count}")
        cause = phrase(fault, due=size.height, count=height)
    elif odd := next((n for n, row in enumerate(rows, start=1) if len(row) != size.width), 0):
        fault = N_("row {number} of the board, from the top, has {count} cells, not {due}")
        cause = phrase(fault, number=odd, count=len(rows[odd - 1]), due=size.width)
    else:
        return
    is_a_rectangle = all(len(row) == width for row in rows)
    if is_a_rectangle and width in WIDTHS and height in HEIGHTS:
        raise OtherSizeError([Size(width, height)], size)
    if height >= 2 * size.height and width == size.width:
        raise MoveError(phrase("{cause}; leave a blank line between boards", cause=cause))
    raise with_the_limits(cause) if is_a_rectangle else MoveError(cause)


def _discs_in(rows: Sequence[Row], size: Size) -> dict[str, int]:
    """By their symbols, with yellow's first and red's last."""
    if any(PICTURE in row for row in rows):
        raise MoveError(phrase("a table of pictures is not read; write X, O and dots"))
    _check_shape(rows, size)
    cells: Counter[str] = Counter()
    for height, row in enumerate(reversed(rows)):
        for column, symbol in enumerate(row):
            cells[symbol.upper()] += cell_at(column, height)
    sides = sorted(cells.keys() - {_hole_among(cells, size)})
    if len(sides) > 2:
        fault = N_("the board has more than two kinds of disc: {a}, {b}, {c}")
        raise MoveError(phrase(fault, **dict(zip("abc", map(_name_of, sides), strict=False))))
    sides.sort(key=lambda side: (_name_of(side) not in _LIKE_YELLOW, _name_of(side) == "red"))
    return {side: cells[side] for side in sides}


def _hole_among(cells: Counter[str], size: Size) -> str | None:
    """The symbol of an empty hole: the one that leaves the likeliest board, or None if it is full.

    A white circle is a hole on some boards and a disc on others.
    """

    def misfit(symbol: str) -> tuple[int, int, str]:
        floating = Board(sum(cells.values()) - cells[symbol]).floating
        counts = [each.bit_count() for other, each in cells.items() if other != symbol] + [0, 0]
        return abs(counts[0] - counts[1]) + 2 * floating.bit_count(), sum(counts), symbol

    is_full = len(cells) == 2 and min(map(int.bit_count, cells.values())) > size.area // 4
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
    """The symbol of the one side that has this name or colour; empty if none does, or both."""
    name = name.strip().upper()
    if name in sides:
        return name
    called = {name, f"'{name}'", _name_of(name).upper()}
    found = [x for x in sides if called & {_name_of(x).upper(), translated(_name_of(x)).upper()}]
    return found[0] if len(found) == 1 else ""
