"""Lists and objects, as JSON, Python and numpy print them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from game.rules.notation.boards import Diagram, flat_board
from game.rules.notation.characters import as_whole_number, plain, quoted_word
from game.rules.notation.moves import after_words, words_without_gaps
from game.rules.notation.readings import Notation, Reading
from game.rules.notation.rows import row_in
from game.rules.notation.sizes import WRITTEN_SIZE, check_stated
from game.rules.notation.turns import ABOUT_TURNS, Turn
from game.rules.position import MoveError
from game.rules.size import SIZES, Size
from game.text.catalogue import N_, phrase

DEEPEST = 8

Value = str | list["Value"] | dict[str, "Value"]  # A string keeps its quotes.

_START = re.compile(r"\s*(?:([\w.]+)\s*[=:]\s*)?(?:[\w.]+\((?=\[))?(?=[\[({])")
_TOKEN = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#[ \t].*|[\[\](){},]|[^\s,;:=\[\](){}]+""")
_END = re.compile(r",?(?:dtype[^()]*)?\)?,?")
_TURN_KEY = re.compile(
    "mark|to_?(?:move|play)|next|(?:current|next|active|whose)?_?(?:player|turn)"
)


def leaves_a_value_open(text: str) -> bool:
    return bool(_START.match(text)) and text.lstrip()[0] != "(" and brackets_opened(text) > 0


def brackets_opened(text: str) -> int:
    return sum((token in "[({") - (token in "])}") for token in _TOKEN.findall(text))


def read_value(text: str, notation: Notation) -> Reading | Diagram | None:
    """None unless the whole text is one value, perhaps with a name before it."""
    if not (start := _START.match(text := plain(text))):
        return None
    tokens = (each for each in _TOKEN.findall(text, start.end()) if not each.startswith("# "))
    value = _parsed(next(tokens), tokens, depth=1)
    if not _END.fullmatch("".join(tokens)):
        return None
    if isinstance(value, dict):
        return _read_object(value, notation)
    # Under another name, such as legal_moves or heights, a list of columns is no game.
    named: dict[str, Value] = {(start[1] or "moves").lower(): value}
    return _board_in(value, notation.size) or _read_object(named, notation)


def _parsed(token: str, rest: Iterator[str], depth: int) -> Value:
    if token not in ("[", "(", "{"):
        return token
    if depth > DEEPEST:
        raise MoveError(phrase("its brackets are more than {n} deep", n=DEEPEST))
    items: list[Value] = []
    before = ","
    for each in rest:
        if each in ("]", ")", "}"):
            pairs = zip(items[::2], items[1::2], strict=False)
            return {_text(key).lower(): item for key, item in pairs} if token == "{" else items
        if each == before == ",":
            raise MoveError(phrase("cell {n} is empty", n=len(items) + 1))
        if (before := each) != ",":
            items.append(_parsed(each, rest, depth + 1))
    raise MoveError(phrase("a bracket is never closed"))


def _text(value: Value) -> str:
    if not isinstance(value, str):
        return "[...]"
    with suppress(ValueError):
        value = plain(json.loads(value)) if value.startswith('"') else value
    return "" if value in ("None", "null") else as_whole_number(value.strip("'").strip())


def _board_in(value: Value, size: Size) -> Diagram | None:
    if not (isinstance(value, list) and value):
        return None
    if all(isinstance(row, list) for row in value):
        return Diagram([tuple(_text(cell) or "." for cell in row) for row in value])
    for width in (each.width for each in (size, *SIZES) if each.height == len(value)):
        if all(rows := [row_in(_text(row), width) for row in value]):
            return Diagram(rows)
    return flat_board([_text(cell) or "." for cell in value], size)


def _fields(value: dict[str, Value]) -> dict[str, Value]:
    """With those of the objects in it, such as Kaggle's configuration and observation."""
    inner = (_fields(each) for each in value.values() if isinstance(each, dict))
    return {key: each for fields in inner for key, each in fields.items()} | value


def _check_the_game(fields: dict[str, Value], size: Size) -> None:
    texts = {key: _text(each) for key, each in fields.items()}
    if (given := texts.get("inarow", "4")) != "4":
        fault = N_("this is another game: its {key} is {text}, and Connect Four's is {due}")
        raise MoveError(phrase(fault, key="'inarow'", text=quoted_word(given), due=4))
    for across, up in (("columns", "rows"), ("width", "height")):
        check_stated(size, texts.get(across), texts.get(up))
    for key in ("board", "size"):
        if written := WRITTEN_SIZE.fullmatch(texts.get(key, "")):
            check_stated(size, *written.groups())


def _read_object(value: dict[str, Value], notation: Notation) -> Reading | Diagram:
    fields = _fields(value)
    _check_the_game(fields, notation.size)
    if isinstance(fields.get("steps"), list):
        raise MoveError(phrase("a Kaggle replay is not read; give one observation of it"))
    if board := _board_in(fields.get("board", ""), notation.size):
        turns = (Turn(_text(each)) for key, each in fields.items() if _TURN_KEY.fullmatch(key))
        # Another key, such as last_player, may be saying that 1 did not start.
        hints = {_text(each) for key, each in fields.items() if ABOUT_TURNS.search(key)}
        return Diagram(board.rows, tuple(turns), "" if hints & {"1", "2"} else board.known_sides)
    moves = fields.get("moves", "")
    if isinstance(moves, list):
        moves = ",".join(_text(each) or "null" for each in moves)
    elif isinstance(moves, str) and moves.startswith(("'", '"')):  # A bare number is a count.
        moves = "" if _text(moves) == "-" else moves
    else:
        raise MoveError(phrase('it has no "moves" or "board" that is a list'))
    return Reading(after_words(words_without_gaps(moves), notation))
