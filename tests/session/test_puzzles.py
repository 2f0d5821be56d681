from collections import Counter
from random import Random

import oracle
import pytest

from game.players.roster import Opponent
from game.rules.columns import best_columns, best_score
from game.rules.notation import parse_moves
from game.rules.scores import moves_to_end
from game.session.coach.exercise import Exercise, Stage
from game.session.coach.puzzles import OWN
from game.session.coach.shipped import read_shipped
from game.session.session import Session

SHIPPED = read_shipped()


@pytest.fixture
def attempt(session):
    """Plays columns in an exercise, letting the computer answer each."""

    def play(exercise, *columns):
        for column in columns:
            exercise.play(column)
            for _ in range(45):
                session.analyst.study([exercise.position])
                session.settle()
                exercise.advance(may_reply=True)
        return exercise.stage

    return play


def shelf_of(session):
    session.puzzles.load()
    session.settle()
    return session.puzzles


def test_every_shipped_puzzles_answers_are_exactly_its_fastest_wins(solver):
    for puzzle, answers in SHIPPED:
        scores = solver.column_scores(puzzle.position)
        assert best_score(scores) > 0
        assert moves_to_end(best_score(scores), puzzle.position.ply) == puzzle.wins_in
        assert sorted(int(digit) - 1 for digit in answers) == sorted(best_columns(scores))
        if puzzle.wins_in <= 3:
            grid = oracle.grid_after(puzzle.position.moves)
            assert not oracle.wins_within(grid, puzzle.wins_in - 1)
            assert oracle.cannot_escape(oracle.drop(grid, int(answers) - 1), puzzle.wins_in - 1)


def test_there_are_enough_all_different_and_guessing_fails():
    assert len({each.puzzle.position.key for each in SHIPPED}) == len(SHIPPED) >= 200
    assert {each.puzzle.wins_in for each in SHIPPED} == set(range(2, 8))
    assert max(Counter(each.answers for each in SHIPPED).values()) < len(SHIPPED) / 5


def test_either_fastest_win_solves_a_puzzle(session, attempt):
    for first in (1, 4):
        verdicts = []
        exercise = Exercise(
            parse_moves("4433"), session.analyst, to_the_end=True, on_verdict=verdicts.append
        )
        assert attempt(exercise, first) is Stage.LOOKING
        win = exercise.position.winning_columns(exercise.position.mover)[0]
        assert attempt(exercise, win) is Stage.SOLVED
        assert verdicts == [True]


def test_a_slower_win_is_called_that_and_can_be_retried_unmarked(session, attempt):
    verdicts, start = [], parse_moves("443355")
    exercise = Exercise(start, session.analyst, to_the_end=True, on_verdict=verdicts.append)
    assert attempt(exercise, 3) is Stage.NOT_BEST
    assert exercise.verdict == "A slower win"
    exercise.retry()
    assert attempt(exercise, 1) is Stage.SOLVED
    assert verdicts == [True]


def test_a_second_try_accepts_any_move_that_keeps_the_outcome(session, attempt):
    exercise = Exercise(parse_moves("443355"), session.analyst, to_the_end=False)
    assert attempt(exercise, 3) is Stage.SOLVED


def test_a_wrong_move_is_played_out_and_counts_once(session, attempt):
    verdicts, start = [], parse_moves("717141")
    exercise = Exercise(start, session.analyst, to_the_end=False, on_verdict=verdicts.append)
    assert attempt(exercise, 3) is Stage.FAILED
    assert exercise.position.winner is exercise.start.mover.other
    exercise.retry()
    assert attempt(exercise, 0) is Stage.SOLVED
    assert verdicts == [False]


def test_a_failed_puzzle_comes_back_and_progress_is_saved(session, saves):
    shelf, seen = shelf_of(session), []
    for is_solved in (False, True, True, True, True):
        seen.append(shelf.next_in(3, after=seen[-1] if seen else None))
        shelf.record(seen[-1], is_solved)
    assert seen[4] == seen[0]
    assert len(set(seen)) == 4
    session.settle()
    later = shelf_of(Session(saves, Random(1)))
    assert (later.progress(3)[0], later.streak, later.best_streak) == (4, 4, 4)
    assert later.next_in(3) not in seen


def test_a_missed_win_becomes_a_puzzle_of_ones_own(session, saves):
    opening = parse_moves("1212127")
    match = session.new_game(Opponent.named("normal"), computer_starts=False, opening=opening)
    match.resume()
    session.settle()
    assert match.position.winner
    shelf = shelf_of(Session(saves, Random(1)))
    own = {shelf.next_in(OWN), shelf.next_in(OWN, after=shelf.next_in(OWN))}
    assert ("121212", 1) in {(str(puzzle.position), puzzle.wins_in) for puzzle in own}
