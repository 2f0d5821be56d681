"""A game: two seats, the moves, and how it ended."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from functools import cached_property
from typing import NamedTuple, Self
from uuid import uuid4

from game.database.people import Person
from game.play.clock import Clock
from game.play.fairness import Help, Steps
from game.play.seats import Seat, Seats
from game.players.ending import Ending, ForfeitError
from game.players.roster import Opponent
from game.rules.position import Colour, Outcome, Position, Result
from game.rules.size import STANDARD, Size

HUMAN = "human"
STAMP_SEPARATOR = "~"


class Place(Enum):
    """Where the other side was. A game from ELSEWHERE was not played with this program at all."""

    HERE = "here"
    NEAR = "near"
    FAR = "far"
    ELSEWHERE = "elsewhere"


@dataclass(frozen=True)
class Game:
    """It belongs to its host, who has the seat of `host_colour`.

    `preset_moves` of its moves were set up rather than played, and `invented_moves` of those were
    made up to reach a board. It `is_mixed` once more than one computer player has moved for a
    colour; `previous_opponent` moved last, until the one that took its seat does. An
    `early_ending`, such as a resignation, is one that the board does not show. The `clock` is as
    it stood at the last change. `helps` are Yellow's and Red's, in a game for two.
    """

    position: Position
    seats: Seats
    host_colour: Colour
    started: datetime
    undone: tuple[int, ...] = ()
    used_hints: bool = False
    used_undo: bool = False
    is_practice: bool = False
    is_abandoned: bool = False
    identity: str = field(default_factory=lambda: uuid4().hex)
    preset_moves: int = 0
    invented_moves: int = 0
    is_mixed: bool = False
    previous_opponent: Opponent | None = None
    early_ending: Ending | None = None
    place: Place = Place.HERE
    clock: Clock | None = None
    helps: tuple[Help, Help] = (Help(), Help())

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
        position, seats = opening or Position(), Seats.with_first_as(colour, host, other)
        return cls(position, seats, colour, started, preset_moves=position.ply)

    @classmethod
    def brought(
        cls, host: Person, colour: Colour, other: Person, when: datetime, moves: Position
    ) -> Self:
        """If it stops short of a result, it is not one to continue."""
        seats = Seats.with_first_as(colour, host, other)
        return cls(
            moves, seats, colour, when, is_abandoned=not moves.is_over, place=Place.ELSEWHERE
        )

    @property
    def size(self) -> Size:
        return self.position.size

    @property
    def host(self) -> Seat:
        return self.seats.of(self.host_colour)

    @property
    def other_seat(self) -> Seat:
        return self.seats.of(self.host_colour.other)

    @property
    def computer(self) -> Opponent | None:
        """The computer player in the other seat, if that is not a person's."""
        return self.seats.computer(self.host_colour.other)

    @property
    def is_brought(self) -> bool:
        return self.place is Place.ELSEWHERE

    @property
    def is_remote(self) -> bool:
        """Whether the other seat is a friend's, at another screen."""
        return self.place in (Place.NEAR, Place.FAR)

    @property
    def minutes(self) -> int:
        """What each side began with; 0 with no clock."""
        return self.clock.minutes if self.clock else 0

    @property
    def steps(self) -> Steps:
        return Steps(self.help_of(self.host_colour).step, self.help_of(self.host_colour.other).step)

    @property
    def is_helped(self) -> bool:
        """Whether either seat has help, or has had some."""
        return any(each.number for each in self.helps)

    @property
    def opponent_name(self) -> str:
        return str(self.computer or HUMAN)

    @cached_property
    def ending(self) -> Ending | None:
        has_stopped = self.position.is_over or self.is_abandoned
        return self.early_ending or (Ending.at(self.position) if has_stopped else None)

    @property
    def result(self) -> Result:
        return self.ending.result if self.ending else Result.UNFINISHED

    @property
    def winner(self) -> Colour | None:
        return self.ending.winner if self.ending else None

    @property
    def forfeit(self) -> ForfeitError | None:
        return self.ending.forfeit if self.ending else None

    @property
    def outcome(self) -> Outcome | None:
        """For the host."""
        result = self.result
        return None if result is Result.UNFINISHED else Outcome.for_side(self.host_colour, result)

    @property
    def is_resumable(self) -> bool:
        return bool(self.position.moves) and self.ending is None and not self.is_practice

    @property
    def is_won_here(self) -> bool:
        """By a person at this screen."""
        return self.outcome is Outcome.WON if self.is_remote else self.winner in self.seats.people

    @property
    def is_learner_loss(self) -> bool:
        winner = self.position.winner
        loser = self.seats.computer(winner.other) if winner else None
        return loser is not None and loser.level.learns

    @property
    def is_on_record(self) -> bool:
        """Whether it was played here, wholly against one opponent, from the empty board."""
        is_whole = not (self.is_practice or self.is_mixed or self.preset_moves)
        return is_whole and self.place is Place.HERE

    @property
    def is_unaided(self) -> bool:
        """Whether it is on record, and was played with neither hints nor undo."""
        return self.is_on_record and not (self.used_hints or self.used_undo)

    @property
    def counts_for_progress(self) -> bool:
        has_result = self.computer is not None and self.outcome is not None
        return self.is_unaided and has_result and self.size == STANDARD

    @property
    def is_assessed(self) -> bool:
        """Whether its mistakes count towards the host's commonest."""
        is_against_a_friend = self.is_remote and self.outcome is not None
        is_from_outside = (self.is_brought or is_against_a_friend) and self.size == STANDARD
        return self.counts_for_progress or is_from_outside

    @property
    def moves_rivals_level(self) -> bool:
        """Whether winning or losing it does."""
        return self.is_unaided and self.computer is not None and self.computer.adapts

    @property
    def stamp(self) -> str:
        """The same for every copy of this game at this move."""
        ending = [self.early_ending.cause.value] if self.early_ending else []
        return STAMP_SEPARATOR.join([self.origin, str(self.position), *ending])

    @property
    def origin(self) -> str:
        """The same for every save of this game, in every copy of the program."""
        return self.identity.partition(STAMP_SEPARATOR)[0]

    def help_of(self, colour: Colour) -> Help:
        return self.helps[colour is Colour.RED]

    def with_help(self, colour: Colour, new: Help) -> Self:
        yellow, red = self.helps
        return replace(self, helps=(new, red) if colour is Colour.YELLOW else (yellow, new))

    def at_steps(self, steps: Steps) -> Self:
        """Help that is taken away before the first disc leaves no mark."""
        game = self
        for colour, step in zip((self.host_colour, self.host_colour.other), steps, strict=True):
            old = self.help_of(colour)
            was_given = old.was_given or bool(old.step and (self.position.moves or self.undone))
            game = game.with_help(colour, Help(step, was_given, old.has_taken_back))
        return game

    def stands_as(self, other: "Game") -> bool:
        """Whether the two are one game, at the same move."""
        return self.origin == other.origin and self.position == other.position

    def facing(self, other: Seat) -> Self:
        return replace(self, seats=Seats.with_first_as(self.host_colour, self.host, other))

    def hosted_by(self, person: Person) -> Self:
        """The same game from the side of `person`, who has one of its seats."""
        if self.other_seat != person:
            return self
        return replace(self, host_colour=self.host_colour.other).reseated(person, person)

    def reseated(self, old: Person, new: Person) -> Self:
        return replace(self, seats=Seats(*(new if seat == old else seat for seat in self.seats)))


class Assessment(NamedTuple):
    """What the coach made of the host's moves in a finished game.

    With no decision to make there is no `accuracy`. `mistakes` name chapters of the course.
    """

    accuracy: int | None
    blunders: int
    mistakes: frozenset[str] = frozenset()


class PastGame(NamedTuple):
    """What Progress needs of a saved game, without the cost of replaying it. They sort in the
    order in which they ended."""

    sequence: int
    rowid: int
    moves: str
    opponent: Opponent
    colour: Colour
    outcome: Outcome
    assessment: Assessment | None


def parse_opponent(name: str) -> Opponent | None:
    return None if name.lower() == HUMAN else Opponent.named(name)
