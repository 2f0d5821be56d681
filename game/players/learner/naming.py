"""Lessons in words."""

from functools import lru_cache

from game.players.learner.lesson import Lesson
from game.rules.bitboard import UP
from game.rules.lines import lines_completed_by
from game.rules.position import cells_of, single_cells


@lru_cache(maxsize=1024)
def describe(lesson: Lesson) -> str:
    """Names the trap by what the teacher's move did in the game that taught it."""
    board = lesson.example
    if board.winner:
        return _describe_four(lesson)
    threats = board.threats(board.mover.other)
    urgent = board.urgent_threats(board.mover.other)
    if urgent.bit_count() > 1:
        ways = sorted({_way_of(cell, board.waiter_discs) for cell in single_cells(urgent)})
        if len(lesson.shape) == 2 and len(ways) == 1:
            is_flat = ways == ["across"]
            name = "an open-ended three in a row" if is_flat else "an open-ended diagonal three"
            return f"{name}, by filling a gap" if _fills_a_gap(lesson) else name
        listed = " and ".join(ways) if len(ways) > 1 else f"both {ways[0]}"
        return f"two threats at once, {listed}"
    if urgent & (threats >> UP):
        return "one threat right on top of another"
    if urgent:
        return f"a forcing threat, {_way_of(urgent, board.waiter_discs)}, with more to follow"
    return "a quiet move that prepares a trap"


def _describe_four(lesson: Lesson) -> str:
    if all(across == 0 for across, _ in lesson.shape):
        return "four stacked in a column"
    above = sum(up > 0 for _, up in lesson.shape)
    if all(up == 0 for _, up in lesson.shape):
        has_gap = _fills_a_gap(lesson)
        return (
            "four in a row, by filling a gap" if has_gap else "four in a row, finished at one end"
        )
    where = ("at the top", "in its upper gap", "in its lower gap", "at the bottom")[above]
    return f"a diagonal four, finished {where}"


def _fills_a_gap(lesson: Lesson) -> bool:
    return len({across > 0 for across, _ in lesson.shape}) > 1


def _way_of(threat: int, discs: int) -> str:
    line = lines_completed_by(threat, discs)[0]
    first, *_, last = cells_of(line)
    if first.column == last.column:
        return "upward"
    return "across" if first.row == last.row else "diagonal"
