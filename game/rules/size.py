"""The one value that describes a board."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from game.rules.bitboard import COLUMN_BITS
from game.text.catalogue import phrase

# A column is a byte with one bit to spare, and a board is eight bytes.
WIDTHS, HEIGHTS = range(4, 9), range(4, 8)


class SizeError(ValueError):
    """Not a board that can be played on; the message is fit to show to a person."""

    def __init__(self) -> None:
        super().__init__(
            phrase(
                "a board is {narrowest} to {widest} columns wide and {lowest} to {highest} rows "
                "high, written like {example}",
                narrowest=WIDTHS[0],
                widest=WIDTHS[-1],
                lowest=HEIGHTS[0],
                highest=HEIGHTS[-1],
                example=STANDARD,
            )
        )


@dataclass(frozen=True, order=True)
class Size:
    width: int
    height: int

    def __post_init__(self) -> None:
        if self.width not in WIDTHS or self.height not in HEIGHTS:
            raise SizeError

    @classmethod
    def parse(cls, text: str) -> Self:
        if found := re.fullmatch(r"\s*(\d)\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d)\s*", text):
            return cls(*map(int, found.groups()))
        raise SizeError

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @cached_property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def holes(self) -> int:
        """Every cell. This is all that the bitboard's functions and the kernels know of a size."""
        return sum(map(self.column_cells, range(self.width)))

    @property
    def centre_first(self) -> tuple[int, ...]:
        return centre_first(self.width)

    def off_centre(self, column: int) -> int:
        """0 for the middle column, or for both middle ones."""
        return abs(2 * column + 1 - self.width) // 2

    def column_cells(self, column: int) -> int:
        return (1 << self.height) - 1 << COLUMN_BITS * column

    def middle_cells(self, reach: int) -> int:
        """Those in the columns that are at most `reach` off the centre."""
        return sum(self.column_cells(c) for c in self.centre_first if self.off_centre(c) <= reach)

    def mirrored(self, bits: int) -> int:
        return int.from_bytes(bits.to_bytes(self.width, "little"), "big")


@cache
def centre_first(width: int) -> tuple[int, ...]:
    return tuple(sorted(range(width), key=lambda column: abs(2 * column + 1 - width)))


STANDARD = Size(7, 6)
SIZES = tuple(Size(width, height) for width in WIDTHS for height in HEIGHTS)
LARGEST = SIZES[-1]
OFFERED = (Size(5, 4), Size(6, 5), STANDARD, LARGEST)  # What the window's chooser shows.
