import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from samples import DRAW, OPEN_THREE_WIN

from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.storage.database import SAVES_FILE
from game.storage.games import Game, Outcome
from game.storage.saves import Saves
from game.storage.schema import MIGRATIONS, bring_up_to_date
from game.storage.settings import Settings

WHEN = datetime(2026, 3, 1, 12, tzinfo=UTC)


def a_game(moves, opponent="normal", **details):
    return Game(parse_moves(moves), Opponent.named(opponent), Colour.YELLOW, WHEN, **details)


def moved_on(game, moves):
    return replace(game, position=parse_moves(moves))


def listed(store):
    return [str(game.position) for game in store.games.oldest_first()]


def execute(saves, statement):
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file, file:
        file.execute(statement)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def reopen(saves, warnings):
    return lambda: Saves(saves, warnings.append)


def test_a_game_comes_back_whole(reopen):
    game = a_game("4453", "hard:5", undone=(1, 2), used_hints=True, used_undo=True)
    reopen().games.save(game)
    assert replace(reopen().games.resumable(), identity=game.identity) == game


def test_a_game_keeps_one_row_and_loses_it_with_its_last_move(reopen):
    store, game = reopen(), a_game("4")
    store.games.save(game)
    store.games.save(moved_on(game, "44"))
    assert listed(store) == ["44"]
    store.games.save(moved_on(game, "-"))
    assert listed(store) == []


def test_totals_come_from_the_finished_games(reopen):
    store = reopen()
    for game in (
        a_game("1212121", "hard:3"),
        a_game(DRAW, "hard"),
        a_game("44"),
        a_game("71212121"),
    ):
        store.games.save(game)
    store.games.save(a_game("1212121", is_practice=True))
    expected = {("hard", Outcome.WON): 1, ("hard", Outcome.DRAWN): 1, ("normal", Outcome.LOST): 1}
    assert store.games.totals() == expected


def test_two_copies_that_resume_one_game_keep_both_continuations(reopen):
    reopen().games.save(a_game("44"))
    first, second = reopen(), reopen()
    in_first, in_second = first.games.resumable(), second.games.resumable()
    for moves_in_first, moves_in_second in (("441", "447"), ("4411", "4477")):
        first.games.save(moved_on(in_first, moves_in_first))
        second.games.save(moved_on(in_second, moves_in_second))
    assert listed(reopen()) == ["4411", "4477"]


def test_two_copies_keep_both_their_lessons(reopen):
    both = Memory()
    for moves in ("1212121", OPEN_THREE_WIN):
        reopen().learner.add(learn_from(parse_moves(moves), Memory()))
        learn_from(parse_moves(moves), both)
    assert reopen().learner.recall().knowledge() == both.knowledge()


def test_a_loss_that_was_saved_but_not_learned_from_is_learned_at_the_next_start(reopen):
    reopen().games.save(a_game(OPEN_THREE_WIN, "learner"))
    assert reopen().learner.states() == []
    assert reopen().learner.recall().knowledge().state_count == 2
    assert len(reopen().learner.states()) == 2


def test_a_reset_forgets_the_memory_and_the_curve_but_keeps_the_games(reopen):
    store = reopen()
    store.games.save(a_game(OPEN_THREE_WIN, "learner"))
    store.learner.recall()
    store.games.save(a_game("1212121", "learner"))
    assert store.learner.results() == [Outcome.LOST] * 2
    store.learner.forget()
    assert reopen().learner.recall().knowledge() == Memory().knowledge()
    store.games.save(a_game(DRAW, "learner"))
    assert store.learner.results() == [Outcome.DRAWN]
    assert len(listed(store)) == 3


def test_settings_come_back_and_nonsense_gives_way_to_defaults(reopen, saves):
    reopen().settings.save({"volume": 30, "depth": 99, "muted": "yes", "opponent": "x", "new": 1})
    execute(saves, "INSERT INTO settings VALUES ('theme', '{')")
    assert reopen().settings.load() == Settings(volume=30)


def test_a_migration_keeps_the_data_and_a_failed_one_changes_nothing(reopen, saves):
    reopen().games.save(a_game("4453"))
    addition = "ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'none'"
    with closing(sqlite3.connect(saves / SAVES_FILE, isolation_level=None)) as file:
        with pytest.raises(sqlite3.OperationalError):
            bring_up_to_date(file, (*MIGRATIONS, (addition, "NONSENSE")))
        assert listed(reopen()) == ["4453"]
        bring_up_to_date(file, (*MIGRATIONS, (addition,)))
        assert file.execute("SELECT moves, note FROM games").fetchall() == [("4453", "none")]
        assert file.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS) + 1,)


DAMAGE = {
    "not a database": lambda file: file.write_bytes(b"my shopping list" * 100),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:5000]),
    "scribbled on": lambda file: file.write_bytes(
        file.read_bytes()[:4096].ljust(file.stat().st_size, b"x")
    ),
    "a table missing": lambda file: execute(file.parent, "DROP TABLE games"),
    "impossible moves": lambda file: execute(file.parent, "UPDATE games SET moves = '49'"),
    "another program's": lambda file: execute(file.parent, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_moved_aside_whole_and_saving_goes_on(reopen, saves, warnings, kind):
    reopen().games.save(a_game("44"))
    DAMAGE[kind](saves / SAVES_FILE)
    damaged, store = (saves / SAVES_FILE).read_bytes(), reopen()
    assert store.games.resumable() is None
    store.games.save(a_game("55"))
    (kept,) = saves.glob("*.damaged-*")
    assert kept.read_bytes() == damaged
    assert len(warnings) == 1
    assert kept.name in warnings[0]
    assert listed(reopen()) == ["55"]


def test_a_file_from_a_newer_version_is_left_untouched(reopen, saves, warnings):
    reopen().games.save(a_game("44"))
    execute(saves, "PRAGMA user_version = 99")
    before, store = (saves / SAVES_FILE).read_bytes(), reopen()
    store.games.save(a_game("55"))
    store.learner.forget()
    assert store.settings.load() == Settings()
    assert [file.read_bytes() for file in saves.iterdir()] == [before]
    assert warnings == ["Not saving: the saves are from a newer version of the game."]


def test_on_a_full_disk_it_says_so_and_catches_up_later(reopen, warnings):
    resource = pytest.importorskip("resource")
    store, game = reopen(), a_game("4")
    store.games.save(game)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        store.games.save(moved_on(game, "44"))
        store.games.save(moved_on(game, "445"))
        store.games.save(a_game("7"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert len(warnings) == 1
    assert "full" in warnings[0]
    assert listed(store) == ["4"]
    store.settings.save({"muted": True})
    assert listed(store) == ["445", "7"]
    assert store.database.fault is None


def test_a_read_only_folder_is_still_read_and_the_game_goes_on(reopen, saves, run, unprivileged):
    reopen().learner.add(learn_from(parse_moves("1212121"), Memory()))
    (saves / SAVES_FILE).chmod(0o444)
    saves.chmod(0o555)
    done = run("bot", "learner", given=f"74767\n{OPEN_THREE_WIN}\n", prefix=unprivileged)
    assert done.lines == ["7", "over yellow"]
    assert done.stderr == "connect-four: Not saving: the saves are read-only.\n"


def test_a_version_1_file_opens_whole(reopen, saves, warnings):
    saves.mkdir()
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        file.executescript(Path(__file__).with_name("version-1.sql").read_text())
    store = reopen()
    assert listed(store) == ["12121272", OPEN_THREE_WIN, "12121272", "44"]
    resumed = store.games.resumable()
    assert (resumed.opponent_name, resumed.undone, resumed.used_undo) == ("hard:3", (2, 4), True)
    memory = store.learner.recall()
    assert [lesson.distance for lesson in memory.knowledge().lessons] == [1, 2]
    assert {state.key for state in store.learner.states()} == {
        parse_moves(moves).key for moves in ("4433", "443355")
    }
    assert [(str(each.position), each.wins_in) for each in store.puzzles.own()] == [("121212", 1)]
    assert [attempt.is_solved for attempt in store.puzzles.attempts()] == [False]
    assert store.settings.load() == Settings(theme="light")
    assert warnings == []
