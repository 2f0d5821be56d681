"""What a side can do, and the ways in which it can be refused. The values are the protocol's."""

from enum import Enum


class Act(Enum):
    MOVE = "move"
    RESIGN = "resign"
    TAKE_BACK = "take-back"
    REMATCH = "rematch"
    ACCEPT = "accept"
    DECLINE = "decline"
    LEAVE = "leave"
    HELLO = "hello"
    NICE = "nice"
    OOPS = "oops"
    GOOD_GAME = "good-game"


REACTIONS = (Act.HELLO, Act.NICE, Act.OOPS, Act.GOOD_GAME)
ANSWERS = (Act.ACCEPT, Act.DECLINE)


class Refusal(Enum):
    WRONG_SECRET = "wrong-secret"
    SEAT_TAKEN = "seat-taken"
    OTHER_VERSION = "other-version"
    OTHER_BOARD = "other-board"
    BAD_NAME = "bad-name"
    TURNED_AWAY = "turned-away"
    MOVED = "moved"
    HOST_LEFT = "host-left"

    TOO_LARGE = "too-large"
    MALFORMED = "malformed"
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL = "illegal"
    STALE = "stale"

    @property
    def is_final(self) -> bool:
        """Whether it ends the visit, and not just one request."""
        return self not in _PASSING


_PASSING = Refusal.TOO_LARGE, Refusal.MALFORMED, Refusal.OUT_OF_TURN, Refusal.ILLEGAL, Refusal.STALE


class RefusalError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
