"""Two whole copies of the game, with their saves."""

import importlib
import subprocess
import sys
from pathlib import Path
from random import Random

import psutil
import pytest
from sessions import history

from game.network.invitations import Address, typed_invitation
from game.network.terms import Act
from game.play.game import HUMAN, Place
from game.players.ending import Cause
from game.rules.position import Outcome
from game.rules.size import LARGEST, Size
from game.session import Session
from tools.harness.friends import play_in_turn, until
from tools.harness.mailbox import LOOPBACK

PLACES = pytest.mark.parametrize("place", [Place.NEAR, Place.FAR])


@pytest.fixture
def start(tmp_path, relay, keep):
    """Starts someone's copy. The same name gets the same saves, unless a `folder` is given."""
    sessions = []

    def start(name, folder=None):
        session = Session(tmp_path / (folder or name), Random(1), player_name=name)
        session.friends.listen = Address(LOOPBACK, 0)
        session.preferences.override(relay=relay, clock=3)
        session.settle()
        sessions.append(session)
        return session

    yield start
    for session in sessions:
        if session.friends.current:
            keep(session.friends.current)
    assert not [*tmp_path.rglob("*.log")]


def join(inviter, joiner):
    host = inviter.friends.current
    joiner.friends.join(typed_invitation(until(lambda: host.channel.invitation, host)))
    joiner.settle()
    visitor = joiner.friends.current
    until(lambda: visitor.match, host, visitor)
    return host, visitor


def meet(inviter, joiner, place=Place.NEAR, game=None):
    inviter.friends.invite(place, game)
    inviter.settle()
    return join(inviter, joiner)


def kill(session):
    """What was saved stays, and the other side hears no goodbye."""
    session.settle()
    session.friends.current.channel.close()
    session.friends.current = None


def rows(session):
    session.settle()
    return [(str(x.position), x.other_seat.name, x.outcome) for x in history(session)]


def test_a_session_loads_no_network_library():
    script = "import sys, game.session; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert b"game" in loaded.split()
    assert not {b"websockets", b"twisted", b"wormhole", b"msgspec"} & {*loaded.split()}


@PLACES
def test_no_socket_is_open_before_an_invitation_or_after_leaving(start, place):
    def sockets():
        return {(x.laddr, x.raddr) for x in psutil.Process().net_connections("inet")}

    # On Windows, Twisted wakes its own thread through a pair of sockets, which it keeps.
    # Wine lists them only once they have been used.
    importlib.import_module("twisted.internet.reactor").wakeUp()
    before = sockets()
    ana, ben = start("Ana"), start("Ben")
    assert sockets() <= before
    meet(ana, ben, place)
    assert sockets() - before
    ana.friends.leave()
    ben.friends.leave()
    until(lambda: sockets() <= before)


@PLACES
def test_a_finished_game_is_in_each_history_and_feeds_the_losers_puzzles(start, place):
    ana, ben = start("Ana"), start("Ben")
    play_in_turn("1212121", *meet(ana, ben, place))
    assert rows(ana) == [("1212121", "Ben", Outcome.WON)]
    assert rows(ben) == [("1212121", "Ana", Outcome.LOST)]
    for session in (ana, ben):
        (game,), tally = history(session), session.profile.tally
        assert (game.place, game.is_on_record) == (place, False)
        assert tally.lifetime(HUMAN) == tally.since_launch() == (0, 0, 0)
    assert "12121" in [str(x.position) for x in ben.profile.saves.puzzles.own()]


@pytest.mark.parametrize(
    ("killed", "inviter", "place"),
    [
        ("Ana", "Ana", Place.NEAR),
        ("Ana", "Ben", Place.NEAR),
        ("Ben", "Ana", Place.FAR),
        ("Ben", "Ben", Place.FAR),
    ],
)
def test_continue_invites_to_the_same_game_after_a_kill(start, killed, inviter, place):
    sessions = {name: start(name) for name in ("Ana", "Ben")}
    host, visitor = meet(*sessions.values(), place)
    play_in_turn("12", host, visitor)
    host.step(3)
    play_in_turn("1", host, visitor)
    kill(sessions[killed])
    sessions[killed] = start(killed)
    first, second = sorted(sessions.values(), key=lambda x: x.profile.person.name != inviter)
    game = first.matches.take_up(first.profile.game_to_continue).game
    assert game.clock.yellow == pytest.approx(177, abs=2)
    host, visitor = meet(first, second, game.place, game)
    assert visitor.match.clock.yellow == pytest.approx(177, abs=2)
    play_in_turn("2121", host, visitor)
    assert rows(sessions["Ana"]) == [("1212121", "Ben", Outcome.WON)]
    assert rows(sessions["Ben"]) == [("1212121", "Ana", Outcome.LOST)]


@pytest.mark.parametrize(("inviter", "place"), [("Ana", Place.NEAR), ("Ben", Place.FAR)])
def test_the_hosts_board_is_saved_and_continued_and_nobodys_choice_changes(start, inviter, place):
    ana, ben = start("Ana"), start("Ben")
    ana.preferences.change(board="8x7")
    ben.preferences.change(board="5x4")
    play_in_turn("878", *meet(ana, ben, place))
    ana.preferences.change(board="6x5")
    kill(ana)
    kill(ben)
    ana, ben = start("Ana"), start("Ben")
    first, second = (ana, ben) if inviter == "Ana" else (ben, ana)
    game = first.matches.take_up(first.profile.game_to_continue).game
    play_in_turn("7878", *meet(first, second, place, game))
    assert rows(ana) == [("8787878", "Ben", Outcome.WON)]
    assert rows(ben) == [("8787878", "Ana", Outcome.LOST)]
    assert [history(x)[0].position.size for x in (ana, ben)] == [LARGEST, LARGEST]
    assert (ana.settings.size, ben.settings.size) == (Size(6, 5), Size(5, 4))


def test_a_visiting_window_that_is_started_again_has_its_seat(start):
    ana, ben = start("Ana"), start("Ben")
    host, visitor = meet(ana, ben)
    play_in_turn("12", host, visitor)
    kill(ben)
    host.play(0)
    host, visitor = join(ana, ben := start("Ben"))
    play_in_turn("2", host, visitor)
    host.do(Act.RESIGN)
    until(lambda: visitor.match.game.outcome, host, visitor)
    kill(ben)
    host, visitor = join(ana, ben := start("Ben"))
    assert (visitor.match.game.ending.cause, visitor.score) == (Cause.RESIGNATION, (1, 0, 0))
    assert rows(ben) == [("1212", "Ana", Outcome.WON)]


def test_a_friend_who_missed_the_last_move_cannot_play_a_win_out_of_the_history(start):
    ana, ben = start("Ana"), start("Ben")
    host, visitor = meet(ana, ben)
    play_in_turn("121212", host, visitor)
    kill(ben)
    host.play(0)
    ben = start("Ben")
    game = ben.matches.take_up(ben.profile.game_to_continue).game
    play_in_turn("32", *meet(ben, ana, game.place, game))
    assert rows(ana) == [("12121232", "Ben", Outcome.LOST), ("1212121", "Ben", Outcome.WON)]


def test_two_players_who_share_the_saves_each_get_their_own_row(start):
    ana, ben = start("Ana", "shared"), start("Ben", "shared")
    play_in_turn("1212121", *meet(ana, ben))
    assert rows(ana) == [("1212121", "Ben", Outcome.WON)]
    assert rows(ben) == [("1212121", "Ana", Outcome.LOST)]


def test_a_game_that_someone_else_takes_over_is_under_their_name(start):
    ana = start("Ana")
    play_in_turn("121", *meet(ana, start("Ben")))
    ana.friends.current.invite_again()
    play_in_turn("2121", *join(ana, start("Cat")))
    assert rows(ana) == [("1212121", "Cat", Outcome.WON)]


@pytest.mark.parametrize("name", ["<img src=x onerror=f()>", "{0}%s'); DROP--", "\u202eبن 四🙂"])
def test_a_name_stays_text(start, name):
    ana = start("Ana")
    play_in_turn("12", *meet(ana, start(name, "other")))
    assert rows(ana) == [("12", name, None)]
