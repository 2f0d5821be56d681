"""Whatever the symbols and the lines round a board, an answer is for the side that really moves."""

import io
from random import Random
from typing import NamedTuple

import forms
import oracle
import pytest

from game.rules.notation.games import read_games
from game.rules.position import Position

# Two discs, each with its names, and then a hole.
SYMBOLS = [
    *([["X"], ["O"], hole] for hole in "._-"),
    [["x"], ["o"], "·"],
    [["Y", "Yellow"], ["R", "Red"], "."],
    [["🟡", "Yellow"], ["🔴", "Red"], "⚪"],
    [["🔵", "Blue"], ["⚪", "White"], "⚫"],
    [["A"], ["B"], "*"],
    [["1", "Player 1"], ["2", "Player 2"], "0"],
]
SHAPES = [("", "{cells}"), (" ", "{cells}"), (" | ", "| {cells} |"), (" ", "{n} {cells}")]
TURNS = ["{} to move", "It is {}'s turn.", "Next: {}", "# {} to play and win", "{} started"]
# Some of these could be read as games, and some name the side that is not to move.
ASIDES = [
    *("1 2 3 4 5 6 7", "a b c d e f g", "0 1 2 3 4 5 6", "=" * 13, "```", "# from the club"),
    *("Round 5", "Game 3", "Moves: 12", "12:30", "![](img/board.png)", "https://a.example/4.png"),
    *("Last turn: {waiter}", "After {waiter}'s move", "Is it {waiter} to move?"),
]
AGAINST_IT = ["34", "7", "Ed", "3 3 4 5 3 6 6", "1234567"]


class Case(NamedTuple):
    text: str
    grid: tuple
    is_told: bool


def late_game(random):
    """Not over, and so nearly full that the oracle can score it."""
    while True:
        grid, moves = oracle.EMPTY, []
        for _ in range(random.randint(34, 37)):
            columns = {*oracle.open_columns(grid)} - {
                *oracle.winning_columns(grid, oracle.mover(grid))
            }
            if not columns:
                break
            moves.append(random.choice(sorted(columns)))
            grid = oracle.drop(grid, moves[-1])
        else:
            return moves


def case_of(moves, random, against_it=AGAINST_IT):
    grid, (*sides, hole) = oracle.grid_after(moves), random.choice(SYMBOLS)
    random.shuffle(sides)
    mover, waiter = (random.choice(sides[(len(moves) + n) % 2]) for n in (0, 1))
    between, row = random.choice(SHAPES)
    lines = [forms.drawn((sides[0][0], sides[1][0], hole), between, row)(grid)]
    # Where 2 started, a board of 1 and 2 is wrong unless it says so.
    is_told = random.random() < 0.6 or sides[0][0] == "2"
    turn = random.choice(TURNS)
    turn = turn.format(random.choice(sides[0]) if "started" in turn else mover)
    near = random.sample(against_it, random.randint(0, 1)) if against_it else []
    others = [turn] * is_told + random.sample(ASIDES, random.randint(0, 3))
    for line in near + random.sample(others, len(others)):
        lines.insert(random.choice((0, len(lines))), line.replace("{waiter}", waiter))
    return Case(random.choice(("\n", "\r\n")).join(lines) + "\n", grid, is_told)


@pytest.mark.parametrize("is_live", [False, True])
def test_a_board_is_read_once_for_the_true_side_or_refused(is_live):
    random, refused = Random(is_live), 0
    for _ in range(90):
        moves = forms.random_game(random, 36)
        # A line of moves that is typed before its board has been answered by then.
        text, grid, is_told = case_of(moves, random, [] if is_live else AGAINST_IT)
        stream = (forms.Pipe if is_live else io.BytesIO)(text.encode())
        read = [line.content for line in read_games(stream, is_live=is_live)]
        found = [oracle.grid_after(each.moves) for each in read if isinstance(each, Position)]
        assert found == [grid] or not (found or is_told or len(moves) % 2), text
        refused += not found
    assert refused


def test_every_score_that_is_printed_is_the_oracles(run):
    random = Random(1)
    cases = [case_of(late_game(random), random) for _ in range(25)]
    text = "".join(f"{case.text}\n121212\n\n" for case in cases)
    *answers, _end = run("solve", given=text).stdout.split("121212 18")
    for case, answer in zip(cases, answers, strict=True):
        scores = [int(score) for score in answer.split()[1::2]]
        assert scores == [oracle.exact_score(case.grid)] or not (scores or case.is_told), case
