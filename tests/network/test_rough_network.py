"""Whatever happens to the messages, both sides end with the same games."""

import time
from collections import Counter
from random import Random

import oracle
import pytest

from game.network.sockets import NearClient
from game.network.terms import Act
from game.players.ending import Cause
from game.rules.size import OFFERED, SIZES
from tools.harness.friends import Pair, act_at_random, until, visitor_on
from tools.harness.proxy import proxy_server

PAIRS, GAMES_EACH = 20, 3


class Watched(NearClient):
    """A remark is wiped by the next good state, so each is kept."""

    remarks = ()

    def __setattr__(self, name, value):
        if name == "remark" and value:
            self.remarks += (value,)
        super().__setattr__(name, value)


def finished(matches):
    return [match.game for match in matches if match.game.outcome]


def check_both_sides(hosts, visitors):
    for ours, theirs in zip(hosts, visitors, strict=True):
        assert (ours.position, ours.ending) == (theirs.position, theirs.ending)
        assert ours.host_colour is theirs.host_colour.other
        grid = oracle.empty(ours.position.size.width, ours.position.size.height)
        for column in ours.position.moves:
            assert column in oracle.open_columns(grid)
            assert not oracle.fours(grid, oracle.waiter(grid))
            grid = oracle.drop(grid, column)
        has_four, cause = bool(oracle.fours(grid, oracle.waiter(grid))), ours.ending.cause
        assert has_four == (cause is Cause.FOUR)
        assert (oracle.discs(grid) == oracle.area(grid) and not has_four) == (
            cause is Cause.FULL_BOARD
        )
        if cause in (Cause.FOUR, Cause.TIME):
            assert ours.winner.value[0] == oracle.waiter(grid)


def test_games_through_a_proxy_that_cuts_drops_delays_and_repeats(host_nearby, keep):
    random, tables = Random(1), []
    with proxy_server(Random(2)) as proxy:
        for number in range(PAIRS):
            ours, theirs = [], []
            host = host_nearby(minutes=number % 2, matches=ours, size=SIZES[number % len(SIZES)])
            visitor = keep(visitor_on(Watched(proxy.link_to(host.link)), matches=theirs))
            until(lambda theirs=theirs: theirs, host, visitor)
            tables.append((host, visitor, ours, theirs))
        proxy.is_rough, deadline = True, time.monotonic() + 300
        while playing := [table for table in tables if len(finished(table[3])) < GAMES_EACH]:
            assert time.monotonic() < deadline
            for host, visitor, _ours, _theirs in playing:
                for friend in (host, visitor):
                    friend.step(0.1)
                    if random.random() < 0.4:
                        act_at_random(friend, random)
                assert (visitor.channel.remarks, visitor.channel.fault) == ((), "")
            time.sleep(0.01)
    games = []
    for _host, _visitor, ours, theirs in tables:
        games += finished(ours)[:GAMES_EACH]
        check_both_sides(finished(ours)[:GAMES_EACH], finished(theirs)[:GAMES_EACH])
    causes = Counter(game.ending.cause for game in games)
    assert len(games) == PAIRS * GAMES_EACH
    assert min(proxy.fates[fate] for fate in ("cut", "dropped", "delayed", "repeated")) > 10
    assert causes[Cause.FOUR]
    assert causes[Cause.RESIGNATION]
    assert any(game.used_undo for game in games)


@pytest.mark.parametrize("seed", range(8))
def test_acts_that_cross_on_the_way_never_split_the_game(seed):
    """Messages are held up for many acts at a time, and the players press anything."""
    random, pair = Random(seed), Pair(minutes=seed % 2, size=OFFERED[seed // 2])
    friends = pair.host, pair.visitor
    for _turn in range(4000):
        friend, luck = random.choice(friends), random.random()
        outbox = friend.channel.outbox
        if luck < 0.2:
            friend.do(random.choice([*[Act.TAKE_BACK, Act.ACCEPT] * 5, Act.RESIGN, Act.REMATCH]))
        elif luck < 0.6:
            act_at_random(friend, random)
        elif luck < 0.7:
            friend.step(random.random() * 2)
        elif luck < 0.8 and outbox:
            random.choice([outbox.clear, outbox.reverse, lambda x=outbox: x.append(x[0])])()
        else:
            pair.carry_from(friend)
    pair.wait(10)
    assert not pair.visitor.channel.remarks
    assert pair.host.position == pair.visitor.position
    assert pair.host.score == tuple(pair.visitor.score[n] for n in (1, 0, 2))
    assert len(finished(pair.hosts_matches)) > 5
    check_both_sides(finished(pair.hosts_matches), finished(pair.visitors_matches))
