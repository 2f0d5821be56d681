"""Neither side believes what it is sent."""

import json
from random import Random

import oracle
import pytest

from game.network import friend_text
from game.network.friend import key_of
from game.network.terms import REACTIONS, Act
from game.players.ending import Cause
from game.rules.size import SIZES
from tools.harness.friends import Pair, act_at_random, request

ODD = [
    *(None, True, -1, 0, 2, 2**31 - 1, 2**31, 10**400, 1.5, float("nan"), float("inf"), 1e308),
    *("", " ", "0", "8", "1" * 57, "١٢", "12\n", "\ud800", "\0", "{name}%s", "<b>", "é" * 900),
    *([], {}, [[]], [1, 2, 3], [1, -5, 1e9], [10**30, 1, 1], [1, 0, 0], "f" * 32, "red", "yellow"),
    *("4x4", "7x6", "8x7", "9x7"),
    *(act.value for act in Act),
    *({"act": act.value, "by": by} for act in Act for by in ("yellow", "red")),
    *({"cause": x.value, "winner": by} for x in Cause for by in ("yellow", "red", None)),
]
RAW = [b"", b"null", b"[" * 2000, b'{"x":' * 400, b'{"version":1,"x":' + b"[" * 2000, b"\xff\xfe"]
ROUNDS, EACH = 150, 40


def mangled(message, random):
    luck, data = random.random(), json.dumps(message).encode()
    if luck < 0.05:
        return random.choice([*RAW, random.randbytes(random.randrange(3000))])
    if luck < 0.2:
        at = random.randrange(len(data))
        return data[:at] + random.randbytes(random.randrange(3)) + data[at + random.randrange(9) :]
    message = dict(message)
    if luck < 0.6:
        kept = message["moves"][: random.choice([0, -2, -1, None, None, None])]
        message["moves"] = kept + "".join(random.choices("12345678", k=random.randrange(3)))
    for key in random.sample(sorted(message), random.randrange(3)):
        message[key] = random.choice(ODD)
        if random.random() < 0.1:
            del message[key]
    return json.dumps(message).encode()


def a_game_under_way(random):
    pair = Pair(minutes=random.randrange(2), size=random.choice(SIZES))
    for _turn in range(random.randrange(60)):
        act_at_random(random.choice([pair.host, pair.visitor]), random)
        pair.settle()
    if random.random() < 0.3:
        pair.do(random.choice([pair.host, pair.visitor]), Act.TAKE_BACK)
    return pair


def state_of(pair):
    pair.host.step(1)
    return json.loads(pair.host.channel.outbox.pop())


def take_and_check(friend, data):
    """Says whether it changed the game."""
    before, offer = friend.match.game, friend.offer
    own, has_offered = before.host_colour, offer and offer.by is before.host_colour
    friend.channel.bring(data)
    friend.step(0)
    after = friend.match.game
    start = before.position.moves
    if after.origin != before.origin:
        assert has_offered
        assert offer.act is Act.REMATCH
        own, start = own.other, ()
    elif before.outcome:
        assert after.ending == before.ending
    elif after.position.moves[: len(start)] != start:
        assert has_offered
        assert offer.act is Act.TAKE_BACK
        start = start[: -2 if before.position.mover is own else -1]
    assert after.host_colour is own
    assert after.position.moves[: len(start)] == start
    size = before.position.size
    assert after.position.size == size
    grid = oracle.grid_after(start, size.width, size.height)
    for column in after.position.moves[len(start) :]:
        assert oracle.mover(grid) != own.value[0]
        assert column in oracle.open_columns(grid)
        assert not oracle.fours(grid, oracle.waiter(grid))
        grid = oracle.drop(grid, column)
    if after.early_ending and after.ending != before.ending and after.winner is not own:
        assert after.ending.cause is Cause.TIME
    assert friend.said is None or friend.said.act in (*REACTIONS, Act.DECLINE, Act.LEAVE)
    assert friend.offer is None or friend.offer.act in (Act.TAKE_BACK, Act.REMATCH)
    return after != before


def test_no_request_makes_an_illegal_move_or_one_for_the_host():
    random, changes = Random(1), 0
    for _round in range(ROUNDS):
        pair = a_game_under_way(random)
        for number in range(100, 100 + EACH):
            game, act = pair.host.match.game, random.choice([*Act, *[Act.MOVE] * 20])
            moves = str(game.position).strip("-")
            message = json.loads(request(game=key_of(game), moves=moves, number=number))
            message |= {"act": act.value, "board": str(game.position.size)}
            changes += take_and_check(pair.host, mangled(message, random))
    assert changes > 30


def test_no_state_makes_an_illegal_move_or_one_for_the_visitor():
    random, changes = Random(2), 0
    for _round in range(ROUNDS):
        pair = a_game_under_way(random)
        state = state_of(pair)
        for number in range(1000, 1000 + EACH):
            pair.visitor.channel.fault = ""  # Or another version would end the round.
            changes += take_and_check(pair.visitor, mangled(state | {"number": number}, random))
    assert changes > 30


def resignation(winner):
    return {"end": {"cause": "resignation", "winner": winner}}


@pytest.mark.parametrize(
    ("played", "lie"),
    [
        ("123", {"moves": "124"}),
        ("123", {"moves": "133"}),
        ("123", {"moves": "1234"}),
        ("12", {"moves": "12345"}),
        ("123", {"moves": "12"}),
        ("123", {"moves": "1"}),
        ("111111", {"moves": "1111111"}),
        ("123", {"colour": "yellow"}),
        ("123", resignation("yellow")),
        ("123", {"end": {"cause": "four", "winner": "yellow"}}),
        ("123", {"end": {"cause": "time", "winner": "yellow"}}),
        ("123", {"end": {"cause": "forfeit", "winner": "yellow"}}),
        ("123", {"clock": None}),
        ("123", {"clock": [1, 61, 0]}),
        ("123", {"offer": {"act": "take-back", "by": "red"}}),
        ("123", {"offer": {"act": "rematch", "by": "yellow"}}),
        ("123", {"said": {"act": "move", "by": "yellow"}}),
        ("123", {"game": "0" * 32, "moves": "", "colour": "yellow"}),
        ("1212121", {"game": "0" * 32, "moves": "", "colour": "yellow", "end": None}),
        ("12121232", {"moves": "1212123", **resignation("yellow")}),
    ],
)
def test_a_lying_host_is_not_believed(played, lie):
    pair = Pair(played, minutes=1)
    game = pair.visitor.match.game
    pair.visitor.channel.bring(json.dumps(state_of(pair) | lie))
    pair.visitor.step(0)
    assert pair.visitor.match.game is game
    assert pair.visitor.channel.remark == friend_text.RULES_BROKEN
    pair.wait(1)
    assert not pair.visitor.channel.remark


@pytest.mark.parametrize(
    ("played", "act", "lie"),
    [
        ("123", Act.TAKE_BACK, {"moves": "1"}),
        ("1212121", Act.REMATCH, {"game": "0" * 32, "moves": "", "colour": "yellow", "end": None}),
    ],
)
def test_consent_ends_with_the_offer(played, act, lie):
    pair = Pair(played)
    pair.do(pair.visitor, act)
    pair.do(pair.host, Act.DECLINE)
    pair.visitor.channel.bring(json.dumps(state_of(pair) | lie))
    pair.visitor.step(0)
    assert str(pair.visitor.position) == played
