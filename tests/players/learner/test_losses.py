"""The losses that the Learner's style follows from."""

import pytest
from learners import taught
from samples import OPEN_THREE_WIN
from stored import WHEN, a_game, execute, teach, write_version

from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.learner.store import Source
from game.players.learner.style import NAIVE
from game.rules.notation import parse_moves


def losses(store):
    return [str(game) for game in store.learner.recall().style.losses]


def test_a_style_is_the_same_after_a_restart_and_gone_after_a_reset(reopen):
    games = OPEN_THREE_WIN, "1212121", "5566443", "1212121"
    memory = teach(reopen(), *games)
    assert losses(reopen()) == [OPEN_THREE_WIN, "5566443", "1212121"]
    assert reopen().learner.recall().style.weights == pytest.approx(memory.style.weights, abs=0.002)
    assert losses(reopen("Ana")) == []
    reopen().learner.forget()
    assert reopen().learner.recall().style.weights == NAIVE


def test_two_copies_merge_their_styles(reopen):
    for moves in (OPEN_THREE_WIN, "1212121"):
        reopen().learner.add(learn_from(parse_moves(moves), Memory()))
    both = taught(OPEN_THREE_WIN, "1212121").style.weights
    assert reopen().learner.recall().style.weights == both


def test_a_version_1_learner_gains_a_style_from_its_losses_since_the_last_reset(reopen, saves):
    write_version(saves, 1)
    for number, moves, result, opponent, colour in (
        (-1, "7676767", "yellow", "learner", "yellow"),  # Before the reset.
        (5, "12121272", "red", "learner", "red"),
        (6, "3434343", "yellow", "learner", "red"),
        (7, "2323232", "yellow", "easy", "yellow"),
    ):
        row = (
            f"{number}, 'x{number}', '{moves}', '', '{result}', '{opponent}', '{colour}', '{WHEN}'"
        )
        execute(saves, f"INSERT INTO games VALUES ({row}, 0, 0, 0, 0, 0)")
    execute(saves, "INSERT INTO learner_resets VALUES (0)")
    execute(saves, "INSERT INTO lessons VALUES ('[[0, -3], [0, -2], [0, -1]]', 1, '1212121', 7)")
    assert losses(reopen()) == ["1212121", OPEN_THREE_WIN, "12121272"]
    knowledge = reopen().learner.recall().knowledge()
    assert (len(knowledge.lessons), knowledge.state_count) == (3, 2)
    assert knowledge.habits


def test_a_loss_that_makes_no_sense_is_skipped_and_told_of(reopen, saves, warnings):
    teach(reopen(), OPEN_THREE_WIN)
    execute(saves, "INSERT INTO losses (moves) VALUES ('44'), ('9'), (x'ff')")
    assert losses(reopen()) == [OPEN_THREE_WIN]
    assert warnings[0].startswith("3 of the Learner's losses cannot be read.")


def test_a_loss_is_put_down_to_the_player_only_if_they_won_it_since_the_reset(reopen):
    store, loss = reopen(), parse_moves(OPEN_THREE_WIN)
    store.games.save(a_game(OPEN_THREE_WIN, "learner"))
    store.learner.forget()
    store.games.save(a_game(OPEN_THREE_WIN, "normal"))
    teach(store, OPEN_THREE_WIN)
    assert store.learner.source_of(loss) == Source()
    store.games.save(a_game(OPEN_THREE_WIN, "learner"))
    assert store.learner.source_of(loss) == Source(started=WHEN)
