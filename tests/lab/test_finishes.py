import re
from collections import Counter
from itertools import pairwise
from random import Random

import oracle
import pytest

from game.coach.reasons.facts import Showing
from game.lab.finishes import guess_finish
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.retracing import Board, retrace
from game.rules.size import SIZES, STANDARD

NAMES = {"y": "Yellow", "r": "Red"}


def board_alone(game):
    return retrace(Board(*map(game.discs, Colour)), game.size)


def safe(grid):
    def is_safe(column):
        after = oracle.drop(grid, column)
        return not oracle.winning_columns(after, oracle.mover(after))

    return oracle.winning_columns(grid, oracle.mover(grid)) or [
        *filter(is_safe, oracle.open_columns(grid))
    ]


def won_games(count, size=STANDARD):
    """From careless to careful players."""
    random = Random(1)
    while count:
        grid = oracle.empty(size.width, size.height)
        moves, care = [], random.choice((0, 0.8, 1, 1))
        while oracle.open_columns(grid) and not oracle.fours(grid, oracle.waiter(grid)):
            moves.append(
                random.choice((random.random() < care and safe(grid)) or oracle.open_columns(grid))
            )
            grid = oracle.drop(grid, moves[-1])
        if oracle.fours(grid, oracle.waiter(grid)):
            count -= 1
            yield Position.after(moves, size)


def checked_claim(finish):
    """Reads its sentence back, and checks that on the plain grid."""
    moves = finish.plan.line.moves
    grids = [*map(oracle.grid_of, finish.plan.line.history()[finish.start.ply :])]
    turn, last, four = grids[-3], moves[-2], moves[-1]
    winner, loser = oracle.waiter(turn), oracle.mover(turn)
    words = finish.words.replace(NAMES[winner], "W").replace(NAMES[loser], "L")
    columns = [int(digit) - 1 for digit in re.findall(r"\d", words)]
    threats = oracle.winning_columns(turn, winner)
    assert finish.is_trap == (not safe(turn))
    match claim := re.sub(r"\d", "N", words):
        case "W had an open three, and L could block only one end.":
            ends = [(column, len(turn[column])) for column in threats]
            lines = oracle.lines(turn)
            lines = [x for x in lines if [oracle.at(turn, c) for c in x].count(winner) == 3]
            lines = [{*x} for x in lines if x[0] in ends or x[-1] in ends]
            assert any(len(a & b) == 3 and a ^ b <= {*ends} for a in lines for b in lines)
        case "W had threats in columns N and N, and L could block only one.":
            assert len({*columns} & {*threats}) == 2
        case "W had two threats in column N, one right above the other.":
            assert columns == threats
            assert oracle.makes_four(oracle.drop(turn, *columns), *columns, winner)
        case "W made L block at every move, and then had two threats.":
            for before, after in [*pairwise(grids)][1:-2:2]:
                (block,) = oracle.winning_columns(before, winner)
                assert after == oracle.drop(before, block)
            assert len(threats) > 1 or oracle.makes_four(
                oracle.drop(turn, *threats), *threats, winner
            )
        case "L had no safe column left, and had to play under a threat.":
            assert threats == safe(turn) == []
        case "L could have made four first.":
            assert oracle.winning_columns(turn, loser)
        case "L could have blocked column N, and played elsewhere.":
            assert columns == threats == safe(turn) != [last]
        case _:
            assert claim == "L played in column N, and W made four right on top."
            assert columns == [last] == [four]
    return claim


def test_a_guess_ends_on_the_board_and_what_it_says_is_true_of_its_order():
    claims = Counter()
    for game in (*won_games(100), *(x for size in SIZES for x in won_games(1, size))):
        finish = guess_finish(board_alone(game))
        assert finish.plan.line.board == game.board
        claims[checked_claim(finish)] += 1
    assert len(claims) >= 7


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("4455362", "Yellow had an open three, and Red could block only one end."),
        ("1212121", "Red could have blocked column 1, and played elsewhere."),
    ],
)
def test_it_finds_a_trap_only_where_the_discs_show_one(moves, words, solver):
    finish = guess_finish(board_alone(parse_moves(moves)))
    why = finish.explanation(solver.column_scores(finish.start))
    assert (finish.words, why.showing) == (words, Showing.FORCED)
