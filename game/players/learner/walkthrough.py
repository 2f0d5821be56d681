"""Why a lesson's trap works, reply by reply, from what the Learner knows."""

from typing import NamedTuple

from game.players.learner.lesson import Lesson
from game.players.learner.memory import UNHURRIED, Memory
from game.rules.bitboard import CENTRE_FIRST
from game.rules.position import Position


class Refutation(NamedTuple):
    """After `reply` the teacher wins within `distance` moves. `line` is one way, to the four."""

    reply: int
    distance: int
    line: Position


def refutations(lesson: Lesson, memory: Memory) -> list[Refutation]:
    """From left to right. A plain four has none."""
    board, found = lesson.example, []
    for reply in board.legal_columns():
        if proof := memory.prove(board.play(reply), UNHURRIED):
            line = _played_out(board.play(reply), memory)
            found += [Refutation(reply, proof.distance, line)] if line.winner else []
    return found


def _played_out(position: Position, memory: Memory) -> Position:
    while not position.is_over and (proof := memory.prove(position, UNHURRIED)):
        position = position.play(proof.first_column)
        if not position.is_over:
            position = _stiffest_reply(position, memory)
    return position


def _stiffest_reply(board: Position, memory: Memory) -> Position:
    blocks = board.winning_columns(board.mover.other)

    def resistance(reply: int) -> tuple[int, bool]:
        proof = memory.prove(board.play(reply), UNHURRIED)
        return proof.distance if proof else 0, reply in blocks

    return board.play(max(filter(board.landing, CENTRE_FIRST), key=resistance))
