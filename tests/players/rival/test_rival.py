from itertools import pairwise
from random import Random

import oracle
import pytest
from samples import quiet_positions, unfinished_positions

from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import Judgement
from game.players.rival.choosing import Rival
from game.players.rival.player_level import PlayerLevel
from game.players.rival.skill import Skill
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from tools.harness.games import play_out


@pytest.fixture
def rival(solver):
    return lambda strength, seed=1: Rival(Random(seed), Skill.at(strength), lambda: solver)


def choice(player, position):
    return player.decide(position, StopSignal()).column


@pytest.fixture(scope="module")
def fours_at_stake():
    """Positions with the columns that make four, or else the one that blocks it."""
    found = []
    for position in unfinished_positions(3, 60):
        grid = oracle.grid_after(position.moves)
        wins, blocks = (
            oracle.winning_columns(grid, f(grid)) for f in (oracle.mover, oracle.waiter)
        )
        if wins or len(blocks) == 1:
            found.append((position, wins or blocks))
    assert len(found) > 200
    return found


@pytest.mark.parametrize("strength", [8, 9, 11, 14, 17, 21, 24, 30])
def test_from_level_8_it_takes_its_four_and_makes_a_plain_block(rival, fours_at_stake, strength):
    player = rival(strength)
    assert [str(at) for at, right in fours_at_stake if choice(player, at) not in right] == []


def test_the_lowest_levels_overlook_fours_less_and_less(rival, fours_at_stake):
    players = map(rival, (1, 3, 5, 7, 8))
    seen = [sum(choice(x, at) in right for at, right in fours_at_stake) for x in players]
    assert all(fewer < more for fewer, more in pairwise(seen))
    assert seen[0] < len(fours_at_stake) / 5


def test_its_mistakes_lie_deeper_than_it_looked(rival):
    """It never plays a column that it has rated as lost while it has another."""
    player, dangers = rival(15), 0
    for position in quiet_positions(4, 100, 6, 30):
        decision = player.decide(position, StopSignal())
        lost = {c for c, rating in decision.ratings.items() if rating.judgement is Judgement.LOSES}
        dangers += bool(lost)
        assert decision.column not in lost or lost == {*position.legal_columns()}
    assert dangers > 25


@pytest.mark.parametrize("strength", [11, 14, 18])
def test_a_win_that_it_has_seen_is_played_out(rival, strength):
    sightings = 0
    for seed in range(25):
        player, other, position, promise = rival(strength, seed), rival(9, seed), Position(), None
        while not position.is_over:
            decision = player.decide(position, StopSignal())
            rating = decision.ratings[decision.column]
            if promise is None and rating.judgement is Judgement.WINS:
                promise = position.ply + 2 * rating.number - 1
                sightings += rating.number > 1
            position = position.play(decision.column)
            if not position.is_over:
                position = position.play(choice(other, position))
        assert promise is None or (position.winner is Colour.YELLOW and position.ply <= promise)
    assert sightings > 2


@pytest.mark.parametrize("strength", [1, 10, 20, 30])
def test_it_varies_its_openings_with_either_colour(rival, strength):
    player = rival(strength)
    for position in (Position(), parse_moves("4")):
        assert len({choice(player, position) for _ in range(20)}) >= 3


def test_the_top_level_hardly_ever_throws_a_result_away(rival):
    def kept(player, position):
        grid = oracle.grid_after(position.moves)
        before, after = (
            oracle.exact_score(grid),
            -oracle.exact_score(oracle.drop(grid, choice(player, position))),
        )
        return (before > 0, before < 0) == (after > 0, after < 0)

    player = rival(30)
    assert sum(kept(player, position) for position in quiet_positions(5, 30, 30, 33)) >= 29


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise((1, 5, 9, 16, 23, 30))))
def test_a_higher_level_beats_a_lower_one(rival, weaker, stronger):
    low, high, starts = rival(weaker), rival(stronger), quiet_positions(6, 8, 10, 10)
    wins = [play_out(high, low, start).winner for start in starts]
    losses = [play_out(low, high, start).winner for start in starts]
    yellow, red = Colour
    assert wins.count(yellow) + losses.count(red) > wins.count(red) + losses.count(yellow)


def test_below_the_top_it_never_loads_the_solver():
    equipment = Equipment(Random(1), pytest.fail)
    player = Opponent.named("rival:21").player(equipment)
    play_out(player, player)
    assert "solver" not in vars(equipment)


def test_the_steps_are_large_at_first_and_then_single_and_stay_within_the_levels():
    def strengths(results):
        level = PlayerLevel()
        level.take_in(each == "w" for each in results)
        return level.strengths[1:]

    assert strengths("wwlwlwlwlwlwl") == [10, 15, 11, 15, 12, 15, 13, 15, 13, 15, 14, 15, 14]
    assert strengths("w" * 12)[-5:] == [30] * 5
    assert strengths("lllw") == [1, 1, 1, 5]
