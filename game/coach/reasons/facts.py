"""What an explanation consists of."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.coach.grades import GradedMove
from game.coach.moments import WITHIN_REACH
from game.rules.position import Colour, Position, cells_of
from game.rules.threats import Threat, safe_columns
from game.text.catalogue import N_

SHORT_WIN = 7  # A line of so many moves by the winner can be followed whatever it ends in.


class Idea(Enum):
    """Those for winning come first, from the plainest to the deepest."""

    FOUR = "four"
    OPEN_THREE = "open-three"
    DOUBLE = "double"
    STACKED = "stacked"
    CHAIN = "chain"
    SET_UP = "set-up"
    GOOD_THREAT = "good-threat"
    ZUGZWANG = "zugzwang"
    FOLLOW_UP = "follow-up"
    BLOCK = "block"
    KEY_HOLE = "key-hole"
    POISON = "poison"
    WASTE = "waste"
    CENTRE = "centre"
    OPENING = "opening"
    DRAW = "draw"
    NONE = "none"


class Role(Enum):
    """What the move does with the idea."""

    MAKES = ""
    STOPS = "stops"
    AVOIDS = "avoids"
    FACES = "faces"
    ALLOWS = "allows"
    MISSES = "misses"


class Showing(Enum):
    """What an explanation's line is. Each value is its heading in Show me."""

    ONE_MOVE = N_("The move that matters")
    FORCED = N_("After disc 1, the rest is forced")
    EXAMPLE = N_("One example of how it goes")
    OTHERWISE = N_("What could happen otherwise")


@dataclass(frozen=True)
class Plan:
    """How the side to move at `start` wins: `line` runs from the empty board to its four.

    `finish` is the idea that ends it, in the holes `threats`; `fours` are their lines' cells.
    """

    idea: Idea
    start: Position
    line: Position
    finish: Idea
    threats: int
    fours: int

    @property
    def winner(self) -> Colour:
        return self.start.mover

    @property
    def columns(self) -> tuple[int, ...]:
        """The winner's moves."""
        return self.line.moves[self.start.ply :: 2]

    @property
    def begun(self) -> Position:
        """After its first move."""
        return self.start.play(self.columns[0])

    @property
    def is_on_the_board(self) -> bool:
        """Whether one of its last threats is there to be seen once it has begun."""
        return bool(self.threats & self.begun.threats(self.winner))

    @property
    def is_far_off(self) -> bool:
        return len(self.columns) > SHORT_WIN and not self.is_on_the_board

    @property
    def uses_first_disc(self) -> bool:
        return bool(self.start.landing(self.columns[0]) & self.fours)


@dataclass(frozen=True)
class Explanation:
    """`line` runs from the empty board. `cells` are the discs and holes to look at.

    `plan` is the win that the move makes, stops, allows or misses, if it is about one. `columns`
    are others that the words name: those to avoid, or those that answer each other.
    """

    move: GradedMove
    role: Role
    idea: Idea
    line: Position
    cells: int = 0
    threats: tuple[Threat, ...] = ()
    plan: Plan | None = None
    columns: tuple[int, ...] = ()

    @property
    def kind(self) -> str:
        """One fixed word, such as `double` or `stops-double`."""
        if self.idea is Idea.NONE or self.role is Role.MAKES:
            return self.idea.value
        return f"{self.role.value}-{self.idea.value}"

    @property
    def is_near(self) -> bool:
        """Its line ends in a four that a person can follow, or its idea needs no line."""
        if self.idea in (Idea.CENTRE, Idea.BLOCK, Idea.WASTE):
            return True
        return bool(self.line.winner) and self.line.ply - self.move.before.ply <= 2 * WITHIN_REACH

    @property
    def follower(self) -> Colour:
        """For FOLLOW_UP, the side that answers in the same column."""
        return self.move.after.mover if self.role is Role.ALLOWS else self.move.before.mover

    @cached_property
    def showing(self) -> Showing:
        before, line = self.move.before, self.line
        if line.ply <= before.ply + 1:
            return Showing.ONE_MOVE
        if self.role in (Role.STOPS, Role.AVOIDS) or self.idea is Idea.BLOCK:
            return Showing.OTHERWISE
        if self.idea is Idea.KEY_HOLE:
            return Showing.ONE_MOVE
        if self.idea is Idea.WASTE:
            return Showing.FORCED
        turns = line.history()[before.ply + 1 : -1]
        choices = (len(safe_columns(turn)) for turn in turns if turn.mover is not line.winner)
        is_forced = line.winner and self.idea is not Idea.FOLLOW_UP and max(choices, default=0) < 2
        return Showing.FORCED if is_forced else Showing.EXAMPLE


def marked(colour: Colour, threats: int) -> tuple[Threat, ...]:
    return tuple(Threat(colour, cell) for cell in cells_of(threats))


def about(plan: Plan, move: GradedMove, role: Role, idea: Idea | None = None) -> Explanation:
    threats = plan.threats
    if plan.idea is Idea.CHAIN:
        for turn in plan.line.history()[plan.start.ply + 1 :: 2][:-1]:
            threats |= turn.urgent_threats(plan.winner)
    marks = marked(plan.winner, threats)
    return Explanation(move, role, idea or plan.idea, plan.line, plan.fours, marks, plan)
