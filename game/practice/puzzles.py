"""Puzzles: those that come with the game, and those in a player's own moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game import paths
from game.coach.grades import GradedMove
from game.coach.moments import WITHIN_SIGHT, importance
from game.coach.reasons.facts import Idea
from game.rules.notation import parse_moves
from game.rules.position import Position

PUZZLES_FILE = "puzzles.txt"
THEMES_FILE = "puzzle-themes.txt"
DEEPEST_PUZZLE = 7


@dataclass(frozen=True)
class Puzzle:
    """The side to move wins in `wins_in` moves; at 0, it has only to avoid a loss."""

    position: Position
    wins_in: int


class ShippedPuzzle(NamedTuple):
    puzzle: Puzzle
    answers: str


def read_shipped() -> list[ShippedPuzzle]:
    """Each line is `MOVES ANSWERS WINS_IN`."""
    with paths.asset_rows(PUZZLES_FILE) as rows:
        if not rows:
            raise ValueError("there are no puzzles")
        return [
            ShippedPuzzle(Puzzle(parse_moves(moves), int(wins_in)), answers)
            for moves, answers, wins_in in rows
        ]


def read_themes() -> dict[int, Idea]:
    """By the position's key. Each line is `MOVES THEME`."""
    with paths.asset_rows(THEMES_FILE) as rows:
        return {parse_moves(moves).key: Idea(theme) for moves, theme in rows}


def puzzles_from(moves: Sequence[GradedMove]) -> list[Puzzle]:
    """Missed wins, short blunders, and fours left unblocked even in a game that was lost."""
    puzzles = []
    for move in moves:
        if not (importance(move) or _fails_to_block(move)):
            continue
        if move.best_score > 0 and move.moves_left_at_best <= DEEPEST_PUZZLE:
            puzzles.append(Puzzle(move.before, move.moves_left_at_best))
        elif move.score < 0 and move.moves_left <= WITHIN_SIGHT:
            puzzles.append(Puzzle(move.before, wins_in=0))
    return puzzles


def _fails_to_block(move: GradedMove) -> bool:
    before, fours = move.before, {*move.after.winning_columns(move.after.mover)}
    had_a_four = before.urgent_threats(before.mover)
    return move.overlooks_an_end and not had_a_four and bool(fours - {move.column})
