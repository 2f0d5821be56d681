"""`solve`, `analyze`, `hint` and `review`."""

import json
import os
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from game.cli import reports
from game.cli.bars import tqdm
from game.cli.jobs import in_order
from game.cli.reading import first_column, games_in, is_a_file, telling_notes
from game.cli.streams import complain, complain_over_a_bar, names_a_file, opened
from game.coach.grades import key_moves_in
from game.players.equipment import load_solver, solver_maker
from game.rules.notation.readings import Line
from game.rules.position import Colour, MoveError, Position
from game.text.catalogue import _, pgettext, phrase, translated

if TYPE_CHECKING:
    from game.engine.solver import Solver


def solve(options: Namespace) -> int:
    return _score_lines(options, lambda solver, position: [solver.score(position)])


def analyze(options: Namespace) -> int:
    return _score_lines(options, lambda solver, position: solver.column_scores(position))


def hint(options: Namespace) -> int:
    solver = load_solver(complain)

    def advice(position: Position) -> str:
        if position.is_over:
            raise MoveError(
                phrase("that game ended at move {number}, so there is no hint", number=position.ply)
            )
        report = reports.on_position(position, solver)
        return json.dumps(report.fields) if options.json else report.line

    return _answer_lines(options, advice)


def review(options: Namespace) -> int:
    game = options.reading.position
    for note in options.reading.notes:
        complain(_("note: {note}").format(note=translated(note)))
    solver = load_solver(complain)
    played = list(zip(game.history(), game.moves, strict=False))
    remarks = [reports.on_move(at, column, solver) for at, column in reversed(played)]
    remarks.reverse()
    if options.json:
        print(json.dumps([each.fields for each in remarks]))
        return 0
    for each in remarks:
        print(each.line)
    graded = [each.move for each in remarks if each.move]
    for colour in Colour:
        own = key_moves_in([move for move in graded if move.before.mover is colour])
        if own.total:
            print(f"{colour.value} accuracy {own.accuracy}%")
    return 0


def _score_lines(
    options: Namespace, scores_of: Callable[["Solver", Position], Sequence[int | None]]
) -> int:
    make_solver = solver_maker(complain, with_book=not options.no_book)
    jobs = min(options.jobs, os.cpu_count() or 1)
    solver_for = cache(lambda _thread: make_solver())

    def answer(position: Position) -> str:
        scores = scores_of(solver_for(threading.get_ident()), position)
        return " ".join([str(position), *("-" if s is None else str(s) for s in scores)])

    return _answer_lines(options, answer, jobs)


def _answer_lines(options: Namespace, answer: Callable[[Position], str], jobs: int = 1) -> int:
    def answer_or_fault(line: Line) -> str | MoveError:
        try:
            if isinstance(line.content, MoveError):
                raise line.content
            return answer(line.content)
        except MoveError as error:
            return MoveError(phrase("line {number}: {cause}", number=line.number, cause=error))

    status = 0
    with opened(options.file) as stream:
        games = games_in(stream, options.columns_from, options.to_move, options.size)
        total = _count_games(options) if sys.stderr.isatty() and is_a_file(stream) else None
        lines = telling_notes(games, complain_over_a_bar)
        results = in_order(answer_or_fault, lines, jobs)
        unit = pgettext("what a progress bar counts", "line")
        for result in tqdm(results, total=total, disable=not total, unit=unit, leave=False):
            if isinstance(result, MoveError):
                status = 1
                complain_over_a_bar(result.args[0])
            else:
                with tqdm.external_write_mode():
                    print(result, flush=True)
    return status


def _count_games(options: Namespace) -> int | None:
    if not names_a_file(options.file):
        return None
    with opened(options.file) as stream:
        games = games_in(stream, first_column(options.columns_from), None, options.size)
        return sum(1 for _line in games)
