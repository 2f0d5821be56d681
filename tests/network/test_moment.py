import json
from dataclasses import replace
from random import Random

import oracle
import pytest
from forms import random_game

from game.network.host import Host, new_game
from game.network.messages import Moment
from game.network.moment import find_moment
from game.play.game import Place
from game.rules.columns import best_columns
from game.rules.position import Colour, Position
from game.rules.size import LARGEST, STANDARD, Size
from tools.harness.friends import Pair, Wire, home_of, visitor_on

KINDS = {"missed-four", "missed-block", "lost", "lost-sooner", "missed-win", "none"}


def sign(score):
    return (score > 0) - (score < 0)


def moment_of(moves, session, size=STANDARD):
    found, game = [], new_game(home_of("Ana"), Colour.YELLOW, Place.NEAR, 0, size)
    find_moment(replace(game, position=Position.after(moves, size)), session.coach, found.append)
    session.settle()
    return found[0]


def lost_to_best_play(random, solver):
    """Red blocks any four, and otherwise plays at random."""
    position = Position()
    while not position.is_over:
        columns = position.winning_columns(Colour.YELLOW) or position.legal_columns()
        if position.mover is Colour.YELLOW:
            columns = best_columns(solver.column_scores(position))
        position = position.play(random.choice(columns))
    return position.moves


def test_each_kind_of_moment_is_true_of_its_position(session, solver):
    """Those that stop short stand for resignations."""
    random, kinds = Random(1), set()
    games = [random_game(random, 14) for _game in range(40)]
    games += [lost_to_best_play(random, solver) for _game in range(8)]
    for moves in [[3], [3, 3, 2], *games]:
        moment = moment_of(moves, session)
        kinds.add(moment.kind)
        every = [session.coach.scores(Position.after(moves[:ply])) for ply in range(len(moves))]
        bests = [max(x for x in scores if x is not None) for scores in every]
        if moment.kind == "none":
            assert [sign(x[c]) for x, c in zip(every, moves, strict=True)] == [*map(sign, bests)]
            continue
        ply = moment.ply - 1
        grid, column, best = oracle.grid_after(moves[:ply]), moves[ply], bests[ply]
        score, after = every[ply][column], oracle.drop(grid, column)
        assert moment.better == tuple(c for c, x in enumerate(every[ply]) if x == best)
        assert score < best
        assert {
            "missed-four": {*oracle.winning_columns(grid, oracle.mover(grid))} == {*moment.better},
            "missed-block": oracle.winning_columns(grid, oracle.waiter(grid)) == [*moment.better]
            and oracle.winning_columns(after, oracle.mover(after)),
            "lost": score < 0 <= best,
            "lost-sooner": best < 0,
            "missed-win": score == 0 < best,
        }[moment.kind]
    assert kinds == KINDS


@pytest.mark.parametrize(
    ("moves", "size", "moment"),
    [
        ("8", LARGEST, Moment("unsure")),
        ("878788", LARGEST, Moment("unsure")),
        ("878787", LARGEST, Moment("missed-block", 6, (7,))),
        ("8787871", LARGEST, Moment("missed-four", 7, (7,))),
        ("5454545", Size(5, 4), Moment("missed-block", 6, (4,))),
    ],
)
def test_an_early_move_on_another_board_is_blamed_only_if_that_is_sure(
    session, moves, size, moment
):
    assert moment_of([int(digit) - 1 for digit in moves], session, size) == moment


def test_the_visitor_is_sent_the_moment_once_the_coach_has_it(session):
    pair, home = Pair(), home_of("Ana")
    pair.host = Host(
        Wire(), home, session.coach, new_game(home, Colour.YELLOW, Place.NEAR, 0, STANDARD)
    )
    pair.visitor = visitor_on(Wire())
    pair.settle()
    pair.play("1212121")
    session.settle()
    moment = json.loads(pair.host.channel.outbox.pop())["moment"]
    assert moment == {"kind": "missed-block", "ply": 6, "better": [0]}
