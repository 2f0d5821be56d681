"""The Learner's proof that a column is lost, a move at a time. The teacher is its opponent."""

from collections.abc import Sequence
from typing import NamedTuple

from game.players.learner.memory import FULL_EFFORT, Memory, Win
from game.players.learner.walkthrough import UNHURRIED
from game.rules.bitboard import CENTRE_FIRST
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
    known = {column: memory.lost_in(position.play(column)) for column in position.legal_columns()}
    steps = [_step(position, [column for column in known if known[column]], memory)]
    steps[0] = steps[0]._replace(own_win=_own_win(position, memory))
    for reply in replies:
        if reply not in steps[-1].lost or (board := steps[-1].after(reply)).is_over:
            break
        steps.append(_step(board, board.legal_columns(), memory))
    return steps


def _own_win(position: Position, memory: Memory) -> Win | None:
    fours = position.winning_columns(position.mover)
    return Win(1, min(fours, key=CENTRE_FIRST.index)) if fours else memory.winning_move(position)


def _step(board: Position, columns: Sequence[int], memory: Memory) -> Step:
    wins = {column: _quickest_win(board.play(column), memory) for column in columns}
    return Step(board, {column: win for column, win in wins.items() if win})


def _quickest_win(state: Position, memory: Memory) -> Win | None:
    if fours := state.winning_columns(state.mover):
        return Win(1, fours[0])
    proof = memory.prove(state, UNHURRIED)
    wins = [Win(proof.distance, proof.first_column)] if proof else []
    stored = memory.recognise(state, UNHURRIED) if memory.has_lost_from(state) else None
    if not proof or (stored and stored < proof.distance):
        wins += memory.wins_by_rule_two(state, FULL_EFFORT)
    return min(wins, default=None)
