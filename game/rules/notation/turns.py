"""Words that say whose turn it is."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.rules.notation.characters import plain


class Turn(NamedTuple):
    """`side` is to move, or else it `has_started`. It is named as the text names it."""

    side: str
    has_started: bool = False


_SIDE = r"(?:player )?(?:\w+ \()?(?!\d\d|[3-9])(?P<side>[^\s()']+)\)?"
_NEXT = r"(?:turn|to (?:move|play)|next(?: up| turn| to move| to play)?|(?:current|next)[ _]player)"
_MOVES = r"(?: is)? (?:to (?:move|play)(?: and .*)?|next)|(?:'s)? turn|'s move| moves next"
# Only a whole clause counts: "it is not Red's turn" and "after Red's move" say something else.
_CLAUSES = (
    (re.compile(rf"(?:now )?(?:it's |it is )?(?:now )?{_SIDE}(?:{_MOVES})(?: now)?"), False),
    (re.compile(rf"{_NEXT} ?[:=] ?{_SIDE}"), False),
    (re.compile(rf"{_SIDE} (?:start(?:s|ed)|(?:goes|went|moves|moved) first)"), True),
)
_BETWEEN_CLAUSES = re.compile(r"[.!,;|\n]|(?:^| )(?:[#>/]+|-) |\*\*|[\"`]")
_COUNTER = re.compile(r"(?:game|move|step|round|board|puzzle|position|example|test) #?2")
_DOUBT = re.compile(r"\b(?:2|two|p2|player2|second|played|moved|dropped)\b|\b(?:last|prev)")
ABOUT_TURNS = re.compile("player|turn|start|first|last|prev|mover|side", re.IGNORECASE)


@lru_cache(maxsize=128)
def turns_in(text: str) -> tuple[Turn, ...]:
    text = plain(text).lower().replace("\u2019", "'")
    clauses = [" ".join(clause.split()).strip("():") for clause in _BETWEEN_CLAUSES.split(text)]
    return tuple(
        Turn(found["side"], has_started)
        for clause in clauses
        for pattern, has_started in _CLAUSES
        if (found := pattern.fullmatch(clause) or pattern.fullmatch(clause.partition(": ")[2]))
    )


def casts_doubt(text: str) -> bool:
    """Whether it may say that player 1 did not start, in words that `turns_in` cannot read."""
    return bool(_DOUBT.search(_COUNTER.sub("", text.lower())))
