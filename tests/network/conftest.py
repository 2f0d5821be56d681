import gc
import logging

import pytest

from game.network.invitations import Address, typed_invitation
from game.network.near_server import NearServer
from game.network.sockets import NearClient
from tools.harness.friends import host_on, until, visitor_on
from tools.harness.mailbox import LOOPBACK


@pytest.fixture(autouse=True)
def _nothing_is_printed(capfd, caplog):
    """A library's warning would reach stderr, were pytest not listening to the log."""
    yield
    gc.collect(1)  # A task that failed unseen says so only as it is freed.
    logged = [x for when in ("call", "teardown") for x in caplog.get_records(when)]
    assert [x.getMessage() for x in logged if x.levelno >= logging.WARNING] == []
    assert capfd.readouterr().err == ""


@pytest.fixture
def keep(_nothing_is_printed):
    """Makes a host or a visitor leave at the end of the test."""
    friends = []
    yield lambda friend: friends.append(friend) or friend
    for friend in friends:
        friend.leave()
    for friend in friends:
        assert friend.channel.is_closed.wait(60)
        assert friend.channel.error is None


@pytest.fixture
def host_nearby(keep):
    def invite(**options):
        host = keep(host_on(NearServer(Address(LOOPBACK, 0)), **options))
        host.link = typed_invitation(until(lambda: host.channel.invitation))
        return host

    return invite


@pytest.fixture
def join_nearby(keep):
    return lambda link, **options: keep(visitor_on(NearClient(link), **options))
