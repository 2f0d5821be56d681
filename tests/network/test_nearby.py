"""The host's server, met by its own visitor and by anything else on the network."""

import json
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.network import near_server
from game.network.channel import MESSAGES_A_SECOND
from game.network.invitations import Address, Link, typed_invitation
from game.network.near_server import MOST_CONNECTIONS, NearServer
from game.network.page import PAGE, File
from game.network.terms import Act
from game.rules.position import Colour
from tools.harness.friends import OTHER_SEAT, host_on, play_in_turn, request, until
from tools.harness.junk import PING
from tools.harness.mailbox import LOOPBACK, free_port, is_listening
from tools.harness.proxy import proxy_server


@pytest.fixture
def host(host_nearby, monkeypatch):
    files = {PAGE: File("text/html", b"page"), "page.css": File("text/css", b"style")}
    monkeypatch.setattr(near_server, "page_files", lambda: files)
    return host_nearby()


@pytest.fixture
def visitor(host, join_nearby):
    visitor = join_nearby(host.link)
    until(lambda: visitor.match, host, visitor)
    play_in_turn("44", host, visitor)
    return visitor


def goes_on(host, visitor):
    play_in_turn("12", host, visitor)
    return str(host.position) == str(visitor.match.position) == "4412"


def socket_to(link, **options):
    return connect(f"ws://{link.address}/{link.secret}", proxy=None, open_timeout=60, **options)


def next_message(page, host):
    def look():
        with suppress(TimeoutError):
            return json.loads(page.recv(0.01))

    return until(look, host)


def get(link, path, **headers):
    with closing(HTTPConnection(*link.address, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def is_cut_off(connection):
    connection.setblocking(False)
    try:
        return not connection.recv(4096)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


@pytest.mark.parametrize(
    ("secret", "words"), [("22222222", "mistyped or out of date"), (None, "already has the seat")]
)
def test_a_wrong_secret_or_a_third_visitor_is_told_so(host, visitor, join_nearby, secret, words):
    other = join_nearby(host.link._replace(secret=secret or host.link.secret), seat=OTHER_SEAT)
    assert words in until(lambda: other.channel.fault, host, visitor, other)
    assert other.match is None
    assert goes_on(host, visitor)


def test_a_link_at_which_nobody_listens_is_given_up(join_nearby):
    visitor = join_nearby(Link(Address(LOOPBACK, free_port()), "22222222"))
    assert "Nobody answers" in until(lambda: visitor.channel.fault, visitor)


def test_a_port_that_is_in_use_is_named(host, keep):
    second = keep(host_on(NearServer(host.link.address)))
    assert "another program uses that port" in until(lambda: second.channel.fault)


def test_another_port_is_taken_when_the_usual_one_is_in_use(host, keep, monkeypatch):
    monkeypatch.setattr(near_server, "USUAL_PORT", host.link.address.port)
    monkeypatch.setattr(near_server, "own_addresses", lambda: [LOOPBACK])
    second = keep(host_on(NearServer(None)))
    link = typed_invitation(until(lambda: second.channel.invitation))
    assert link.address.port != host.link.address.port
    assert is_listening(link.address.port)


def test_an_oversized_message_closes_its_connection_and_keeps_the_seat(host, join_nearby):
    with socket_to(host.link) as page:
        page.send(request())
        next_message(page, host)
        page.send(request(name="x" * 3000))
        with pytest.raises(ConnectionClosed) as closed:
            page.recv(60)
    assert closed.value.rcvd.code == 1009
    match, visitor = host.match, join_nearby(host.link)
    until(lambda: visitor.match, host, visitor)
    play_in_turn("44", host, visitor)
    assert host.match is match


def test_a_dropped_connection_returns_to_the_same_seat(host, join_nearby):
    with proxy_server(Random(1)) as proxy:
        visitor = join_nearby(proxy.link_to(host.link))
        until(lambda: visitor.match, host, visitor)
        play_in_turn("4", host, visitor)
        proxy.is_down = True
        visitor.play(3)
        until(lambda: host.is_away and visitor.is_away, host, visitor)
        proxy.is_down = False
        until(lambda: host.is_my_turn and not visitor.is_away, host, visitor)
        assert goes_on(host, visitor)


def test_the_same_visitor_in_a_second_window_takes_over(host, visitor, join_nearby):
    second = join_nearby(host.link)
    until(lambda: second.match and visitor.channel.fault, host, visitor, second)
    assert "somewhere else" in visitor.channel.fault
    assert goes_on(host, second)


def test_inviting_again_ends_the_old_link(host, visitor, join_nearby):
    host.invite_again()
    assert "freed your seat" in until(lambda: visitor.channel.fault, visitor)
    again = join_nearby(host.link)
    assert "out of date" in until(lambda: again.channel.fault, host, again)
    other = join_nearby(typed_invitation(host.channel.invitation), seat=OTHER_SEAT)
    until(lambda: other.match, host, other)
    assert goes_on(host, other)


def test_inviting_again_after_a_finished_game_begins_the_next(host, visitor, join_nearby):
    host.do(Act.RESIGN)
    host.invite_again()
    again = join_nearby(typed_invitation(host.channel.invitation))
    until(lambda: again.match, host, again)
    assert (again.position.moves, again.match.game.host_colour) == ((), Colour.YELLOW)
    assert again.score == (1, 0, 0)


def test_each_side_hears_the_other_leave_and_the_port_is_closed(host, visitor, join_nearby):
    visitor.leave()
    until(lambda: host.has_left, host)
    back = join_nearby(host.link)
    until(lambda: back.match, host, back)
    assert not host.has_left
    host.leave()
    until(lambda: back.has_left and host.channel.is_closed.is_set(), back)
    assert not is_listening(host.link.address.port)


def test_leaving_at_any_moment_of_the_start_leaves_nothing_listening():
    for pause in range(20):
        port = free_port()
        channel = NearServer(Address(LOOPBACK, port))
        time.sleep(pause / 10_000)
        channel.close()
        assert channel.is_closed.wait(60)
        assert (channel.error, is_listening(port)) == (None, False)


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_site_cannot_connect(host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(host.link, origin=origin)
    with socket_to(host.link, origin=f"http://{host.link.address}") as page:
        page.send(request())
        assert next_message(page, host)["name"] == "Ana"


@pytest.mark.parametrize("name", ["evil.example:4004", "127.0.0.1.evil.example", "", "a b; *"])
def test_a_request_under_another_sites_name_is_forbidden(host, name):
    assert get(host.link, "/", Host=name)[0] == 403


def test_only_the_listed_files_are_served(host):
    for path in ("/../main.py", "/%2e%2e/main.py", "/assets/page.css", "/x.js", "/etc/passwd"):
        assert get(host.link, path)[0] == 404
    assert get(host.link, "/page.css?1")[:2] == (200, b"style")
    for secret in (host.link.secret, "22222222"):
        status, content, headers = get(host.link, f"/{secret}")
        assert (status, content) == (200, b"page")
        assert headers["Content-Security-Policy"].startswith("default-src 'none';")


def test_guesses_are_answered_one_at_a_time(host):
    """A slow computer only makes them take longer."""
    wrong, start = host.link._replace(secret="22222222"), time.monotonic()
    with ExitStack() as stack:
        pages = [stack.enter_context(socket_to(wrong)) for _guess in range(20)]
        assert {json.loads(page.recv(60))["refusal"] for page in pages} == {"wrong-secret"}
    assert time.monotonic() - start >= 19 / 70


@pytest.mark.parametrize("junk", [b"", b"GET / HT", b"\x16\x03\x01\xff\r\n\r\n"])
def test_200_junk_connections_neither_keep_a_friend_out_nor_unseat_them(host, join_nearby, junk):
    def flood():
        for _each in range(200):
            strangers.append(stack.enter_context(socket.create_connection(host.link.address)))
            with suppress(OSError):
                strangers[-1].send(junk)
            if len(strangers) % 50 == 0:  # More at once would wait in the system's queue.
                until(lambda: is_cut_off(strangers[-1 - MOST_CONNECTIONS]))

    with ExitStack() as stack:
        strangers = []
        flood()
        visitor = join_nearby(host.link)
        until(lambda: visitor.match, host, visitor)
        play_in_turn("44", host, visitor)
        line = visitor.channel.last_line
        flood()
        assert goes_on(host, visitor)
        assert visitor.channel.last_line == line


@pytest.mark.parametrize("start", [b"", b"GET / HTTP/1.1\r\n", b"GET / HTTP/1.1\r\n\r\n"])
def test_a_flood_of_bytes_is_cut_off(host, visitor, start):
    with socket.create_connection(host.link.address, 60) as flood, pytest.raises(ConnectionError):
        flood.sendall(start + b"X: y\r\n" * 10_000_000)
    assert goes_on(host, visitor)


def test_a_flood_of_messages_is_thinned_and_then_cut_off(host, visitor):
    def flood(page):
        for _message in range(1_000_000):
            page.send(request(seat=OTHER_SEAT))

    start = time.monotonic()
    with socket_to(host.link) as page, pytest.raises(ConnectionClosed):
        flood(page)
    assert len(host.channel.inbox) <= MESSAGES_A_SECOND * (1 + time.monotonic() - start) + 2
    assert goes_on(host, visitor)


def test_a_flood_of_pings_is_cut_off_before_its_bytes_would_be(host, visitor):
    with socket_to(host.link) as page:
        page.socket.sendall(PING * 1000)
        with pytest.raises(ConnectionClosed):
            page.recv(60)
        assert page.protocol.close_rcvd is None
    assert goes_on(host, visitor)


def test_a_slow_phone_gets_the_whole_of_a_file(host_nearby, monkeypatch):
    def small_buffer(*arguments, **options):
        listener = create_server(*arguments, **options)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        return listener

    create_server, font, received = socket.create_server, bytes(24_000), b""
    monkeypatch.setattr(socket, "create_server", small_buffer)
    monkeypatch.setattr(near_server, "page_files", lambda: {"a.otf": File("font/otf", font)})
    address = host_nearby().link.address
    with socket.socket() as phone:
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        phone.connect(address)
        phone.sendall(f"GET /a.otf HTTP/1.1\r\nHost: {address}\r\n\r\n".encode())
        time.sleep(1)
        while piece := phone.recv(1024):
            received += piece
    assert received.endswith(font)
