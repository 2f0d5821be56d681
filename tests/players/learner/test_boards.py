"""One Learner on boards of many sizes."""

from dataclasses import replace
from random import Random

import oracle
import pytest
from learners import decide, taught
from samples import OPEN_THREE_WIN, mirror, quiet_positions, unfinished_positions
from stored import WHEN, execute, teach

from game.database.people import FIRST
from game.play.game import Game
from game.play.seats import Seats
from game.players.learner import lesson_text
from game.players.learner.learning import Learned, learn_from
from game.players.learner.memory import Memory
from game.players.learner.store import Source
from game.players.roster import LEARNER, Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour, Outcome, Position
from game.rules.size import LARGEST, OFFERED, SIZES, STANDARD, Size
from tools.check import learner as claims

SMALL = Size(6, 5)


def on(size, moves):
    return Position.after((int(digit) - 1 for digit in moves), size)


@pytest.fixture(scope="module")
def travelled():
    """A memory after losses on each of the window's boards, and what each taught."""
    memory = taught(OPEN_THREE_WIN)
    return memory, claims.teach(memory, OFFERED, 60, Random(1))


@pytest.mark.parametrize("size", OFFERED, ids=str)
def test_no_claim_is_false_on_any_of_the_windows_boards(travelled, size, solver):
    found = claims.check(*travelled, size, 60, solver, Random(2))
    assert found.faults == []
    assert min(found.claims[kind] for kind in claims.KINDS) > 0


def test_the_check_catches_a_lesson_that_is_proved_on_another_board(travelled, solver, monkeypatch):
    def on_the_largest(memory, position, *effort):
        return not position.is_over and recognise(memory, replace(position, size=LARGEST), *effort)

    recognise = Memory.recognise
    monkeypatch.setattr(Memory, "recognise", on_the_largest)
    assert claims.check(*travelled, Size(5, 4), 120, solver, Random(2)).faults


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_on_every_size_it_knows_each_four_and_only_true_traps_in_the_mirror_too(travelled, size):
    memory, distances = travelled[0], set()
    for position in [
        on(size, "3344"),
        *unfinished_positions(3, 1, size),
        *quiet_positions(3, 8, 8, 12, size),
    ]:
        grid, proof = oracle.grid_of(position), memory.prove(position)
        distance = proof.distance if proof else None
        assert (distance == 1) == oracle.wins_within(grid, 1), position
        assert memory.recognise(position) == memory.recognise(mirror(position))
        if distance in (2, 3):
            assert oracle.cannot_escape(oracle.drop(grid, proof.first_column), distance - 1)
        distances.add(distance)
        assert decide(memory, position).column in oracle.open_columns(grid)
    assert distances > {None, 1} or size.width < 6


def test_a_lost_state_belongs_to_its_own_board():
    memory = taught(OPEN_THREE_WIN)
    narrow = on(Size(7, 4), "4433")
    assert narrow.key == parse_moves("4433").key
    assert (memory.has_lost_from(parse_moves("4433")), memory.has_lost_from(narrow)) == (
        True,
        False,
    )
    assert memory.knowledge().states == {STANDARD: 2}


def test_a_lesson_carries_over_only_where_it_is_proved():
    memory = taught(OPEN_THREE_WIN)
    assert memory.lost_in(on(LARGEST, "7766")) == memory.lost_in(on(Size(5, 4), "2233")) == 2
    # The same shape, but a row of four has no room for both of its ends.
    assert memory.lost_in(on(Size(4, 4), "2233")) is None


def test_it_says_where_it_learned_a_lesson_only_on_another_board():
    memory = taught(on(SMALL, OPEN_THREE_WIN))
    sprung = "Got you, with an open-ended three in a row!"
    assert decide(memory, on(SMALL, "4433")).remark == sprung
    assert decide(memory, on(LARGEST, "7766")).remark == f"{sprung} I learned this on 6x5."
    blocks = taught(on(SMALL, "1212121"))
    assert decide(blocks, on(LARGEST, "84858")).remark.endswith("before. I learned this on 6x5.")
    assert decide(blocks, on(SMALL, "63646")).remark.endswith("before.")
    trap = memory.knowledge().lessons[-1]
    assert lesson_text.listing(trap, SMALL).endswith("(move 5 of 4433552)")
    assert lesson_text.listing(trap, STANDARD).endswith("(move 5 of 4433552 on 6x5)")


def test_a_trap_that_it_sees_coming_is_put_down_to_its_board_too():
    memory = taught(*(on(SMALL, moves) for moves in ("1212121", "12233434464", OPEN_THREE_WIN)))
    remark = decide(memory, "6334545675").remark
    assert remark.endswith("forced me into a trap that I know. I learned this on 6x5.")


def test_the_news_of_a_loss_counts_that_boards_states():
    memory = taught(OPEN_THREE_WIN, "1212121")
    learned = learn_from(on(LARGEST, "7766554"), memory)
    assert "2 lost states on 8x7 (+2)" in lesson_text.growth(memory.knowledge(), learned)
    assert lesson_text.news(learned)[1].endswith("It learned this on 7x6.")


@pytest.mark.parametrize(("size", "middle"), [(Size(4, 4), 1), (SMALL, 2), (LARGEST, 3)])
def test_a_naive_learner_likes_both_middle_columns_alike(size, middle):
    decision = decide(Memory(), Position(size=size))
    shares = [decision.ratings[column].number for column in range(size.width)]
    assert (decision.column, shares) == (middle, shares[::-1])


def test_the_same_moves_on_two_boards_are_kept_apart_in_the_saves(reopen, warnings):
    store, games = reopen(), [on(size, OPEN_THREE_WIN) for size in (SMALL, Size(6, 6), LARGEST)]
    memory = store.learner.recall()
    for game in games:
        store.learner.add(learn_from(game, memory))
    recalled = reopen().learner.recall()
    assert (recalled.knowledge(), recalled.style.losses) == (memory.knowledge(), games)
    assert [len(store.learner.states(size)) for size in OFFERED] == [0, 2, 0, 2]
    assert (store.learner.is_outdated, warnings) == (False, [])


def test_a_key_of_64_bits_is_saved_and_merged(reopen, warnings):
    position = on(LARGEST, "11111118888888")
    assert position.key.bit_length() == 64
    for distance in (5, 3, 4):
        reopen().learner.add(Learned(position, [Memory().add_state(position, distance)]))
    assert [(x.key, x.distance) for x in reopen().learner.states(LARGEST)] == [(position.key, 3)]
    assert (reopen().learner.recall().recognise(position), warnings) == (3, [])


def test_a_game_that_waits_to_be_studied_is_studied_on_its_own_board(reopen, saves):
    store, seats = reopen(), Seats.with_first_as(Colour.YELLOW, FIRST, Opponent(LEARNER))
    store.games.save(Game(on(SMALL, OPEN_THREE_WIN), seats, Colour.YELLOW, WHEN))
    execute(saves, "UPDATE games SET is_lesson_due = 1")
    store.learner.add(learn_from(parse_moves(OPEN_THREE_WIN), Memory()))
    assert reopen().learner.recall().knowledge().states == {STANDARD: 2, SMALL: 2}
    assert execute(saves, "SELECT is_lesson_due FROM games") == [(0,)]
    assert store.learner.source_of(on(SMALL, OPEN_THREE_WIN)) == Source(started=WHEN)
    assert store.learner.source_of(parse_moves(OPEN_THREE_WIN)) == Source()
    assert (store.learner.results(SMALL), store.learner.results(STANDARD)) == ([Outcome.LOST], [])


def test_a_row_for_no_known_board_is_skipped_and_told_of(reopen, saves, warnings):
    teach(reopen(), OPEN_THREE_WIN)
    for table in ("lost_states", "lessons"):
        execute(saves, f"UPDATE {table} SET board = '9x9' WHERE distance = 2")
    knowledge = reopen().learner.recall().knowledge()
    assert (knowledge.state_count, len(knowledge.lessons), len(warnings)) == (1, 1, 2)
