from random import Random

import oracle
import pytest
from samples import quiet_positions

from game.coach import coach as coach_module
from game.coach import review_text
from game.coach.coach import Wait
from game.coach.grades import Grade, GradedMove, Outlook
from game.coach.moments import importance, is_subtle, key_moment
from game.coach.reasons import reason_text
from game.coach.reasons.explainer import Explainer
from game.coach.review import Review
from game.coach.review_text import cost, story
from game.engine.solver import Solver
from game.lab.free_board import FreeBoard
from game.play.sides import Sides
from game.practice.puzzles import puzzles_from
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.session import Session

LATER = parse_moves("4453221133")


def graded(best, played, before=LATER):
    return GradedMove(before, 0, (played, best, None, None, None, None, None))


def reviewed(session, moves, player=Colour.YELLOW):
    review = Review(parse_moves(moves), Sides(player, "Perfect"), session.coach)
    session.coach.study(review.unanswered)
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


def test_near_errors_matter_more_than_deep_ones_and_than_the_opening():
    loses_in_2, loses_in_15, missed_win_in_1 = graded(0, -15), graded(0, -2), graded(16, 3)
    assert importance(loses_in_2) > importance(missed_win_in_1) > importance(loses_in_15)
    assert importance(graded(0, -6, parse_moves("44"))) < importance(loses_in_15)
    assert cost(loses_in_2) == "Yellow had a draw; now Red wins in 2 moves."
    assert [p.wins_in for p in puzzles_from([loses_in_2, loses_in_15, missed_win_in_1])] == [0, 1]


def test_a_review_opens_on_the_players_nearest_error(session):
    review = reviewed(session, "4433552", Colour.RED)
    assert review.key_moment().ply == 4
    assert "Yellow wins in 2 moves" in cost(review.key_moment())


def test_a_game_that_was_lost_from_the_start_says_so(session):
    review = reviewed(session, "414", Colour.RED)
    assert story(review) == "You were lost from the start: best play wins for the other side."


def test_answers_for_a_position_that_was_left_are_dropped(session):
    coach, left, current = session.coach, parse_moves("4453"), parse_moves("11")
    coach.study([left])
    session.workers.solver.run_pending()
    coach.study([current])
    session.settle()
    assert coach.scores(left) is None
    assert coach.scores(current) == session.equipment.solver.column_scores(current)


def test_a_four_left_unblocked_becomes_a_puzzle_even_in_a_lost_game(solver):
    before = parse_moves("41414")
    move = GradedMove(before, 6, solver.column_scores(before))
    assert move.best_score < 0
    assert [(each.position, each.wins_in) for each in puzzles_from([move])] == [(before, 0)]


def test_a_fork_that_loses_at_once_is_not_given_as_the_cause(solver):
    game = parse_moves("1147327256334356445551")
    before = game.rewound(21)
    move = GradedMove(before, 0, solver.column_scores(before))
    assert "two threats at once" not in reason_text.reason(Explainer(solver).remark(move))


def wins_in(moves, before=LATER):
    return 22 - before.ply // 2 - moves


def loses_in(moves, before=LATER):
    return moves + (before.ply + 1) // 2 - 22


@pytest.mark.parametrize("moves", ["4433552", "12121272"])
def test_the_chart_is_above_zero_while_yellow_is_winning(session, solver, moves):
    game = parse_moves(moves)
    review = Review(game, Sides(), session.coach)
    assert review.yellow_scores() == [None] * game.ply
    session.coach.study(review.unanswered)
    session.settle()
    chart = review.yellow_scores()
    assert len(chart) == game.ply
    for score, position in zip(chart, game.history()[1:], strict=True):
        is_yellows_turn = position.mover is Colour.YELLOW
        assert score == solver.score(position) * (1 if is_yellows_turn else -1)
    assert (chart[-1] > 0) == (game.winner is Colour.YELLOW)


def test_a_mistake_weighs_four_fifths_of_a_blunder_that_is_as_near():
    mistake, blunder = graded(wins_in(4), 0), graded(0, loses_in(4))
    assert importance(mistake) == pytest.approx(0.8 * importance(blunder))
    assert key_moment([mistake, graded(0, loses_in(6))]) is mistake
    assert key_moment([blunder, mistake]) is blunder


def test_errors_are_ranked_by_how_near_their_consequence_is():
    worst_first = [
        graded(wins_in(9), loses_in(1)),
        graded(wins_in(1), 0),
        graded(wins_in(2), loses_in(9)),
        graded(wins_in(1), wins_in(5)),
        graded(0, loses_in(3)),
        graded(wins_in(2), wins_in(5)),
        graded(wins_in(3), wins_in(5)),
        graded(loses_in(10), loses_in(2)),
        graded(loses_in(4), loses_in(3)),
    ]
    harmless = [graded(wins_in(4), wins_in(9)), graded(0, 0), graded(5, 5), graded(-5, -5)]
    harmless += [graded(0, loses_in(5)), graded(wins_in(5), 0), graded(-2, loses_in(5))]
    for at, move in enumerate(worst_first):
        assert key_moment([*harmless, *reversed(worst_first[at:])]) is move, at
        assert key_moment([*worst_first[at:], *harmless]) is move, at
    assert key_moment(harmless) is key_moment([]) is None


def test_of_two_equal_errors_the_later_is_the_key_moment():
    early = parse_moves("44532211")
    moves = [graded(0, loses_in(2, early), early), graded(0, loses_in(2))]
    assert key_moment(moves) is moves[1]


@pytest.mark.parametrize(
    ("moves", "depth", "expected"),
    [("44532", 4, True), ("44532", 3, False), ("445322", 4, False), ("445322", 9, False)],
)
def test_only_a_deep_error_in_the_opening_is_excused(moves, depth, expected):
    before = parse_moves(moves)
    error = graded(0, loses_in(depth, before), before)
    assert is_subtle(error) == expected
    assert importance(error) / importance(graded(0, loses_in(depth))) == (0.5 if expected else 1)
    assert not is_subtle(graded(2, 1, before))


def test_only_errors_within_reach_become_puzzles():
    moves = [
        graded(wins_in(2), wins_in(2)),
        *(graded(wins_in(depth), 0) for depth in (8, 7)),
        *(graded(0, loses_in(depth)) for depth in (4, 3)),
    ]
    assert [len(puzzles_from([graded(loses_in(n), loses_in(1))])) for n in (4, 5)] == [0, 1]
    assert [(x.position, x.wins_in) for x in puzzles_from(moves)] == [(LATER, 7), (LATER, 0)]


def test_every_outlook_holds_on_the_board(solver):
    for position in quiet_positions(4, 60, 31, 37):
        grid, scores = oracle.grid_after(position.moves), solver.column_scores(position)
        truth = {column: oracle.column_score(grid, column) for column in oracle.open_columns(grid)}
        for column, score in truth.items():
            move, after = GradedMove(position, column, scores), oracle.drop(grid, column)
            outlook = Outlook.after(move)
            assert move.best_columns == [c for c in truth if truth[c] == max(truth.values())]
            assert move.hurries_a_loss == (score < max(truth.values()) < 0)
            if score < 0:
                assert outlook.winner is position.mover.other
                assert oracle.wins_within(after, outlook.moves)
                assert outlook.moves == 1 or not oracle.wins_within(after, outlook.moves - 1)
            elif score > 0:
                assert outlook.winner is position.mover
                assert oracle.cannot_escape(after, outlook.moves)
            else:
                assert outlook == Outlook(None, 0)


def test_a_review_grades_each_sides_moves_from_the_last_one_back(session):
    review = Review(parse_moves("4444"), Sides(Colour.YELLOW), session.coach)
    assert [str(position) for position in review.unanswered] == ["444", "44", "4", "-"]
    assert (story(review), review.key_moves(Colour.RED).accuracy) == ("Analysing the game...", None)
    session.coach.study(review.unanswered)
    session.settle()
    assert review.move(0) is None
    assert [move.ply for move in review.moves_by(None)] == [1, 2, 3, 4]
    assert [move.ply for move in review.moves_by(Colour.RED)] == [2, 4]
    assert story(review).startswith("You threw nothing away. I liked move 3. Column 4 is the")
    assert review.key_moves(Colour.YELLOW).accuracy == 100
    careless = reviewed(session, "4433552")
    assert careless.key_moves(Colour.RED).accuracy < 100


def test_a_failed_analysis_is_said_to_have_failed_and_is_not_tried_again(saves, monkeypatch):
    tries = []
    monkeypatch.setattr(Solver, "column_scores", lambda _solver, x, _stop: tries.append(x) + 1)
    session = Session(saves, Random(1))
    review = reviewed(session, "4")
    assert story(reviewed(session, "4")) == story(review) == "This game could not be analysed."
    assert session.coach.wait_for(parse_moves("-")) is Wait.FAILED
    assert session.coach.wait_for(parse_moves("4")) is Wait.ANALYSING
    assert tries == [parse_moves("-")]


@pytest.mark.usefixtures("solver")
def test_the_board_on_show_is_analysed_before_a_finished_game(session):
    coach, shown, past, heard = session.coach, parse_moves("44"), parse_moves("4"), []
    coach.study_later([past], then=lambda: heard.append("later"))
    coach.study([shown], then=lambda: heard.append(bool(coach.scores(past))))
    session.settle()
    assert heard == [False, True, "later"]


def test_asking_again_for_the_same_board_does_not_start_its_analysis_afresh(session):
    session.coach.study([LATER])
    session.workers.solver.run_pending()
    session.coach.study([LATER])
    session.deliver()
    assert session.coach.scores(LATER)
    session.coach.study([LATER, parse_moves("1212121")])
    assert session.workers.solver.is_idle


def test_the_oldest_scores_make_way_for_new_ones(session, monkeypatch):
    monkeypatch.setattr(coach_module, "MOST_SCORES", 2)
    positions = parse_moves("44").history()
    session.coach.study(positions)
    session.settle()
    assert [bool(session.coach.scores(each)) for each in positions] == [False, True, True]


def test_a_free_board_keeps_its_line_until_another_move_is_tried():
    board = FreeBoard(parse_moves("11111123"), 6)
    assert (board.play(0), str(board.position)) == (False, "111111")
    assert (board.play(1), board.can_go_forward) == (True, True)
    board.go_to(-1)
    assert str(board.position) == "-"
    board.go_to(99)
    assert (str(board.position), board.can_go_forward) == ("11111123", False)
    board.go_to(1)
    board.play(4)
    board.go_to(99)
    assert (str(board.position), board.can_go_forward) == ("15", False)


def test_of_equally_good_columns_a_hint_takes_one_whose_reason_can_be_seen(solver):
    position = parse_moves("44556")
    hint = Explainer(solver).hint(position, solver.column_scores(position))
    assert hint.move.column in (2, 6)


def test_the_key_moment_is_the_players_own_even_if_the_other_side_did_worse(session):
    assert reviewed(session, "121212737", Colour.RED).key_moment().before.mover is Colour.RED
    assert reviewed(session, "121212737", Colour.YELLOW).key_moment().before.mover is Colour.YELLOW


def test_a_review_passes_over_a_move_that_was_hopeless_either_way(session):
    assert reviewed(session, "3444343343366755", Colour.YELLOW).key_moment().ply == 11


def test_a_move_that_passed_over_a_four_is_not_praised(session):
    def praise(moves):
        review = Review(parse_moves(moves), Sides(Colour.YELLOW), session.coach)
        return review_text.praise(review, Colour.YELLOW)

    assert (
        praise("4433552") == "Well won! Move 5 made an open three, and that could not be stopped."
    )
    assert praise("7676713143527") == "Well won!"
