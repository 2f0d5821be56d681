"""Hosts and visitors with no window and no saves, and a channel that is worked by hand."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from random import Random
from typing import Any, TypeVar

from game.coach.coach import Coach
from game.database.people import Person
from game.network.channel import Channel
from game.network.friend import Friend, Home
from game.network.host import Host, new_game
from game.network.terms import REACTIONS, Act
from game.network.visitor import Visitor
from game.play.game import Game, Place
from game.play.match import Match
from game.play.move_sources import with_a_friend
from game.players.equipment import Equipment
from game.rules.position import Colour
from game.rules.size import STANDARD, Size
from game.workers import Workers

SEAT, OTHER_SEAT = "5f" * 16, "a0" * 16
Found = TypeVar("Found")


def home_of(name: str, matches: list[Match] | None = None) -> Home:
    """Each match that begins is added to `matches`."""
    person, begun = Person.new(name), [] if matches is None else matches

    def begin(game: Game) -> Match:
        begun.append(Match(game, with_a_friend(game.host_colour), lambda _before, _after: None))
        return begun[-1]

    return Home(lambda: person, begin, lambda: datetime.now(UTC))


def host_on(
    channel: Channel, minutes: int = 0, matches: list[Match] | None = None, size: Size = STANDARD
) -> Host:
    """Ana, who starts. Her coach never gets to work."""
    home = home_of("Ana", matches)
    coach = Coach(Workers.all_in_one().solver, Equipment(Random(0), print))
    return Host(channel, home, coach, new_game(home, Colour.YELLOW, Place.NEAR, minutes, size))


def visitor_on(channel: Channel, seat: str = SEAT, matches: list[Match] | None = None) -> Visitor:
    return Visitor(channel, home_of("Ben", matches), Place.NEAR, seat)


def request(**changes: object) -> str:
    """As a page would write it."""
    return json.dumps({"version": 1, "board": "7x6", "seat": SEAT, "name": "Ben", **changes})


def until(look: Callable[[], Found], *friends: Friend, step: float = 0) -> Found:
    """With no `step` their time stands still, so a slow computer cannot make anyone late."""
    deadline = time.monotonic() + 60
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the faults are {[each.channel.fault for each in friends]}")
        for friend in friends:
            friend.step(step)
        time.sleep(0.002)
    return found


def play_in_turn(columns: str, *friends: Friend) -> None:
    """Columns count from 1. Each move is seen by both before the next."""
    for digit in columns:
        mover = until(lambda: next((x for x in friends if x.is_my_turn), None), *friends)
        assert mover.play(int(digit) - 1)
        # Time has to pass for a move to be sent again, if it went over the allowance.
        until(lambda: _agree(friends), *friends, step=0.002)


def _agree(friends: Iterable[Friend]) -> bool:
    return len({at for each in friends for at in (each.position, each.match.position)}) == 1


def act_at_random(friend: Friend, random: Random) -> None:
    """Mostly what the screen offers, and sometimes what it offered a moment ago."""
    game, luck = friend.match.game, random.random()
    if friend.offer and friend.offer.by is not game.host_colour and luck < 0.7:
        friend.do(random.choice([Act.ACCEPT, Act.ACCEPT, Act.DECLINE]))
    elif luck < 0.03:
        friend.do(random.choice(REACTIONS))
    elif luck > 0.996:
        friend.do(random.choice([Act.RESIGN, Act.RESIGN, Act.ACCEPT, Act.DECLINE, Act.REMATCH]))
    elif game.outcome:
        if not friend.offer:
            friend.do(Act.REMATCH)
    elif luck > 0.98:
        friend.do(Act.TAKE_BACK)
    elif friend.is_my_turn:
        friend.play(random.choice(friend.position.legal_columns()))


class Wire(Channel):
    """What is sent waits in `outbox`, and `remarks` are all that there have been."""

    beat = 1

    def __init__(self) -> None:
        self.remarks: set[str] = set()
        super().__init__()
        self.outbox: deque[bytes] = deque()
        self.connect()

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "remark" and value:
            self.remarks.add(value)
        super().__setattr__(name, value)

    def connect(self) -> None:
        self.lines.clear()
        self._open_line()

    def bring(self, data: bytes | str) -> None:
        self.inbox.append((self.last_line, data.encode() if isinstance(data, str) else data))

    def send(self, line: int, data: bytes) -> None:
        if line in self.lines:
            self.outbox.append(data)

    def hang_up(self, line: int) -> None:
        self.lines.pop(line, None)

    def close(self) -> None:
        self.is_closed.set()


class Pair:
    """A host and a visitor on wires. Messages move only when they are carried."""

    def __init__(self, columns: str = "", minutes: int = 0, size: Size = STANDARD) -> None:
        self.hosts_matches: list[Match] = []
        self.visitors_matches: list[Match] = []
        self.host = host_on(Wire(), minutes, self.hosts_matches, size)
        self.visitor = visitor_on(Wire(), matches=self.visitors_matches)
        self.settle()
        self.play(columns)

    def play(self, columns: str) -> None:
        for digit in columns:
            assert (self.host if self.host.is_my_turn else self.visitor).play(int(digit) - 1)
            self.settle()

    def do(self, friend: Friend, act: Act) -> None:
        friend.do(act)
        self.settle()

    def carry_from(self, friend: Friend) -> None:
        other = self.visitor if friend is self.host else self.host
        while friend.channel.outbox:
            other.channel.bring(friend.channel.outbox.popleft())
            other.step(0)

    def settle(self) -> None:
        self.visitor.step(0)
        while self.host.channel.outbox or self.visitor.channel.outbox:
            self.carry_from(self.visitor)
            self.carry_from(self.host)

    def wait(self, seconds: int) -> None:
        for _second in range(seconds):
            self.host.step(1)
            self.visitor.step(1)
            self.settle()
