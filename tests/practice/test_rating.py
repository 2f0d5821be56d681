from random import Random
from statistics import mean

import pytest

from game.practice.rating import PLACING_TRIES, SOLVED_AT_OWN_LEVEL, Rating

SETTLED = Rating(15, 100)


def moved(rating, puzzle_level, score):
    return rating.after(puzzle_level, score).level - rating.level


def test_a_try_gives_a_new_rating_and_is_counted():
    new = Rating()
    assert (new.tries, new.after(10, 1).after(10, 0).tries) == (0, 2)
    assert Rating(12.346, 3).points == 1235


@pytest.mark.parametrize("rating", [Rating(), Rating(15, PLACING_TRIES), SETTLED])
def test_a_nudge_counts_between_solving_and_failing(rating):
    failed, nudged, solved = (moved(rating, rating.level, score) for score in (0, 0.5, 1))
    assert failed < nudged < solved
    assert failed < 0 < solved


def test_what_was_to_be_expected_moves_it_little():
    assert 0 < moved(SETTLED, 3, 1) < moved(SETTLED, 15, 1) / 10
    assert moved(SETTLED, 15, 0) / 10 < moved(SETTLED, 29, 0) < 0
    assert moved(SETTLED, 29, 1) > moved(SETTLED, 15, 1)


def test_the_first_steps_are_the_largest():
    assert moved(Rating(15, 0), 15, 1) > 10 * moved(SETTLED, 15, 1)


@pytest.mark.parametrize(("score", "end"), [(0, 1), (1, 30)])
def test_it_stays_among_rivals_levels(score, end):
    rating = Rating()
    for _ in range(200):
        rating = rating.after(rating.level, score)
    assert rating.level == end


@pytest.mark.parametrize("level", range(3, 26))
def test_placing_finds_someone_who_solves_everything_up_to_a_level(level):
    rating = Rating()
    for _ in range(PLACING_TRIES):
        rating = rating.after(rating.level, rating.level <= level)
    assert rating.level == pytest.approx(level, abs=3)


@pytest.mark.parametrize("level", [4, 14, 24])
def test_it_settles_where_the_usual_share_is_solved(level):
    random, rating, solved = Random(level), Rating(), []
    for _ in range(1000):
        solved.append(rating.level < random.gauss(level, 2))
        rating = rating.after(rating.level, solved[-1])
    assert mean(solved) == pytest.approx(SOLVED_AT_OWN_LEVEL, abs=0.02)
