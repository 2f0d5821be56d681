"""Why a lesson's trap works, reply by reply, from what the Learner knows.

Each step's words are a heading and what goes under it, for the lesson's example `board`.
"""

from typing import NamedTuple

from game.players.learner.lesson import Lesson
from game.players.learner.memory import UNHURRIED, Memory
from game.rules.position import Position
from game.rules.threats import Danger
from game.text import counts
from game.text.catalogue import _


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
            if line.winner:
                found.append(Refutation(reply, proof.distance, line))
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

    return board.play(max(filter(board.landing, board.size.centre_first), key=resistance))


def about_the_shape(board: Position) -> tuple[str, str]:
    text = _(
        "{teacher} has the bright discs. The Learner, who was {pupil}, now watches for this "
        "shape all over the board, mirrored too."
    )
    return _("The shape"), text.format(pupil=board.mover.title, teacher=board.mover.other.title)


def about_the_move(board: Position) -> tuple[str, str]:
    danger = Danger.at(board)
    if board.winner:
        text = _("{teacher} plays column {column}, and that is four.")
    elif danger.is_double:
        text = _("{teacher} plays column {column}, and threatens four in each ringed hole.")
    elif danger.urgent:
        text = _("{teacher} plays column {column}, and threatens four in the ringed hole.")
    else:
        text = _("{teacher} plays column {column}. It looks harmless, but no reply is safe.")
    teacher = board.mover.other.title
    return _("The move"), text.format(teacher=teacher, column=board.moves[-1] + 1)


def about_the_reply(board: Position, refutation: Refutation) -> tuple[str, str]:
    threats, column = board.winning_columns(board.mover.other), refutation.reply
    answer = refutation.line.moves[board.ply + 1]
    if refutation.distance > 1 and column in threats:
        text = _("That blocks, but {teacher} still wins within {moves}. Here is one way.")
    elif refutation.distance > 1:
        text = _("{teacher} then wins within {moves}. Here is one way.")
    elif answer == column and column in threats:
        text = _("That blocks, but it opens the hole above, where {teacher} makes four.")
    elif answer == column:
        text = _("That opens the hole above, where {teacher} makes four.")
    elif column in threats:
        text = _("That blocks one threat, but {teacher} makes four in column {column}.")
    else:
        text = _("That blocks nothing, and {teacher} makes four in column {column}.")
    heading = _("If {pupil} plays column {column}")
    heading = heading.format(pupil=board.mover.title, column=column + 1)
    return heading, text.format(
        teacher=board.mover.other.title,
        moves=counts.in_moves(refutation.distance),
        column=answer + 1,
    )


def about_the_moral(board: Position) -> tuple[str, str]:
    if board.winner:
        return _("The lesson"), _("The Learner now blocks this kind of four, wherever the gap is.")
    return _("The lesson"), _(
        "Every reply loses. So the Learner now keeps out of this trap while it still can, "
        "and will spring it on you if you let it."
    )
