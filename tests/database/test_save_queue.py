"""A session whose saves are held, replaced, or still being written."""

import threading
from datetime import timedelta
from itertools import count
from random import Random

import pytest
from sessions import beat_a_naive_learner, begin, both_scores, history, play, report
from stored import WHEN, a_game, execute, held, listed

from game.database import database, rows, save_queue
from game.engine import loading
from game.play.game_store import GameStore
from game.players.roster import LEARNER, Opponent
from game.practice.exercise import Verdict
from game.rules.notation import parse_moves
from game.session import Session


@pytest.fixture
def start(saves, monkeypatch):
    """A session whose clock moves on a second whenever it is read."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(database, "HELD_SECONDS", 0.005)
    seconds = count()
    return lambda: Session(saves, Random(1), lambda: WHEN + timedelta(seconds=next(seconds)))


def let_time_pass(session):
    for _ in range(3):
        session.deliver()
        session.settle()


@pytest.fixture
def anas_saves(session):
    session.people.switch_to(session.people.add("Ana"))
    session.preferences.change(theme="light", volume=20)
    session.profile.puzzles.load()
    beat_a_naive_learner(session)
    session.profile.puzzles.record(session.profile.puzzles.next_in(2), Verdict.SOLVED)
    begin(session, "hard", "44")
    session.close()


@pytest.mark.usefixtures("anas_saves")
def test_saves_that_are_held_at_launch_are_waited_for_and_then_opened_whole(start, saves):
    with held(saves):
        session = start()
        let_time_pass(session)
        assert "another program is holding the saves" in session.notices.current
        assert (session.is_saving, session.is_waiting) == (False, True)
    let_time_pass(session)
    session.profile.puzzles.load()
    assert (session.is_saving, session.is_waiting, session.notices.current) == (True, False, None)
    assert session.people.current.name == "Ana"
    assert (session.settings.theme, session.settings.volume) == ("light", 20)
    assert session.profile.tally.lifetime("learner") == (1, 0, 0)
    assert str(session.profile.game_to_continue.position) == "44"
    assert (len(history(session)), session.profile.puzzles.streak) == (2, 1)
    assert begin(session, "learner", "12121").position == parse_moves("121211")


@pytest.mark.usefixtures("anas_saves")
def test_playing_without_saving_leaves_the_file_as_it_was(start, saves):
    before = (saves / database.SAVES_FILE).read_bytes()
    with held(saves):
        session = start()
        session.play_without_saving()
    session.people.switch_to(session.people.add("Ben"))
    beat_a_naive_learner(session)
    let_time_pass(session)
    assert (session.is_saving, session.is_waiting) == (False, False)
    assert both_scores(session.profile.tally, Opponent(LEARNER)) == ((1, 0, 0), (0, 0, 0))
    assert session.close() is None
    assert [file.read_bytes() for file in saves.iterdir()] == [before]


@pytest.mark.usefixtures("anas_saves")
def test_a_player_who_takes_over_while_the_saves_are_held_gets_their_record_once(start, saves):
    session = start()
    ana = session.people.current
    session.people.switch_to(session.people.everyone[0])
    session.close()
    session = start()
    session.settle()
    with held(saves):
        session.people.switch_to(ana)
        play(session, begin(session, "learner"), "5671")
        assert not session.is_saving
    session.preferences.change(volume=90)
    let_time_pass(session)
    assert session.profile.tally.lifetime("learner") == (1, 1, 0)
    assert len(history(session)) == 3


@pytest.mark.usefixtures("anas_saves")
def test_a_loss_while_the_saves_are_held_joins_what_the_learner_knew(start, saves, reopen):
    session = start()
    with held(saves):
        play(session, begin(session, "learner", "443355"), "2")
    let_time_pass(session)
    assert len(session.profile.learner.knowledge.lessons) == 3
    assert reopen().learner.recall().knowledge() == session.profile.learner.knowledge


@pytest.mark.parametrize("upheaval", ["reset", "deleted"])
def test_the_learner_follows_a_file_that_changes_under_it(start, saves, reopen, upheaval):
    session = start()
    play(session, begin(session, "learner", "443355"), "2")
    play(session, begin(session, "learner", "121212"), "1")
    reopen().learner.forget() if upheaval == "reset" else (saves / database.SAVES_FILE).unlink()
    play(session, begin(session, "learner", "767676"), "7")
    let_time_pass(session)
    assert len(session.profile.learner.knowledge.lessons) == 1
    later = start()
    assert begin(later, "learner", "12121").position == parse_moves("121211")


def test_what_could_not_be_saved_is_saved_without_another_move(start, saves, reopen):
    session = start()
    session.settle()
    with held(saves):
        begin(session, "human", "44")
    let_time_pass(session)
    assert (session.is_saving, listed(reopen())) == (True, ["44"])


def test_closing_waits_for_a_save_that_is_under_way(session, reopen, monkeypatch):
    save, may_go_on = GameStore.save, threading.Event()
    monkeypatch.setattr(GameStore, "save", lambda *given: may_go_on.wait() and save(*given))
    monkeypatch.setattr(loading, "load", lambda _kernel: None)
    session.start_threads()
    session.matches.new_game(None, computer_starts=False).play(3)
    threading.Timer(0.3, may_go_on.set).start()
    session.close()
    assert listed(reopen()) == ["4"]


def test_closing_saves_the_lesson_of_a_game_that_has_just_ended(session, reopen):
    begin(session, "learner", "121212").play(0)
    session.close()
    assert [state.moves for state in reopen().learner.states()] == ["121212"]


def test_closing_saves_what_was_held_up_until_then(start, saves, reopen):
    session = start()
    session.settle()
    with held(saves):
        begin(session, "human", "44")
    assert listed(reopen()) == []
    session.close()
    assert listed(reopen()) == ["44"]


def test_every_setting_changed_while_the_saves_were_held_stands(start, saves, reopen):
    reopen().settings.save({"volume": 20, "theme": "light"})
    with held(saves):
        session = start()
        session.preferences.change(volume=90)
        session.preferences.change(muted=True)
    let_time_pass(session)
    assert (session.settings.volume, session.settings.muted) == (90, True)
    assert session.settings.theme == "light"


def test_a_session_that_is_in_step_leaves_the_saves_alone(start):
    session = start()
    session.settle()
    for _ in range(3):
        session.deliver()
        assert session.workers.are_idle


def test_damage_that_no_query_meets_is_found_at_launch(start, saves, reopen):
    reopen().games.save(a_game("44"))
    execute(saves, "DROP TABLE puzzle_attempts")
    session = start()
    session.settle()
    assert "Your saves were damaged" in session.notices.current
    assert listed(reopen()) == ["44"]


def test_the_curve_that_is_asked_for_after_a_reset_is_empty(session):
    beat_a_naive_learner(session)
    curves = []
    session.profile.learner.forget()
    session.profile.learner.fetch_results(curves.append)
    session.settle()
    assert curves == [[]]


def test_a_new_player_who_is_not_saved_yet_stays_in_the_list(start, saves):
    session = start()
    session.settle()
    with held(saves, "IMMEDIATE"):
        session.people.add("Ana")
        session.people.refresh()
        session.settle()
        assert [person.name for person in session.people.everyone] == ["Player 1", "Ana"]


def test_a_move_is_saved_while_progress_is_still_being_read(session, reopen, monkeypatch):
    has_begun, may_go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(GameStore, "unaided", lambda _: (has_begun.set(), may_go_on.wait(), [])[-1])
    monkeypatch.setattr(loading, "load", lambda _kernel: None)
    session.start_threads()
    session.profile.progress.refresh()
    assert has_begun.wait(60)
    session.matches.new_game(None, computer_starts=False).play(3)
    assert session.close() is None
    assert (listed(reopen()), session.profile.progress.report) == (["4"], None)
    may_go_on.set()


def test_a_long_read_lets_a_change_in_between_its_rows(reopen, saves, monkeypatch):
    monkeypatch.setattr(rows, "ROWS_AT_A_TIME", 2)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    store = reopen()
    for moves in "12345":
        store.games.save(a_game(moves))

    def read(file):
        for _rowid, moves in rows.scan(file, "games", "moves", "player = :me", "first"):
            store.settings.save({"volume": 10 * int(moves)})
            assert store.database.has_saved_all
            yield moves

    assert store.database.read(lambda file: "".join(read(file))) == "12345"


def test_a_launch_replays_no_finished_game(start, reopen, saves):
    reopen().games.save(a_game("1212121"))
    execute(saves, "UPDATE games SET moves = 'garbled'")
    session = start()
    let_time_pass(session)
    assert session.notices.current is None
    assert report(session).trophies == {}
    assert "cannot be read" in session.notices.current


def test_closing_says_when_a_change_is_lost(start, saves, monkeypatch):
    monkeypatch.setattr(save_queue, "BUSY_SECONDS", 0.1)
    session = start()
    session.settle()
    with held(saves):
        begin(session, "human", "44")
        assert "not saved: another program is holding the saves" in session.close()


def test_closing_keeps_a_reset_that_the_learner_was_too_busy_for(session, reopen, monkeypatch):
    beat_a_naive_learner(session)
    monkeypatch.setattr(loading, "load", lambda _kernel: None)
    may_go_on = threading.Event()
    session.start_threads()
    session.workers.learner.submit(lambda _stop: may_go_on.wait())
    session.profile.learner.forget()
    session.close()
    assert reopen().learner.states() == []
    may_go_on.set()


def test_a_game_that_had_to_wait_joins_the_record_once_it_is_saved(start, saves):
    session = start()
    session.settle()
    with held(saves, "IMMEDIATE"):
        beat_a_naive_learner(session)
        let_time_pass(session)
    let_time_pass(session)
    assert session.profile.tally.lifetime("learner") == (1, 0, 0)
