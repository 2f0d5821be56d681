"""How a game ended."""

from dataclasses import dataclass
from enum import Enum
from typing import Self

from game.rules.position import Colour, Position, Result
from game.text.catalogue import N_, _, sentences


class Cause(Enum):
    """The board shows only the first two. The values of the last three are saved."""

    FOUR = "four"
    FULL_BOARD = "full board"
    LEFT = "left"  # The game was put away, or went on without this player.
    FORFEIT = "forfeit"
    RESIGNATION = "resignation"
    TIME = "time"


class BotFault(Enum):
    NOT_STARTED = N_("{name} forfeits: it could not be started ({detail}).")
    EXITED = N_("{name} forfeits: it exited with status {status} instead of answering.")
    CLOSED_OUTPUT = N_("{name} forfeits: it closed its output instead of answering.")
    NONSENSE = N_("{name} forfeits: it answered {detail}, not a column from 1 to {last}.")
    COLUMN_ZERO = N_("{name} forfeits: it answered 0, but columns count from 1 to {last}.")
    FULL_COLUMN = N_("{name} forfeits: it answered {detail}, but that column is full.")
    TALKED = N_(
        "{name} forfeits: it flooded its output with more than one line, from {detail} on. "
        "Notes belong on standard error."
    )
    FLOODED = N_("{name} forfeits: it flooded its output.")
    TOO_SLOW = N_(
        "{name} forfeits: it took longer than {detail} s to answer. Does it flush its output?"
    )


@dataclass
class ForfeitError(Exception):
    """Raised by an outside program's player in place of a move. `status` is that of its exit."""

    fault: BotFault
    detail: str = ""
    status: int | None = None
    last_words: str = ""
    last_column: int = 0

    def words(self, name: str) -> str:
        cause = _(self.fault.value).format(
            name=name, detail=self.detail, status=self.status, last=self.last_column
        )
        quoted = _("Its last words: {detail}").format(detail=self.last_words)
        return sentences(cause, quoted if self.last_words else "")


@dataclass(frozen=True)
class Ending:
    position: Position
    cause: Cause
    winner: Colour | None = None
    forfeit: ForfeitError | None = None

    @classmethod
    def at(cls, position: Position) -> Self:
        """The ending of a game that goes no further than `position`."""
        if not position.is_over:
            return cls(position, Cause.LEFT)
        return cls(position, Cause.FOUR if position.winner else Cause.FULL_BOARD, position.winner)

    @property
    def loser(self) -> Colour | None:
        return self.winner.other if self.winner else None

    @property
    def result(self) -> Result:
        if self.cause is Cause.LEFT:
            return Result.UNFINISHED
        return Result(self.winner.value) if self.winner else Result.DRAW
