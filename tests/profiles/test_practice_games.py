"""Games from a chosen position, which count for nothing."""

import pytest
from sessions import begin, both_scores, history, play

from game.players.roster import Opponent
from game.practice.puzzle_selector import OWN
from game.profiles.stars import stars_in
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.rules.size import STANDARD, Size

NORMAL, LEARNER = map(Opponent.named, ("normal", "learner"))


def practise(session, moves, opponent=NORMAL):
    start = parse_moves(moves)
    return session.matches.practice(opponent, start, start.mover)


def test_practice_leaves_the_game_in_progress_and_the_tally_alone(session):
    real = play(session, begin(session, "human"), "44")
    match = play(session, practise(session, "121212"), "1")
    assert (match.game.is_won_here, match.game.computer) == (True, NORMAL)
    assert (session.matches.current, session.profile.game_to_continue) == (real, real.game)
    assert both_scores(session.profile.tally, NORMAL) == ((0, 0, 0), (0, 0, 0))
    assert [game.is_practice for game in history(session)] == [True, False]


def test_a_loss_in_practice_teaches_the_learner_but_is_not_in_its_curve(session):
    play(session, session.matches.practice(LEARNER, parse_moves("-"), Colour.YELLOW), "11411")
    curves = []
    session.profile.learner.fetch_results(curves.append)
    session.settle()
    assert session.profile.learner.knowledge.state_count == 1
    assert curves == [[]]


def test_mistakes_in_practice_do_not_become_puzzles(session):
    assert play(session, practise(session, "121212"), "7").position.winner is Colour.RED
    assert session.profile.puzzles.progress(OWN) == (0, 0)


def test_a_rematch_of_practice_begins_where_that_did(session):
    real, match = session.matches.current, play(session, practise(session, "12121"), "1")
    match.change_opponent(LEARNER)
    again = session.matches.rematch(match).game
    assert (str(again.position), again.is_practice) == ("12121", True)
    assert again.seats == (LEARNER, session.people.current)
    assert session.matches.current is real


def test_practice_taken_up_from_the_history_is_still_practice(session):
    real = play(session, begin(session, "human"), "44")
    left = play(session, practise(session, "4433"), "2").position
    match = session.matches.take_up(history(session)[0])
    assert (match.position, match.game.is_practice) == (left, True)
    play(session, match, str(left.winning_columns(Colour.YELLOW)[0] + 1))
    assert session.profile.game_to_continue == real.game
    assert session.profile.tally.since_launch() == (0, 0, 0)
    assert [game.position for game in history(session)] == [match.position, real.position]
    assert str(session.matches.rematch(match).position) == "4433"


def test_new_practice_stops_the_last_ones_computer(session):
    first = practise(session, "44")
    first.resume()
    first.play(0)
    practise(session, "55")
    session.settle()
    assert str(first.position) == "441"


def test_a_finished_game_cannot_be_taken_up(session):
    match = play(session, practise(session, "121212"), "1")
    with pytest.raises(ValueError, match="over"):
        session.matches.take_up(match.game)


def test_the_same_moves_on_two_boards_are_two_kept_games(session):
    for size in (STANDARD, Size(6, 5)):
        session.matches.bring(parse_moves("1212121", size), Colour.YELLOW, "Ana", None)
        session.settle()
    assert {game.size for game in history(session)} == {STANDARD, Size(6, 5)}


def test_discs_that_were_set_up_earn_no_star(session):
    played = play(session, begin(session, "human"), "121211").game
    set_up = play(session, begin(session, "human", "121211"), "34").game
    assert stars_in(played, Colour.RED) == ["Played", "1 block"]
    assert stars_in(set_up, Colour.RED) == ["Played"]
