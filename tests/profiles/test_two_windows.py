"""Two copies of the game on one file, each acting on a list of players that is out of date."""

import sqlite3
from random import Random

import pytest
from sessions import begin, play, remove_for_good
from stored import execute, listed

from game.session import Session


@pytest.fixture
def windows(session, saves):
    """Ann and Bob have a game each, and are the only players."""
    for name, moves in (("Ann", "11"), ("Bob", "22")):
        session.people.switch_to(session.people.add(name))
        begin(session, "human", moves)
    remove_for_good(session, session.people.everyone[0])
    session.settle()
    other = Session(saves, Random(2))
    other.settle()
    return session, other


def names(people):
    return [person.name for person in people]


def settle(*sessions):
    for session in sessions:
        session.settle()
        session.deliver()
        session.settle()


def test_removing_someone_who_has_gone_spares_whoever_has_their_name_now(windows, reopen):
    first, second = windows
    ann, bob = first.people.everyone
    remove_for_good(first, ann)
    first.people.rename(bob, "Ann")
    settle(first)
    remove_for_good(second, ann)
    settle(second)
    assert (reopen().people.everyone(), listed(reopen(bob))) == ([bob], ["22"])
    assert names(second.people.everyone) == ["Ann"]


def test_the_last_two_players_cannot_both_be_removed(windows, reopen):
    ann, bob = windows[0].people.everyone
    for window, person in zip(windows, (ann, bob), strict=True):
        remove_for_good(window, person)
        settle(window)
    assert (reopen().people.everyone(), listed(reopen(bob))) == ([bob], ["22"])
    assert (windows[1].people.everyone, windows[1].people.current) == ([bob], bob)
    assert windows[1].notices.current == "The last player cannot be removed."


@pytest.mark.parametrize(("one", "other"), [("Sam", "sam"), ("\u00c9va", "e\u0301va")])
def test_a_name_is_not_given_twice(windows, reopen, one, other):
    first, second = windows
    first.people.add(one)
    settle(first)
    second.people.rename(second.people.current, other)
    settle(second)
    assert second.notices.current == "Another player has that name."
    assert names(second.people.everyone) == names(reopen().people.everyone()) == ["Ann", "Bob", one]


@pytest.mark.parametrize(("one", "other"), [("Sam", "sam"), ("\u00c9va", "e\u0301va")])
def test_two_new_players_of_one_name_are_told_apart_and_keep_their_games(
    windows, reopen, one, other
):
    for window, name, moves in zip(windows, (one, other), ("33", "44"), strict=True):
        window.people.switch_to(window.people.add(name))
        begin(window, "human", moves)
    assert windows[1].people.current.name == f"{other} 2"
    assert "has just taken the name" in windows[1].notices.current
    assert [listed(reopen(name)) for name in (one, f"{other} 2")] == [["33"], ["44"]]


def test_a_move_does_not_bring_a_removed_player_back(windows, reopen, saves):
    first, second = windows
    ann, bob = first.people.everyone
    remove_for_good(first, bob)
    settle(first)
    play(second, second.matches.current, "3")
    settle(second)
    assert reopen().people.everyone() == second.people.everyone == [second.people.current] == [ann]
    assert execute(saves, "SELECT moves FROM games") == [(b"11",)]
    assert second.notices.current.startswith("Bob has been removed")


def test_a_game_with_a_removed_guest_stays_its_hosts(windows, reopen):
    first, second = windows
    ann, bob = first.people.everyone
    second.people.invite(ann)
    remove_for_good(first, ann)
    settle(first)
    play(second, begin(second, "human"), "55")
    assert (reopen().people.everyone(), listed(reopen(bob))) == ([bob], ["22", "55"])


def test_two_windows_opened_for_one_new_name_have_the_same_player(saves):
    first, second = (Session(saves, Random(1), player_name=name) for name in ("Cy", "cy"))
    settle(first, second)
    assert first.people.current == second.people.current
    assert names(second.people.everyone) == ["Player 1", "Cy"]


@pytest.mark.usefixtures("windows")
@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM players",
        "INSERT INTO players VALUES ('new', 'ann', 'cat')",
        "INSERT INTO players VALUES ('first', 'Back again', 'cat')",
        "UPDATE players SET name = 'ANN' WHERE name = 'Bob'",
    ],
)
def test_the_file_itself_refuses_to_break_a_rule(saves, statement):
    with pytest.raises(sqlite3.IntegrityError):
        execute(saves, statement)


def test_renaming_someone_who_has_gone_says_so(windows):
    first, second = windows
    ann, bob = first.people.everyone
    remove_for_good(first, ann)
    settle(first)
    second.refresh()
    settle(second)
    second.people.rename(ann, "Anna")
    assert (second.people.everyone, second.notices.current[:20]) == ([bob], "Ann has been removed")


def test_a_removal_is_undone_if_another_window_has_removed_everyone_else(windows, reopen):
    first, second = windows
    ann, bob = first.people.everyone
    first.people.remove(ann)
    second.people.remove(bob)
    second.close()
    first.refresh()
    settle(first)
    assert (first.people.everyone, first.people.current, first.close()) == ([ann], ann, None)
    assert listed(reopen(ann)) == ["11"]


def test_both_windows_may_remove_the_same_player(windows, reopen):
    ann, bob = windows[0].people.everyone
    for window in windows:
        window.people.remove(ann)
    assert [window.close() for window in windows] == [None, None]
    assert reopen().people.everyone() == [bob]
