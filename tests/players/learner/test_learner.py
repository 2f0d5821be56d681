from dataclasses import replace
from random import Random

import oracle
import pytest
from learners import decide, taught
from samples import OPEN_THREE_WIN, mirror, unfinished_positions

from game.engine.stop import StopSignal
from game.players.learner.choosing import Learner
from game.players.learner.grounds import AvoidedLoss, EveryMoveLost
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.learner.traps import trap_of
from game.players.player import Judgement, Rating
from game.players.thinking_text import labels
from game.rules.notation import parse_moves
from game.rules.position import Position, cells_of
from game.rules.scores import win_score
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS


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
    assert [trap_of(lesson).title for lesson in learned.lessons] == [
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
    assert {c for c, thought in labels(decision.ratings).items() if thought.headline == "lost"} == {
        *range(6)
    }


def test_every_claim_is_true_by_independent_search(schooled, solver):
    memory, losses, states = schooled
    claims = {parse_moves(state.moves): state.distance for state in states}
    others = unfinished_positions(1, 10) + [
        p for game in losses[::3] for p in game.history()[-11:-1]
    ]
    claims |= {position: d for position in others if (d := memory.lost_in(position))}
    assert sum(distance >= 3 for distance in claims.values()) > 30
    for position, distance in claims.items():
        assert solver.scores_at_least(position, win_score(position.holes_left, distance)), position
        if distance <= 3:
            assert oracle.wins_within(oracle.grid_after(position.moves), distance), position


def test_it_never_enters_a_known_lost_state_while_it_has_another_move(schooled):
    memory, avoided = schooled[0], 0
    for position in unfinished_positions(2, 12):
        lost = {c for c in position.legal_columns() if memory.lost_in(position.play(c))}
        if lost and lost != set(position.legal_columns()):
            assert Learner(memory, Random(0)).decide(position, StopSignal()).column not in lost
            avoided += 1
    assert avoided > 30


def test_knowledge_is_the_same_in_the_mirror(schooled):
    memory, losses, _ = schooled
    for position in (position for game in losses[::4] for position in game.history()):
        assert memory.lost_in(position) == memory.lost_in(mirror(position))


def test_a_lesson_from_yellow_holds_for_red():
    assert taught(OPEN_THREE_WIN).lost_in(parse_moves("74433")) == 2


def test_a_reset_gives_the_first_game_again():
    def game_against(memory):
        return play_out(TEACHERS["Heuristic"](Random(1)), Learner(memory, Random(0)))

    memory = Memory()
    first = game_against(memory)
    learn_from(first, memory)
    assert game_against(memory) != first
    memory.forget()
    assert game_against(memory) == first


def test_an_unfinished_game_teaches_nothing():
    with pytest.raises(ValueError, match="somebody won"):
        learn_from(Position(), Memory())


def knowing(moves, distances):
    """A memory of nothing but how soon each of these columns loses."""
    position = parse_moves(moves)
    memory = Memory()
    for column, distance in distances.items():
        memory.add_state(position.play(column), distance)
    return memory


def test_when_every_move_is_lost_it_takes_the_slowest_loss():
    distances = dict(enumerate([2, 5, 3, 4, 1, 2, 3]))
    decision = decide(knowing("12", distances), "12")
    assert (decision.column, decision.grounds) == (1, EveryMoveLost())
    assert decision.ratings == {c: Rating(Judgement.KNOWN_LOST, d) for c, d in distances.items()}


def test_with_no_lesson_it_says_which_very_position_it_kept_out_of():
    decision = decide(knowing("12", {3: 4, 2: 4}), "12")
    assert (decision.column, decision.grounds) == (4, AvoidedLoss(4, avoided=3, lesson=None))
    liked = {c: x.number for c, x in decision.ratings.items() if x.judgement is Judgement.LIKING}
    assert (set(liked), max(liked, key=liked.get)) == ({0, 1, 4, 5, 6}, 4)
    assert sum(liked.values()) == pytest.approx(100, abs=2)
    untroubled = decide(knowing("12", {0: 4}), "12")
    assert (untroubled.column, untroubled.grounds, untroubled.remark) == (3, None, "")


def test_of_two_wins_it_takes_the_one_nearer_the_centre():
    decision = decide(Memory(), "223344")
    assert decision.column == 4
    assert decision.ratings[0] == decision.ratings[4] == Rating(Judgement.WINS_NOW)


def test_a_state_is_news_only_if_it_is_lost_sooner_than_was_known():
    memory, position = Memory(), parse_moves("4433")
    news = [memory.add_state(position, distance) is not None for distance in (3, 3, 4, 2)]
    assert (news, memory.lost_in(position)) == ([True, False, False, True], 2)


def test_a_known_shape_can_go_deeper_but_keeps_its_first_example():
    memory = taught(OPEN_THREE_WIN)
    known = memory.knowledge().lessons[1]
    other = replace(known, game=parse_moves("5566443"))
    assert memory.add_lesson(other) is None
    deeper = memory.add_lesson(replace(other, distance=3))
    assert deeper == memory.knowledge().lessons[1] == replace(known, distance=3)


def test_the_lesson_to_show_is_the_new_trap_or_else_the_one_it_fell_for_again():
    memory = Memory()
    four, first, again = (
        learn_from(parse_moves(moves), memory) for moves in ("1212121", OPEN_THREE_WIN, "5566443")
    )
    assert (four.clearest_lesson.distance, first.clearest_lesson.distance) == (1, 2)
    assert (again.lessons, again.clearest_lesson) == ([], first.clearest_lesson)


def test_every_lessons_discs_are_the_teachers_on_its_example(schooled):
    lessons = schooled[0].knowledge().lessons
    assert [x.distance for x in lessons] == sorted(x.distance for x in lessons)
    for lesson in lessons:
        grid, (column, row) = oracle.grid_after(lesson.example.moves), lesson.example.last_cell
        cells = set(cells_of(lesson.example_discs()))
        assert all(oracle.at(grid, cell) == oracle.waiter(grid) for cell in cells)
        assert cells in [
            {(column + way * across, row + up) for across, up in lesson.shape} for way in (1, -1)
        ]


def test_a_loss_that_rests_on_bare_states_teaches_a_state_but_no_trap():
    memory = knowing("12121", {0: 5})
    learned = learn_from(parse_moves("1212131"), memory)
    assert [(x.moves, x.distance) for x in learned.states] == [("121213", 1), ("1212", 6)]
    assert [lesson.distance for lesson in learned.lessons] == [1]


def test_the_lesson_behind_a_lost_state_has_its_shape_on_the_board(schooled):
    memory, checked = schooled[0], 0
    for position in unfinished_positions(3, 60):
        if proof := memory.prove(position):
            lesson, grid = memory.lesson_behind(position), oracle.grid_after(position.moves)
            column, row = proof.first_column, len(grid[proof.first_column])
            own = {x for x in oracle.THROUGH if oracle.at(grid, x) == oracle.mover(grid)}
            ways = ({(column + way * x, row + up) for x, up in lesson.shape} for way in (1, -1))
            assert lesson.distance >= proof.distance
            assert proof.distance == 1 or any(cells <= own for cells in ways), position
            checked += proof.distance > 1
    assert checked > 10


def test_it_names_a_trap_only_if_that_kind_is_on_this_board():
    memory = taught("444434245", "44443554342123336")
    # Red has closed the bottom row, so here the shape makes another kind of fork.
    remarks = {decide(memory, "444453333", seed).remark for seed in range(30)}
    assert any("a shape that once beat me" in remark for remark in remarks)
    assert not any("open-ended" in remark for remark in remarks)
    assert any("open-ended" in decide(memory, "445", seed).remark for seed in range(30))
