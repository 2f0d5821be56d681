"""`solve`, `analyze` and `review`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from game.cli.streams import complain, names_a_file, opened
from game.players.equipment import load_solver
from game.rules.notation import read_lines
from game.rules.position import Colour, MoveError, Position
from game.session.coach.grades import Grade, GradedMove, accuracy
from game.session.coach.words import Sides
from game.text.reviews import better_columns, explanation


def solve(options: Namespace) -> int:
    solver = load_solver(complain, with_book=not options.no_book)
    return _answer_lines(options.file, lambda position: str(solver.score(position)))


def analyze(options: Namespace) -> int:
    solver = load_solver(complain)

    def columns(position: Position) -> str:
        return " ".join("-" if s is None else str(s) for s in solver.column_scores(position))

    return _answer_lines(options.file, columns)


def review(options: Namespace) -> int:
    solver = load_solver(complain)
    played = list(zip(options.game.history(), options.game.moves, strict=False))
    moves = [GradedMove(at, column, solver.column_scores(at)) for at, column in reversed(played)]
    moves.reverse()
    if options.json:
        print(json.dumps([_as_json(move) for move in moves]))
        return 0
    for move in moves:
        print(_as_text(move))
    for colour in Colour:
        if own := [move for move in moves if move.before.mover is colour]:
            print(f"{colour.value} accuracy {accuracy(own)}%")
    return 0


def _as_json(move: GradedMove) -> dict[str, object]:
    best = [column + 1 for column in move.best_columns]
    return {"ply": move.ply, "column": move.column + 1, "grade": move.grade.value, "best": best}


def _as_text(move: GradedMove) -> str:
    line = f"{move.ply:2} {move.before.mover.value:6} {move.column + 1} {move.grade.value}"
    if move.grade is Grade.BEST:
        return line
    return f"{line:19} {explanation(move, Sides())} {better_columns(move)}"


def _answer_lines(file: str | None, answer: Callable[[Position], str]) -> int:
    status = 0
    with opened(file) as stream:
        total = _count_lines(file) if sys.stderr.isatty() else None
        bar = tqdm(read_lines(stream), total=total, disable=not total, unit="line", leave=False)
        for line in bar:
            if isinstance(line.content, MoveError):
                status = 1
                with bar.external_write_mode(sys.stderr):
                    complain(f"line {line.number}: {line.content}")
            else:
                result = answer(line.content)
                with bar.external_write_mode():
                    print(line.content, result, flush=True)
    return status


def _count_lines(file: str | None) -> int | None:
    """Only a real file can be read twice."""
    if not (names_a_file(file) and Path(str(file)).is_file()):
        return None
    with opened(file) as stream:
        return sum(1 for _ in read_lines(stream))
