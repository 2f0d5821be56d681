"""Computer players live for a game, and a game counts against whoever played it."""

import threading
from itertools import islice
from random import Random

import pytest
from samples import DRAW
from sessions import begin, history, play, play_to_the_end

from game.engine.stop import StopSignal
from game.play.match import Match
from game.play.series import unattended
from game.players import easy
from game.players.ending import Cause
from game.players.learner.choosing import Learner
from game.players.learner.memory import Memory
from game.players.player import ComputerPlayer, Decision
from game.players.roster import Opponent
from game.rules.position import Colour
from game.session import Session
from tools.harness.xvfb import wait_for

EASY, NORMAL, LEARNER = map(Opponent.named, ("easy", "normal", "learner"))


@pytest.fixture
def lives(monkeypatch):
    """Easy becomes a player that stacks column 7, and lists what happens to it."""
    made = []

    class Stacker(ComputerPlayer):
        def __init__(self, _equipment, _depth):
            self.events = []
            made.append(self.events)

        def decide(self, position, stop):
            self.events.append("move")
            return Decision.of(6, {})

        def finish(self, ending, colour):
            self.events.append((ending.cause, ending.loser is colour))

        def close(self):
            self.events.append("closed")

    monkeypatch.setattr(easy, "make", Stacker)
    return made


def test_one_player_makes_every_move_and_is_told_the_end_and_closed(session, lives):
    play(session, session.matches.rematch(play(session, begin(session, "easy"), "1111")), "1")
    session.close()
    assert lives == [
        ["move", "move", "move", (Cause.FOUR, True), "closed"],
        ["move", (Cause.LEFT, False), "closed"],
    ]


def test_a_new_game_dismisses_the_last_ones_player(session, lives):
    play(session, begin(session, "easy"), "1")
    begin(session, "human")
    assert lives == [["move", (Cause.LEFT, False), "closed"]]


def test_computer_against_computer_is_a_game_like_any_other(lives):
    games = list(islice(unattended(EASY, NORMAL, Random(1), pytest.fail).games(), 2))
    assert [game.seats for game in games] == [(EASY, NORMAL), (NORMAL, EASY)]
    assert [game.ending.winner for game in games] == [Colour.RED, Colour.YELLOW]
    assert [life[-2:] for life in lives] == [[(Cause.FOUR, True), "closed"]] * 2


@pytest.mark.parametrize("column", [0, 7, -1, None, "4", 3.0])
def test_an_illegal_move_leaves_the_game_as_it_was(saves, monkeypatch, column):
    monkeypatch.setattr(easy.Easy, "decide", lambda *_: Decision.of(column, {}))
    session = Session(saves, Random(1))
    match = play(session, begin(session, "easy", "111111"), "2")
    assert (match.has_computer_failed, str(match.position)) == (True, "1111112")
    assert "easy chose a column that cannot be played" in session.notices.current


def test_easy_does_not_wait_while_the_learner_is_busy(session):
    compiling = threading.Event()
    session.workers.learner.submit(lambda _stop: compiling.wait())
    match = session.matches.new_game(EASY, computer_starts=True)
    match.resume()
    session.workers.learner.start()
    session.workers.instant.start()
    wait_for(lambda: session.deliver() and match.position.moves, seconds=20)
    assert not session.workers.learner.is_idle
    compiling.set()


def test_a_win_after_a_change_of_opponent_is_in_the_tally_but_in_no_record(session, lives, saves):
    match = play(session, begin(session, "easy"), "23")
    match.change_opponent(Opponent.named("perfect"))
    play(session, match, "4")
    play(session, match, str(match.position.winning_columns(Colour.YELLOW)[0] + 1))
    assert session.profile.tally.since_launch() == (1, 0, 0)
    assert lives[0][-2:] == [(Cause.LEFT, False), "closed"]
    later = Session(saves, Random(1))
    assert [game.is_mixed for game in history(later)] == [True]
    for tally in (session.profile.tally, later.profile.tally):
        assert tally.lifetime("perfect") == tally.lifetime("easy") == (0, 0, 0)


def test_an_opponent_that_never_moved_gets_no_credit_even_after_a_relaunch(session, lives, saves):
    play(session, begin(session, "easy"), "111").change_opponent(LEARNER)
    session.close()
    later = Session(saves, Random(1))
    assert later.matches.current.chosen_opponent == LEARNER
    play(later, later.matches.current, "1")
    assert (later.profile.tally.lifetime("easy"), later.profile.tally.lifetime("learner")) == (
        (1, 0, 0),
        (0, 0, 0),
    )
    assert later.profile.learner.knowledge.state_count == 0


@pytest.mark.parametrize(
    ("opening", "steps", "is_on_record"),
    [
        ("-", "normal 1 1", True),
        ("-", "1 normal easy 1", True),
        ("-", "1 normal 1 easy 1", False),
        ("-", "1 undo normal 1 1", True),
        ("-", "1 undo normal redo 1", False),
        ("-", "1 normal 1 undo undo 1 1", True),
        ("-", "hard:2 1 hard:3 1", False),
        ("44", "1", False),
        ("44", "undo redo 1", False),
        ("44", "undo 1", True),
    ],
)
def test_which_games_are_wholly_against_one_opponent(session, opening, steps, is_on_record):
    match = begin(session, "easy", opening)
    for step in steps.split():
        if step.isdigit():
            play(session, match, step)
        elif step in ("undo", "redo"):
            getattr(match, step)()
        else:
            match.change_opponent(Opponent.named(step))
    assert [game.is_on_record for game in history(session)] == [is_on_record]


def test_a_full_board_is_told_as_a_draw(session, lives):
    match = begin(session, "easy", DRAW[:-1])
    assert (match.game.ending.winner, match.game.is_won_here) == (None, False)
    assert lives == [["move", (Cause.FULL_BOARD, False), "closed"]]


def test_a_match_is_concluding_until_its_players_have_left(session):
    match = begin(session, "learner", "121212")
    assert not match.is_concluding
    match.play(0)
    assert match.is_concluding
    session.settle()
    assert not match.is_concluding


def test_closing_lets_a_searching_player_hear_the_end(session, monkeypatch):
    heard = []
    monkeypatch.setattr(ComputerPlayer, "finish", lambda _player, ending, _: heard.append(ending))
    match = play(session, begin(session, "hard:2"), "4")
    session.close()
    assert [(each.position, each.cause) for each in heard] == [(match.position, Cause.LEFT)]


@pytest.mark.parametrize("change", [Match.undo, lambda match: match.change_opponent(NORMAL)])
def test_the_computers_thoughts_are_shown_only_with_the_move_they_led_to(session, lives, change):
    match = begin(session, "easy")
    assert (match.last_decision, match.can_undo, match.has_computer_failed) == (None, False, False)
    play(session, match, "12")
    assert match.last_decision.column == 6
    change(match)
    assert match.last_decision is None


def test_a_computer_that_failed_is_asked_again_on_resuming(saves, monkeypatch):
    columns = iter([9, 3])
    monkeypatch.setattr(easy.Easy, "decide", lambda *_: Decision.of(next(columns), {}))
    session = Session(saves, Random(1))
    match = begin(session, "easy", computer_starts=True)
    assert (match.has_computer_failed, match.is_thinking) == (True, False)
    match.resume()
    session.settle()
    assert (match.has_computer_failed, str(match.position)) == (False, "4")


def test_undoing_a_draw_gives_the_seat_back_to_the_opponent_chosen_last(session):
    match = begin(session, "easy", DRAW[:-1], computer_starts=True)
    match.change_opponent(NORMAL)
    play(session, match, DRAW[-1])
    assert (match.game.computer, match.game.previous_opponent) == (EASY, None)
    match.undo()
    assert (match.game.computer, match.game.previous_opponent) == (NORMAL, EASY)


def test_two_learners_in_a_series_do_not_share_their_lessons():
    games = list(islice(unattended(LEARNER, LEARNER, Random(1), pytest.fail).games(), 2))
    first = games[0].position
    assert first.winner is Colour.YELLOW
    naive = [
        Learner(Memory(), Random(0)).decide(at, StopSignal()).column
        for at in games[1].position.history()[1:-1:2]
    ]
    assert list(games[1].position.moves[1::2]) == naive, "the host won, so it has learned nothing"


def test_the_learner_learns_nothing_from_a_game_that_another_opponent_lost(session):
    match = play(session, begin(session, "learner"), "1")
    match.change_opponent(Opponent.named("easy"))
    play_to_the_end(session, match, max)
    assert (match.game.is_won_here, match.game.opponent_name) == (True, "easy")
    assert session.profile.learner.knowledge.state_count == 0
