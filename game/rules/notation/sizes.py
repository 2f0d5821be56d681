"""Text that is about a board of another size than the one that it is read on."""

import re
from collections.abc import Sequence
from functools import reduce

from game.rules.notation.characters import quoted_word
from game.rules.position import MoveError
from game.rules.size import LARGEST, SIZES, Size
from game.text.catalogue import N_, phrase

WRITTEN_SIZE = re.compile(r"([0-9]{1,2}) ?[xX\N{MULTIPLICATION SIGN}] ?([0-9]{1,2})")


class OtherSizeError(MoveError):
    """The text shows or states a board that can be played on, of one of the `sizes`."""

    def __init__(self, sizes: Sequence[Size], due: Size) -> None:
        found = one_of([*map(str, sizes)])
        super().__init__(phrase("this board is {found}, not {due}", found=found, due=due))
        self.sizes = sizes


def one_of(choices: Sequence[str]) -> str:
    return reduce(lambda a, b: phrase("{a} or {b}", a=a, b=b), choices)


def with_the_limits(cause: str) -> MoveError:
    limits = N_("{cause}; boards run from {smallest} to {largest}")
    return MoveError(phrase(limits, cause=cause, smallest=SIZES[0], largest=LARGEST))


def check_stated(due: Size, width: str | None, height: str | None) -> None:
    """Refuses a text that states another size. None is for a measure that it leaves out."""
    sizes = [x for x in SIZES if width in (None, str(x.width)) and height in (None, str(x.height))]
    if not sizes:
        stated = quoted_word(f"{width or due.width}x{height or due.height}")
        raise with_the_limits(phrase("this board is {found}, not {due}", found=stated, due=due))
    if due not in sizes:
        raise OtherSizeError(sizes, due)
