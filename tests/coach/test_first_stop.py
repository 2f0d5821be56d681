"""What a review opens on, and the results say: never more than a person can follow."""

import re
from collections import Counter
from random import Random

import oracle
import pytest
from claims import false_claims
from samples import random_game

from game.cli.reports import review_object
from game.coach.reasons.facts import Idea
from game.coach.review import Review
from game.coach.review_text import grade_label, praise, remark, story
from game.play.sides import Sides
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.session import Session
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS, Child

GAMES = 36
FAR_OFF = re.compile(r"long plan|too deep|\b([5-9]|\d\d) moves")


def reviewed(session, game, you=None, invented_moves=0):
    game = parse_moves(game) if isinstance(game, str) else game
    review = Review(game, Sides(you, "Ana" if you else ""), session.coach, invented_moves)
    session.coach.study(review.unanswered)
    session.settle()
    if stop := review.first_stop():
        review.shown_reason(stop)
        session.settle()
    return review


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    return [*seeded_reviews(Session(tmp_path_factory.mktemp("saves"), Random(1)))]


def seeded_reviews(session):
    """Between the book and the twelfth disc scores are slow, so most games are taken up there."""
    random = Random(27)
    kinds = Child, *(TEACHERS[name] for name in ("Casual", "Heuristic", "Depth 4"))
    for number in range(GAMES):
        game = play_out(*(random.choice(kinds)(random) for _ in Colour))
        if number % 5 == 1:
            game = random_game(random)
        for you in (*Colour, None):
            if number % 4 == 0:
                yield reviewed(session, game, you)
                yield reviewed(session, game.rewound(min(game.ply, 8)), you)
            elif game.ply > 12:
                yield reviewed(session, game, you, invented_moves=12)


def test_a_review_opens_on_something_near_and_true(reviews, score):
    seen = Counter()
    for review in reviews:
        stop, you, game = review.first_stop(), review.sides.you, review.game
        where = str(game), you
        assert not FAR_OFF.search(story(review)), where
        assert not (game.winner and FAR_OFF.search(praise(review, game.winner))), where
        if stop is None:
            continue
        why, text = review.shown_reason(stop), remark(review, stop)
        assert you in (None, stop.before.mover), where
        assert not FAR_OFF.search(text), where
        assert why.line.ply - stop.before.ply <= 8, where
        assert (why.idea is Idea.NONE) == ("one to remember" in text), where
        if turned := re.search(r" The game had turned at move (\d+)\.", text):
            text, turns = text.replace(turned[0], ""), range(int(turned[1]) - 1, stop.ply, 2)
            is_lost = [score(game.moves[:ply]) < 0 for ply in turns]
            assert is_lost == [False] + [True] * (len(turns) - 1), where
            seen["turned"] += 1
        said = review_object(why) | {"text": text, "you": you and you.value}
        assert false_claims(said, score, str(game)) == [], where
        assert re.search(rf"move {stop.ply}\.", story(review)), where
        seen["praise" if review.praise() else "opening" if why.idea is Idea.NONE else "error"] += 1
    assert min(seen[kind] for kind in ("praise", "opening", "error", "turned")) >= 3, seen


def test_a_missed_four_or_block_is_called_that_whatever_the_result(reviews):
    seen = Counter()
    for review in reviews:
        for move in review.moves_by(None):
            grid = oracle.grid_after(move.before.moves)
            own = oracle.winning_columns(grid, oracle.mover(grid))
            theirs = oracle.winning_columns(grid, oracle.waiter(grid))
            label = grade_label(move)
            assert (label == "missed four") == bool(own and move.column not in own)
            if label == "missed block":
                assert (own, len(theirs), move.column in theirs) == ([], 1, False)
            elif len(theirs) == 1 and not own and move.column not in theirs:
                blocked = oracle.drop(grid, theirs[0])
                assert oracle.winning_columns(blocked, oracle.waiter(grid)), "no block would help"
            seen[label, move.best_score < 0] += 1
    assert all(seen[each] for each in (("missed four", False), ("missed block", True)))


def test_a_lost_game_opens_on_its_missed_block(session):
    review = reviewed(session, "4141414", Colour.RED)
    assert (review.first_stop().ply, grade_label(review.first_stop())) == (6, "missed block")
    assert story(review) == (
        "Look again at move 6. This left Ana's four in column 4 unblocked. "
        "You could have held out longer."
    )


def test_the_opening_error_is_your_first_in_eight_discs_to_change_the_result(session):
    game = "443553215466633224"
    assert [reviewed(session, game, you).opening_error().ply for you in Colour] == [3, 6]
    assert reviewed(session, game).opening_error() is None
    assert reviewed(session, game, Colour.YELLOW, invented_moves=7).opening_error() is None
    review = reviewed(session, game[:8], Colour.YELLOW)
    assert review.first_stop() == review.opening_error()
    assert remark(review, review.first_stop()) == (
        "You went from a win to a loss. "
        "The reason is too far ahead to see, so this opening is one to remember."
    )


@pytest.mark.parametrize(("game", "ply"), [("443553215466633224", 15), ("4433552", 4)])
def test_with_nobody_as_you_it_opens_on_the_move_that_lost_the_game(session, game, ply):
    assert reviewed(session, game).first_stop().ply == ply


def test_a_clean_win_opens_on_the_move_that_won_it(session):
    review = reviewed(session, "4433562", Colour.YELLOW, invented_moves=4)
    assert remark(review, review.first_stop()) == (
        "I liked this one. Column 5 makes an open three: Ana cannot block both ends."
    )
