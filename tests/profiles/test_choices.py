"""What belongs to each player besides their games: a face, and choices."""

import json
from dataclasses import replace
from random import Random

import pytest
from sessions import remove_for_good
from stored import execute, write_version

from game.database.database import SAVES_FILE
from game.database.people import FACES, GUEST
from game.profiles.settings import CHOICES, Settings
from game.session import Session

OLD_CHOICES = {
    "opponent": "hard",
    "depth": 3,
    "puzzle_set": 3,
    "puzzle_theme": "block",
    "guest": "x",
    **dict.fromkeys(("computer_starts", "guest_starts", "show_thinking", "show_outcomes"), True),
    **dict.fromkeys(("show_threats", "study_threats"), True),
}
OWN = OLD_CHOICES | {"rival_level": 7, "simple_words": True, "read_aloud": True, "board": "6x5"}


def launched(saves, name=None):
    session = Session(saves, Random(1), player_name=name)
    session.settle()
    return session


def faces(session):
    return [person.face for person in session.people.everyone]


def test_choices_follow_the_player_at_once_and_the_rest_is_shared(session, saves):
    assert {*OWN} == CHOICES
    first, ana = session.people.current, session.people.add("Ana")
    session.preferences.change(theme="light", by_ear=True, **OWN)
    for _ in range(2):
        shared = Settings(theme="light", by_ear=True)
        session.people.switch_to(ana)
        assert session.settings == replace(shared, player=ana.key)
        session.people.switch_to(first)
        assert session.settings == replace(shared, player=first.key, **OWN)
        session.close()
        session = Session(saves, Random(1))
        assert session.settings.simple_words, "before any worker has answered"


def test_a_player_named_at_launch_has_their_own_choices(session, saves):
    session.preferences.change_for(session.people.add("Ana"), depth=3)
    session.preferences.change_for(GUEST, depth=2)
    session.close()
    assert [launched(saves, name).settings.depth for name in ("Ana", None)] == [3, Settings.depth]
    assert len(execute(saves, "SELECT * FROM choices")) == 1


def test_a_player_from_another_window_comes_with_their_choices_and_face(session, saves):
    other = launched(saves, "Ana")
    other.preferences.change(simple_words=True, full_screen=True)
    other.people.change_face(other.people.current, "owl")
    other.settle()
    session.refresh()
    session.settle()
    session.people.switch_to(other.people.current)
    assert (session.settings.simple_words, session.settings.full_screen) == (True, False)
    assert faces(session) == ["cat", "owl"]


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_gives_everyone_the_old_choices_and_a_face_of_their_own(saves, version):
    write_version(saves, version)
    for name, value in (OLD_CHOICES | {"rival_level": 7, "rival_picker": "first"}).items():
        execute(saves, f"REPLACE INTO settings VALUES ('{name}', '{json.dumps(value)}')")
    for number in range(10 if version == 2 else 0):
        execute(saves, f"INSERT INTO players VALUES ('{number}', 'Ana {number}')")
    session = launched(saves)
    assert faces(session) == [*FACES][: 12 if version == 2 else 1]
    for person in session.people.everyone:
        level = 7 if person.key == "first" else 0
        expected = replace(session.preferences.of(GUEST), rival_level=level, **OLD_CHOICES)
        assert session.preferences.of(person) == expected
    assert session.preferences.of(session.people.add("New")).opponent == Settings.opponent


def test_a_new_player_gets_a_face_that_is_free(session, saves, run):
    session.people.change_face(session.people.current, "dog")
    session.people.add("Ana")
    session.close()
    run("players", "--player", "Ben")
    session = launched(saves, "Cy")
    assert faces(session) == ["dog", "cat", "bunny", "frog"]
    assert session.people.current.face == "frog"


def test_choices_and_faces_are_rescued_and_erased_with_the_rest(session, saves):
    ana = session.people.add("Ana")
    session.people.change_face(ana, "owl")
    session.preferences.change_for(ana, puzzle_theme="anas-own", depth=99)
    session.close()
    file = saves / SAVES_FILE
    file.write_bytes(b"x" * 16 + file.read_bytes()[16:])
    session = launched(saves)
    assert (faces(session), len([*saves.glob("*.damaged-*")])) == (["cat", "owl"], 1)
    assert session.preferences.of(ana) == Settings(puzzle_theme="anas-own")
    remove_for_good(session, ana)
    session.preferences.change_for(ana, puzzle_theme="anas-own too")
    session.close()
    assert not any(b"anas-own" in each.read_bytes() for each in saves.iterdir())
