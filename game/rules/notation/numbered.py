"""Numbered moves, singly or in pairs: 1. d1 d2 2. e1 c1."""

import re
from collections.abc import Sequence

from game.rules.notation.characters import bare, quoted_word, words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.moves import MOVE, after_words
from game.rules.notation.readings import Notation, Reading
from game.rules.position import MoveError
from game.text.catalogue import N_, phrase

# A spreadsheet may write column 4 as 4.0, which is not move number 4.
_NUMBER = re.compile(r"(?:\bmove\s*|(?<![a-z0-9]))([0-9]{1,2}) ?[.):](?!0{2})", re.IGNORECASE)
_DECIMALS = re.compile(r"(?:[0-9](?:\.0+)?(?:[\s,;]+|$))+")
_ANNOTATIONS = re.compile(r"[!?+]|(?:1-0|0-1|1/2-1/2|½-½|\*)\s*$")
_MOST_LINES = 100


def read_numbered(text: str, notation: Notation) -> Reading | None:
    """None for another form."""
    before, *parts = _NUMBER.split(_ANNOTATIONS.sub(" ", bare(text)))
    if not parts or words_of(before) or _DECIMALS.fullmatch(bare(text).strip()):
        return None
    groups = [words_of(part.replace("-", " ")) for part in parts[1::2]]
    each = min(len(groups[0]), 2) or 1
    for due, (number, group) in enumerate(zip(parts[::2], groups, strict=True), start=1):
        if int(number) != due:
            fault = N_("move number {number} stands where {due} is due")
            raise MoveError(phrase(fault, number=int(number), due=due))
        if odd := next((word for word in group if not MOVE.fullmatch(word)), None):
            fault = N_("after move number {number}: {text} is not a move")
            raise MoveError(phrase(fault, number=due, text=quoted_word(odd)))
        if len(group) > each or (len(group) < each and (due == 1 or due < len(groups))):
            fault = N_("move number {number} has {count} moves; give each number one, or each two")
            raise MoveError(phrase(fault, number=due, count=len(group)))
    return Reading(after_words([word for group in groups for word in group], notation))


def without_move_numbers(words: Sequence[str]) -> list[str]:
    """The other words, if every second or every third counts up from 1; or else none."""
    for stride in (3, 2):
        moves = [word for index, word in enumerate(words) if index % stride]
        is_counting = all(word == str(n) for n, word in enumerate(words[::stride], start=1))
        if is_counting and len(words) % stride != 1 and all(map(MOVE.fullmatch, moves)):
            return moves if len(words) > stride else []
    return []


def count_numbered_lines(lines: TextLines) -> int:
    """The length in lines of the numbered game that comes next; 0 if none does."""
    last = bare(lines.ahead(0, wait=True) or "").strip()
    if not ((first := _NUMBER.match(last)) and first[1] == "1"):
        return 0
    # A line with several numbers is likely to be the whole game, so it is not kept waiting.
    count, waits = 1, len(_NUMBER.findall(last)) == 1
    for index in range(1, _MOST_LINES):
        text = lines.ahead(index, wait=waits and index == count)
        if text is None or (words_of(text) and not _carries_on(bare(text), last)):
            break
        if words_of(text):
            count, last = index + 1, bare(text)
    return count


def _carries_on(text: str, last: str) -> bool:
    """A wrapped text may have been broken after a number, or between the moves of a pair."""
    before, *parts = _NUMBER.split(text)
    if parts and all(map(MOVE.fullmatch, words_of(before))):
        return parts[0] != "1"
    sizes = [len(words_of(group)) for group in _NUMBER.split(last)[2::2]] or [1]
    is_the_rest = sizes[-1] < max(*sizes, 1) and MOVE.fullmatch(words_of(text)[0])
    return bool(is_the_rest or _ANNOTATIONS.fullmatch(text.strip()))
