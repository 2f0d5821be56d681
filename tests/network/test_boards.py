"""The host's board is the game's, whatever its size."""

import json
from random import Random

import oracle
import pytest

from game.network import friend_text
from game.network.friend import key_of
from game.network.terms import Act
from game.rules.size import LARGEST, SIZES, STANDARD, Size
from tools.harness.friends import Pair, Wire, host_on, request, visitor_on

SMALL = Size(5, 4)


def told_by(host):
    host.step(1)
    return json.loads(host.channel.outbox.pop())


def play_to_the_end(pair, random, size):
    """Gives the plain grid that the same moves lead to."""
    grid = oracle.empty(size.width, size.height)
    while (columns := oracle.open_columns(grid)) and not oracle.fours(grid, oracle.waiter(grid)):
        assert pair.host.position.legal_columns() == columns
        assert pair.visitor.position.legal_columns() == columns
        column = random.choice(columns)
        pair.play(str(column + 1))
        grid = oracle.drop(grid, column)
    return grid


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_game_and_its_rematches_follow_the_plain_grid(size):
    random, pair = Random(size.area), Pair(size=size)
    for _game in range(3):
        grid = play_to_the_end(pair, random, size)
        line = {cell for four in oracle.fours(grid, oracle.waiter(grid)) for cell in four}
        state = told_by(pair.host)
        assert (state["board"], {*map(tuple, state["end"]["line"])}) == (str(size), line)
        for game in (pair.host.match.game, pair.visitor.match.game):
            assert (game.position.size, oracle.grid_of(game.position)) == (size, grid)
            assert game.outcome
            assert (game.winner and game.winner.value[0]) == (oracle.waiter(grid) if line else None)
        pair.do(pair.visitor, Act.REMATCH)
        pair.do(pair.host, Act.ACCEPT)
    assert not pair.visitor.channel.remarks


def test_the_longest_game_fits_in_a_message():
    pair = Pair("65666254822415253362724625467377115111714448537738388883", size=LARGEST)
    assert (pair.visitor.match.position.ply, pair.visitor.score) == (56, (0, 0, 1))


def test_a_take_back_and_a_visitor_who_returns_keep_the_board():
    pair = Pair("8888888", size=LARGEST)
    pair.do(pair.visitor, Act.TAKE_BACK)
    pair.do(pair.host, Act.ACCEPT)
    pair.visitor = visitor_on(Wire())
    pair.host.channel.connect()
    pair.settle()
    pair.play("88")
    assert oracle.grid_of(pair.visitor.match.position)[7] == "yryryry"


@pytest.mark.parametrize(
    ("played", "board", "moves", "refusal"),
    [
        ("1", SMALL, "16", "illegal"),
        ("11112", SMALL, "111121", "illegal"),
        ("1", STANDARD, "16", "stale"),
        ("1", STANDARD, "12", "stale"),
    ],
)
def test_a_request_cannot_change_the_board_or_play_off_it(played, board, moves, refusal):
    host = Pair(played, size=SMALL).host
    game = host.match.game
    host.channel.bring(
        request(board=str(board), game=key_of(game), number=50, act="move", moves=moves)
    )
    host.step(0)
    assert json.loads(host.channel.outbox.pop())["refusal"] == refusal
    assert host.match.game is game


@pytest.mark.parametrize("is_rematch", [False, True])
def test_a_host_cannot_change_the_board(is_rematch):
    pair = Pair("1212121" if is_rematch else "12", size=SMALL)
    if is_rematch:
        pair.do(pair.visitor, Act.REMATCH)
        pair.host.do(Act.ACCEPT)
    game = pair.visitor.match.game
    pair.visitor.channel.bring(json.dumps(told_by(pair.host) | {"board": "6x5"}))
    pair.visitor.step(0)
    assert pair.visitor.match.game is game
    assert pair.visitor.channel.remark == friend_text.RULES_BROKEN


@pytest.mark.parametrize("board", ["9x7", "8x8", "3x4", "4x3", "10x10", "", "big"])
def test_a_board_past_the_limits_is_refused_by_either_side(board):
    host, visitor = host_on(Wire()), visitor_on(Wire())
    host.channel.bring(request(board=board))
    host.step(0)
    assert json.loads(host.channel.outbox.pop())["refusal"] == "other-board"
    visitor.channel.bring(json.dumps(told_by(Pair().host) | {"board": board}))
    visitor.step(0)
    assert (host.match, visitor.match) == (None, None)
    assert "size of board that yours cannot play" in host.channel.remark
    assert visitor.channel.fault == host.channel.remark
