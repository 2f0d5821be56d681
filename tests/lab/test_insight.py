from collections import Counter
from functools import cache
from random import Random

import oracle
import pytest
from forms import random_game
from learners import decide, taught
from samples import OPEN_THREE_WIN

from game.engine.census import minimax_census
from game.engine.stop import StopSignal
from game.lab.proofs import proof_along
from game.lab.search_tree import Bound, Fate
from game.lab.tracing import summary, tree
from game.players import normal
from game.players.hard import Hard
from game.players.player import Judgement
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position, cells_of

STOP = StopSignal()


def positions(count, seed):
    random = Random(seed)
    return [Position.after(random_game(random)[:-1]) for _ in range(count)]


def plain_value(node, plies_left):
    """Hard's, by plain minimax, in the oracle's units."""
    grid = oracle.grid_after(node.position.moves[:-1])
    value = oracle.column_value(grid, node.position.moves[-1], plies_left + 1)
    return -value if node.maximises else value


def in_oracles_units(value, root):
    if not value.outcome:
        return value.points
    winner_is_yellow = (value.outcome > 0) == (root.mover is Colour.YELLOW)
    discs = 2 * (22 - abs(value.points) // 10_000) - winner_is_yellow
    return value.outcome * (oracle.WIN - discs)


def whole_tree(position, depth, line=()):
    node = tree(position, depth, line, STOP).along(line)[-1]
    yield line, node
    for column in node.children if node.fate is not Fate.REMEMBERED else ():
        yield from whole_tree(position, depth, (*line, column))


@pytest.mark.parametrize(("depth", "count"), [(2, 20), (3, 6), (4, 2), (5, 1)])
def test_every_node_holds_by_plain_minimax_and_they_are_all_that_was_searched(depth, count):
    for position in positions(count, depth):
        visited = 0
        for line, node in whole_tree(position, depth):
            assert node.maximises == (node.position.mover is position.mover)
            grid = oracle.grid_after(node.position.moves)
            if node.fate in (Fate.UNSAFE, Fate.WINS_NEXT):
                assert [*node.children] == oracle.winning_columns(grid, oracle.mover(grid)) != []
            if not (line and node.value):
                continue
            shown, true = (
                in_oracles_units(node.value, position),
                plain_value(node, depth - len(line)),
            )
            holds = {Bound.EXACT: true == shown, Bound.AT_LEAST: true >= shown}
            assert holds.get(node.value.bound, true <= shown), (position, line)
            visited += node.fate is not Fate.FOUR or len(line) == 1
            if node.fate is Fate.COUNTED:
                totals = Counter()
                for each in node.lines:
                    totals[each.owner] += each.value
                assert totals[Colour.YELLOW] == oracle.line_total(grid, "y", "r")
                assert totals[position.mover] - totals[position.mover.other] == shown
            if node.cut_columns:
                way = 1 if node.maximises else -1
                assert way * node.value.points >= way * node.elsewhere.points
                assert node.value.bound is (Bound.AT_LEAST if node.maximises else Bound.AT_MOST)
        assert visited == summary(position, depth, STOP).positions


@pytest.mark.parametrize("depth", [2, 5, 8, 12])
def test_the_choices_are_the_moves_that_hard_plays_and_its_line_ends_on_their_value(depth):
    fates = set()
    for position in positions(15 if depth < 12 else 3, depth):
        found = summary(position, depth, STOP)
        played = {Hard(Random(seed), depth).decide(position, STOP).column for seed in range(30)}
        assert played == {*found.choices}
        nodes = tree(position, depth, found.expected, STOP).along(found.expected)
        assert {node.value for node in nodes if node.value} == {nodes[0].value}
        assert nodes[-1].position.is_over or len(found.expected) == depth
        if nodes[0].value.outcome:
            assert (nodes[-1].position.winner is position.mover) == (nodes[0].value.outcome > 0)
            assert nodes[-1].position.winner
        fates |= {node.fate for node in nodes}
    assert Fate.CUT not in fates


def test_the_line_that_hard_expects_can_always_be_opened_to_its_end():
    for position in positions(150, 9):
        line = summary(position, 6, STOP).expected
        last = tree(position, 6, line, STOP).along(line)[-1]
        assert last.position.is_over or (last.fate, len(line)) == (Fate.COUNTED, 6)


@cache
def plain_count(grid, depth):
    return sum(
        1 + (depth > 1 and not oracle.makes_four(grid, column, oracle.mover(grid))
             and plain_count(oracle.drop(grid, column), depth - 1))
        for column in oracle.open_columns(grid)
    )  # fmt: skip


def test_the_count_for_plain_minimax_is_exact_or_says_that_it_is_not():
    for position in positions(12, 1):
        assert minimax_census(position, 5) == (
            plain_count(oracle.grid_after(position.moves), 5),
            True,
        )
    # How many games there are of each length.
    by_length = [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572]
    assert minimax_census(Position(), 8) == (sum(by_length[:8]), True)
    about = minimax_census(Position(), 9)
    assert about.positions == pytest.approx(sum(by_length), rel=0.01)
    assert not minimax_census(Position(), 10).is_exact


def test_normals_lines_and_extras_add_up_to_the_number_that_it_plays_by():
    for position in positions(60, 2):
        grid, numbers = oracle.grid_after(position.moves), normal.influence_map(position)
        for column in position.legal_columns():
            cell = position.landing(column)
            lines, extras = normal.lines_behind(position, cell), normal.extras(position, cell)
            total = sum(each.value for each in lines) + sum(extras)
            assert numbers[column] == (normal.WIN if normal.WIN in extras else total)
            for line in lines:
                held = "".join(oracle.at(grid, each) for each in cells_of(line.cells))
                assert (held, bool(line.cells & cell)) == (line.owner.value[0] * line.discs, True)


def check_proof(position, replies, memory, most):
    """Every reply is there, and each answer is nearer the four than the last."""
    step = proof_along(position, replies, memory)[-1]
    grid = oracle.grid_after(step.board.moves)
    if replies:
        assert sorted(step.lost) == oracle.open_columns(grid) != []
        assert not oracle.winning_columns(grid, oracle.mover(grid))
    for column, win in step.lost.items():
        state = oracle.drop(grid, column)
        assert win.distance <= most
        assert (win.distance == 1) == oracle.makes_four(state, win.column, oracle.mover(state))
        if win.distance > 1 and (len(replies) < 2 or column == min(step.lost)):
            check_proof(position, (*replies, column), memory, win.distance - 1)
    return step


def test_the_learners_proofs_hold_reply_by_reply_and_cover_what_it_avoids(schooled):
    memory, losses, _states = schooled
    deepest = 0
    for game in losses[::9]:
        for position in game.history()[-9:-1:2]:
            step = check_proof(position, (), memory, 21)
            decision = decide(memory, position)
            ratings, own = decision.ratings.items(), decision.ratings[decision.column].judgement
            wins = own in (Judgement.WINS, Judgement.WINS_NOW)
            assert (step.own_win and step.own_win.column) == (decision.column if wins else None)
            assert {c for c, x in ratings if x.judgement is Judgement.KNOWN_LOST} <= {*step.lost}
            deepest = max(deepest, 0, *(win.distance for win in step.lost.values()))
    assert deepest > 3


def test_a_learner_proves_only_what_it_has_learned():
    position = parse_moves("443")
    assert proof_along(position, (), taught())[0].lost == {}
    assert sorted(proof_along(position, (), taught(OPEN_THREE_WIN))[0].lost) == [0, 2, 3, 5, 6]
