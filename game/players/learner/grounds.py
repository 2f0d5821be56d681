"""Why the Learner made a move, and how it says so."""

from dataclasses import dataclass

from game.players.learner.lesson import Lesson
from game.players.learner.traps import Trap, kind_of
from game.players.player import Grounds
from game.text.catalogue import _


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

    def remark(self) -> str:
        if self.lesson is None:
            kept_out = _("I kept out of column {column}: I have lost from that very position.")
            return kept_out.format(column=self.avoided + 1)
        chose = _("I chose column {column}, because I have lost to {trap} before.")
        if not self.is_same_kind:
            chose = _("I chose column {column}, because I saw a shape that once beat me.")
        return chose.format(column=self.chosen + 1, trap=kind_of(self.lesson).title)


@dataclass(frozen=True)
class ForesawLoss(Grounds):
    """After `avoided`, some move would have left it only replies that it knows to be lost."""

    avoided: int

    def remark(self) -> str:
        text = _("I kept out of column {column}: you could have forced me into a trap that I know.")
        return text.format(column=self.avoided + 1)


@dataclass(frozen=True)
class SprungTrap(Grounds):
    """Its move wins by `lesson`. `trap` is that lesson's kind, if it is the same on this board."""

    lesson: Lesson
    trap: Trap | None

    def remark(self) -> str:
        if self.trap is None:
            return _("Got you, with a shape that once beat me!")
        return _("Got you, with {trap}!").format(trap=self.trap.title)
