import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from samples import DRAW, OPEN_THREE_WIN
from stored import a_game, execute, listed, moved_on, teach

from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.rules.notation import parse_moves
from game.storage.database import SAVES_FILE
from game.storage.games import Outcome
from game.storage.schema import MIGRATIONS, bring_up_to_date
from game.storage.settings import Settings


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
    assert done.returncode == 1


@pytest.mark.parametrize("second_acts_first", [False, True])
@pytest.mark.parametrize(
    "change", [{"is_abandoned": True}, {"used_hints": True}, {"position": parse_moves("12")}]
)
def test_a_second_window_leaves_no_phantom_of_a_finished_game(reopen, change, second_acts_first):
    reopen().games.save(a_game("1212"))
    first, second = reopen(), reopen()
    saving = [
        (first, moved_on(first.games.resumable(), "1212121")),
        (second, replace(second.games.resumable(), **change)),
    ]
    for store, game in saving[:: -1 if second_acts_first else 1]:
        store.games.save(game)
    assert listed(reopen()) == ["1212121"]


def test_a_record_counts_only_whole_games_from_the_empty_board(reopen):
    store = reopen()
    for details in ({}, {"is_mixed": True}, {"preset_moves": 1}, {"is_practice": True}):
        store.games.save(a_game("1212121", "learner", **details))
    assert store.games.totals() == {("learner", Outcome.WON): 1}
    assert store.learner.results() == [Outcome.LOST]


@pytest.mark.parametrize("upheaval", ["reset", "deleted", "restored", "emptied"])
def test_a_later_loss_is_saved_with_the_lessons_it_rests_on(reopen, saves, upheaval):
    running, file = reopen(), saves / SAVES_FILE
    running.games.save(a_game("44"))
    earlier = file.read_bytes()
    memory = teach(running, "1212121", OPEN_THREE_WIN)
    {
        "reset": reopen().learner.forget,
        "deleted": file.unlink,
        "restored": lambda: file.write_bytes(earlier),
        "emptied": lambda: file.write_bytes(b""),
    }[upheaval]()
    running.learner.add(learn_from(parse_moves("7676767"), memory))
    running.learner.refresh(memory)
    for each in (memory, reopen().learner.recall()):
        assert each.lost_in(parse_moves("121214")) == 1
        assert each.lost_in(parse_moves("4433")) is None, "what was forgotten stays forgotten"
