"""The protocol's messages, as JSON. Reading one checks its shape, but not the rules."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.database.people import BadNameError, checked_name
from game.network.terms import Act, Refusal, RefusalError
from game.play.clock import Clock
from game.play.seats import LONGEST_SHOWN
from game.players.ending import Cause
from game.rules.position import Cell, Colour, IllegalMoveError, Position
from game.rules.size import LARGEST, STANDARD, Size, SizeError

VERSION = 1
MOST_BYTES = 2048

Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Moves = Annotated[str, Meta(pattern=r"\A[1-9]*\Z", max_length=LARGEST.area)]


class _Version(Struct):
    version: int


class Message(Struct, kw_only=True):
    """With a `refusal`, it is a whole answer by itself. `board` is that of any `moves`."""

    version: int = VERSION
    board: str = str(STANDARD)
    refusal: Refusal | None = None


class Deed(Struct, frozen=True):
    """`number` tells a second reaction from the first."""

    act: Act
    by: Colour
    number: Count = 0


class End(Struct, frozen=True):
    cause: Cause
    winner: Colour | None
    line: tuple[Cell, ...] = ()


class Moment(Struct, frozen=True):
    """The move that decided a game. With none, `kind` is "none" or "unsure", and `ply` 0."""

    kind: str
    ply: Count = 0
    better: tuple[int, ...] = ()


class Request(Message, kw_only=True):
    """From the visitor. One that has no `act` only says that they are there."""

    seat: Key
    name: str
    game: Key | None = None
    moves: Moves = ""
    number: Count = 0
    act: Act | None = None


class State(Message, kw_only=True):
    """From the host. `colour` and `score` are the visitor's, and `heard` their last number."""

    number: Count
    heard: Count
    name: str
    game: Key
    moves: Moves
    colour: Colour
    end: End | None
    score: tuple[Count, Count, Count]
    clock: Clock | None
    offer: Deed | None
    said: Deed | None
    moment: Moment | None


Kind = TypeVar("Kind", bound=Message)


def written(message: Message) -> bytes:
    return msgspec.json.encode(message)


def read(data: bytes, kind: type[Kind]) -> Kind:
    """Raises RefusalError. The version comes first, since another may have any other shape."""
    if len(data) > MOST_BYTES:
        raise RefusalError(Refusal.TOO_LARGE)
    try:
        if msgspec.json.decode(data, type=_Version).version != VERSION:
            raise RefusalError(Refusal.OTHER_VERSION)
        Size.parse(msgspec.json.decode(data, type=Message).board)
        return msgspec.json.decode(data, type=kind)
    except SizeError:
        raise RefusalError(Refusal.OTHER_BOARD) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise RefusalError(Refusal.MALFORMED) from None


def moves_of(position: Position) -> str:
    return str(position) if position.moves else ""


def position_in(message: Request | State) -> Position:
    columns = (int(digit) - 1 for digit in message.moves)
    try:
        return Position.after(columns, Size.parse(message.board))
    except IllegalMoveError:
        raise RefusalError(Refusal.ILLEGAL) from None


def name_in(message: Request | State) -> str:
    """Empty for someone who has given none."""
    try:
        return message.name and checked_name(message.name[:LONGEST_SHOWN])
    except BadNameError:
        raise RefusalError(Refusal.BAD_NAME) from None
