from collections import Counter

import oracle
import pytest
from samples import quiet_positions, unfinished_positions

from game.rules.notation import parse_moves
from game.rules.position import Colour, cells_of
from game.session.coach.grades import Grade, GradedMove, accuracy
from game.session.coach.hints import Reason, hint_for
from game.session.coach.moments import explain, importance, puzzles_from
from game.session.coach.review import Review
from game.session.coach.words import Sides

LATER = parse_moves("4453221133")


def graded(best, played, before=LATER):
    return GradedMove(before, 0, (played, best, None, None, None, None, None))


def reviewed(session, moves, player=Colour.YELLOW):
    review = Review(parse_moves(moves), Sides(player, "Perfect"), session.analyst)
    session.analyst.study(review.unanswered)
    session.settle()
    return review


@pytest.mark.parametrize(
    ("best", "played", "grade"),
    [
        *((score, score, "best") for score in (5, 0, -5)),
        *(
            (5, 1, "good"),
            (-1, -9, "good"),
            (1, 0, "mistake"),
            (5, -1, "blunder"),
            (0, -1, "blunder"),
        ),
    ],
)
def test_grades_follow_from_the_scores(best, played, grade):
    assert graded(best, played).grade is Grade(grade)


def test_accuracy_is_the_mean_credit():
    assert accuracy([graded(1, 1), graded(2, 1), graded(1, 0), graded(0, -1)]) == round(
        (100 + (30 + 70 * 15 / 16) + 30 + 0) / 4
    )
    assert accuracy([]) is None


def test_near_errors_matter_more_than_deep_ones_and_than_the_opening():
    loses_in_2, loses_in_15, missed_win_in_1 = graded(0, -15), graded(0, -2), graded(16, 3)
    assert importance(loses_in_2) > importance(missed_win_in_1) > importance(loses_in_15)
    assert importance(graded(0, -6, parse_moves("44"))) < importance(loses_in_15)
    assert explain(loses_in_2, Sides(Colour.YELLOW, "Hard")) == (
        "You had a draw; now Hard wins in 2 moves."
    )
    assert [p.wins_in for p in puzzles_from([loses_in_2, loses_in_15, missed_win_in_1])] == [0, 1]


def test_every_hints_reason_holds_on_the_board(solver):
    reasons = Counter()
    for position in quiet_positions(1, 250, 29, 40) + unfinished_positions(2, 25):
        scores = solver.column_scores(position)
        hint, grid = hint_for(position, scores), oracle.grid_after(position.moves)
        own, other = oracle.mover(grid), oracle.waiter(grid)
        after, cells = oracle.drop(grid, hint.column), set(cells_of(hint.cells))
        score, options = scores[hint.column], [each for each in scores if each is not None]
        assert score == max(options)
        assert (hint.column, len(grid[hint.column])) in cells
        match hint.reason:
            case Reason.WINS_NOW:
                assert cells == {cell for four in oracle.fours(after, own) for cell in four}
            case Reason.BLOCKS:
                stopped = oracle.fours(oracle.drop(grid, hint.column, other), other)
                assert cells == {cell for four in stopped for cell in four}
            case Reason.TWO_THREATS:
                threats = oracle.winning_columns(after, own)
                assert len(threats) >= 2
                assert not oracle.winning_columns(after, other)
                assert {(column, len(after[column])) for column in threats} <= cells
            case Reason.ONLY_MOVE:
                assert sorted(options)[-2] < 0 <= score
            case Reason.WINS_LATER:
                assert f"wins in {22 - score - position.ply // 2} moves" in hint.text
                assert hint.moves > 3 or oracle.cannot_escape(after, hint.moves - 1)
            case _:
                assert (score == 0) == (hint.reason is Reason.DRAWS)
                assert score <= 0
        reasons[hint.reason] += 1
    assert set(reasons) == set(Reason)


def test_a_review_opens_on_the_players_nearest_error(session):
    review = reviewed(session, "4433552", Colour.RED)
    assert review.key_moment().ply == 4
    assert "Perfect wins in 2 moves" in review.summary()


def test_a_game_that_was_lost_from_the_start_says_so(session):
    review = reviewed(session, "4141414", Colour.RED)
    assert review.summary() == (
        "You were lost from the start: best play wins for the other side. "
        "At move 6 you could have held out longer."
    )


def test_answers_for_a_position_that_was_left_are_dropped(session):
    analyst, left, current = session.analyst, parse_moves("4453"), parse_moves("11")
    analyst.study([left])
    session.computer.searching.run_pending()
    analyst.study([current])
    session.settle()
    assert analyst.scores(left) is None
    assert analyst.scores(current) == session.computer.equipment.solver.column_scores(current)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("1212127", "Four in a row was there to be played."),
        ("141427747", "A threat of four was left unblocked."),
        ("4433", "This lets Yellow make two threats at once."),
        ("12233714", "This lets Yellow make four right on top of it."),
    ],
)
def test_an_error_is_explained_by_what_is_on_the_board(solver, moves, cause):
    game = parse_moves(moves)
    before = game.rewound(game.ply - 1)
    move = GradedMove(before, game.moves[-1], solver.column_scores(before))
    assert explain(move, Sides()).startswith(cause)
