"""Why the Learner made a move, and how it says so.

`carried_from` is the board on which it learned the lesson, if that is not the one in play.
"""

from dataclasses import dataclass

from game.players.learner.lesson import Lesson
from game.players.learner.traps import Trap, kind_of
from game.players.player import Grounds
from game.rules.size import Size
from game.text.catalogue import _, sentences


@dataclass(frozen=True)
class EveryMoveLost(Grounds):
    def remark(self) -> str:
        return _("Every move I have is one I know to be lost.")


@dataclass(frozen=True)
class AvoidedLoss(Grounds):
    """With no `lesson`, it has lost from the very position that `avoided` leads to. A lesson's
    shape can fit a board on which its trap is of another kind."""

    chosen: int
    avoided: int
    lesson: Lesson | None
    is_same_kind: bool = True
    carried_from: Size | None = None

    def remark(self) -> str:
        if self.lesson is None:
            kept_out = _("I kept out of column {column}: I have lost from that very position.")
            return kept_out.format(column=self.avoided + 1)
        chose = _("I chose column {column}, because I have lost to {trap} before.")
        if not self.is_same_kind:
            chose = _("I chose column {column}, because I saw a shape that once beat me.")
        chose = chose.format(column=self.chosen + 1, trap=kind_of(self.lesson).title)
        return sentences(chose, _learned_on(self.carried_from))


@dataclass(frozen=True)
class ForesawLoss(Grounds):
    """After `avoided`, some move would have left it only replies that it knows to be lost."""

    avoided: int
    carried_from: Size | None = None

    def remark(self) -> str:
        text = _("I kept out of column {column}: you could have forced me into a trap that I know.")
        return sentences(text.format(column=self.avoided + 1), _learned_on(self.carried_from))


@dataclass(frozen=True)
class SprungTrap(Grounds):
    """Its move wins by `lesson`. `trap` is that lesson's kind, if it is the same on this board."""

    lesson: Lesson
    trap: Trap | None
    carried_from: Size | None = None

    def remark(self) -> str:
        got_you = _("Got you, with a shape that once beat me!")
        if self.trap:
            got_you = _("Got you, with {trap}!").format(trap=self.trap.title)
        return sentences(got_you, _learned_on(self.carried_from))


def _learned_on(board: Size | None) -> str:
    return _("I learned this on {board}.").format(board=board) if board else ""
