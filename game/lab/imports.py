"""Reading what has been pasted or dropped. It is for a worker: a disk may be slow."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.rules.notation.documents import read_document
from game.rules.notation.readings import Reading
from game.rules.position import MoveError

MOST_KIB = 64


class ImportFault(Enum):
    NOT_A_FILE = auto()
    UNREADABLE = auto()
    TOO_LONG = auto()
    NO_MOVES = auto()
    BAD_MOVES = auto()


@dataclass(frozen=True)
class Refusal:
    fault: ImportFault
    cause: MoveError | str = ""

    @property
    def is_foreign(self) -> bool:
        """Whether the text does not even begin as a game."""
        if isinstance(self.cause, MoveError):
            return self.cause.move == 1
        return self.fault is ImportFault.NO_MOVES


@dataclass(frozen=True)
class ImportedGames:
    """At least one game. They may have been read `from_zero`, if the text seemed to need that.
    `errors` are those of the lines that were left out."""

    games: list[Reading]
    from_zero: bool
    errors: list[MoveError]

    @property
    def needs_a_choice(self) -> bool:
        return self.from_zero or len(self.games) > 1


def read_text(text: str) -> ImportedGames | Refusal:
    return _read(text.encode(errors="replace"))


def read_file(path: Path) -> ImportedGames | Refusal:
    try:
        if not path.is_file():  # A pipe or a device would never end.
            return Refusal(ImportFault.NOT_A_FILE)
        with path.open("rb") as file:
            return _read(file.read((MOST_KIB << 10) + 1))
    except OSError as error:
        return Refusal(ImportFault.UNREADABLE, error.strerror or "")


def _read(data: bytes) -> ImportedGames | Refusal:
    if len(data) > MOST_KIB << 10:
        return Refusal(ImportFault.TOO_LONG)
    document = read_document(data)
    if from_zero := document.counts_from_zero:
        document = read_document(data, columns_from=0)
    games, errors = document.games, document.errors
    # One good line among bad ones is likelier to be a scrap of something else than a game.
    if errors and len(games) < 2:
        return Refusal(ImportFault.BAD_MOVES, errors[0])
    return ImportedGames(games, from_zero, errors) if games else Refusal(ImportFault.NO_MOVES)
