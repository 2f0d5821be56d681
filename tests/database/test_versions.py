"""Files as each version of the schema wrote them."""

import pytest
from samples import OPEN_THREE_WIN
from stored import a_game, execute, held, listed, write_version

from game.database import database
from game.database.database import SAVES_FILE
from game.database.people import Person
from game.profiles.settings import Settings
from game.rules.notation import parse_moves
from game.rules.position import Outcome

VERSION_1_GAMES = ["12121272", OPEN_THREE_WIN, "12121272", "44"]


def test_a_version_1_file_becomes_the_first_players_whole(reopen, saves, warnings):
    write_version(saves, 1)
    store = reopen()
    assert [person.name for person in store.people.everyone()] == ["Player 1"]
    assert listed(store) == VERSION_1_GAMES
    resumed = store.games.resumable()
    assert (resumed.opponent_name, resumed.undone, resumed.used_undo) == ("hard:3", (2, 4), True)
    assert store.games.totals().total() == 3
    memory = store.learner.recall()
    assert [lesson.distance for lesson in memory.knowledge().lessons] == [1, 2]
    assert {state.key for state in store.learner.states()} == {
        parse_moves(moves).key for moves in ("4433", "443355")
    }
    assert store.learner.results() == [Outcome.WON, Outcome.LOST]
    assert [(str(each.position), each.wins_in) for each in store.puzzles.own()] == [("121212", 1)]
    assert [attempt.is_solved for attempt in store.puzzles.attempts()] == [False]
    assert store.settings.load() == Settings(theme="light")
    assert listed(reopen(Person.new("Ana"))) == []
    assert warnings == []


def test_a_reset_in_a_version_1_file_still_starts_the_curve(reopen, saves):
    write_version(saves, 1)
    execute(saves, "INSERT INTO learner_resets VALUES (1)")
    assert reopen().learner.results() == [Outcome.LOST]


def test_each_old_file_is_copied_before_it_is_migrated(reopen, saves):
    originals = []
    for theme in ("light", "contrast", "light"):
        write_version(saves, 1)
        execute(saves, f"UPDATE settings SET value = '\"{theme}\"'")
        originals.append((saves / SAVES_FILE).read_bytes())
        reopen().games.save(a_game("7"))
        (saves / SAVES_FILE).unlink()
    assert {file.name: file.read_bytes() for file in saves.iterdir()} == {
        f"{SAVES_FILE}.version-1": originals[0],
        f"{SAVES_FILE}.version-1-2": originals[1],
    }


def test_a_bad_row_goes_through_the_migration_as_it_is(reopen, saves, warnings):
    write_version(saves, 1)
    execute(saves, "UPDATE games SET started = 'soon' WHERE id = 1")
    execute(saves, "UPDATE lessons SET shape = NULL WHERE distance = 2")
    assert listed(reopen()) == VERSION_1_GAMES[1:]
    assert len(reopen().learner.recall().knowledge().lessons) == 1
    assert execute(saves, "SELECT count(*) FROM games UNION ALL SELECT count(*) FROM lessons") == [
        (4,),
        (2,),
    ]
    assert len(warnings) == 2


def test_a_read_only_version_1_file_is_read_as_it_is(saves, run, unprivileged):
    write_version(saves, 1)
    (saves / SAVES_FILE).chmod(0o444)
    saves.chmod(0o555)
    done = run("games", prefix=unprivileged)
    assert [line.split()[0] for line in done.lines] == VERSION_1_GAMES
    assert (done.returncode, done.stderr) == (0, "")


def test_a_version_1_file_that_another_program_is_writing_is_still_read(reopen, saves, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    write_version(saves, 1)
    store = reopen()
    with held(saves, "IMMEDIATE"):
        assert listed(store) == VERSION_1_GAMES


@pytest.mark.parametrize(
    ("name", "games"), [("Ana", ["1212121", "71212121"]), ("Ben", ["71212121", "44"])]
)
def test_a_version_2_file_opens_whole(reopen, saves, warnings, name, games):
    write_version(saves, 2)
    store = reopen(Person.new(name))
    assert listed(store) == games
    assert len(store.learner.states()) == (name == "Ana")
    assert store.games.meetings().total() == 1
    assert str(reopen().games.resumable().position) == "44"
    assert warnings == []
