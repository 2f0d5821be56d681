"""The puzzles that come with the game, one a line: `MOVES ANSWERS WINS_IN`."""

from typing import NamedTuple

from game import paths
from game.coach.reasons.facts import Idea
from game.practice.puzzle_store import Puzzle
from game.rules.notation import parse_moves

PUZZLES_FILE = "puzzles.txt"
THEMES_FILE = "puzzle-themes.txt"


class ShippedPuzzle(NamedTuple):
    puzzle: Puzzle
    answers: str


def read_shipped() -> list[ShippedPuzzle]:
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
