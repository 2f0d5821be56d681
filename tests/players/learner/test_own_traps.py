"""Whole fours, rule 2 at the board, and lessons turned on the teacher."""

from random import Random

import oracle
import pytest
from learners import PLAIN_FOURS, decide, taught
from samples import OPEN_THREE_WIN, mirror, quiet_positions, unfinished_positions

from game.players.hard import Hard
from game.players.learner import lesson_text
from game.players.learner.choosing import Learner
from game.players.learner.grounds import ForesawLoss, SprungTrap
from game.players.learner.learning import learn_from
from game.players.learner.ranks import Rank
from game.players.learner.traps import Trap, kind_of
from game.players.learner.walkthrough import about_the_move, about_the_reply, refutations
from game.players.player import Judgement
from game.rules.notation import parse_moves
from game.rules.position import Position
from game.rules.scores import win_score
from tools.harness.games import play_out


def slants_of_the_fours_on_offer(position):
    grid = oracle.grid_after(position.moves)
    side = oracle.mover(grid)
    wins = (oracle.drop(grid, column) for column in oracle.winning_columns(grid, side))
    ends = ((line[0], line[-1]) for won in wins for line in oracle.fours(won, side))
    return {(first[0] != last[0], first[1] != last[1]) for first, last in ends}


@pytest.mark.parametrize("moves", PLAIN_FOURS)
def test_one_loss_teaches_a_four_wherever_its_gap_is_and_no_other_four(moves):
    memory, (slant,) = taught(moves), slants_of_the_fours_on_offer(parse_moves(moves[:-1]))
    on_offer = {each: slants_of_the_fours_on_offer(each) for each in unfinished_positions(4, 30)}
    assert sum(slant in slants for slants in on_offer.values()) > 15
    for position, slants in on_offer.items():
        assert (memory.lost_in(position) == 1) == (slant in slants), position


@pytest.mark.parametrize("seed", range(4))
def test_knowing_the_plain_fours_it_still_loses_to_its_first_open_three_but_not_its_second(seed):
    memory, position = taught(*PLAIN_FOURS), Position()
    for column in (3, 2, 4):
        position = position.play(column)
        position = position.play(decide(memory, position, seed).column)
    (winning_column,) = position.winning_columns(position.mover)
    learned = learn_from(position.play(winning_column), memory)
    assert kind_of(learned.clearest_lesson) is Trap.OPEN_ROW
    assert decide(memory, "443", seed).column in (1, 4)


def test_it_sees_one_move_beyond_a_trap_that_it_has_learned():
    memory = taught(*PLAIN_FOURS, OPEN_THREE_WIN)
    foreseen = [
        (each, distance)
        for each in quiet_positions(5, 150, 6, 20)
        if (distance := memory.lost_in(each)) and not memory.recognise(each)
    ]
    assert len(foreseen) >= 3
    assert not any(taught(*PLAIN_FOURS).lost_in(each) for each, _ in foreseen)
    for each, distance in foreseen:
        assert oracle.wins_within(oracle.grid_after(each.moves), distance), each


def test_it_springs_an_open_three_only_once_it_has_lost_to_one():
    assert decide(taught(*PLAIN_FOURS), "5566").grounds is None
    decision = decide(taught(OPEN_THREE_WIN), "5566")
    assert (decision.column, decision.grounds.trap) == (3, Trap.OPEN_ROW)
    assert str(decision.grounds.lesson.game) == OPEN_THREE_WIN
    assert decision.remark == "Got you, with an open-ended three in a row!"


def test_every_label_and_remark_is_true_and_it_finishes_each_win_that_it_claims(schooled, solver):
    memory, losses, _ = schooled
    positions = quiet_positions(6, 40, 8, 30) + [
        at for x in losses[::3] for at in x.history()[-9:-1]
    ]
    grounds = []
    for position in positions:
        decision = decide(memory, position)
        grounds.append(type(decision.grounds))
        for column, rating in decision.ratings.items():
            after = position.play(column)
            if rating.judgement is Judgement.KNOWN_LOST:
                assert solver.scores_at_least(after, win_score(after.holes_left, rating.number)), (
                    after
                )
            if rating.judgement is Judgement.WINS:
                sides = Learner(memory, Random(0)), Hard(Random(1), 8)
                end = play_out(*(sides[::-1] if position.ply % 2 else sides), after)
                assert not solver.scores_at_least(
                    after, 1 - win_score(position.holes_left, rating.number)
                )
                assert end.winner is position.mover, position
        if isinstance(decision.grounds, SprungTrap):
            assert decision.ratings[decision.column].judgement is Judgement.WINS
            assert decision.grounds.lesson.game in losses
    assert grounds.count(SprungTrap) > 10
    assert ForesawLoss in grounds


def test_what_it_knows_does_not_depend_on_what_it_was_asked_before(schooled):
    memory, positions = schooled[0], quiet_positions(7, 60, 14, 30)
    positions += [at for game in schooled[1] for at in game.history()[-10:-1]]
    forwards = [memory.recognise(each, 2) for each in positions]
    assert [memory.recognise(mirror(each), 2) for each in positions[::-1]] == forwards[::-1]
    assert forwards != [memory.recognise(each) for each in positions], "the limit was reached"


def test_lessons_of_one_kind_are_one_family_with_a_name_of_its_own(schooled):
    knowledge = schooled[0].knowledge()
    names = [{*map(lesson_text.title, family.lessons)} for family in knowledge.families]
    assert all(len(each) == 1 for each in names)
    assert len(set.union(*names)) == len(names) < len(knowledge.lessons)
    members = [lesson for family in knowledge.families for lesson in family.lessons]
    assert sorted(members, key=lambda x: x.simplicity) == list(knowledge.lessons)


def test_a_walkthrough_refutes_every_reply_and_says_only_what_is_so(schooled, solver):
    memory, said = schooled[0], set()
    for lesson in memory.knowledge().lessons:
        board, found = lesson.example, refutations(lesson, memory)
        grid = oracle.grid_after(board.moves)
        teacher, threats = oracle.waiter(grid), oracle.winning_columns(grid, oracle.waiter(grid))
        assert [each.reply for each in found] == board.legal_columns()
        assert ("no reply is safe" in about_the_move(board)[1]) == bool(found and not threats)
        for each in found:
            after, words = board.play(each.reply), about_the_reply(board, each)[1]
            assert each.line.rewound(after.ply) == after
            assert oracle.fours(oracle.grid_after(each.line.moves), teacher)
            assert each.line.ply < after.ply + 2 * each.distance
            assert solver.scores_at_least(after, win_score(after.holes_left, each.distance))
            is_a_block = words.startswith(("That blocks,", "That blocks one"))
            assert is_a_block == (each.reply in threats), words
            if "makes four in column" in words:
                assert int(words[-2]) - 1 in oracle.winning_columns(
                    oracle.drop(grid, each.reply), teacher
                )
            said.add(words[:15])
    assert len(said) >= 4


def test_a_rank_follows_the_lessons_and_is_announced_once():
    memory = taught(*PLAIN_FOURS[:2])
    promotions = [learn_from(parse_moves(x), memory).promotion for x in (PLAIN_FOURS[2], "4433552")]
    assert (promotions, memory.knowledge().rank) == ([Rank.PUPIL, None], Rank.PUPIL)
    memory.forget()
    assert memory.knowledge().rank is Rank.BEGINNER
    assert [Rank.for_lessons(n).stars for n in (2, 3, 15, 16, 99, 5000)] == [0, 1, 2, 3, 4, 5]
