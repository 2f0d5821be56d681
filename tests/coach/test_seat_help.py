"""What a seat's help says is true on the plain grid."""

from functools import cache
from random import Random

import oracle
import pytest

from game import languages
from game.coach import take_back
from game.coach.seat_help import Remark, SeatHelp, advice_at
from game.play.fairness import Step, Steps
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position, cells_of
from game.rules.threats import safe_columns
from game.text.catalogue import _
from tools.bench import fair


def long_game(random):
    """Its players seldom win or slip, so that boards fill up."""
    position = Position()
    while not position.is_over:
        going_on = [c for c in safe_columns(position) if not position.play(c).winner]
        is_careful = going_on and random.random() < 0.95
        position = position.play(
            random.choice(going_on if is_careful else position.legal_columns())
        )
    return position


@pytest.fixture(scope="module")
def games():
    random = Random(1)
    return [long_game(random) for _ in range(50)]


def gives_four(grid, column):
    after = oracle.drop(grid, column)
    has_won = oracle.makes_four(grid, column, oracle.mover(grid))
    return not has_won and bool(oracle.winning_columns(after, oracle.mover(after)))


def holds(grid, column):
    if oracle.makes_four(grid, column, oracle.mover(grid)):
        return True
    after = oracle.drop(grid, column)
    tries = (oracle.drop(after, c) for c in oracle.open_columns(after))
    threats = (each for each in tries if oracle.winning_columns(each, oracle.waiter(each)))
    return not gives_four(grid, column) and all(map(can_hold, threats))


@cache
def can_hold(grid):
    blocks = oracle.winning_columns(grid, oracle.mover(grid)) or oracle.winning_columns(
        grid, oracle.waiter(grid)
    )
    return any(holds(grid, column) for column in blocks)


def holding(grid):
    return [column for column in oracle.open_columns(grid) if holds(grid, column)]


def due(grid, step):
    """The remark, the columns that arrows may be at, how many arrows, and the crosses."""
    own, theirs = (oracle.winning_columns(grid, x(grid)) for x in (oracle.mover, oracle.waiter))
    gifts = [column for column in oracle.open_columns(grid) if gives_four(grid, column)]
    if own:
        return Remark.MAKE_FOUR, own, len(own), []
    if theirs:
        return Remark.BLOCK if len(theirs) == 1 else Remark.TOO_MANY, theirs, len(theirs), []
    if step >= Step.SLIPS and gifts == oracle.open_columns(grid):
        return Remark.NOWHERE_SAFE, [], 0, []
    if step is Step.COLUMNS and (good := holding(grid)):
        remark = Remark.ONE_COLUMN if len(good) == 1 else Remark.TWO_COLUMNS
        return remark, good, min(len(good), 2), gifts
    return (Remark.CROSSES, [], 0, gifts) if gifts and step >= Step.SLIPS else None


def test_each_step_says_all_that_is_due_and_nothing_else(games):
    heard = set()
    for position in Random(1).sample([x for game in games for x in game.history()[:-1]], 400):
        grid = oracle.grid_after(position.moves)
        assert advice_at(position, Step.NONE) is None
        for step in (Step.FOURS, Step.SLIPS, Step.COLUMNS):
            advice, expected = advice_at(position, step), due(grid, step)
            assert (advice is None) == (expected is None), (str(position), step)
            if advice:
                remark, columns, arrows, crosses = expected
                assert (advice.english, [*advice.crosses]) == (remark, crosses), str(position)
                assert len(advice.arrows) == len({*advice.arrows} & {*columns}) == arrows
                side = oracle.mover(grid) if remark is Remark.MAKE_FOUR else oracle.waiter(grid)
                assert {oracle.at(grid, cell) for cell in cells_of(advice.rings)} <= {side}
                heard.add(remark)
    assert heard == {*Remark} - {Remark.HELD_BACK, Remark.SECOND_CHANCE}


def test_the_solver_agrees_that_a_column_which_does_not_hold_is_lost(games, solver):
    scores = [
        score
        for game in games
        for position in game.history()[26:-1]
        for column, score in enumerate(solver.column_scores(position))
        if score is not None and not take_back.holds(position, column)
    ]
    assert len(scores) > 100
    assert max(scores) < 0


def test_a_take_back_goes_to_the_losers_last_turn_with_another_column_that_holds(games):
    gone_back = set()
    for game in (game for game in games if game.winner):
        ply = take_back.losing_ply(game, 0)
        others = [
            {*holding(oracle.grid_after(game.moves[:turn]))} - {game.moves[turn]}
            for turn in range(ply, game.ply, 2)
        ]
        assert (game.ply - ply) % 2 == 0
        assert others[0]
        assert not any(others[1:])
        gone_back.add(game.ply - ply)
    assert {2, 4, 6} <= gone_back


def test_a_take_back_stops_at_the_moves_that_were_made_up():
    lost = parse_moves("4455362")
    assert [take_back.losing_ply(lost, earliest) for earliest in (0, 3, 4, 5)] == [3, 3, 5, 5]


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_it_says_ten_words_at_most(language):
    languages.speak(language)
    assert max(len(_(remark).split()) for remark in Remark) <= 10


def test_the_benchmarks_child_gains_from_help():
    def wins(step):
        sitters = fair.pair("Casual", 0.9, "a seed")
        played = (fair.play(*sitters, Colour.RED, Steps(step))[1] for _ in range(30))
        return sum(game.winner is game.host_colour for game in played)

    assert wins(Step.NONE) < wins(Step.FOURS) < wins(Step.COLUMNS)


def test_after_a_take_back_a_cross_marks_the_old_move_only_if_that_loses(games, session):
    seen = set()
    for lost in (game for game in games if game.winner):
        match = session.matches.new_game(None, computer_starts=False, opening=lost)
        match.follow(match.game.at_steps(Steps(Step.FOURS, Step.FOURS)))
        take_back.take_back(match)
        tip, old = SeatHelp(match).advice(), lost.moves[match.position.ply]
        if tip.english == Remark.SECOND_CHANCE:
            loses = not holds(oracle.grid_after(match.position.moves), old)
            assert tip.crosses == (old,) * loses
            seen.add(loses)
    assert seen == {False, True}
