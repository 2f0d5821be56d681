"""The help that each of two people has, so that they can play a fair game."""

from enum import IntEnum
from typing import NamedTuple

from game.database.rows import whole_number
from game.text.catalogue import N_, _

_WAS_GIVEN, _HAS_TAKEN_BACK = 4, 8


class Step(IntEnum):
    """Each has the help of those before it."""

    NONE = 0
    FOURS = 1
    SLIPS = 2
    COLUMNS = 3

    @property
    def title(self) -> str:
        return _(_WORDS[self][0])

    @property
    def about(self) -> str:
        return _(_WORDS[self][1])


_WORDS = {
    Step.NONE: (N_("No help"), N_("You play on your own.")),
    Step.FOURS: (N_("Spot fours"), N_("An arrow where either of you can make four.")),
    Step.SLIPS: (N_("Stop slips"), N_("Also a cross where a disc gives a four away.")),
    Step.COLUMNS: (N_("Two to try"), N_("Also two good columns, safe for now.")),
}


class Steps(NamedTuple):
    """They go with the people, whichever colours those have."""

    host: Step = Step.NONE
    guest: Step = Step.NONE


NO_HELP = Steps()


class Help(NamedTuple):
    """One seat's, in one game. `was_given` still holds once the step is back at none."""

    step: Step = Step.NONE
    was_given: bool = False
    has_taken_back: bool = False

    @classmethod
    def from_number(cls, number: int) -> "Help":
        step = Step(whole_number(number, 0, 2 * _HAS_TAKEN_BACK - 1) % _WAS_GIVEN)
        return cls(step, bool(number & _WAS_GIVEN), bool(number & _HAS_TAKEN_BACK))

    @property
    def number(self) -> int:
        """For the saves. It is 0 only for a seat that has had no help."""
        return self.step + _WAS_GIVEN * self.was_given + _HAS_TAKEN_BACK * self.has_taken_back
