"""Bad rows are skipped, corrupt files are salvaged, and our own mistakes cost nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from samples import OPEN_THREE_WIN, random_game
from stored import a_game, execute, listed, teach, write_version

from game.database.database import SAVES_FILE
from game.database.people import Person
from game.practice.exercise import Verdict
from game.practice.puzzles import Attempt, Puzzle
from game.rules.notation import parse_moves
from game.rules.size import STANDARD

PAGE = 4096
BAD_ROWS = [
    *(("games", f"opponent = {x}") for x in ("'rival:31'", "x'ff00'", "CAST(x'ff' AS TEXT)")),
    *(("games", x) for x in ("started = 'soon'", "moves = '49'", "moves = x'00'", "undone = '8'")),
    *(("games", x) for x in ("player_colour = 'blue'", "preset_moves = 'x'", "relieved = 'x'")),
    *(("lessons", f"shape = {x}") for x in ("'[[1'", "NULL", "'[[1e999, 0]]'", "'[[9, 9]]'")),
    *(("lessons", x) for x in ("distance = 'x'", "distance = 10", "ply = 8", "game = 'x'")),
    *(("lost_states", x) for x in ("distance = 'x'", "distance = 0", "key = 'x'", "moves = '9'")),
    *(("own_puzzles", x) for x in ("moves = '1212121'", "wins_in = -1")),
    *(("puzzle_attempts", x) for x in ("key = 'x'", "is_solved = 'x'")),
]


def fill(store):
    for moves in ("44", "55"):
        store.games.save(a_game(moves))
        store.puzzles.add_own([Puzzle(parse_moves(moves), 0)])
        store.puzzles.add_attempt(Attempt(1, Verdict.SOLVED))
    teach(store, OPEN_THREE_WIN)


def counts(store):
    return {
        "games": len(listed(store)),
        "lessons": len(store.learner.recall().knowledge().lessons),
        "lost_states": len(store.learner.states()),
        "own_puzzles": len(store.puzzles.own()),
        "puzzle_attempts": len(store.puzzles.attempts()),
    }


@pytest.mark.parametrize(("table", "damage"), BAD_ROWS)
def test_a_bad_row_is_skipped_told_of_once_and_left(reopen, saves, warnings, table, damage):
    fill(reopen())
    whole = counts(reopen())
    execute(saves, f"UPDATE {table} SET {damage} WHERE rowid = 2")
    before, store = (saves / SAVES_FILE).read_bytes(), reopen()
    assert counts(store) == counts(store) == whole | {table: 1}
    assert store.games.resumable() is not None
    assert [file.read_bytes() for file in saves.iterdir()] == [before]
    (warning,) = warnings
    assert warning.endswith("cannot be read. It is skipped, and stays in the file.")


def test_a_garbled_lesson_can_be_learned_again_beside_its_row(reopen, saves):
    teach(reopen(), "1212121")
    execute(saves, "UPDATE lessons SET game = 'garbled'")
    teach(reopen(), "1212121")
    assert reopen().learner.recall().lost_in(parse_moves("767671")) == 1
    assert execute(saves, "SELECT game FROM lessons") == [(b"garbled",), (b"1212121",)]


@pytest.mark.parametrize("mistake", ["SELECT typo FROM games", "SELECT * FROM typo", "SELEC"])
def test_a_mistake_in_our_own_sql_leaves_the_file_alone(reopen, saves, warnings, mistake):
    store = reopen()
    store.games.save(a_game("44"))
    with pytest.raises(sqlite3.OperationalError):
        store.database.read(lambda file: file.execute(mistake))
    store.database.write(lambda file: [file.execute("DELETE FROM games"), file.execute(mistake)])
    store.games.save(a_game("55"))
    assert listed(reopen()) == ["44", "55"]
    assert [file.name for file in saves.iterdir()] == [SAVES_FILE]
    assert ["could not be saved" in warning for warning in warnings] == [True]


def test_a_write_that_can_never_succeed_does_not_block_later_ones(reopen):
    store = reopen()
    store.puzzles.add_attempt(Attempt(1 << 70, Verdict.SOLVED))
    store.games.save(a_game("55"))
    assert listed(reopen()) == ["55"]
    assert (store.database.fault, store.database.has_saved_all) == (None, False)


def overwrite(start, end):
    def damage(file):
        content = bytearray(file.read_bytes())
        content[start:end] = b"x" * len(content[start:end])
        file.write_bytes(content)

    return damage


def replacing(old, new):
    return lambda file: file.write_bytes(file.read_bytes().replace(old, new))


DAMAGE = {
    "not a database": (lambda file: file.write_bytes(b"my shopping list" * 100), []),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:5000]), []),
    "scribbled on": (overwrite(PAGE, None), []),
    "another program's": (lambda file: execute(file.parent, "PRAGMA application_id = 7"), []),
    "no games table": (lambda file: execute(file.parent, "DROP TABLE games"), []),
    "no lessons table": (lambda file: execute(file.parent, "DROP TABLE lessons"), ["44"]),
    "no players table": (lambda file: execute(file.parent, "DROP TABLE players"), ["44"]),
    "a column missing": (lambda f: execute(f.parent, "ALTER TABLE games DROP relieved"), ["44"]),
    "a garbled definition": (replacing(b"undone TEXT NOT", b"undone TEXT (OT"), ["44"]),
    "a garbled column name": (replacing(b"undone TEXT", b"undxne TEXT"), ["44"]),
    "no header": (overwrite(0, 100), ["44"]),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_corrupt_file_is_kept_aside_and_what_can_be_read_goes_on(reopen, saves, warnings, kind):
    damage, rescued = DAMAGE[kind]
    reopen().games.save(a_game("44"))
    damage(saves / SAVES_FILE)
    damaged, store = (saves / SAVES_FILE).read_bytes(), reopen()
    store.database.check()
    store.games.save(a_game("55"))
    (kept,) = {*saves.iterdir()} - {saves / SAVES_FILE}
    assert kept.read_bytes() == damaged
    assert [kept.name in warning for warning in warnings] == [True]
    assert listed(reopen()) == [*rescued, "55"]


@pytest.mark.parametrize("is_cut", [False, True])
def test_only_the_games_on_bad_pages_are_lost(reopen, saves, warnings, is_cut):
    random, ana = Random(1), Person.new("Ana")
    store, file = reopen(ana), saves / SAVES_FILE
    teach(store, OPEN_THREE_WIN)
    games = [str(random_game(random)) for _ in range(200)]
    for moves in games:
        store.games.save(a_game(moves))
    content = file.read_bytes()
    start = content.index(
        f"{games[150]}{store.games.oldest_first()[150].position.result.value}".encode()
    )
    start, end = start // PAGE * PAGE, None if is_cut else (start // PAGE + 1) * PAGE
    file.write_bytes(content[:start]) if is_cut else overwrite(start, end)(file)
    rescued = listed(reopen(ana))
    assert rescued == [moves for moves in games if moves in rescued]
    assert len(rescued) >= (120 if is_cut else 170)
    assert games[150] not in rescued
    assert f"{len(rescued)} games and 2 lessons were rescued" in warnings[0]
    assert [person.name for person in reopen().people.everyone()] == ["Player 1", "Ana"]


def test_any_one_page_can_be_destroyed(reopen, saves, warnings):
    fill(reopen("Ana"))
    content = (saves / SAVES_FILE).read_bytes()
    for start in range(0, len(content), PAGE):
        (saves / SAVES_FILE).write_bytes(content)
        overwrite(start, start + PAGE)(saves / SAVES_FILE)
        reopen().database.check()
        store = reopen(reopen().people.everyone()[-1])
        store.games.save(a_game("66"))
        assert listed(store)[-1] == "66"
        assert sum(counts(store).values()) in (1, 9, 11), "all, or all but one table, or no schema"


def test_a_damaged_version_1_file_is_salvaged_too(reopen, saves):
    write_version(saves, 1)
    execute(saves, "DROP TABLE own_puzzles")
    store = reopen()
    assert list(counts(store).values()) == [4, 2, 2, 0, 1]
    assert len(store.learner.results()) == 2


def test_a_file_cut_to_nothing_is_told_of_and_a_new_one_is_not(reopen, saves, warnings):
    reopen().games.save(a_game("44"))
    assert warnings == []
    (saves / SAVES_FILE).write_bytes(b"")
    assert listed(reopen()) == listed(reopen()) == []
    assert ["0 bytes" in warning for warning in warnings] == [True]


@pytest.mark.parametrize("page_size", [1024, 8192])
def test_a_file_with_another_page_size_is_salvaged_too(reopen, saves, page_size):
    reopen().games.save(a_game("44"))
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        file.executescript(f"PRAGMA page_size = {page_size}; VACUUM; DROP TABLE lessons")
    reopen().database.check()
    assert listed(reopen()) == ["44"]


def test_a_journal_left_by_a_deleted_file_is_not_applied_to_the_new_one(reopen, saves, warnings):
    fill(reopen())
    file, journal = saves / SAVES_FILE, saves / f"{SAVES_FILE}-journal"
    with closing(sqlite3.connect(file)) as writer:
        writer.execute("PRAGMA synchronous = OFF")
        writer.execute("DELETE FROM games")
        unfinished = journal.read_bytes()
    file.unlink()
    journal.write_bytes(unfinished)
    assert (listed(reopen()), warnings) == ([], [])


def test_a_result_that_makes_no_sense_is_left_out_of_every_record(reopen, saves, warnings):
    for _ in range(2):
        reopen().games.save(a_game("1212121", "learner"))
    reopen().games.save(a_game("1212121").facing(Person.new("Ben")))
    execute(saves, "UPDATE games SET result = 'odd' WHERE id > 1")
    assert (
        reopen().games.records()[STANDARD].by_level.total() == len(reopen().learner.results()) == 1
    )
    assert reopen().games.records()[STANDARD].by_person.total() == 0
    assert warnings
    assert all("cannot be read" in warning for warning in warnings)


def test_saves_that_have_lost_every_player_get_a_first_one_again(reopen, saves, warnings):
    reopen().games.save(a_game("44"))
    execute(saves, "DROP TRIGGER note_a_removal")
    execute(saves, "DELETE FROM players")
    assert reopen().people.me() is None
    reopen().games.save(a_game("55"))
    assert (listed(reopen()), warnings) == (["44", "55"], [])


def test_a_damaged_file_that_cannot_be_replaced_is_left_as_it_is(
    reopen, saves, warnings, monkeypatch
):
    def replace(draft, target):
        if target.name == SAVES_FILE:
            raise PermissionError
        return draft.rename(target)

    saves.mkdir()
    (saves / SAVES_FILE).write_bytes(b"my shopping list" * 100)
    monkeypatch.setattr(Path, "replace", replace)
    reopen().games.save(a_game("44"))
    assert [file.read_bytes() for file in saves.iterdir()] == [b"my shopping list" * 100]
    assert warnings == ["Not saving: the saves are damaged and cannot be moved aside."]


def test_bad_rows_of_several_kinds_are_each_told_of_only_once(reopen, saves, warnings):
    fill(reopen())
    execute(saves, "UPDATE games SET moves = '9', is_lesson_due = 1 WHERE id = 1")
    execute(saves, "UPDATE puzzle_attempts SET is_solved = 2 WHERE id = 1")
    execute(saves, "UPDATE lessons SET shape = '[[7, 0]]' WHERE distance = 2")
    store = reopen()
    store.learner.recall()
    assert counts(store) == counts(store)
    assert len(warnings) == 3


def test_people_whose_names_were_lost_get_names_that_are_free(reopen, saves):
    for name in ("Ana", "Ben"):
        reopen(name).games.save(a_game("44"))
    execute(saves, "DROP TABLE players")
    people = reopen().people.everyone()
    assert [person.name for person in people] == ["Player 1", "Player 2", "Player 3"]
    assert [listed(reopen(person)) for person in people] == [[], ["44"], ["44"]]
