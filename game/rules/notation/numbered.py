"""Numbered moves, singly or in pairs: 1. d1 d2 2. e1 c1."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.rules.bitboard import WIDTH
from game.rules.notation.characters import bare, quoted_word, words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.moves import CELL, after_words
from game.rules.notation.readings import MalformedMovesError, NumbersTakenAsMoves, Reading
from game.rules.position import MoveError
from game.text.catalogue import phrase

_NUMBER = re.compile(r"(?:\bmove\s*|(?<![a-z0-9]))([0-9]{1,2})\s*[.):]", re.IGNORECASE)
_ANNOTATIONS = re.compile(r"[!?+]|(?:1-0|0-1|1/2-1/2|½-½|\*)\s*$")
_MOVE = re.compile(f"{CELL.pattern}|.", CELL.flags)
_UNDOTTED_ROW = re.compile("([0-9]{1,2})(?: [a-g][0-9]?)+(?: .*)?", CELL.flags)
# A spreadsheet may write column 4 as 4.0, which is not move number 4.
_WHOLE_NUMBER = re.compile(r"[0-9](?:\.0+)?")
_MOST_LINES = 100


def read_numbered(text: str, columns_from: int) -> Reading | None:
    """None for another form. Digits with no dots are this one only if they can be nothing else."""
    before, *parts = _NUMBER.split(_ANNOTATIONS.sub(" ", bare(text)))
    words = words_of(text)
    if parts and not words_of(before):
        could_be_moves = columns_from == 0 and counts_up(parts[::2])
        if not could_be_moves and all(map(_WHOLE_NUMBER.fullmatch, words)):
            return None
        return Reading(after_words(_moves_after_dots(parts), columns_from))
    moves = without_move_numbers(words)
    if moves and (len(words) - len(moves) > WIDTH or _UNDOTTED_ROW.fullmatch(" ".join(words))):
        return Reading(after_words(moves, columns_from))
    return None


def counts_up(words: Iterable[str]) -> bool:
    return all(word == str(number) for number, word in enumerate(words, start=1))


def without_move_numbers(words: Sequence[str]) -> list[str] | None:
    """If every second or every third word counts up from 1."""
    for stride in (3, 2):
        moves = [word for index, word in enumerate(words) if index % stride]
        is_counting = counts_up(words[::stride])
        if is_counting and len(words) % stride != 1 and all(map(_MOVE.fullmatch, moves)):
            return moves
    return None


def with_doubts(reading: Reading, words: Sequence[str], columns_from: int) -> Reading:
    """For digits that have all been taken as moves."""
    moves = without_move_numbers(words)
    with suppress(MoveError):
        if moves and len(words) - len(moves) > 1:
            other = after_words(moves, columns_from)
            return reading._replace(notes=(NumbersTakenAsMoves(reading.position, other),))
    return reading


def numbered_lines(lines: TextLines) -> list[str]:
    """The lines of the numbered game that begins on the next, or none."""
    first = lines.ahead(0, wait=True) or ""
    if _first_number(first) != 1:
        return []
    # A line with several numbers is likely to be the whole game, so it is not kept waiting.
    waits = len(words_of(_NUMBER.sub(" ", first))) <= 3 and len(_NUMBER.findall(first)) <= 1
    found, seen = [first], [first]
    while len(seen) < _MOST_LINES:
        is_after_a_gap = len(seen) > len(found)
        text = lines.ahead(len(seen), wait=waits and not is_after_a_gap)
        if text is None:
            break
        seen.append(text)
        if _carries_on(text, found):
            found = list(seen)
        elif words_of(text):
            break
    return found


def _carries_on(text: str, earlier: Sequence[str]) -> bool:
    number = _first_number(text)
    if number is not None:
        return number > 1
    # The text may have been wrapped between the two moves of a pair.
    words, pairs = words_of(text), _NUMBER.split(bare(earlier[-1]))[2::2]
    is_wrapped = len(pairs) > 1 and len(words_of(pairs[-1])) < len(words_of(pairs[0]))
    return is_wrapped and bool(words) and bool(CELL.fullmatch(words[0]))


def _first_number(text: str) -> int | None:
    start = bare(text).strip(" \t,;")
    found = _NUMBER.match(start) or _UNDOTTED_ROW.fullmatch(" ".join(words_of(text)))
    return int(found[1]) if found else None


def _moves_after_dots(parts: Sequence[str]) -> list[str]:
    """`parts` are each number, and then what follows it."""
    groups = [words_of(part.replace("-", " ")) for part in parts[1::2]]
    for due, (number, group) in enumerate(zip(parts[::2], groups, strict=True), start=1):
        if int(number) != due:
            raise MalformedMovesError(
                phrase(
                    "move number {number} stands where {due} is due", number=int(number), due=due
                )
            )
        if odd := next((word for word in group if not _MOVE.fullmatch(word)), None):
            raise MalformedMovesError(
                phrase(
                    "after move number {number}: {text} is not a move",
                    number=due,
                    text=quoted_word(odd),
                )
            )
        most = min(len(groups[0]), 2)
        if len(group) > most or (due < len(groups) and len(group) < max(most, 1)):
            raise MalformedMovesError(
                phrase(
                    "move number {number} has {count} moves; give each number one, or each two",
                    number=due,
                    count=len(group),
                )
            )
    if not groups[0]:
        raise MalformedMovesError(phrase("move number 1 has no move"))
    return [word for group in groups for word in group]
