"""The Learner's proof that a column is lost, a move at a time. The teacher is its opponent."""

from collections.abc import Sequence
from typing import NamedTuple

from game.players.learner.memory import FULL_EFFORT, UNHURRIED, Memory, Win
from game.rules.position import Position


class Step(NamedTuple):
    """The Learner is to move on `board`. `lost` has the teacher's answer to each column that it
    knows to be lost: by rule 1 if its distance is 1, and else by rule 2."""

    board: Position
    lost: dict[int, Win]
    own_win: Win | None = None

    def after(self, column: int) -> Position:
        return self.board.play(column).play(self.lost[column].column)


def proof_along(position: Position, replies: Sequence[int], memory: Memory) -> list[Step]:
    """The first step, and one for each of the Learner's `replies` that leads to another."""
    lost = [column for column in position.legal_columns() if memory.lost_in(position.play(column))]
    steps = [Step(position, _answers(position, lost, memory), memory.win_to_take(position))]
    for reply in replies:
        if reply not in steps[-1].lost or (board := steps[-1].after(reply)).is_over:
            break
        steps.append(Step(board, _answers(board, board.legal_columns(), memory)))
    return steps


def _answers(board: Position, columns: Sequence[int], memory: Memory) -> dict[int, Win]:
    wins = {column: _quickest_win(board.play(column), memory) for column in columns}
    return {column: win for column, win in wins.items() if win}


def _quickest_win(state: Position, memory: Memory) -> Win | None:
    if fours := state.winning_columns(state.mover):
        return Win(1, fours[0])
    proof = memory.prove(state, UNHURRIED)
    wins = [Win(proof.distance, proof.first_column)] if proof else []
    stored = memory.recognise(state, UNHURRIED) if memory.has_lost_from(state) else None
    if not proof or (stored and stored < proof.distance):
        wins += memory.wins_by_rule_two(state, FULL_EFFORT)
    return min(wins, default=None)
