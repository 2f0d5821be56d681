from collections import Counter
from random import Random

import oracle
import pytest
from samples import quiet_positions, unfinished_positions

from game.coach import coach as analysts
from game.coach.coach import Wait
from game.coach.grades import Grade, GradedMove, accuracy
from game.coach.hints import Reason, hint_for
from game.coach.moments import (
    Oversight,
    explain,
    importance,
    is_subtle,
    key_moment,
    oversight_in,
    puzzles_from,
)
from game.coach.outlook import Outlook
from game.coach.review import Finding, Review
from game.engine.solver import Solver
from game.lab.free_board import FreeBoard
from game.play.sides import Sides
from game.rules.notation import parse_moves
from game.rules.position import Colour, cells_of
from game.session import Session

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


def test_a_four_left_unblocked_becomes_a_puzzle_even_in_a_lost_game(solver):
    before = parse_moves("41414")
    move = GradedMove(before, 6, solver.column_scores(before))
    assert move.best_score < 0
    assert [(each.position, each.wins_in) for each in puzzles_from([move])] == [(before, 0)]


def test_a_fork_that_loses_at_once_is_not_given_as_the_cause(solver):
    game = parse_moves("1147327256334356445551")
    before = game.rewound(21)
    move = GradedMove(before, 0, solver.column_scores(before))
    assert "two threats at once" not in explain(move, Sides())
    assert oversight_in(move) is None


def wins_in(moves, before=LATER):
    return 22 - before.ply // 2 - moves


def loses_in(moves, before=LATER):
    return moves + (before.ply + 1) // 2 - 22


@pytest.mark.parametrize("moves", ["4433552", "12121272"])
def test_the_chart_is_above_zero_while_yellow_is_winning(session, solver, moves):
    game = parse_moves(moves)
    review = Review(game, Sides(), session.analyst)
    assert review.yellow_scores() == [None] * game.ply
    session.analyst.study(review.unanswered)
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
        graded(0, loses_in(6)),
        graded(wins_in(3), wins_in(5)),
        graded(loses_in(10), loses_in(2)),
        graded(0, loses_in(14)),
        graded(loses_in(4), loses_in(3)),
    ]
    harmless = [graded(wins_in(4), wins_in(9)), graded(0, 0), graded(5, 5), graded(-5, -5)]
    for at, move in enumerate(worst_first):
        assert key_moment([*harmless, *reversed(worst_first[at:])]) is move, at
        assert key_moment([*worst_first[at:], *harmless]) is move, at
    assert key_moment(harmless) is key_moment([]) is None


@pytest.mark.parametrize("best", [0, -2])
def test_of_two_equal_errors_the_later_is_the_key_moment(best):
    early, late = parse_moves("44532211"), LATER
    played = [loses_in(2, early), loses_in(2)] if best == 0 else [-9, -9]
    moves = [graded(best, played[0], early), graded(best, played[1], late)]
    assert key_moment(moves) is moves[1]


def test_in_a_game_always_lost_the_key_moment_gave_up_the_most_moves():
    moves = [graded(-2, -4), graded(-3, -9), graded(-12, -14), graded(-15, -15)]
    assert key_moment(moves) is moves[1]
    assert key_moment(moves[3:]) is None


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
        graded(loses_in(5), loses_in(1)),
    ]
    assert [(x.position, x.wins_in) for x in puzzles_from(moves)] == [(LATER, 7), (LATER, 0)]


def test_every_oversight_and_outlook_holds_on_the_board(solver):
    seen = set()
    for position in quiet_positions(4, 60, 31, 37):
        grid, scores = oracle.grid_after(position.moves), solver.column_scores(position)
        truth = {column: oracle.column_score(grid, column) for column in oracle.open_columns(grid)}
        for column, score in truth.items():
            move, after = GradedMove(position, column, scores), oracle.drop(grid, column)
            outlook, oversight = Outlook.after(move), oversight_in(move)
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
            fours = oracle.winning_columns(after, oracle.mover(after))
            assert (oversight is Oversight.FOUR_ON_TOP) == (fours == [column])
            assert (oversight is Oversight.UNBLOCKED_FOUR) == bool({*fours} - {column})
            if oversight is Oversight.TWO_THREATS:
                assert (outlook.winner, outlook.moves) == (position.mover.other, 2)
                replies = (oracle.drop(after, reply) for reply in oracle.open_columns(after))
                assert max(len(oracle.winning_columns(x, oracle.waiter(x))) for x in replies) > 1
            seen.add(oversight)
    assert seen >= {None, Oversight.FOUR_ON_TOP, Oversight.UNBLOCKED_FOUR}


def test_a_review_grades_each_sides_moves_from_the_last_one_back(session):
    review = Review(parse_moves("4444"), Sides(Colour.YELLOW), session.analyst)
    assert [str(position) for position in review.unanswered] == ["444", "44", "4", "-"]
    assert (review.finding(), review.accuracy(Colour.RED)) == (Finding.UNDER_WAY, None)
    session.analyst.study(review.unanswered)
    session.settle()
    assert review.move(0) is None
    assert [move.ply for move in review.moves_by(None)] == [1, 2, 3, 4]
    assert [move.ply for move in review.moves_by(Colour.RED)] == [2, 4]
    assert (review.finding(), review.accuracy(Colour.YELLOW)) == (Finding.NOTHING_THROWN_AWAY, 100)
    careless = reviewed(session, "4433552")
    assert careless.accuracy(Colour.RED) < 100


def test_a_failed_analysis_is_said_to_have_failed_and_is_not_tried_again(saves, monkeypatch):
    tries = []
    monkeypatch.setattr(Solver, "column_scores", lambda _solver, x, _stop: tries.append(x) + 1)
    session = Session(saves, Random(1))
    review = reviewed(session, "4")
    assert reviewed(session, "4").finding() is review.finding() is Finding.FAILED
    assert session.analyst.wait_for(parse_moves("-")) is Wait.FAILED
    assert session.analyst.wait_for(parse_moves("4")) is Wait.ANALYSING
    assert tries == [parse_moves("-")]


@pytest.mark.usefixtures("solver")
def test_the_board_on_show_is_analysed_before_a_finished_game(session):
    analyst, shown, past, heard = session.analyst, parse_moves("44"), parse_moves("4"), []
    analyst.study_later([past], then=lambda: heard.append("later"))
    analyst.study([shown], then=lambda: heard.append(bool(analyst.scores(past))))
    session.settle()
    assert heard == [False, True, "later"]


def test_asking_again_for_the_same_board_does_not_start_its_analysis_afresh(session):
    session.analyst.study([LATER])
    session.computer.searching.run_pending()
    session.analyst.study([LATER])
    session.deliver()
    assert session.analyst.scores(LATER)
    session.analyst.study([LATER, parse_moves("1212121")])
    assert session.computer.searching.is_idle


def test_the_oldest_scores_make_way_for_new_ones(session, monkeypatch):
    monkeypatch.setattr(analysts, "MOST_KEPT", 2)
    positions = parse_moves("44").history()
    session.analyst.study(positions)
    session.settle()
    assert [bool(session.analyst.scores(each)) for each in positions] == [False, True, True]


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
    hint = hint_for(position, solver.column_scores(position))
    assert (hint.column in (2, 6), hint.reason) == (True, Reason.BLOCKS)


def test_the_one_column_of_two_that_does_not_lose_is_called_the_only_move():
    assert hint_for(LATER, (None, -3, None, None, None, None, 0)).reason is Reason.ONLY_MOVE


@pytest.mark.parametrize(
    ("moves", "column", "score", "words"),
    [
        ("121212", 0, 18, "that is four in a row"),
        ("4433", 1, 18, "you win in 1 move"),
        ("-", 3, 1, "you win in 20 moves"),
        ("-", 2, 0, "it is a draw"),
        ("-", 1, -1, "Hard wins in 21 moves"),
    ],
)
def test_the_outlook_after_a_move_is_told_to_the_player(moves, column, score, words):
    assert Sides(Colour.YELLOW, "Hard").outlook_after(parse_moves(moves), column, score) == words


def test_the_key_moment_is_the_players_own_even_if_the_other_side_did_worse(session):
    assert reviewed(session, "121212737", Colour.RED).key_moment().before.mover is Colour.RED
    assert reviewed(session, "121212737", Colour.YELLOW).key_moment().before.mover is Colour.YELLOW


def test_a_review_passes_over_a_move_that_was_hopeless_either_way(session):
    assert reviewed(session, "3444343343366755", Colour.YELLOW).key_moment().ply == 11
