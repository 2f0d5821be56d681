"""Help in a game for two, as it is kept and counted; and bringing back a wiped game."""

import json
from dataclasses import replace
from random import Random

import pytest
from sessions import begin, both_scores, history, play
from stored import execute

from game.database.people import GUEST
from game.play.fairness import NO_HELP, Step, Steps
from game.play.game_text import details
from game.play.suggestion import last_steps, suggested_steps
from game.players.ending import Cause, Ending
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.session import Session

DOUBLE_THREAT = "4455362"
NOTHING = (0, 0, 0)
GUEST_HELPED = Steps(guest=Step.FOURS)


@pytest.fixture
def ben(session):
    ben = session.people.add("Ben")
    session.people.invite(ben)
    session.preferences.change(opponent="human")
    session.settle()
    return ben


def later(saves, name=None):
    session = Session(saves, Random(2), player_name=name)
    session.settle()
    return session


def together(session, other):
    games = session.profile.history.together_with(other)
    session.settle()
    return games.answer


def scores(session, other):
    """Without help and with it: since launch, and all time."""
    return [both_scores(session.profile.tally, other, helped=helped) for helped in (False, True)]


def won_by_host(session, match):
    return play(
        session, match, "1212121" if match.game.host_colour is Colour.YELLOW else "71212121"
    )


def test_help_follows_the_person_through_a_rematch_and_another_launch(session, saves, ben):
    match = play(session, session.matches.new_chosen_game(GUEST_HELPED), "1212121")
    again = play(session, session.matches.rematch(match), "4").game
    assert (again.seats.yellow, again.help_of(Colour.YELLOW).step) == (ben, Step.FOURS)
    assert later(saves).matches.current.game.helps == again.helps
    assert last_steps(together(later(saves), ben)) == GUEST_HELPED
    assert last_steps(together(later(saves, "Ben"), session.people.current)) == Steps(Step.FOURS)
    assert together(later(saves), GUEST) == []


def test_a_game_stays_marked_once_help_was_given(session, saves, ben, run):
    match = session.matches.new_chosen_game(GUEST_HELPED)
    match.change_help(NO_HELP)
    match = play(session, session.matches.rematch(play(session, match, "1212121")), "12")
    match.change_help(GUEST_HELPED)
    match.change_help(NO_HELP)
    play(session, match, "12121")
    assert not match.can_take_back
    assert ["with help" in details(game) for game in history(later(saves))] == [True, False]
    assert scores(later(saves), ben) == [(NOTHING, (1, 0, 0)), (NOTHING, (0, 1, 0))]
    assert not session.matches.rematch(match).game.is_helped
    listed = [json.loads(line) for line in run("games", "--json").lines]
    assert [each.pop("helped") for each in listed] == [False, True]
    assert [" ".join(each.values()) for each in listed] == run("games").lines


def test_a_helped_loser_takes_back_once_and_both_records_follow(session, saves, ben):
    me, bens = session.people.current, session.people.profile_of(ben).tally
    match = play(session, session.matches.new_chosen_game(GUEST_HELPED), DOUBLE_THREAT)
    assert scores(session, ben) == [(NOTHING, NOTHING), ((1, 0, 0), (1, 0, 0))]
    assert both_scores(bens, me, helped=True) == ((0, 1, 0), (0, 1, 0))
    session.matches.undo(match)
    session.settle()
    assert (str(match.position), match.is_players_turn) == ("445", True)
    assert scores(session, ben) == [(NOTHING, NOTHING)] * 2
    assert both_scores(bens, me, helped=True) == (NOTHING, NOTHING)

    session = later(saves)
    match = play(session, session.matches.current, "5362")
    assert (match.game.winner, match.can_take_back) == (Colour.YELLOW, False)
    assert len(history(session)) == 1
    assert scores(later(saves, "Ben"), me) == [(NOTHING, NOTHING), (NOTHING, (0, 1, 0))]
    assert session.profile.tally.lifetime("human") == NOTHING


def test_only_a_helped_loser_on_the_board_may_take_back(session, ben):
    assert not play(
        session, session.matches.new_chosen_game(Steps(Step.FOURS)), "1212121"
    ).can_take_back
    match = play(session, session.matches.new_chosen_game(Steps(Step.FOURS, Step.FOURS)), "444")
    match.end(Ending(match.position, Cause.TIME, Colour.YELLOW))
    assert not match.can_take_back


@pytest.mark.parametrize(
    ("steps", "suggested"),
    [((0, 0), (0, 1)), ((0, 2), (0, 3)), ((0, 3), (0, 3)), ((2, 1), (1, 1))],
)
def test_three_wins_in_a_row_move_the_help_one_step(session, saves, ben, steps, suggested):
    steps = Steps(*map(Step, steps))
    match = session.matches.new_chosen_game(steps)
    for _ in range(3):
        assert suggested_steps(together(session, ben), steps) == steps
        match = session.matches.rematch(won_by_host(session, match))
    play(session, match, "4")
    games = together(session, ben)
    assert suggested_steps(games, steps) == suggested
    assert suggested_steps(games, Steps(*map(Step, suggested))) == suggested
    bens = together(later(saves, "Ben"), session.people.current)
    assert suggested_steps(bens, last_steps(bens)) == suggested[::-1]


def test_a_game_whose_help_makes_no_sense_is_passed_over(session, ben, reopen, saves, warnings):
    play(session, session.matches.new_chosen_game(GUEST_HELPED), "44")
    execute(saves, "UPDATE games SET red_help = 'lots'")
    assert reopen().games.oldest_first() == []
    assert "1 saved game cannot be read." in warnings[0]


def test_a_wiped_game_comes_back_with_its_clock_and_help(session, saves, ben):
    session.preferences.change(clock=1)
    match = play(session, session.matches.new_chosen_game(GUEST_HELPED), "445")
    match.tick(7)
    before = replace(match.game, clock=match.clock)
    back = session.matches.undo(session.matches.rematch(session.matches.rematch(match)))
    assert (back.game, back.clock.red, back.wiped) == (before, 53, None)
    play(session, back, "5")
    assert [(str(x.position), x.is_resumable) for x in history(later(saves))] == [("4455", True)]


def test_a_persons_move_settles_it(session):
    match = play(
        session, session.matches.rematch(play(session, begin(session, "human"), "44")), "1"
    )
    assert str(session.matches.undo(match).position) == "-"
    assert [(str(x.position), x.is_abandoned) for x in history(session)] == [("44", True)]


def test_a_restart_in_practice_can_be_undone_after_the_computer_has_moved(session):
    current = play(session, begin(session, "human"), "77")
    match = session.matches.practice(Opponent.named("normal"), parse_moves("44"), Colour.RED)
    match.resume()
    session.settle()
    before = play(session, match, "1").game
    again = play(session, session.matches.rematch(match), "")
    session.settle()
    assert again.position.ply == 3
    assert session.matches.undo(again).game == before
    assert [x.position for x in history(session)] == [before.position, current.position]
    assert session.matches.current is current
