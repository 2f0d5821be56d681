"""The guard is fed events by hand, so that nothing here aims at another address."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ELSEWHERE = "192.0.2.1"
SWALLOWING = """
import contextlib, subprocess, sys, threading

def reach():
    with contextlib.suppress(OSError):
        sys.audit("socket.gethostbyname", "relay.invalid")

def test_on_a_thread():
    thread = threading.Thread(target=reach)
    thread.start()
    thread.join()

def test_in_a_child():
    subprocess.run([sys.executable, __file__], check=True)

def test_that_stays_at_home():
    sys.audit("socket.gethostbyname", "localhost")

if __name__ == "__main__":
    reach()
"""


@pytest.mark.parametrize(
    "event",
    [
        ("socket.connect", None, (ELSEWHERE, 80)),
        ("socket.connect", None, ("2001:db8::1", 80, 0, 0)),
        ("socket.sendto", None, (ELSEWHERE, 53)),
        ("socket.sendmsg", None, (ELSEWHERE, 53)),
        ("socket.bind", None, ("", 0)),
        ("socket.bind", None, ("0.0.0.0", 0)),
        ("socket.bind", None, ("::", 0)),
        ("socket.getaddrinfo", "relay.invalid", 4000, 0, 0, 0),
        ("socket.getaddrinfo", b"127.0.0.1.invalid", 4000, 0, 0, 0),
        ("socket.gethostbyname", "relay.invalid"),
        ("socket.gethostbyaddr", ELSEWHERE),
        ("socket.getnameinfo", (ELSEWHERE, 80)),
    ],
)
def test_a_reach_beyond_loopback_is_stopped_and_written_down(event, reaches):
    with pytest.raises(PermissionError, match="loopback only"):
        sys.audit(*event)
    assert reaches.read_text().startswith(event[0])
    reaches.unlink()


def test_loopback_and_unix_sockets_are_let_through(reaches):
    for address in (("127.0.0.1", 1), ("127.0.0.2", 1), ("::1", 1, 0, 0), ("localhost", 1), "x"):
        sys.audit("socket.connect", None, address)
    assert not reaches.exists()


def test_a_test_fails_though_a_thread_or_a_child_swallows_the_error(tmp_path):
    (tmp_path / "test_it.py").write_text(SWALLOWING)
    tests = Path(__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "conftest", "--basetemp=temporary"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tests, tests.parent)))},
        capture_output=True,
        text=True,
    )
    failed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("ERROR")]
    assert failed == ["test_it.py::test_on_a_thread", "test_it.py::test_in_a_child"]
