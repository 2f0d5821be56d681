"""A board's symbols: which is an empty hole, which are the sides, and who started."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bitboard import BOTTOM_ROW, CELLS, HEIGHT, UP, WIDTH, cell_at
from game.rules.notation.characters import named
from game.rules.notation.readings import MalformedBoardError, Reading, StartingSide
from game.rules.position import Colour, Position
from game.rules.retracing import Board, retrace_either
from game.text.catalogue import N_, phrase

Grid = Sequence[Sequence[str]]

_EMOJI = {Colour.YELLOW: "\U0001f7e1", Colour.RED: "\U0001f534", None: "\u26aa"}

_NEVER_DISCS = " ._-\u00b7\u2219\u22c5"
_INITIALS = {"Y": N_("yellow"), "R": N_("red")}
COLOURS = (
    *(N_("yellow"), N_("red"), N_("black"), N_("white"), N_("blue")),
    *(N_("green"), N_("orange"), N_("purple"), N_("brown")),
)
# Of two sides, the one that is earlier here usually starts.
_STARTERS = ("yellow", "X", "1", "red", "A")


class Caption(NamedTuple):
    """A text names the side that is to move, or else the one that started."""

    side: str
    is_the_starter: bool = False


def emoji_board(position: Position) -> str:
    def emoji_at(cell: int) -> str:
        return _EMOJI[next((colour for colour in Colour if position.discs(colour) & cell), None)]

    rows = reversed(range(HEIGHT))
    return "\n".join("".join(emoji_at(cell_at(c, row)) for c in range(WIDTH)) for row in rows)


def read_board(
    grid: Grid, caption: Caption | None = None, *, has_fixed_starter: bool = False
) -> Reading:
    """`grid` has its top row first."""
    cells: Counter[str] = Counter()
    for row, symbols in enumerate(reversed(grid)):
        for column, symbol in enumerate(symbols):
            cells[symbol.upper()[0] if symbol.isalpha() else symbol] += cell_at(column, row)
    empty = _empty_symbols(cells)
    sides = sorted((symbol for symbol in cells if symbol not in empty), key=_precedence)
    if len(sides) > 2:
        raise MalformedBoardError(_too_many_kinds(sides))
    board = Board(*(cells[side] for side in sides))
    if board.floating and _is_upside_down(board):
        raise MalformedBoardError(phrase("its discs have nothing under them; is it upside down?"))
    games = retrace_either(board)
    names = [*map(_name_of, sides), "", ""][:2]
    for side in sides:
        if caption and _is_called(side, caption.side):
            games = [
                (start, game)
                for start, game in games
                if cells[side] == (start.first if caption.is_the_starter else game.mover_discs)
            ]
            if not games:
                raise MalformedBoardError(
                    phrase("{side} cannot have started on this board", side=_name_of(side))
                    if caption.is_the_starter
                    else phrase("{side} cannot be to move on this board", side=_name_of(side))
                )
    start, position = games[0]
    name, other = names if start == board else reversed(names)
    is_guess = len(games) > 1 and not has_fixed_starter
    is_unusual = start != board or name == "red"
    notes = (StartingSide(name, other, is_guess),) if is_guess or is_unusual else ()
    return Reading(position, is_invented=bool(position.moves), notes=notes)


def _empty_symbols(cells: Counter[str]) -> set[str]:
    """Any symbol can be a hole: a white circle is one on some boards, and a disc on others."""
    if surely := {symbol for symbol in cells if symbol in _NEVER_DISCS}:
        return surely
    if len(cells) == 2 and min(each.bit_count() for each in cells.values()) > CELLS // 4:
        return set()  # A full board.

    def misfit(symbol: str) -> tuple[int, int]:
        discs = Board(sum(cells.values()) - cells[symbol])
        others = [each.bit_count() for other, each in cells.items() if other != symbol] + [0, 0]
        return abs(others[0] - others[1]) + 2 * discs.floating.bit_count(), discs.first.bit_count()

    return {min(cells, key=misfit)}


def _too_many_kinds(symbols: Sequence[str]) -> str:
    names = dict(zip("abcd", map(_name_of, symbols), strict=False))
    if len(names) == 3:
        return phrase("the board has more than two kinds of disc: {a}, {b}, {c}", **names)
    return phrase("the board has more than two kinds of disc: {a}, {b}, {c}, {d}", **names)


def _is_upside_down(board: Board) -> bool:
    hanging = board.occupied & ~(board.occupied >> UP | BOTTOM_ROW << HEIGHT - 1)
    return not hanging


def _name_of(symbol: str) -> str:
    if symbol.isascii() and symbol.isprintable():
        return phrase(_INITIALS[symbol]) if symbol in _INITIALS else symbol
    words = unicodedata.name(symbol, "").lower().split()
    return next((phrase(colour) for colour in COLOURS if colour in words), None) or named(symbol)


def _is_called(symbol: str, name: str) -> bool:
    return name.lower() in (symbol.lower(), _name_of(symbol).lower())


def _precedence(symbol: str) -> tuple[int, str]:
    name = _name_of(symbol)
    return _STARTERS.index(name) if name in _STARTERS else len(_STARTERS), name
