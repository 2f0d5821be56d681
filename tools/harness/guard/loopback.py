"""Stops any reach for an address that is not this computer's loopback, and writes it down."""

import os
import sys

REPORT = "CONNECT_FOUR_GUARD"  # The variable that names the file.

# Which of each audit event's arguments is the address, or the name.
_EVENTS = {
    "socket.bind": 1,
    "socket.connect": 1,
    "socket.sendmsg": 1,
    "socket.sendto": 1,
    "socket.getaddrinfo": 0,
    "socket.gethostbyaddr": 0,
    "socket.gethostbyname": 0,
    "socket.getnameinfo": 0,
}


def install() -> None:
    sys.addaudithook(_check)


def _check(event: str, arguments: tuple[object, ...]) -> None:
    if event not in _EVENTS:
        return
    host = arguments[_EVENTS[event]]
    if isinstance(host, tuple):
        host = host[0]
    elif _EVENTS[event]:
        return  # A Unix socket's path.
    if isinstance(host, bytes):
        host = host.decode(errors="replace")
    if isinstance(host, str) and not _is_loopback(host):
        reach = f"{event} {host!r}"
        if report := os.environ.get(REPORT):  # The caller may swallow the error.
            with open(report, "a", encoding="utf-8") as file:  # noqa: PTH123
                print(reach, file=file)
        raise PermissionError(f"the tests use loopback only: {reach}")


def _is_loopback(host: str) -> bool:
    from ipaddress import ip_address  # Most children never need it, and some are timed.

    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
