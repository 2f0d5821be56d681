"""What an opponent's face and words give away is true, and never the solver's."""

from collections import Counter
from random import Random

import oracle
import pytest
from samples import quiet_positions

from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.players.voice_text import Reaction, reaction_to

AFTER_A_BLOCK = {Reaction.BLOCKED, Reaction.SEES_A_LOSS}
POSITIONS = quiet_positions(8, 100, 14, 30)


def reactions(name, solver):
    equipment, opponent = Equipment(Random(1), pytest.fail), Opponent.named(name)
    equipment.solver = solver
    for before in POSITIONS:
        decision = opponent.player(equipment).decide(before, StopSignal())
        after = before.play(decision.column)
        yield before, after, reaction_to(decision, after, opponent.level)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("easy", set()),
        ("learner", set()),
        ("normal", AFTER_A_BLOCK),
        ("rival:4", AFTER_A_BLOCK),
        ("hard", {*Reaction}),
        ("rival:30", {*Reaction}),
        ("perfect", AFTER_A_BLOCK),
    ],
)
def test_each_reaction_is_true(solver, name, expected):
    seen = Counter()
    for before, after, reaction in reactions(name, solver):
        seen[reaction] += 1
        grid = oracle.grid_after(before.moves)
        if reaction is Reaction.BLOCKED:
            assert after.moves[-1] in oracle.winning_columns(grid, oracle.waiter(grid))
        elif reaction:
            score = -solver.score(after)
            assert score > 0 if reaction is Reaction.SEES_A_WIN else score < 0
    assert {*seen} - {None} == expected


def test_a_win_that_only_the_solver_knows_of_shows_on_no_face(solver):
    for name in ("perfect", "rival:30"):
        deep = [
            felt
            for _, after, felt in reactions(name, solver)
            if 0 < -solver.score(after) < 15 - after.ply // 2
        ]
        assert len(deep) > 4
        assert Reaction.SEES_A_WIN not in deep
