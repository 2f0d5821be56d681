"""Files as each version of the schema wrote them."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from samples import OPEN_THREE_WIN
from sessions import history, report
from stored import a_game, contents, execute, held, listed, write_version

from game.database import database
from game.database.database import SAVES_FILE
from game.database.schema import MIGRATIONS, columns_by_table
from game.practice.chapters import Chapter
from game.practice.exercise import Verdict
from game.practice.puzzle_selector import OWN
from game.profiles.settings import Settings
from game.profiles.trophies import Trophy
from game.rules.notation import parse_moves
from game.rules.position import Outcome
from game.rules.size import STANDARD
from game.session import Session

VERSION_1_GAMES = ["12121272", OPEN_THREE_WIN, "12121272", "44"]


def test_a_version_1_file_becomes_the_first_players_whole(reopen, saves, warnings):
    write_version(saves, 1)
    store = reopen()
    assert [person.name for person in store.people.everyone()] == ["Player 1"]
    assert listed(store) == VERSION_1_GAMES
    resumed = store.games.resumable()
    assert (resumed.opponent_name, resumed.undone, resumed.used_undo) == ("hard:3", (2, 4), True)
    assert store.games.records()[STANDARD].by_level.total() == 3
    memory = store.learner.recall()
    assert [lesson.distance for lesson in memory.knowledge().lessons] == [1, 2]
    assert {state.key for state in store.learner.states()} == {
        parse_moves(moves).key for moves in ("4433", "443355")
    }
    assert store.learner.results() == [Outcome.WON, Outcome.LOST]
    assert [(str(each.position), each.wins_in) for each in store.puzzles.own()] == [("121212", 1)]
    assert [attempt.verdict for attempt in store.puzzles.attempts()] == [Verdict.FAILED]
    assert store.settings.load() == Settings(theme="light")
    assert listed(reopen("Ana")) == []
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
        originals.append(contents(saves / SAVES_FILE))
        reopen().games.save(a_game("7"))
        (saves / SAVES_FILE).unlink()
    assert {file.name: contents(file) for file in saves.iterdir()} == {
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
    store = reopen(name)
    assert listed(store) == games
    assert len(store.learner.states()) == (name == "Ana")
    assert store.games.records()[STANDARD].by_person.total() == 1
    assert str(reopen().games.resumable().position) == "44"
    assert warnings == []


def rows_by_table(saves, columns=None):
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        columns = columns or columns_by_table(file)
        return columns, {
            table: sorted(file.execute(f"SELECT {', '.join(names)} FROM {table}"), key=repr)
            for table, names in columns.items()
        }


@pytest.mark.parametrize("version", [1, 2, "2-played"])
def test_an_upgrade_keeps_every_value_and_a_copy_of_the_old_file(reopen, saves, version):
    write_version(saves, version)
    old_file, (columns, rows) = contents(saves / SAVES_FILE), rows_by_table(saves)
    reopen().database.check()
    assert execute(saves, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert rows_by_table(saves, columns)[1] == rows
    assert contents(saves / f"{SAVES_FILE}.version-{str(version)[0]}") == old_file


def test_a_version_2_file_shows_all_that_it_showed_to_the_game_that_wrote_it(saves):
    write_version(saves, "2-played")
    session = Session(saves, Random(1))
    profile, (ana, ben) = session.profile, session.people.everyone
    profile.puzzles.load()
    profile.course.load()
    assert [(str(x.position), x.opponent_name) for x in reversed(history(session))] == [
        *[("141444141", "learner")] * 2,
        ("422424242", "rival:5"),
        ("1411141414", "normal"),
        ("1212121", "human"),
        ("4744", "hard:3"),
    ]
    assert (ana.name, ben.name, session.people.guest) == ("Ana", "Bén", ben)
    assert (session.settings.theme, session.settings.language) == ("light", "de")
    game = profile.game_to_continue
    assert (game.undone, game.used_hints, game.used_undo, game.is_mixed) == ((0, 2), *[True] * 3)
    assert str(game.previous_opponent) == "normal"
    records = [profile.tally.lifetime(level) for level in ("learner", "rival", "normal")]
    assert records == [(2, 0, 0), (1, 0, 0), (0, 1, 0)]
    assert (profile.tally.on_record(ben), profile.levels[STANDARD].strengths) == (
        (1, 0, 0),
        [5, 10],
    )
    assert [*report(session).trophies] == [Trophy.LEARNER, Trophy.RIVAL]
    assert report(session).accuracies == [0, 0, 100, 0]
    assert report(session).commonest_mistake == (Chapter.BLOCKING, 1, 4)
    assert (profile.puzzles.progress(OWN), profile.puzzles.progress(2)[0]) == ((0, 1), 1)
    assert (profile.puzzles.rating.tries, len(profile.puzzles.mistakes_due())) == (1, 1)
    assert profile.course.progress(*Chapter)[0] == 1
    knowledge = profile.learner.knowledge
    assert (len(knowledge.lessons), knowledge.state_count) == (1, 1)
    assert profile.saves.learner.results() == [Outcome.LOST]
    assert session.notices.current is None


def test_an_upgrade_leaves_alone_a_lock_that_another_thread_holds(reopen, saves, monkeypatch):
    """On POSIX, closing any handle on a file drops all of a process's locks on it."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    write_version(saves, 2)
    write = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN EXCLUSIVE')"
    with closing(sqlite3.connect(saves / SAVES_FILE)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM games")
        reopen().people.everyone()
        other = subprocess.run(
            [sys.executable, "-c", write, saves / SAVES_FILE], capture_output=True
        )
    assert (saves / f"{SAVES_FILE}.version-2").exists()
    assert b"database is locked" in other.stderr


def test_a_version_2_file_with_one_name_twice_keeps_both_players(saves, reopen, run):
    write_version(saves, 2)
    execute(saves, "INSERT INTO players VALUES ('x', 'ana'), ('y', 'Ben')")
    assert [person.name for person in reopen().people.everyone()] == ["Ana", "Ben", "ana", "Ben"]
    assert [len(listed(reopen(name))) for name in ("Ana", "ana")] == [2, 0]
    assert "more than one player" in run("players", "remove", "Ben", "--yes").stderr
