"""Text that has Hebrew or Arabic in it. SDL shapes one run of letters, and cannot order several."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional

import pygame
from pygame import Font, Surface

from game.text.bidi import isolated, left_to_right, levels_of

_SCRIPTS = {"R": "Hebr", "AL": "Arab"}
_ANY_SCRIPT = "Zyyy"
_JOINER = "\u200d"


class Run(NamedTuple):
    """Characters that SDL can shape together. `start` is the place of the first in its line."""

    text: str
    start: int
    level: int
    typeface: Font

    @property
    def width(self) -> int:
        return self.typeface.size(self.text)[0]


class TwoWayFont:
    """It stands in for a `Font`, and has the lines of `usual`. `font_for` finds the font for a run,
    from its text, its script and whether it is written from the right."""

    def __init__(self, usual: Font, font_for: Callable[[str, str, bool], Font]) -> None:
        self._usual = usual
        self._font_for = font_for

    def size(self, text: str) -> tuple[int, int]:
        return self._width(text, levels_of(text)), self._usual.get_linesize()

    def caret(self, name: str, place: int) -> int:
        """In pixels from the left. It keeps to the letter before it, or else to the first."""
        text, left = isolated(name), 0
        for run in self._runs(text, levels_of(text)):
            if max(place, 1) - run.start in range(len(run.text)):
                cut = place + 1 - run.start
                done = run.typeface.size(run.text[:cut] + _JOINER * (cut < len(run.text)))[0]
                return left + (run.width - done if run.level % 2 else done)
            left += run.width
        return left

    def render(self, text: str, smooth: bool, colour: str, ground: None, wrap_at: int) -> Surface:
        stamps, width, height = [], 0, 0
        for line in self._lines(text, wrap_at):
            left, baseline = 0, height + self._usual.get_ascent()
            for run in (each for each in line if each.width):  # SDL refuses the others.
                letters = run.typeface.render(run.text, smooth, colour, ground)
                stamps.append((letters, (left, baseline - run.typeface.get_ascent())))
                left += letters.width
            width, height = max(width, left), height + self._usual.get_linesize()
        # The dots under an Arabic letter can lie below the line.
        feet = (top + letters.get_bounding_rect().bottom for letters, (_left, top) in stamps)
        picture = Surface((width, max([height, *feet])), pygame.SRCALPHA)
        picture.blits(stamps)
        return picture

    def _lines(self, text: str, wrap_at: int) -> Iterator[list[Run]]:
        """Broken in the order of reading, and only then put in order one by one."""
        for paragraph in text.split("\n"):
            levels = levels_of(paragraph)
            while wrap_at and self._width(paragraph, levels) > wrap_at and len(paragraph) > 1:
                end = self._break_in(paragraph, levels, wrap_at)
                yield self._runs(paragraph[:end], levels)
                paragraph = paragraph[end:].lstrip(" ")
                levels = levels[len(levels) - len(paragraph) :]
            yield self._runs(paragraph, levels)

    def _break_in(self, text: str, levels: list[int], wrap_at: int) -> int:
        """At the last space that fits, or else inside the first word."""
        fitting = bisect(range(1, len(text)), wrap_at, key=lambda n: self._width(text[:n], levels))
        space = text.rfind(" ", 1, fitting + 1)
        return space if space > 0 else max(fitting, 1)

    def _width(self, text: str, levels: list[int]) -> int:
        return sum(run.width for run in self._runs(text, levels))

    def _runs(self, text: str, levels: list[int]) -> list[Run]:
        """From left to right."""
        runs, start = [], 0
        for (script, level), same in groupby(zip(_scripts(text), levels, strict=False)):
            part = text[start : start + len([*same])]
            runs.append(Run(part, start, level, self._font_for(part, script, level % 2 == 1)))
            start += len(part)
        return [runs[place] for place in left_to_right([run.level for run in runs])]


def _scripts(text: str) -> Iterator[str]:
    """A vowel sign or a joiner belongs to the letter before it."""
    script = _ANY_SCRIPT
    for kind in map(bidirectional, text):
        script = script if kind in ("NSM", "BN") else _SCRIPTS.get(kind, _ANY_SCRIPT)
        yield script
