"""A friend at another screen, as either side knows them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from game.database.people import Person
from game.network.channel import Channel
from game.network.messages import Deed, End
from game.network.terms import Act
from game.play.game import Game
from game.play.match import Match
from game.play.seats import LONGEST_SHOWN, guest_called, is_unnamed
from game.play.tally import Score
from game.rules.position import Colour, Position
from game.text.catalogue import _

MOST_MESSAGES_A_STEP = 8


class Home(NamedTuple):
    """Who is playing in this window, how a match of theirs begins, and the time."""

    person: Callable[[], Person]
    begin: Callable[[Game], Match]
    now: Callable[[], datetime]


class Friend(ABC):
    """Used from the window's thread. `match` is None until they are in their seat.

    `offer` waits for an answer, and `said` is the latest reaction, or a "no".
    """

    def __init__(self, channel: Channel, home: Home) -> None:
        self.channel = channel
        self.match: Match | None = None
        self.score = Score(0, 0, 0)
        self.offer: Deed | None = None
        self.said: Deed | None = None
        self.is_away = False
        self.has_left = False
        self._home = home
        self._silence = 0.0
        self._was_shown: tuple[object, ...] = ()

    @property
    def position(self) -> Position:
        """With any move that is still on its way."""
        return self.match.position if self.match else Position()

    @property
    def is_my_turn(self) -> bool:
        game = self.match.game if self.match and not self.channel.fault else None
        return bool(game and not game.outcome and self.position.mover is game.host_colour)

    def play(self, column: int) -> bool:
        if is_legal := self.is_my_turn and column in self.position.legal_columns():
            self.do(Act.MOVE, self.position.play(column))
        return is_legal

    @abstractmethod
    def do(self, act: Act, after: Position | None = None) -> None:
        """A move comes with the position `after` it."""

    @abstractmethod
    def leave(self) -> None: ...

    def step(self, seconds: float) -> bool:
        """Says whether there may be something new to show."""
        channel = self.channel
        if error := channel.error:
            channel.error = None
            raise error
        self._silence += seconds
        if self.match and not self.is_away:
            self.match.tick(seconds)
        arrivals = [
            channel.inbox.popleft() for _ in range(min(len(channel.inbox), MOST_MESSAGES_A_STEP))
        ]
        for line, data in arrivals:
            self._take(line, data)
        self._keep_in_touch(seconds)
        game = self.match and self.match.game
        shown = channel.invitation, channel.remark, channel.fault, self.is_away, game
        before, self._was_shown = self._was_shown, shown
        return bool(arrivals) or shown != before

    @abstractmethod
    def _take(self, line: int, data: bytes) -> None: ...

    @abstractmethod
    def _keep_in_touch(self, seconds: float) -> None: ...

    def _position_meant_by(self, act: Act) -> Position:
        """A yes to a take-back says where it leads, so that it cannot answer a later offer."""
        offer, position = self.offer, self.position
        if act is Act.ACCEPT and offer and offer.act is Act.TAKE_BACK and self.match:
            return before_last_move_of(offer.by, self.match.position) or position
        return position

    @property
    def _own_name(self) -> str:
        person = self._home.person()
        return "" if is_unnamed(person) else person.name[:LONGEST_SHOWN]


def friend_called(name: str) -> Person:
    return guest_called(name or _("Friend"))


def friend_in(game: Game) -> Person:
    return game.seats.people[game.host_colour.other]


def identity_of(key: str, own: Colour) -> str:
    """A game's name in the saves. Each side has its own, since two windows can share the file."""
    return f"{key}-{own.value}"


def key_of(game: Game) -> str:
    """The game's name in the protocol, which is the same for both sides."""
    return game.origin.partition("-")[0]


def end_of(game: Game) -> End | None:
    if not (game.ending and game.outcome):
        return None
    line = sorted({cell for four in game.position.winning_lines() for cell in four})
    return End(game.ending.cause, game.winner, tuple(line))


def before_last_move_of(colour: Colour, position: Position) -> Position | None:
    """Where a take-back leads."""
    ply = position.ply - (2 if position.mover is colour else 1)
    return position.rewound(ply) if ply >= 0 else None


def may_offer(game: Game, act: Act, by: Colour) -> bool:
    if game.outcome:
        return act is Act.REMATCH
    return act is Act.TAKE_BACK and before_last_move_of(by, game.position) is not None
