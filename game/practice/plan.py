"""A list of things to do, one after another."""

from dataclasses import dataclass, field
from enum import Enum
from itertools import groupby
from typing import NamedTuple


class Part(Enum):
    """Each value is its word in the `today` command."""

    MISTAKES = "mistakes"
    OPENINGS = "openings"
    CHAPTER = "chapter"
    DAILY = "daily"
    PUZZLES = "puzzles"
    GAME = "game"


class Kind(Enum):
    """Each value is its name in the saves."""

    PLACING = "placing"
    MISTAKE = "mistake"
    LINE = "line"
    CARD = "card"
    IDEA = "idea"
    EXERCISE = "exercise"
    DAILY = "daily"
    PUZZLE = "puzzle"
    GAME = "game"


# The part that each kind belongs to, and about how many seconds one item takes.
_PARTS = {
    Kind.PLACING: (Part.PUZZLES, 40),
    Kind.MISTAKE: (Part.MISTAKES, 25),
    Kind.LINE: (Part.OPENINGS, 20),
    Kind.CARD: (Part.OPENINGS, 15),
    Kind.IDEA: (Part.CHAPTER, 30),
    Kind.EXERCISE: (Part.CHAPTER, 35),
    Kind.DAILY: (Part.DAILY, 45),
    Kind.PUZZLE: (Part.PUZZLES, 45),
    Kind.GAME: (Part.GAME, 120),
}


class Item(NamedTuple):
    """`subject` is a position's moves, or an idea's chapter. A puzzle at the player's rating has
    none, since it is chosen when its turn comes. A LINE shows a card, and a CARD asks it."""

    kind: Kind
    subject: str = ""

    @property
    def part(self) -> Part:
        return _PARTS[self.kind][0]


class Section(NamedTuple):
    """Neighbouring items of one part. The first `done` of them have a result."""

    part: Part
    items: list[Item]
    done: int


@dataclass
class Plan:
    """`results` say of each item so far whether it went well."""

    items: list[Item]
    results: list[bool] = field(default_factory=list)

    @property
    def left(self) -> list[Item]:
        return self.items[len(self.results) :]

    @property
    def next(self) -> Item | None:
        return next(iter(self.left), None)

    @property
    def minutes_left(self) -> int:
        return max(1, round(sum(_PARTS[item.kind][1] for item in self.left) / 60))

    @property
    def sections(self) -> list[Section]:
        found, done = [], len(self.results)
        for part, group in groupby(self.items, lambda item: item.part):
            items = list(group)
            found.append(Section(part, items, min(max(done, 0), len(items))))
            done -= len(items)
        return found

    def place_in_its_section(self, index: int) -> tuple[int, int]:
        """That item's number from 1, and how many items its section has."""
        for section in self.sections:
            if index < len(section.items):
                return index + 1, len(section.items)
            index -= len(section.items)
        raise IndexError(index)

    def cut_short(self) -> None:
        """Drops the exercises and rated puzzles that are left, but keeps one of each in the day."""
        kept = self.items[: len(self.results)]
        for item in self.left:
            is_spare = item.kind in (Kind.EXERCISE, Kind.PUZZLE)
            if not (is_spare and any(each.kind is item.kind for each in kept)):
                kept.append(item)
        self.items = kept

    def successes(self, *kinds: Kind) -> int:
        tried = zip(self.items, self.results, strict=False)
        return sum(went_well for item, went_well in tried if item.kind in kinds)
