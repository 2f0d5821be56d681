"""What a seat's help says, in ten words at most. It needs no solver, so it never waits."""

from enum import StrEnum
from functools import lru_cache
from itertools import islice

from game.coach.short_text import Tip
from game.coach.take_back import holds
from game.play.fairness import Step
from game.play.match import Match
from game.players.normal import line_influence
from game.rules.position import Position
from game.rules.threats import fours_through, safe_columns
from game.text.catalogue import N_


class Remark(StrEnum):
    MAKE_FOUR = N_("You can make four here!")
    BLOCK = N_("Block here!")
    TOO_MANY = N_("Too many fours to block! Pick one.")
    CROSSES = N_("Careful! A cross gives a four away.")
    NOWHERE_SAFE = N_("Oh no! Every column gives a four away.")
    TWO_COLUMNS = N_("Try one of these two!")
    ONE_COLUMN = N_("Try this one!")
    HELD_BACK = N_("Wait! That gives a four away.")
    SECOND_CHANCE = N_("Have another go from here!")


class SeatHelp:
    """For whoever is to move in one match."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._held: tuple[Position, int] | None = None

    def advice(self) -> Tip | None:
        game, position = self._match.game, self._match.position
        if not self._step:
            return None
        advice = advice_at(position, self._step)
        if advice and self._held and self._held[0] == position and self._step >= Step.SLIPS:
            crosses = tuple(sorted({*advice.crosses, self._held[1]}))
            return advice._replace(english=Remark.HELD_BACK, crosses=crosses)
        if advice is None and game.undone and game.help_of(position.mover).has_taken_back:
            lost_with = () if holds(position, game.undone[0]) else game.undone[:1]
            return Tip(Remark.SECOND_CHANCE, crosses=lost_with)
        return advice

    def holds_back(self, column: int) -> bool:
        """A disc that gives a four away is held back once, if there is a better place for it."""
        position, before = self._match.position, self._held
        is_a_slip = self._step >= Step.SLIPS and column in _slips(position)
        self._held = (position, column) if is_a_slip and before != (position, column) else None
        return self._held is not None

    @property
    def _step(self) -> Step:
        game = self._match.game
        return Step.NONE if game.outcome else game.help_of(game.position.mover).step


@lru_cache(maxsize=1)  # It is asked for at every frame.
def advice_at(position: Position, step: Step) -> Tip | None:
    """For a game that is not over."""
    if step is Step.NONE:
        return None
    if four := _four_at_hand(position):
        return four
    if step is Step.FOURS:
        return None
    if not safe_columns(position):
        return Tip(Remark.NOWHERE_SAFE)
    crosses = _slips(position)
    if step is Step.COLUMNS and (good := _good_columns(position)):
        return Tip(Remark.TWO_COLUMNS if good[1:] else Remark.ONE_COLUMN, good, crosses)
    return Tip(Remark.CROSSES, crosses=crosses) if crosses else None


def _four_at_hand(position: Position) -> Tip | None:
    for side in (position.mover, position.mover.other):
        if columns := position.winning_columns(side):
            blocking = Remark.TOO_MANY if columns[1:] else Remark.BLOCK
            discs = position.discs(side)
            discs_in_line = fours_through(position.urgent_threats(side), discs) & discs
            remark = Remark.MAKE_FOUR if side is position.mover else blocking
            return Tip(remark, tuple(columns), rings=discs_in_line)
    return None


def _slips(position: Position) -> tuple[int, ...]:
    safe = safe_columns(position)
    return tuple(column for column in position.legal_columns() if safe and column not in safe)


def _good_columns(position: Position) -> tuple[int, ...]:
    """Of the columns that allow no forcing win, the two with the most open lines."""

    def worth(column: int) -> int:
        return line_influence(position, position.landing(column))

    ranked = sorted(safe_columns(position), key=worth, reverse=True)
    return tuple(sorted(islice((column for column in ranked if holds(position, column)), 2)))
