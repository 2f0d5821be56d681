from random import Random

import oracle
import pytest
from samples import DRAW, RED_WINS_WITH_THE_LAST_DISC, mirror, quiet_positions, random_game

from game.rules.columns import best_columns, best_score, playable_scores
from game.rules.lines import lines_completed_by
from game.rules.notation import parse_moves
from game.rules.position import IllegalMoveError, Position, Result, cells_of
from game.rules.scores import loss_score, moves_to_end, outcome, win_score


def test_the_last_disc_can_win():
    assert parse_moves(RED_WINS_WITH_THE_LAST_DISC).result is Result.RED
    assert parse_moves(DRAW).result is Result.DRAW


def test_only_mirror_images_share_a_key():
    position = parse_moves("1243")
    assert position.key == mirror(position).key
    assert position.key != parse_moves("2134").key


@pytest.mark.parametrize(("moves", "column"), [("111111", 0), ("1212121", 3), ("-", 7), ("-", -1)])
def test_an_illegal_move_is_refused(moves, column):
    with pytest.raises(IllegalMoveError):
        parse_moves(moves).play(column)


def test_scores_count_the_winners_discs():
    assert win_score(36, 1) == 18
    assert loss_score(37, 1) == -18
    assert [moves_to_end(1, 42), moves_to_end(-1, 41), moves_to_end(0, 33)] == [21, 20, 0]


def test_a_score_says_who_wins_and_in_how_many_moves():
    outcomes = set()
    for position in quiet_positions(1, 60, 32, 38):
        grid = oracle.grid_after(position.moves)
        score = oracle.exact_score(grid)
        moves = moves_to_end(score, position.holes_left)
        wins = [n for n in range(1, 6) if oracle.wins_within(grid, n)]
        losses = [n for n in range(1, 6) if oracle.cannot_escape(grid, n)]
        assert outcome(score) == bool(wins) - bool(losses)
        assert moves == min(wins or losses, default=0)
        if score:
            assert score == (win_score if wins else loss_score)(position.holes_left, moves)
        outcomes.add(outcome(score))
    assert outcomes == {-1, 0, 1}


def test_the_best_columns_run_from_the_centre_outwards_and_skip_full_ones():
    scores = (0, -2, None, None, 0, 0, -1)
    assert (best_score(scores), best_columns(scores)) == (0, [4, 5, 0])
    assert playable_scores(scores) == {0: 0, 1: -2, 4: 0, 5: 0, 6: -1}


def test_the_last_cell_and_the_lines_it_completed_are_those_of_the_grid():
    random = Random(2)
    assert Position().last_cell is None
    for game in (random_game(random) for _ in range(40)):
        grid, column, before = oracle.grid_after(game.moves), game.moves[-1], game.history()[-2]
        assert game.last_cell == (column, len(grid[column]) - 1)
        lines = lines_completed_by(before.landing(column), before.mover_discs)
        fours = oracle.fours(grid, oracle.waiter(grid))
        assert sorted(sorted(cells_of(line)) for line in lines) == sorted(map(sorted, fours))
