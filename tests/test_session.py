"""Choosing, beginning, continuing and listing games."""

from random import Random

import pytest
from sessions import begin, both_scores, history, play
from stored import WHEN, a_game

from game.database.people import GUEST
from game.play.sides import Sides
from game.players.easy import Easy
from game.players.player import Decision
from game.players.roster import Opponent
from game.profiles.history import GAMES_PER_PAGE
from game.rules.position import Colour
from game.session import Session

HARD = Opponent.named("hard:3")


@pytest.fixture
def later(saves):
    return lambda: Session(saves, Random(1), lambda: WHEN)


def test_the_chosen_opponent_and_starter_are_those_of_the_next_launch(session, later):
    session.next_game.choose(HARD)
    session.next_game.swap_starter()
    session.close()
    game = later().matches.new_chosen_game().game
    assert (game.seats, game.started) == ((HARD, session.people.current), WHEN)


def test_who_starts_is_chosen_apart_for_the_computer_and_for_a_guest(session):
    me = session.people.current
    session.preferences.change(opponent="human")
    session.next_game.swap_starter()
    assert session.matches.new_chosen_game().game.seats == (GUEST, me)
    session.next_game.choose(HARD)
    assert session.matches.new_chosen_game().game.seats == (me, HARD)
    session.preferences.change(opponent="human")
    session.next_game.swap_starter()
    assert session.matches.new_chosen_game().game.seats == (me, GUEST)


@pytest.mark.parametrize("computer_starts", [False, True])
def test_a_rematch_keeps_the_colours_against_the_computer_chosen_last(session, computer_starts):
    match = play(session, begin(session, "easy", computer_starts=computer_starts), "4")
    match.change_opponent(HARD)
    game = session.matches.rematch(match).game
    assert game.seats.of(Colour.YELLOW if computer_starts else Colour.RED) == HARD
    assert (game.position.ply, game.is_practice) == (0, False)


def test_with_nothing_to_continue_the_match_is_a_new_one_against_the_chosen_opponent(session):
    session.next_game.choose(HARD)
    assert session.profile.game_to_continue is None
    assert session.matches.current.game.seats == (session.people.current, HARD)
    assert (session.profile.game_to_continue, history(session)) == (None, [])


@pytest.mark.parametrize("is_at_once", [False, True])
def test_a_new_game_puts_away_the_one_left_from_the_last_launch(session, later, is_at_once):
    begin(session, "human", "44")
    second = later()
    assert str(second.profile.game_to_continue.position) == "44"
    if not is_at_once:
        second.settle()
    begin(second, "human")
    assert second.profile.game_to_continue is later().profile.game_to_continue is None
    assert [game.is_abandoned for game in history(second)] == [True]


def test_moves_that_were_undone_can_be_redone_after_a_relaunch(session, later):
    match = play(session, begin(session, "human"), "123")
    match.undo()
    match.undo()
    session.close()
    match = later().matches.current
    assert (str(match.position), match.game.used_undo) == ("1", True)
    match.redo()
    match.redo()
    assert (str(match.position), match.can_redo) == ("123", False)


def test_the_history_is_read_a_page_at_a_time_newest_first(session, reopen):
    games = [f"{first}{second}" for first in "123" for second in "1234567"]
    for moves in games:
        reopen().games.save(a_game(moves))
    assert (session.profile.history.games, session.profile.history.total) == (None, 0)
    pages = []
    for page in range(3):
        session.profile.history.read_page(page)
        session.settle()
        pages.append([str(game.position) for game in session.profile.history.games])
    assert [moves for page in pages for moves in page] == games[::-1]
    assert (len(pages[0]), session.profile.history.total) == (GAMES_PER_PAGE, len(games))


def test_deliver_says_whether_any_answer_came(session):
    assert not session.deliver()
    session.workers.solver.submit(lambda _stop: None)
    session.workers.solver.run_pending()
    assert [session.deliver(), session.deliver()] == [True, False]


def test_against_the_computer_a_person_is_you_and_two_people_go_by_name(session):
    def names(match):
        return [Sides.of(match.game).name(colour) for colour in Colour]

    assert names(begin(session, "easy", computer_starts=True)) == ["Easy", "You"]
    assert names(begin(session, "human")) == ["Player 1", "Guest"]


def test_a_win_with_red_is_a_win_in_the_tally_beside_that_opponent(session, monkeypatch):
    columns = iter([0, 0, 0, 6])
    monkeypatch.setattr(Easy, "decide", lambda *_: Decision.of(next(columns), {}))
    match = play(session, begin(session, "easy", computer_starts=True), "2222")
    assert both_scores(session.profile.tally, match.game.other_seat) == ((1, 0, 0), (1, 0, 0))
    assert both_scores(session.profile.tally, HARD) == ((0, 0, 0), (0, 0, 0))
    assert Sides.of(match.game) == Sides(Colour.RED, "Easy")


@pytest.mark.parametrize(("opponent", "moves"), [("human", "44"), ("easy", "1212121")])
def test_the_opponent_cannot_be_changed_between_people_or_after_the_end(session, opponent, moves):
    match = begin(session, opponent, moves)
    before = match.game
    match.change_opponent(HARD)
    assert (match.game, match.chosen_opponent) == (before, before.computer)


def test_help_after_the_end_does_not_mark_the_game(session):
    match = play(session, begin(session, "human"), "1212121")
    match.note_hint()
    assert not match.game.used_hints


@pytest.mark.parametrize(("computer_starts", "moves"), [(False, "4"), (True, "")])
def test_an_opponent_changed_before_the_computers_first_move_has_the_whole_game(
    session, computer_starts, moves
):
    match = session.matches.new_game(Opponent.named("easy"), computer_starts=computer_starts)
    for digit in moves:
        match.play(int(digit) - 1)
    match.change_opponent(HARD)
    match.abandon()
    assert (match.game.computer, match.game.previous_opponent) == (HARD, None)


def test_a_game_against_a_guest_adds_nobody_to_the_household(session, reopen):
    play(session, begin(session, "human"), "1212121")
    assert [each.person for each in session.people.profiles] == [session.people.current]
    assert reopen().people.everyone() == [session.people.current]


def test_the_record_is_there_for_the_first_frame(later, reopen):
    reopen().games.save(a_game("1212121"))
    assert later().profile.tally.lifetime("normal") == (1, 0, 0)
