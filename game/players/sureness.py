"""What Perfect says on a board whose first moves are out of the solver's reach."""

from dataclasses import dataclass

from game.players.player import Grounds
from game.text.catalogue import _


@dataclass(frozen=True)
class Sureness(Grounds):
    """`since` is the first of its latest unbroken run of perfect moves; None after a guess."""

    since: int | None

    def remark(self) -> str:
        if self.since is None:
            return _("Too early to be sure. I am guessing.")
        return _("I have played perfectly since move {ply}.").format(ply=self.since)
