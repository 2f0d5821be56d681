from random import Random

import oracle
import pytest
from samples import OPEN_THREE_WIN, mirror, unfinished_positions
from teachers import TEACHERS

from game.engine.stop import StopSignal
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.learner.naming import describe
from game.players.series import play_out
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.scores import win_score


def decide(memory, moves):
    return Learner(memory).decide(parse_moves(moves), StopSignal())


def taught(*games):
    memory = Memory()
    for moves in games:
        learn_from(parse_moves(moves), memory)
    return memory


@pytest.fixture(scope="module")
def schooled():
    """A memory after 120 games with either colour, its losses, and all the states it stored."""
    random, memory, losses, states = Random(1), Memory(), [], []
    teachers = [TEACHERS[name](random) for name in ("Heuristic", "Depth 4", "Casual")]
    for number in range(120):
        players = teachers[number % 3], Learner(memory)
        game = play_out(*(players[::-1] if number % 2 else players))
        if game.winner is Colour.moving_after(number):
            learned = learn_from(game, memory)
            assert learned.states, "every loss teaches at least one state"
            losses.append(game)
            states += learned.states
    return memory, losses, states


def test_it_starts_naive_and_does_not_even_block():
    assert decide(Memory(), "14171").column == 3
    assert decide(Memory(), "171717").column == 0


def test_rule_one_a_state_with_a_winning_move_is_lost():
    learned = learn_from(parse_moves("1212121"), Memory())
    assert [(state.moves, state.distance) for state in learned.states] == [("121212", 1)]


def test_rule_two_a_move_after_which_every_reply_is_known_lost():
    learned = learn_from(parse_moves(OPEN_THREE_WIN), Memory())
    assert [(state.moves, state.distance) for state in learned.states] == [
        ("443355", 1),
        ("4433", 2),
    ]
    assert [describe(lesson) for lesson in learned.lessons] == [
        "four in a row, finished at one end",
        "an open-ended three in a row",
    ]
    assert learned.lessons[1].shape == ((-2, 0), (-1, 0))


def test_rule_two_does_not_hold_while_one_reply_escapes():
    assert taught("1122334").lost_in(parse_moves("1122")) is None


def test_a_lesson_is_recognised_elsewhere_and_explained():
    assert taught(OPEN_THREE_WIN).lost_in(parse_moves("3131")) is None
    assert taught(OPEN_THREE_WIN).lost_in(parse_moves("5566")) == 2
    decision = decide(taught("1212121"), "74767")
    assert decision.column == 6
    assert (
        decision.remark
        == "I chose column 7, because I have lost to four stacked in a column before."
    )
    assert {c for c, thought in decision.thoughts.items() if thought.headline == "lost"} == {
        *range(6)
    }


def test_every_claim_is_true_by_independent_search(schooled, solver):
    memory, losses, states = schooled
    claims = {parse_moves(state.moves): state.distance for state in states}
    others = unfinished_positions(1, 40) + [p for game in losses for p in game.history()[:-1]]
    claims |= {position: d for position in others if (d := memory.lost_in(position))}
    assert sum(distance >= 3 for distance in claims.values()) > 30
    for position, distance in claims.items():
        assert solver.scores_at_least(position, win_score(position.ply, distance)), position
        if distance <= 3:
            assert oracle.wins_within(oracle.grid_after(position.moves), distance), position


def test_it_never_enters_a_known_lost_state_while_it_has_another_move(schooled):
    memory, avoided = schooled[0], 0
    for position in unfinished_positions(2, 40):
        lost = {c for c in position.legal_columns() if memory.lost_in(position.play(c))}
        if lost and lost != set(position.legal_columns()):
            assert Learner(memory).decide(position, StopSignal()).column not in lost
            avoided += 1
    assert avoided > 100


def test_knowledge_is_the_same_in_the_mirror(schooled):
    memory, losses, _ = schooled
    for position in (position for game in losses for position in game.history()):
        assert memory.lost_in(position) == memory.lost_in(mirror(position))


def test_a_lesson_from_yellow_holds_for_red():
    assert taught(OPEN_THREE_WIN).lost_in(parse_moves("74433")) == 2


def test_a_reset_gives_the_first_game_again():
    def game_against(memory):
        return play_out(TEACHERS["Heuristic"](Random(1)), Learner(memory))

    memory = Memory()
    first = game_against(memory)
    learn_from(first, memory)
    assert game_against(memory) != first
    memory.forget()
    assert game_against(memory) == first


def test_an_unfinished_game_teaches_nothing():
    with pytest.raises(ValueError, match="somebody won"):
        learn_from(Position(), Memory())
