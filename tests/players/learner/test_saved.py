"""The Learner's education and its curve, through a session."""

import pytest
from sessions import beat_a_naive_learner

from game.play.trends import running_score
from game.players.learner.memory import Knowledge
from game.rules.notation import parse_moves
from game.rules.position import Outcome


def curve(session):
    results = []
    session.profile.learner.fetch_results(results.extend)
    session.settle()
    return results


def test_what_a_loss_taught_is_shown_for_that_game_alone(session):
    game = beat_a_naive_learner(session).position
    assert [x.moves for x in session.profile.learner.learned_from(game).states] == [str(game)[:-1]]
    assert session.profile.learner.learned_from(parse_moves("1212121")) is None


def test_a_reset_makes_it_naive_again_here_and_in_the_saves(session, reopen):
    game = beat_a_naive_learner(session).position
    assert curve(session) == [Outcome.LOST]
    session.profile.learner.forget()
    session.settle()
    assert (curve(session), session.profile.learner.learned_from(game)) == ([], None)
    assert session.profile.learner.knowledge == reopen().learner.recall().knowledge() == Knowledge()
    assert beat_a_naive_learner(session).position == game


def test_the_curve_is_the_share_of_points_over_the_last_ten_games():
    results = [Outcome.WON, Outcome.DRAWN, *[Outcome.LOST] * 10]
    assert running_score(results) == pytest.approx([1, *(1.5 / n for n in range(2, 11)), 0.05, 0])
    assert running_score([]) == []


@pytest.mark.parametrize(("games", "window"), [(199, 10), (200, 20), (350, 30)])
def test_a_long_record_is_averaged_over_more_games(games, window):
    results = [*[Outcome.LOST] * (games - 1), Outcome.WON]
    assert running_score(results)[-1] == pytest.approx(1 / window)
