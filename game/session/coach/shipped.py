"""The puzzles that come with the game, one a line: `MOVES ANSWERS WINS_IN`."""

from typing import NamedTuple

from game import paths
from game.rules.notation import parse_moves
from game.storage.puzzles import Puzzle

PUZZLES_FILE = "puzzles.txt"


class ShippedPuzzle(NamedTuple):
    puzzle: Puzzle
    answers: str


def read_shipped() -> list[ShippedPuzzle]:
    try:
        lines = paths.read_asset(PUZZLES_FILE).decode().splitlines()
        rows = [line.split() for line in lines if not line.startswith("#")]
        shipped = [
            ShippedPuzzle(Puzzle(parse_moves(moves), int(wins_in)), answers)
            for moves, answers, wins_in in rows
        ]
    except ValueError as error:
        raise paths.AssetError(PUZZLES_FILE, "is damaged") from error
    if not shipped:
        raise paths.AssetError(PUZZLES_FILE, "is damaged")
    return shipped
