from collections import Counter
from itertools import islice
from random import Random

import oracle
import pytest
from learners import decide, taught
from samples import OPEN_THREE_WIN, quiet_positions, unfinished_positions

from game.engine.imitation import Choices, Examples
from game.engine.traits import TRAITS, Kind, Trait
from game.players.hard import Hard
from game.players.learner.choosing import Learner
from game.players.learner.habits import MoveKind, Shift
from game.players.learner.learning import learn_from
from game.players.learner.style import LOSSES_IMITATED, NAIVE, Style
from game.rules.position import Colour, Position
from game.rules.size import OFFERED, Size
from tools.harness.games import play_out

# What a teacher with each habit would play, on the plain grid.
HABITS = {
    MoveKind.EDGE: lambda position, column: column in (0, 6),
    MoveKind.ANSWER_ON_TOP: lambda position, column: column in position.moves[-1:],
    MoveKind.STACK: lambda position, column: (
        (grid := oracle.grid_after(position.moves))[column][-1:] == oracle.mover(grid)
    ),
}


def games_won_with(habit, seed=1):
    """By yellow, against a red that plays at random."""
    random = Random(seed)
    while True:
        position = Position()
        while not position.is_over:
            legal = position.legal_columns()
            wanted = position.winning_columns(position.mover) or [
                column for column in legal if HABITS[habit](position, column)
            ]
            position = position.play(random.choice((position.ply % 2 == 0 and wanted) or legal))
        if position.winner is Colour.YELLOW:
            yield position


@pytest.mark.parametrize("size", [Size(4, 5), *OFFERED], ids=str)
def test_traits_are_what_the_plain_grid_shows(size):
    # On 8x7, the hole that is left on top of this tower is next to the sign bit.
    tower = Position.after([size.width - 1] * (size.height - 1), size)
    positions = [*unfinished_positions(8, 4, size), tower]
    choices, seen = Choices.in_positions(positions), Counter()
    for position, rows, is_legal in zip(positions, *choices, strict=True):
        grid = oracle.grid_of(position)
        assert [c for c, legal in enumerate(is_legal) if legal] == oracle.open_columns(grid)
        for column in oracle.open_columns(grid):
            found, row = dict(zip(TRAITS, rows[column], strict=True)), len(grid[column])
            mirrored = size.width - 1 - column
            is_own_row = size.height % 2 == 0 and row % 2 == position.ply % 2
            assert found[Trait(Kind.ON_A_GOOD_ROW)] == is_own_row
            assert found[Trait(Kind.IN_THE_CENTRE)] == (abs(column - mirrored) <= 1)
            assert found[Trait(Kind.AT_THE_EDGE)] == (0 in (column, mirrored))
            for is_own, side in ((True, oracle.mover(grid)), (False, oracle.waiter(grid))):
                expected = {
                    Kind.EMPTY_LINE: open_lines(grid, (column, row), side, 0),
                    Kind.LINE_OF_ONE: open_lines(grid, (column, row), side, 1),
                    Kind.LINE_OF_TWO: open_lines(grid, (column, row), side, 2),
                    Kind.EMPTY_LINE_ABOVE: open_lines(grid, (column, row + 1), side, 0),
                    Kind.LINE_OF_TWO_ABOVE: open_lines(grid, (column, row + 1), side, 2),
                    Kind.UNDER_A_THREAT: open_lines(grid, (column, row + 1), side, 3) > 0,
                }
                if not oracle.winning_columns(grid, side) and not expected[Kind.UNDER_A_THREAT]:
                    after = oracle.drop(grid, column, side)
                    expected[Kind.FORCING_THREAT] = bool(oracle.winning_columns(after, side))
                assert {kind: found[Trait(kind, is_own)] for kind in expected} == expected
                seen.update(kind for kind, value in expected.items() if value)
    assert len(seen) == 7


def open_lines(grid, cell, side, discs):
    sideways = (line for line in oracle.lines_through(grid, cell) if line[0][0] != line[1][0])
    held = ("".join(oracle.at(grid, each) for each in line) for line in sideways)
    return sum(each == side * discs for each in held)


def test_the_fit_finds_the_weights_behind_a_teachers_moves():
    random, positions = Random(1), quiet_positions(9, 150, 2, 16) * 12
    edge, on_top = (TRAITS.index(Trait(x)) for x in (Kind.AT_THE_EDGE, Kind.ON_THE_LAST_DISC))
    truth = [{edge: -1.0, on_top: 2.0}.get(index, 0.0) for index in range(len(TRAITS))]
    odds = Choices.in_positions(positions).odds(truth).tolist()
    examples = Examples.of(positions, [random.choices(range(len(row)), row)[0] for row in odds])
    nothing = (0.0,) * len(TRAITS)
    pulls = tuple(0.1 if weight else 1000 for weight in truth)
    assert examples.fit(nothing, pulls, nothing) == pytest.approx(truth, abs=0.25)
    wild = examples.fit(nothing, pulls, (5.0,) * len(TRAITS))
    assert wild == pytest.approx(examples.fit(nothing, pulls, nothing), abs=0.002)


def test_the_weights_follow_from_the_latest_losses_alone():
    games, style = list(islice(games_won_with(MoveKind.EDGE), LOSSES_IMITATED + 5)), Style()
    for game in games:
        before = style.weights
        style.add(game)
    assert style.weights == pytest.approx(Style(games[-LOSSES_IMITATED:]).weights, abs=0.002)
    assert before == pytest.approx(Style(games).earlier_weights, abs=0.002)
    assert before != style.weights != NAIVE
    style.add(games[-1])
    assert style.earlier_weights == pytest.approx(before, abs=0.002), "a repeat counts once"


@pytest.mark.parametrize("habit", HABITS)
def test_it_picks_up_the_winners_habit_and_memory_names_it(habit):
    def share(memory):
        chosen = [(each, decide(memory, each).column) for each in quiet_positions(10, 60, 4, 9)]
        return sum(HABITS[habit](*each) for each in chosen) / len(chosen)

    memory = taught(OPEN_THREE_WIN, *islice(games_won_with(habit), 15))
    assert share(memory) > share(taught()) + 0.2
    habits = memory.knowledge().habits
    assert (habit, True) in [(each.move, each.is_sought) for each in habits]
    assert [x.strength for x in habits] == sorted((x.strength for x in habits), reverse=True)


def test_memory_says_which_habits_the_last_loss_changed():
    def edge_habit():
        return next(each for each in memory.knowledge().habits if each.move is MoveKind.EDGE)

    memory, at_the_edge = taught(OPEN_THREE_WIN), games_won_with(MoveKind.EDGE)
    assert {each.shift for each in memory.knowledge().habits} == {Shift.NEW}
    for game in islice(at_the_edge, 3):
        learn_from(game, memory)
    before = edge_habit()
    learn_from(next(at_the_edge), memory)
    after = edge_habit()
    assert (after.is_sought, after.shift) == (True, Shift.STRONGER)
    assert after.strength > before.strength
    learn_from(Position.after((3, 0, 3, 0, 2, 6, 2, 6, 4, 3, 5)), memory)
    assert edge_habit().shift is Shift.WEAKER


def test_a_reset_leaves_no_style(schooled):
    memory = taught(*schooled[1][:5])
    assert memory.knowledge().habits
    memory.forget()
    assert (memory.style.weights, memory.knowledge().habits) == (NAIVE, ())
    assert {decide(memory, "-", seed).column for seed in range(20)} == {3}


def test_it_varies_its_openings(schooled):
    assert len({decide(schooled[0], "4", seed).column for seed in range(40)}) >= 3


def test_it_steers_off_the_games_that_it_has_lost():
    random, memory, losses = Random(1), taught(), []
    while len(losses) < 8:
        game = play_out(Hard(Random(1), 8), Learner(memory, random=random))
        if game.winner is Colour.YELLOW:
            losses.append(game.moves)
            learn_from(game, memory)
    assert len({moves[:20] for moves in losses}) >= 7
