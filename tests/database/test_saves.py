import os
import re
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from samples import DRAW, OPEN_THREE_WIN
from stored import a_game, execute, held, listed, moved_on, teach

from game.database import database
from game.database.database import SAVES_FILE, Database
from game.database.faults import UnusableError
from game.database.people import Person
from game.database.schema import MIGRATIONS, bring_up_to_date
from game.players.learner.learning import Learned, learn_from
from game.players.learner.memory import LostState, Memory
from game.players.roster import Opponent
from game.practice.exercise import Verdict
from game.practice.puzzles import Attempt, Puzzle
from game.profiles.saves import Saves
from game.profiles.settings import Settings
from game.rules.notation import parse_moves
from game.rules.position import Outcome
from game.rules.size import STANDARD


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
    assert store.games.records()[STANDARD].by_level == expected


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
    assert store.games.records()[STANDARD].by_level == {("learner", Outcome.WON): 1}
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


@pytest.mark.parametrize("distances", [(2, 4), (4, 2)])
def test_two_copies_that_learn_one_thing_keep_the_stronger_claim(reopen, saves, distances):
    game, lost = parse_moves(OPEN_THREE_WIN), parse_moves("4433")
    lesson = learn_from(game, Memory()).lessons[1]
    for distance in distances:
        state = LostState(lost.key, distance, str(lost))
        reopen().learner.add(Learned(game, [state], [replace(lesson, distance=distance)]))
    assert [state.distance for state in reopen().learner.states()] == [2]
    assert reopen().learner.recall().knowledge().lessons == (replace(lesson, distance=4),)
    assert execute(saves, "SELECT count(*) FROM lessons") == [(1,)]


@pytest.mark.parametrize("change", [-1, 1])
def test_of_two_rows_that_say_one_thing_the_stronger_claim_stands(reopen, saves, change):
    teach(reopen(), OPEN_THREE_WIN)
    for table, columns in (
        ("lost_states", f"key, distance + {change}, moves, player, board"),
        ("lessons", f"shape, distance + {change}, game, ply, player, board"),
    ):
        execute(saves, f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE distance = 2")
    memory = reopen().learner.recall()
    assert memory.lost_in(parse_moves("4433")) == min(2, 2 + change)
    assert memory.knowledge().lessons[-1].distance == max(2, 2 + change)


@pytest.mark.parametrize(
    "details",
    [
        *({flag: True} for flag in ("used_hints", "used_undo", "is_practice", "is_abandoned")),
        {"is_mixed": True, "preset_moves": 3, "previous_opponent": Opponent.named("hard:5")},
        {"undone": (0, 6)},
    ],
)
def test_each_detail_of_a_game_is_kept_apart_from_the_others(reopen, details):
    game = a_game("4453", **details)
    reopen().games.save(game)
    (saved,) = reopen().games.oldest_first()
    assert replace(saved, identity=game.identity, is_abandoned=game.is_abandoned) == game
    assert saved.is_resumable == game.is_resumable


def test_a_copy_that_plays_on_from_the_others_moves_takes_over_its_row(reopen):
    reopen().games.save(a_game("44"))
    first, second = reopen(), reopen()
    in_first, in_second = first.games.resumable(), second.games.resumable()
    first.games.save(moved_on(in_first, "441"))
    second.games.save(moved_on(in_second, "4412"))
    assert listed(reopen()) == ["4412"]


def test_results_that_are_alike_are_all_counted(reopen):
    ben = Person.new("Ben")
    for moves in ("1212121", "1212121", "71212121"):
        reopen().games.save(a_game(moves).facing(ben))
    me = reopen().people.me()
    assert reopen().games.records()[STANDARD].by_person == {
        (ben.key, Outcome.WON): 2,
        (ben.key, Outcome.LOST): 1,
    }
    assert reopen(ben).games.records()[STANDARD].by_person == {
        (me.key, Outcome.LOST): 2,
        (me.key, Outcome.WON): 1,
    }
    assert reopen(ben).games.records()[STANDARD].by_level == {
        ("human", Outcome.WON): 2,
        ("human", Outcome.LOST): 1,
    }


def test_a_lesson_once_saved_is_not_studied_again(reopen):
    store, studied = reopen(), []
    store.games.save(a_game(OPEN_THREE_WIN, "learner"))
    store.learner.recall(keep=studied.append)
    assert (len(studied), store.learner.states()) == (1, [])
    store.learner.add(studied.pop())
    reopen().learner.recall(keep=studied.append)
    assert studied == []


def test_a_memory_that_the_file_still_has_is_not_outdated(reopen):
    store = reopen()
    teach(store, "1212121", OPEN_THREE_WIN, "1122443")
    assert not store.learner.is_outdated
    store.learner.forget()
    teach(store, "1212121")
    assert not store.learner.is_outdated


@pytest.mark.parametrize("table", ["lessons", "lost_states"])
def test_a_memory_is_outdated_once_the_file_has_lost_any_of_it(reopen, saves, table):
    teach(reopen(), OPEN_THREE_WIN)
    store = reopen()
    memory = store.learner.recall()
    execute(saves, f"DELETE FROM {table} WHERE distance = 1")
    store.learner.add(learn_from(parse_moves("1212121"), memory))
    assert store.learner.is_outdated


def test_while_the_file_is_held_a_read_fails_and_a_change_waits(
    reopen, saves, warnings, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.001)
    monkeypatch.setattr(database, "HELD_SECONDS", 0.001)
    store = reopen()
    store.games.save(a_game("44"))
    with held(saves):
        with pytest.raises(UnusableError, match="holding"):
            listed(store)
        assert warnings == ["Not saving: another program is holding the saves."]
        store.games.save(a_game("55"))
    assert (listed(store), store.database.has_saved_all) == (["44"], False)
    store.database.flush()
    assert (listed(store), store.database.has_saved_all) == (["44", "55"], True)
    assert len(warnings) == 1


def test_a_file_in_the_way_of_the_folder_is_told_of_and_saving_resumes(reopen, saves, warnings):
    saves.write_text("in the way")
    store = reopen()
    store.games.save(a_game("44"))
    (warning,) = warnings
    assert re.fullmatch(r"Not saving: the saves folder cannot be used \(\w.+\)\.", warning)
    saves.unlink()
    store.database.flush()
    assert listed(reopen()) == ["44"]


def test_saves_are_made_in_a_new_folder_with_an_awkward_name_and_no_links(saves, monkeypatch):
    def refuse(*_paths):
        raise OSError

    monkeypatch.setattr(os, "link", refuse)
    folder = saves / "100% é #1" / "a&b=c"
    Saves(Database(folder, pytest.fail)).games.save(a_game("44"))
    assert listed(Saves(Database(folder, pytest.fail))) == ["44"]
    assert [file.name for file in folder.iterdir()] == [SAVES_FILE]


def test_puzzles_and_attempts_come_back_in_order_and_a_puzzle_only_once(reopen):
    puzzles = [Puzzle(parse_moves("55"), 21), Puzzle(parse_moves("1"), 0)]
    attempts = [Attempt(9, Verdict.FAILED), Attempt(2, Verdict.SOLVED)]
    for attempt in attempts:
        reopen().puzzles.add_own(puzzles)
        reopen().puzzles.add_attempt(attempt)
    assert (reopen().puzzles.own(), reopen().puzzles.attempts()) == (puzzles, attempts)


def test_after_its_own_reset_a_memory_is_still_in_step_with_the_file(reopen):
    store = reopen()
    teach(store, OPEN_THREE_WIN)
    store.learner.forget()
    store.learner.add(learn_from(parse_moves("1212121"), Memory()))
    assert not store.learner.is_outdated


def test_an_outdated_memorys_loss_builds_on_what_the_file_has(reopen):
    store = reopen()
    teach(store, "1212121", "1122443")
    reopen().learner.forget()
    blocked = LostState(parse_moves("121211").key, 5, "121211")
    reopen().learner.add(Learned(parse_moves("1212121"), [blocked]))
    store.learner.add(learn_from(parse_moves("1212131"), Memory()))
    assert reopen().learner.recall().lost_in(parse_moves("1212")) == 6


def test_the_totals_stay_those_of_the_games_whatever_is_done_to_them(reopen, saves):
    random, people = Random(1), [Person.new(name) for name in "ABCD"]
    stores, games = [reopen(person) for person in people], []
    for _ in range(120):
        store, game = random.choice(stores), a_game(DRAW, is_mixed=random.random() < 0.2)
        if games and random.random() < 0.5:
            store, game = random.choice(games)
        elif random.random() < 0.5:
            game = game.facing(random.choice([x for x in people if x != store.people.me()]))
        games.append((store, game))
        store.games.save(moved_on(game, random.choice([DRAW, DRAW[:-1], "1212121", "-"])))
    stores[0].people.remove_me()
    for _ in ("as saved", "as rescued"):
        for store in stores[1:]:
            counted = [x for x in store.games.oldest_first() if x.outcome and x.is_on_record]
            record = store.games.records()[STANDARD]
            assert record.by_level.total() == len(counted) > 0
            assert Counter(outcome for _, outcome in record.by_person.elements()) == Counter(
                game.outcome for game in counted if not game.computer
            )
        execute(saves, "DROP TABLE lessons")
        reopen().database.check()
