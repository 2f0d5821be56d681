"""A removed player is nowhere in the saves folder."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from samples import random_game
from stored import a_game, contents, execute, listed, write_version

from game.database.database import SAVES_FILE
from game.database.erasing import delete_rows
from game.database.people import FIRST
from game.session import Session

DRAFT = ".draft-" + "0f" * 16


def files_with(saves, *texts):
    return {file.name for file in saves.iterdir() for x in texts if x.encode() in file.read_bytes()}


@pytest.fixture
def anas_games(saves):
    """A version 2 file whose free pages hold some of them, with a draft and a damaged copy."""
    write_version(saves, 2)
    random = Random(1)
    games = [moves for _ in range(200) if len(moves := str(random_game(random))) > 15]
    with closing(sqlite3.connect(saves / SAVES_FILE, isolation_level=None)) as file:
        file.executescript("PRAGMA secure_delete = OFF; PRAGMA synchronous = OFF")
        file.execute("UPDATE players SET name = 'Anastasia' WHERE name = 'Ana'")
        file.executemany(
            """INSERT INTO games (stamp, moves, undone, result, opponent, player_colour, started,
            used_hints, used_undo, is_practice, is_resumable, is_lesson_due, player)
            SELECT :moves, :moves, '', 'red', 'easy', 'red', '2026-01-01', 0, 0, 0, 0, 0, key
            FROM players WHERE name = 'Anastasia'""",
            [{"moves": moves} for moves in games],
        )
        file.execute("DELETE FROM games WHERE id > 100")
    return games


def test_what_an_older_game_deleted_does_not_outlast_the_upgrade(anas_games, saves, reopen):
    assert files_with(saves, *anas_games[100:]) == {SAVES_FILE}
    reopen().database.check()
    assert files_with(saves, *anas_games[100:]) == set()
    assert files_with(saves, anas_games[0]) == {SAVES_FILE, f"{SAVES_FILE}.version-2"}


def test_a_removed_player_is_in_no_free_page_copy_or_draft(anas_games, saves, run, reopen):
    reopen().database.check()
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        file.executescript("PRAGMA secure_delete = OFF; DELETE FROM games WHERE id > 20")
    for name in (DRAFT, f"{SAVES_FILE}.damaged-20260101-120000-000000"):
        shutil.copy(saves / SAVES_FILE, saves / name)
    assert len(files_with(saves, anas_games[50])) == 4
    done = run("players", "remove", "anastasia", "--yes")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert files_with(saves, "Anastasia", *anas_games) == set()

    old = saves / f"{SAVES_FILE}.version-2"
    assert {*saves.iterdir()} == {saves / SAVES_FILE, old}
    assert (listed(reopen("Ben")), contents(old)[0]) == (["71212121", "44"], (2,))
    old.replace(saves / SAVES_FILE)
    assert listed(reopen("Ben")) == ["71212121", "44"]


def test_the_next_launch_finishes_a_removal_that_was_killed(anas_games, saves, reopen):
    ana = reopen("Anastasia").people.me()
    reopen().database.write(lambda file: delete_rows(file, ana))
    assert files_with(saves, "Anastasia")
    Session(saves, Random(1)).settle()
    assert files_with(saves, "Anastasia", *anas_games) == set()


def test_only_the_first_players_removal_takes_the_version_1_copy(saves, reopen, warnings):
    write_version(saves, 1)
    for name in ("Ana", "Ben"):
        reopen(name).games.save(a_game("44"))
    old, unrelated = saves / f"{SAVES_FILE}.version-1", saves / f"{SAVES_FILE}.damaged-1"
    before = old.read_bytes()
    unrelated.write_bytes(before[:5000])
    his = Path(shutil.copy(saves / SAVES_FILE, saves / f"{SAVES_FILE}.damaged-2"))
    reopen("Ben").people.remove_me()
    assert (old.read_bytes(), unrelated.exists(), his.exists()) == (before, True, False)
    reopen(FIRST).people.remove_me()
    assert ([*saves.iterdir()], warnings) == ([saves / SAVES_FILE], [])


@pytest.mark.usefixtures("anas_games")
def test_a_copy_that_cannot_be_changed_is_told_of_and_tried_again(saves, reopen, run, unprivileged):
    reopen().database.check()
    (saves / f"{SAVES_FILE}.version-2").chmod(0o444)
    done = run("players", "remove", "Anastasia", "--yes", prefix=unprivileged)
    assert (done.returncode, "still on the disk" in done.stderr) == (1, True)
    (saves / f"{SAVES_FILE}.version-2").chmod(0o644)
    assert run("players").lines == ["Ben"]
    assert files_with(saves, "Anastasia") == set()


def test_a_removed_player_stays_removed_when_the_file_is_rescued(saves, reopen, warnings):
    ana = reopen("Ana")
    ana.games.save(a_game("44"))
    reopen("Ana").people.remove_me()
    execute(saves, "DROP TABLE lessons")
    reopen().database.check()
    ana.games.save(a_game("55"))
    assert reopen().people.everyone() == [FIRST]
    assert warnings[-1].startswith("Ana has been removed")


def test_a_damaged_copy_goes_if_it_has_only_their_name_and_stays_if_it_has_nothing_of_theirs(
    saves, run
):
    run("players", "--player", "Anastasia")
    for number, content in enumerate((b"...Anastasia...", b"...Benedict...")):
        (saves / f"{SAVES_FILE}.damaged-{number}").write_bytes(content)
    run("players", "remove", "Anastasia", "--yes")
    assert [file.read_bytes() for file in saves.glob("*.damaged-*")] == [b"...Benedict..."]
