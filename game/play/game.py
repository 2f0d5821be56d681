"""A game: two seats, the moves, and how it ended."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from functools import cached_property
from typing import NamedTuple, Self
from uuid import uuid4

from game.play.seats import FIRST, GUEST, Person, Seat, Seats
from game.players.ending import Cause, Ending, Forfeit
from game.players.roster import Opponent
from game.rules.position import Colour, Position, Result

HUMAN = "human"
STAMP_SEPARATOR = "~"


class Outcome(Enum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"

    @classmethod
    def for_side(cls, colour: Colour, result: Result) -> "Outcome":
        if result is Result.DRAW:
            return cls.DRAWN
        return cls.WON if result.value == colour.value else cls.LOST


@dataclass(frozen=True)
class Game:
    """Make one with `between`, and ask its `seats` who is playing.

    The fields hold the seats as they were released and are saved: `host`, whose game it is, has
    the colour `player`, and faces `opponent`, or `guest` when that is None.

    `preset_moves` of its moves were set up rather than played, and `invented_moves` of those were
    made up to reach a board. It `is_mixed` once more than one computer player has moved for a
    colour; `relieved` is the one that moved last, until the one that took its seat does. Only an
    outside program can `forfeit`, and its games are never saved.
    """

    position: Position
    opponent: Opponent | None
    player: Colour
    started: datetime
    undone: tuple[int, ...] = ()
    used_hints: bool = False
    used_undo: bool = False
    is_practice: bool = False
    is_abandoned: bool = False
    identity: str = field(default_factory=lambda: uuid4().hex)
    host: Seat = FIRST
    guest: Person = GUEST
    preset_moves: int = 0
    is_mixed: bool = False
    relieved: Opponent | None = None
    invented_moves: int = 0
    forfeit: Forfeit | None = None

    @classmethod
    def between(
        cls,
        host: Seat,
        colour: Colour,
        other: Seat,
        started: datetime,
        opening: Position | None = None,
    ) -> Self:
        """`host` plays `colour`."""
        position = opening or Position()
        game = cls(position, None, colour, started, host=host, preset_moves=position.ply)
        return game.facing(other)

    @cached_property
    def seats(self) -> Seats:
        return Seats.with_first_as(self.player, self.host, self.opponent or self.guest)

    @property
    def other_seat(self) -> Seat:
        """The one that faces the host."""
        return self.seats.of(self.player.other)

    @property
    def opponent_name(self) -> str:
        return str(self.opponent or HUMAN)

    @property
    def ending(self) -> Ending | None:
        if self.forfeit:
            return Ending(self.position, Cause.FORFEIT)
        return Ending.at(self.position) if self.position.is_over or self.is_abandoned else None

    @property
    def result(self) -> Result:
        return Result(self.position.mover.other.value) if self.forfeit else self.position.result

    @property
    def outcome(self) -> Outcome | None:
        """For the host."""
        result = self.result
        return None if result is Result.UNFINISHED else Outcome.for_side(self.player, result)

    @property
    def is_resumable(self) -> bool:
        return bool(self.position.moves) and self.ending is None and not self.is_practice

    @property
    def is_won_by_a_person(self) -> bool:
        return self.position.winner in self.seats.people

    @property
    def is_learner_loss(self) -> bool:
        winner = self.position.winner
        loser = self.seats.computer(winner.other) if winner else None
        return loser is not None and loser.level.learns

    @property
    def is_on_record(self) -> bool:
        """Whether it was played wholly against one opponent, from the empty board."""
        return not (self.is_practice or self.is_mixed or self.preset_moves)

    @property
    def is_unaided(self) -> bool:
        """Whether it is on record, and was played with neither hints nor undo."""
        return self.is_on_record and not (self.used_hints or self.used_undo)

    @property
    def moves_rivals_level(self) -> bool:
        """Whether winning or losing it does."""
        return self.is_unaided and self.opponent is not None and self.opponent.adapts

    @property
    def stamp(self) -> str:
        """The same for every copy of this game at this move."""
        return f"{self.origin}{STAMP_SEPARATOR}{self.position}"

    @property
    def origin(self) -> str:
        """The same for every save of this game, in every copy of the program."""
        return self.identity.partition(STAMP_SEPARATOR)[0]

    def stands_as(self, other: "Game") -> bool:
        """Whether the two are one game, at the same move."""
        return self.origin == other.origin and self.position == other.position

    def facing(self, other: Seat) -> Self:
        if isinstance(other, Person):
            return replace(self, opponent=None, guest=other)
        return replace(self, opponent=other, guest=GUEST)

    def hosted_by(self, person: Person) -> Self:
        """The same game from the side of `person`, who has one of its seats."""
        if self.other_seat != person:
            return self
        return replace(self, host=person, player=self.player.other).facing(self.host)

    def reseated(self, old: Person, new: Person) -> Self:
        host, other = (new if seat == old else seat for seat in (self.host, self.other_seat))
        return replace(self, host=host).facing(other)


class Assessment(NamedTuple):
    """What the coach made of the host's moves in a finished game.

    With no decision to make there is no `accuracy`. `mistakes` name chapters of the course.
    """

    accuracy: int | None
    blunders: int
    mistakes: frozenset[str] = frozenset()


def parse_opponent(name: str) -> Opponent | None:
    return None if name.lower() == HUMAN else Opponent.named(name)
