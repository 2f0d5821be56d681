"""Half a hint: the idea to look for, or else where to look, but never the column."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.reasons.facts import SHORT_WIN, Explanation, Idea, Role
from game.rules.position import Position
from game.text.catalogue import N_, _

AREA_WIDTH = 3
_SCRAMBLER = 101  # A prime, so that every disc affects which area is lit.

_IDEAS = {
    (Role.MAKES, Idea.FOUR): N_("You can make four right now."),
    (Role.MAKES, Idea.OPEN_THREE): N_("Look for three in a row with both ends open."),
    (Role.MAKES, Idea.DOUBLE): N_("Look for two threats at once."),
    (Role.MAKES, Idea.STACKED): N_("Look for two threats, one on top of the other."),
    (Role.MAKES, Idea.CHAIN): N_("Look for a chain of threats that must each be blocked."),
    (Role.STOPS, Idea.OPEN_THREE): N_("Your opponent is ready to make an open three."),
    (Role.STOPS, Idea.DOUBLE): N_("Your opponent is ready to make two threats at once."),
    (Role.STOPS, Idea.STACKED): N_("Your opponent is ready to use two stacked threats."),
    (Role.STOPS, Idea.CHAIN): N_("Your opponent is ready to start a chain of threats."),
    (Role.AVOIDS, Idea.POISON): N_("Do not play right under a threat of your opponent's."),
}


class Topic(Enum):
    OWN_FOUR = auto()
    OWN_TRAP = auto()
    THEIR_FOUR = auto()
    THEIR_TRAP = auto()
    POISON = auto()
    AREA = auto()
    FEW_COLUMNS = auto()


_TOPICS = {Role.MAKES: Topic.OWN_TRAP, Role.STOPS: Topic.THEIR_TRAP, Role.AVOIDS: Topic.POISON}


class Nudge(NamedTuple):
    """`words` are said to the side to move. `columns` are the area to light up, if any."""

    topic: Topic
    words: str
    columns: tuple[int, ...] = ()


def nudge_for(why: Explanation) -> Nudge:
    """From the explanation of a hint."""
    position = why.move.before
    if len(position.legal_columns()) == 1:
        return Nudge(Topic.FEW_COLUMNS, _("There is only one column left."))
    # Talk of defending would lead the eye away from a win.
    has_quick_win = why.move.score > 0 and why.move.moves_left <= SHORT_WIN
    idea = _IDEAS.get((why.role, why.idea))
    if idea and (why.role is Role.MAKES or not has_quick_win):
        return Nudge(Topic.OWN_FOUR if why.idea is Idea.FOUR else _TOPICS[why.role], _(idea))
    if position.winning_columns(position.mover.other):
        return Nudge(Topic.THEIR_FOUR, _("Your opponent is about to make four."))
    if area := _area(position, why.move.column):
        return Nudge(Topic.AREA, _("The move to find is in one of the lit columns."), area)
    return Nudge(Topic.FEW_COLUMNS, _("Only two columns are left. Think each one through."))


def _area(position: Position, answer: int) -> tuple[int, ...]:
    """Open columns side by side: never all of them, and never the answer alone."""
    columns = sorted(position.legal_columns())
    width = min(AREA_WIDTH, len(columns) - 1)
    if width < 2:
        return ()
    runs = (tuple(columns[first : first + width]) for first in range(len(columns) - width + 1))
    areas = [run for run in runs if answer in run]
    # The board picks one, so that asking again tells nothing new.
    return areas[(position.occupied + position.mover_discs) % _SCRAMBLER % len(areas)]
