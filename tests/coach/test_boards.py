"""The coach and Perfect on other boards: exact where they can be, and frank where they cannot."""

from random import Random

import pytest
from claims import false_claims
from samples import quiet_positions

from game.cli import reports
from game.coach import review_text
from game.coach.estimate import Estimate
from game.coach.review import Review
from game.engine.stop import StopSignal
from game.play.sides import Sides
from game.players.perfect import Perfect
from game.rules.columns import best_columns
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.size import LARGEST, Size
from tools.check.coach import check, near_score


@pytest.mark.parametrize("size", [Size(5, 4), Size(6, 5), Size(7, 5), LARGEST], ids=str)
def test_no_claim_is_false(size):
    counts = check(size, positions=12, seed=2)
    assert counts["claims"] > 200
    assert not counts["false"]
    assert counts["too early"] or size != LARGEST
    assert not counts["too early"] or size.area > 30


@pytest.mark.parametrize(
    ("moves", "column", "words"),
    [
        ("-", 4, "No column loses within 5 moves. I would try column 4."),
        ("445", 6, "Columns 1, 2, 4, 5, 7 and 8 lose. I would try column 6."),
        ("81818", 8, "Column 8 blocks a four."),
    ],
)
def test_an_early_hint_gives_only_what_is_proved(solver, moves, column, words):
    said = reports.on_position(parse_moves(moves, LARGEST), solver).fields
    assert (said["column"], said["reason"]) == (column, "too-early")
    assert said["text"] == f"It is too early to be sure who wins. {words}"

    def score(moves):
        return near_score(solver, Position.after(moves, LARGEST))

    assert not false_claims(said, score, size=(8, 7))
    assert false_claims(
        said | {"text": "Columns 3 and 6 lose." * (column != 8) or "Column 8 loses."},
        score,
        size=(8, 7),
    )


def test_a_near_win_is_explained_however_early(solver):
    said = reports.on_position(parse_moves("4455", LARGEST), solver).fields
    assert (said["reason"], said["column"]) in [("open-three", 3), ("open-three", 6)]


def test_a_review_leaves_early_moves_ungraded_but_finds_the_slip(session):
    review = Review(parse_moves("4455332", LARGEST), Sides(Colour.RED, "Ana"), session.coach)
    session.coach.study(review.unanswered)
    session.settle()
    assert review.ungraded == [1, 2, 3, 4, 5]  # After those, every column wins or loses soon.
    assert review.first_ply() == 4
    assert review_text.story(review).startswith("Look again at move 4. This let Ana make an open")


def test_a_review_does_not_call_ungraded_moves_faultless(session):
    review = Review(parse_moves("4545", LARGEST), Sides(Colour.RED, "Ana"), session.coach)
    session.coach.study(review.unanswered)
    session.settle()
    assert review_text.story(review) == "4 moves came too early to grade."


def test_perfect_says_from_which_move_it_is_perfect(solver):
    perfect, (game,) = Perfect(Random(1), solver), quiet_positions(1, 1, 34, 34, LARGEST)

    def remark(ply):
        return perfect.decide(game.rewound(ply), StopSignal()).remark

    guess, since = "Too early to be sure. I am guessing.", "I have played perfectly since move {}."
    assert [*map(remark, (2, 30, 32, 4, 32))] == [
        guess, since.format(31), since.format(31), guess, since.format(33)
    ]  # fmt: skip


@pytest.mark.parametrize("size", [Size(5, 4), Size(6, 5)], ids=str)
def test_on_a_small_board_perfect_is_exact_from_the_first_move(solver, size):
    decision = Perfect(Random(1), solver).decide(Position(size=size), StopSignal())
    assert decision.column in best_columns(solver.column_scores(Position(size=size)))
    assert not decision.remark


def test_an_estimate_calls_a_column_losing_only_if_it_loses():
    estimate = Estimate(Position(size=LARGEST), 2, (-20, None, 21, None, -3, None, None, None))
    assert estimate.losing == (0, 4)
