from random import Random
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import forms
import oracle
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.network.addresses import own_addresses
from game.network.invitations import (
    Address,
    AddressError,
    Link,
    checked_relay,
    is_an_invitation,
    new_secret,
    typed_invitation,
)

LINK, CODE = Link(Address("192.168.1.5", 4004), "k7m2xq9p"), "8-retraction-baboon"


@pytest.mark.parametrize(
    "text",
    [
        str(LINK),
        str(LINK).upper(),
        "192.168.1.5:4004/k7m2xq9p",
        f"  {LINK}/\n",
        f"“{LINK}”",
        f"<{LINK}>",
        f"{LINK}.",
        f"Fancy a game at 7:30? {LINK} See you there!",
        f"Can you open {LINK}?",
        f"\u200e{LINK}\u200b",
        "http://192.168.1.5:4004/k7m2\u00adxq9p",
        "http://192.168.1.5\uff1a4004\uff0fk7m2xq9p",
    ],
)
def test_a_link_is_read_as_people_paste_it(text):
    assert is_an_invitation(text)
    assert typed_invitation(text) == LINK


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        "8-Retraction-BABOON",
        "8\u2013retraction\u2014baboon",
        "8\u2011retraction\u2011baboon",
        f' "{CODE}"\n',
        f"`{CODE}`",
        f"{CODE}.",
        f"\ufeff{CODE}\u200f",
    ],
)
def test_a_code_is_read_as_people_paste_it(text):
    assert is_an_invitation(text)
    assert typed_invitation(text) == CODE


@pytest.mark.parametrize(
    "text", ["8 retraction baboon", "08 - Retraction - baboon", f"The code is {CODE}!"]
)
def test_more_is_allowed_where_a_code_is_asked_for(text):
    assert typed_invitation(text) == CODE


@pytest.mark.parametrize("text", ["", "4453", "8-retraction", "10.0.0.5:4004", "a:99999/k7m2xq9p"])
def test_anything_else_gets_an_example(text):
    with pytest.raises(
        AddressError, match=r"such as 8-retraction-baboon|looks like 10\.0\.0\.5:4004"
    ):
        typed_invitation(text)


def test_every_code_and_link_that_can_be_made_is_read_back():
    from wormhole._wordlist import raw_words

    for even, odd in raw_words.values():
        assert is_an_invitation(code := f"12-{odd}-{even}".lower())
        assert typed_invitation(code) == code
    for host in ("10.0.0.5", "::1", "ana.local"):
        link = Link(Address(host, 80), new_secret())
        assert typed_invitation(str(link)) == link


@given(st.text("0189abz:/.-[] \u2013\u0668\u200b") | st.text())
def test_any_text_is_an_invitation_or_gets_a_plain_error(text):
    try:
        invitation = typed_invitation(text)
    except AddressError:
        return
    assert typed_invitation(str(invitation)) == invitation


def test_no_way_of_writing_a_game_is_taken_for_an_invitation():
    random = Random(1)
    for most in range(1, 43):
        moves = forms.random_game(random, most)
        texts = [write(moves) for write in forms.MOVE_FORMS.values()]
        texts += [draw(oracle.grid_after(moves)) for draw in forms.BOARD_FORMS.values()]
        assert not [*filter(is_an_invitation, texts)]


@pytest.mark.parametrize("text", ["", "a.example", "http://a/v1", "ws://", "ws://a:0", "ws://a:x"])
def test_a_relay_must_be_a_websocket_address(text):
    assert checked_relay(" wss://a.example/v1 ") == "wss://a.example/v1"
    with pytest.raises(AddressError):
        checked_relay(text)


def addresses_of(monkeypatch, **interfaces):
    def entry(address):
        return SimpleNamespace(family=AF_INET6 if ":" in address else AF_INET, address=address)

    states = {name: SimpleNamespace(isup=name != "down") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {n: [entry(x)] for n, x in interfaces.items()}
    )
    return own_addresses()


def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch):
    likeliest = {
        "wlan0": "192.168.1.5",
        "eth0": "10.0.0.5",
        "vEthernet (WSL)": "192.168.80.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.3",
    }
    never = {"lo": "127.0.0.1", "down": "192.168.0.9", "six": "fe80::1"}
    backwards = dict(reversed(likeliest.items()))
    assert addresses_of(monkeypatch, **never, **backwards) == [*likeliest.values()]
    assert addresses_of(monkeypatch, **never) == ["127.0.0.1"]
