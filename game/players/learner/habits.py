"""The Learner's style as a few habits that a person can follow.

Traits overlap, so one weight alone can mislead. A habit is therefore what all the weights together
do: how much more often, or less often, they pick a kind of move than chance or a naive Learner.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.traits import TRAITS, Kind, Trait
from game.players.learner.style import NAIVE, Style
from game.text.catalogue import N_, _, pgettext

MOST_SHOWN, CHANGES_SHOWN = 5, 2
FAINTEST, SMALLEST_CHANGE = 0.05, 0.002
POSITIONS_TRIED = 400  # The latest of those that it imitates.

_INDIFFERENT = (0.0,) * len(TRAITS)
_WAITING_THREATS = Kind.GOOD_ROW_THREAT, Kind.BAD_ROW_THREAT


def _own(*kinds: Kind) -> tuple[Trait, ...]:
    return tuple(Trait(kind, is_own=True) for kind in kinds)


def _theirs(*kinds: Kind) -> tuple[Trait, ...]:
    return tuple(Trait(kind, is_own=False) for kind in kinds)


class MoveKind(Enum):
    """A kind of move is one with any of these traits."""

    CENTRE = _own(Kind.IN_THE_CENTRE)
    EDGE = _own(Kind.AT_THE_EDGE)
    ANSWER_ON_TOP = _own(Kind.ON_THE_LAST_DISC)
    STACK = _own(Kind.STACK_OF_ONE, Kind.STACK_OF_TWO)
    EXTEND_A_ROW = _own(Kind.BEGUN_ROW)
    FORCE = _own(Kind.FORCING_THREAT)
    LAY_A_THREAT = _own(*_WAITING_THREATS)
    WASTE_A_THREAT = _own(Kind.UNDER_A_THREAT)
    CROSS_A_ROW = _theirs(Kind.BEGUN_ROW)
    STOP_A_THREE = _theirs(Kind.FORCING_THREAT, *_WAITING_THREATS)
    UNDER_A_THREAT = _theirs(Kind.UNDER_A_THREAT)


class Shift(Enum):
    NEW = auto()
    STRONGER = auto()
    WEAKER = auto()


class Habit(NamedTuple):
    """At a `strength` of 1 its weights always pick that move, or never. `shift` is what the last
    loss did to it."""

    move: MoveKind
    is_sought: bool
    strength: float
    shift: Shift | None


def habits_of(style: Style) -> tuple[Habit, ...]:
    """Those that the last loss changed most, and the strongest others. Strongest first."""
    if not style.losses:
        return ()
    examples, weights = style.fitted()
    styles = _INDIFFERENT, NAIVE, style.earlier_weights, weights
    habits, changes = [], {}
    choices = examples.choices.latest(POSITIONS_TRIED)
    kinds = choices.chances(styles, [move.value for move in MoveKind])
    for move, chances in zip(MoveKind, kinds, strict=True):
        before, now = (_leaning(each, chances[:2]) for each in chances[2:]) if chances else (0, 0)
        if abs(now) >= FAINTEST:
            habits.append(Habit(move, now > 0, abs(now), _shift(before, now)))
            changes[move] = abs(now - before)
    habits.sort(key=lambda habit: -habit.strength)
    most_changed = sorted(habits, key=lambda habit: -changes[habit.move])[:CHANGES_SHOWN]
    shown = [*dict.fromkeys(most_changed + habits)][:MOST_SHOWN]
    return tuple(habit for habit in habits if habit in shown)


def _leaning(chance: float, baselines: list[float]) -> float:
    """From -1 to 1: how far it has gone beyond both baselines, towards never or always."""
    low, high = min(baselines), max(baselines)
    if chance > high:
        return (chance - high) / (1 - high)
    return min(0, (chance - low) / low)


def _shift(before: float, now: float) -> Shift | None:
    if abs(now - before) < SMALLEST_CHANGE:
        return None
    if before * now <= 0 or abs(before) < FAINTEST:
        return Shift.NEW
    return Shift.STRONGER if abs(now) > abs(before) else Shift.WEAKER


# When it seeks that kind of move, and when it shuns it.
_HABITS = {
    MoveKind.CENTRE: (N_("Takes the centre column"), N_("Strays from the centre column")),
    MoveKind.EDGE: (N_("Plays at the edges"), N_("Keeps away from the edges")),
    MoveKind.ANSWER_ON_TOP: (
        N_("Answers on top of your disc"),
        N_("Avoids playing on top of your disc"),
    ),
    MoveKind.STACK: (N_("Stacks its own discs"), N_("Avoids stacking its own discs")),
    MoveKind.EXTEND_A_ROW: (N_("Builds along a row"), N_("Avoids building along a row")),
    MoveKind.FORCE: (N_("Makes threats that you must block"), N_("Holds back from forcing you")),
    MoveKind.LAY_A_THREAT: (N_("Lays threats for later"), N_("Avoids laying threats for later")),
    MoveKind.WASTE_A_THREAT: (
        N_("Makes you block its waiting threats"),
        N_("Saves its own threats"),
    ),
    MoveKind.CROSS_A_ROW: (N_("Gets in the way of your rows"), N_("Leaves your rows alone")),
    MoveKind.STOP_A_THREE: (N_("Stops you from making three"), N_("Lets you make three")),
    MoveKind.UNDER_A_THREAT: (
        N_("Likes the hole under your threat"),
        N_("Keeps out from under your threats"),
    ),
}


def habit_name(habit: Habit) -> str:
    sought, shunned = _HABITS[habit.move]
    return _(sought if habit.is_sought else shunned)


def shift_name(shift: Shift) -> str:
    return {
        Shift.NEW: pgettext("a habit", "new"),
        Shift.STRONGER: pgettext("a habit", "↑ stronger"),
        Shift.WEAKER: pgettext("a habit", "↓ weaker"),
    }[shift]
