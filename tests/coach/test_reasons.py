"""Which reason is given, and the window's own claims. `test_claims` checks the reasons' words."""

from collections import Counter
from itertools import pairwise
from random import Random

import oracle
import pytest
from samples import random_game, unfinished_positions

from game.coach.grades import GradedMove, key_moves_in
from game.coach.reasons.explainer import Explainer
from game.coach.reasons.facts import Idea, Showing
from game.coach.reasons.plans import winning_plan
from game.coach.reasons.steps import Event, steps_of
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.rules.threats import threats_on
from tools.make.puzzles import plausible_game


def graded(solver, moves):
    game = parse_moves(moves)
    turns = zip(game.history(), game.moves, strict=False)
    return [GradedMove(before, column, solver.column_scores(before)) for before, column in turns]


def completes(grid, cell, side):
    rest = ([each for each in line if each != cell] for line in oracle.THROUGH[cell])
    is_empty = not oracle.at(grid, cell)
    return is_empty and any(all(oracle.at(grid, each) == side for each in x) for x in rest)


def safe_columns(grid):
    other = oracle.waiter(grid)
    return oracle.winning_columns(grid, oracle.mover(grid)) or [
        column
        for column in oracle.open_columns(grid)
        if not oracle.winning_columns(oracle.drop(grid, column), other)
    ]


@pytest.mark.parametrize(
    ("moves", "kind", "showing"),
    [
        ("121212", "four", Showing.ONE_MOVE),
        ("12121", "block", Showing.OTHERWISE),
        ("4433", "open-three", Showing.FORCED),
        ("445", "stops-open-three", Showing.OTHERWISE),
        ("552577", "double", Showing.FORCED),
        ("545755734343", "stacked", Showing.FORCED),
        ("5247445455", "chain", Showing.FORCED),
        ("54433355", "set-up", Showing.EXAMPLE),
        ("42444222426556765665", "good-threat", Showing.EXAMPLE),
        ("244442224266666462333", "follow-up", Showing.EXAMPLE),
        ("44645", "faces-open-three", Showing.FORCED),
        ("-", "centre", Showing.ONE_MOVE),
        ("2", "opening", Showing.ONE_MOVE),
    ],
)
def test_a_hint_names_the_idea(solver, moves, kind, showing):
    position = parse_moves(moves)
    why = Explainer(solver).hint(position, solver.column_scores(position))
    assert (why.kind, why.showing) == (kind, showing)


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        ("1212127", "misses-four"),
        ("141427747", "allows-four"),
        ("4433", "allows-open-three"),
        ("12233714", "poison"),
        ("343433444433256555556666612", "waste"),
        ("1147327256334356445551", "misses-stacked"),
        ("1", "misses-centre"),
        ("434", "misses-opening"),
        ("244442224", "none"),
    ],
)
def test_an_error_is_named_by_its_cause(solver, moves, kind):
    game = parse_moves(moves)
    before = game.rewound(game.ply - 1)
    move = GradedMove(before, game.moves[-1], solver.column_scores(before))
    assert Explainer(solver).remark(move).kind == kind


def test_the_threats_marked_are_those_of_a_plain_grid():
    favoured = 0
    for position in unfinished_positions(seed=13, games=60):
        grid = oracle.grid_after(position.moves)

        def waits_on_own_row(column, row, side, grid=grid):
            is_own = row % 2 == "yr".index(side)
            return is_own and row > len(grid[column]) and completes(grid, (column, row), side)

        expected = {
            (
                side,
                (column, row),
                waits_on_own_row(column, row, side)
                and not any(waits_on_own_row(column, below, other) for below in range(row)),
            )
            for side, other in ("yr", "ry")
            for column, row in oracle.THROUGH
            if completes(grid, (column, row), side)
        }
        found = threats_on(position)
        assert {(colour.value[0], cell, good) for colour, cell, good in found} == expected
        favoured += sum(threat.is_favourable for threat in found)
    assert favoured > 50


def is_true(step, before):
    old, new = oracle.grid_after(before.moves), oracle.grid_after(step.position.moves)
    side, other, column = oracle.mover(old), oracle.waiter(old), step.position.moves[-1]
    facing, urgent = oracle.winning_columns(old, other), oracle.winning_columns(new, side)
    holes = step.holes
    are_own = holes and all(completes(new, hole, side) for hole in holes)
    return {
        Event.FOUR: oracle.fours(new, side),
        Event.BOARD_FULL: oracle.discs(new) == 42 and not oracle.fours(new, side),
        Event.BLOCKS: facing == [column],
        Event.BLOCKS_ONE_OF_TWO: column in facing and len(facing) > 1,
        Event.CANNOT_BLOCK: facing and not safe_columns(old),
        Event.NO_SAFE_MOVE: not safe_columns(old) and column in oracle.winning_columns(new, other),
        Event.TWO_THREATS: len(urgent) > 1 and urgent == [hole.column for hole in holes],
        Event.STACKED_THREATS: are_own and len(holes) == 2 and urgent == [holes[1].column],
        Event.THREATENS: are_own and urgent == [holes[0].column],
        Event.WAITING_THREAT: are_own and not urgent and not completes(old, holes[0], side),
        Event.SAME_COLUMN: before.moves[-1:] == (column,),
        Event.SUPPOSE: True,
        Event.QUIET: True,
    }[step.event]


def test_every_step_of_show_me_is_true(hints, remarks):
    seen = Counter()
    for why in (*hints, *remarks[::5]):
        steps = steps_of(why)
        if steps[-1].event is Event.INSTEAD:
            assert steps.pop().position == why.move.after != steps[1].position
        assert (steps[0].position, steps[-1].position) == (why.move.before, why.line)
        for before, step in pairwise(steps):
            assert is_true(step, before.position), step
            grid = oracle.grid_after(step.position.moves)
            assert all(completes(grid, x.cell, x.colour.value[0]) for x in step.threats)
            seen[step.event] += 1
    assert {*seen} >= {*Event} - {Event.START, Event.INSTEAD, Event.CANNOT_BLOCK}


def test_the_move_that_is_praised_for_a_win_did_what_is_said():
    random, seen = Random(13), Counter()
    games = [
        *(random_game(random) for _ in range(300)),
        *(plausible_game(random) for _ in range(80)),
    ]
    for game in filter(lambda each: each.winner, games):
        plan = winning_plan(game)
        turns = [oracle.grid_after(game.moves[:n]) for n in range(plan.start.ply + 1, game.ply, 2)]
        seen[plan.idea] += 1
        if plan.idea is Idea.FOUR:
            assert (turns, bool(safe_columns(oracle.grid_after(game.moves[:-2])))) == ([], True)
            continue
        fours = oracle.winning_columns(turns[-1], game.winner.value[0])
        assert [len(safe_columns(turn)) for turn in turns] == [1] * (len(turns) - 1) + [0]
        if plan.idea in (Idea.OPEN_THREE, Idea.DOUBLE):
            assert (len(turns), len(fours) > 1) == (1, True)
        elif plan.idea is Idea.STACKED:
            assert (len(turns), len(fours)) == (1, 1)
        elif plan.idea is not Idea.CHAIN:
            assert (len(turns), fours) == (1, [])
    assert {*seen} >= {Idea.FOUR, Idea.DOUBLE, Idea.STACKED, Idea.CHAIN, Idea.ZUGZWANG}


@pytest.mark.parametrize(
    ("moves", "colour", "right", "total"),
    [
        ("1414142", Colour.YELLOW, 0, 2),  # Lost from the first move, and then a four missed.
        ("4433552", Colour.YELLOW, 2, 3),
        ("44", Colour.RED, 0, 0),
        ("414147", Colour.RED, 0, 1),  # Lost all along, but a four was left unblocked.
    ],
)
def test_only_decisions_that_mattered_are_counted(solver, moves, colour, right, total):
    own = [move for move in graded(solver, moves) if move.before.mover is colour]
    assert key_moves_in(own) == (right, total)
