"""The order on the screen of text that has letters written from the right, as Hebrew has.

It follows Unicode's bidirectional algorithm, for a line that starts on the left. Of that
algorithm's marks it obeys only those of `isolated`, so no name can turn the words round it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import bidirectional

_FROM_THE_LEFT, _FROM_THE_RIGHT, _END = "\u2066", "\u2067", "\u2069"
_ISOLATE = re.compile(f"([{_FROM_THE_LEFT}{_FROM_THE_RIGHT}])([^{_END}]*)")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*]|\{[^{}]*}")
# A letter for each of Unicode's classes, so that its rules can be patterns. Any other is a space.
_KINDS = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ","}
_KINDS |= {"NSM": "^", "BN": "^"}
_TURNING = {"R", "AL", "AN", "LRI", "RLI"}
_NUMBER_RULES = (
    (r"A[^LRA]*", lambda found: found[0].replace("1", "2").replace("A", "R")),
    (r"(?<=1)[+,](?=1)|(?<=2),(?=2)", lambda found: found.string[found.end()]),
    (r"%+(?=1)|(?<=1)%+", lambda found: "1" * len(found[0])),
    (r"L[^R]*", lambda found: found[0].replace("1", "L")),
)


@lru_cache(maxsize=400)
def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _TURNING.isdisjoint(map(bidirectional, text))


def starts_on_the_right(name: str) -> bool:
    letters = (kind for kind in map(bidirectional, name) if kind in ("L", "R", "AL"))
    return next(letters, "L") != "L"


def isolated(name: str) -> str:
    """Between two unseen marks if need be, so that it keeps its own order in any sentence."""
    if not has_right_to_left(name):
        return name
    start = _FROM_THE_RIGHT if starts_on_the_right(name) else _FROM_THE_LEFT
    return start + name.replace(_END, "\u2060") + _END


def levels_of(text: str) -> list[int]:
    """For each character, how deep it lies in changes of direction. Odd runs from the right."""
    levels = _levels(_ISOLATE.sub(lambda found: " " * len(found[0]), text), 0)
    for found in _ISOLATE.finditer(text):
        is_from_the_right, outside = found[1] == _FROM_THE_RIGHT, levels[found.start()]
        base = outside + (1 if outside % 2 != is_from_the_right else 2)
        levels[slice(*found.span(2))] = _levels(found[2], base)
    return levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The places in `levels`, in the order in which they are seen."""
    order = list(range(len(levels)))
    for depth in range(max(levels, default=0), 0, -1):
        is_deep = [level >= depth for level in levels]
        runs = groupby(order, is_deep.__getitem__)
        order = [place for turns, run in runs for place in [*run][:: -1 if turns else 1]]
    return order


def _levels(text: str, base: int) -> list[int]:
    own, other = ("R", "L") if base % 2 else ("L", "R")
    kinds = own + "".join(_KINDS.get(bidirectional(each), " ") for each in text)
    kinds = re.sub(r"(.)\^+", lambda found: found[1] * len(found[0]), kinds)
    for pattern, change in _NUMBER_RULES:
        kinds = re.sub(pattern, change, kinds)
    sides = kinds.translate(str.maketrans("12+%,", "RR   "))
    for pair in _BRACKETS.finditer(f" {text}"):
        before, inside, after = (
            sides[: pair.start()],
            sides[slice(*pair.span())],
            sides[pair.end() :],
        )
        if inside.strip():
            side = own if own in inside else before.rstrip()[-1]
            sides = before + side + inside[1:-1] + side + after
    sides = re.sub(f"(?<={other}) +(?={other})", lambda found: other * len(found[0]), sides)
    number = base + 2 - base % 2
    return [
        number if kind in "12" else base + (side == other)
        for kind, side in zip(kinds[1:], sides[1:], strict=True)
    ]
