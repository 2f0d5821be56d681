"""Games by code, through a mailbox server on this computer."""

import socket
from contextlib import suppress

import pytest

from game.network import far
from game.network.far import FarChannel
from game.network.terms import Act, Refusal
from game.rules.position import Colour
from tools.harness.friends import OTHER_SEAT, host_on, play_in_turn, request, until, visitor_on
from tools.harness.mailbox import LOOPBACK, free_port, mailbox_server


@pytest.fixture
def invite(keep, relay):
    def invite(url=relay):
        host = keep(host_on(FarChannel(url)))
        until(lambda: host.channel.invitation, host)
        return host

    return invite


@pytest.fixture
def join(keep, relay):
    return lambda code, url=relay, **options: keep(visitor_on(FarChannel(url, code), **options))


@pytest.fixture
def seat(join):
    def seat(host, **options):
        visitor = join(until(lambda: host.channel.invitation, host), **options)
        until(lambda: visitor.match, host, visitor)
        return visitor

    return seat


@pytest.fixture
def fault_in_vain(join, monkeypatch):
    """What a visitor is told when nobody comes, without the full wait."""

    def fault(code):
        with monkeypatch.context() as patch:
            patch.setattr(far, "MEETING_SECONDS", 0.2)
            visitor = join(code, seat=OTHER_SEAT)
            return until(lambda: visitor.channel.fault, visitor)

    return fault


def mistyped(host):
    return f"{host.channel.invitation}x"


def test_after_wrong_words_the_same_code_still_works(invite, join, seat):
    host = invite()
    code, wrong = host.channel.invitation, join(mistyped(host))
    assert "two words" in until(lambda: wrong.channel.fault, host, wrong)
    assert "wrong code" in until(lambda: host.channel.remark, host)
    assert host.channel.invitation == code
    play_in_turn("44", host, seat(host))
    assert not host.channel.remark


def test_three_wrong_tries_end_a_code_but_not_the_invitation(invite, join, seat):
    host = invite()
    for _try in range(3):
        assert not host.channel.fault
        wrong = join(mistyped(host))
        until(lambda x=wrong: x.channel.fault, wrong)
    assert "too often" in until(lambda: host.channel.fault, host)
    assert not host.channel.invitation
    host.invite_again()
    play_in_turn("44", host, seat(host))


def test_a_wrong_number_or_a_third_visitor_is_told_that_nobody_waits(invite, seat, fault_in_vain):
    host = invite()
    code = host.channel.invitation
    assert "Nobody is waiting" in fault_in_vain(f"99{code}")
    visitor = seat(host)
    assert "Nobody is waiting" in fault_in_vain(code)
    play_in_turn("44", host, visitor)


def test_an_oversized_message_is_refused_and_the_game_goes_on(invite, seat):
    host = invite()
    visitor = seat(host)
    visitor.channel.send(visitor.channel.last_line, request(name="x" * 100_000).encode())
    answer = Refusal.TOO_LARGE.value.encode()
    assert until(lambda: any(answer in data for _line, data in [*visitor.channel.inbox]), host)
    play_in_turn("44", host, visitor)


def test_another_version_is_told_so_and_the_host_gets_a_new_code(invite, join, seat):
    host = invite()
    code = host.channel.invitation
    other = join(code)
    other.channel.send(until(lambda: other.channel.last_line), request(version=2).encode())
    until(lambda: other.channel.inbox, host)
    assert "another version" in until(lambda: other.channel.fault, other)
    assert "another version" in host.channel.remark
    until(lambda: host.channel.invitation not in ("", code), host)
    play_in_turn("44", host, seat(host))


def test_inviting_again_ends_the_old_code(invite, seat, fault_in_vain):
    host = invite()
    code, first = host.channel.invitation, seat(host)
    play_in_turn("44", host, first)
    host.invite_again()
    assert "freed your seat" in until(lambda: first.channel.fault, first)
    second = seat(host, seat=OTHER_SEAT)
    assert "Nobody is waiting" in fault_in_vain(code)
    play_in_turn("12", host, second)
    assert str(second.position) == "4412"
    host.do(Act.RESIGN)
    host.invite_again()
    third = seat(host)
    assert (third.position.moves, third.match.game.host_colour) == ((), Colour.YELLOW)
    host.leave()
    assert until(lambda: third.has_left, third)


@pytest.mark.parametrize("code", ["", "8-retraction-baboon"])
def test_a_relay_that_is_closed_is_named(keep, code):
    url = f"ws://{LOOPBACK}:{free_port()}/v1"
    friend = keep((visitor_on if code else host_on)(FarChannel(url, code)))
    assert f"{url} cannot be reached" in until(lambda: friend.channel.fault, friend)


def test_a_relay_that_says_nothing_is_named_and_let_go(keep, monkeypatch):
    monkeypatch.setattr(far, "ANSWER_SECONDS", 0.5)
    with socket.create_server((LOOPBACK, 0)) as silent:
        host = keep(host_on(FarChannel(f"ws://{LOOPBACK}:{silent.getsockname()[1]}/v1")))
        assert "cannot be reached" in until(lambda: host.channel.fault, host)
        silent.setblocking(False)
        with suppress(BlockingIOError, ConnectionError), silent.accept()[0] as connection:
            connection.settimeout(60)
            while connection.recv(4096):
                pass


def test_a_game_outlasts_the_relays_restart(invite, seat):
    with mailbox_server() as mailbox:
        host = invite(mailbox.url)
        visitor = seat(host, url=mailbox.url)
        play_in_turn("44", host, visitor)
        mailbox.stop()
        host.play(0)
        mailbox.start()
        play_in_turn("2", host, visitor)
        assert str(host.position) == "4412"
        for friend in (host, visitor):
            friend.leave()
            assert friend.channel.is_closed.wait(60)


def test_leaving_while_the_relay_is_down_stops_the_tries_to_reach_it(invite, monkeypatch):
    monkeypatch.setattr(far, "GOODBYE_SECONDS", 0.1)
    with mailbox_server() as mailbox:
        host = invite(mailbox.url)
        mailbox.stop()
        host.leave()
        assert host.channel.is_closed.wait(60)
        with socket.create_server((LOOPBACK, mailbox.port)) as in_its_place:
            in_its_place.settimeout(3)  # The library's first try comes within that.
            with pytest.raises(TimeoutError):
                in_its_place.accept()
