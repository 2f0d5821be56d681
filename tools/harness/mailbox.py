"""A magic-wormhole mailbox server on this computer, so that nothing needs the public one."""

import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.harness.xvfb import wait_for

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((LOOPBACK, port)) == 0


class Mailbox:
    """After `stop`, `start` brings it back at the same `url`, with the same database.

    A `certificate` for localhost, with its key in the same file, makes it wss://.
    """

    def __init__(self, folder: Path, certificate: Path | None = None) -> None:
        self.port = free_port()
        self.url = f"{'wss://localhost' if certificate else f'ws://{LOOPBACK}'}:{self.port}/v1"
        self._endpoint = (
            f"ssl:{self.port}:privateKey={certificate}" if certificate else f"tcp:{self.port}"
        )
        self.database = folder / "relay.sqlite"
        self._server: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = [sys.executable, "-m", "twisted", "wormhole-mailbox"]
        command += [
            f"--port={self._endpoint}:interface={LOOPBACK}",
            f"--channel-db={self.database}",
        ]
        server = self._server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: server.poll() is not None or is_listening(self.port), every=0.05)
        if server.poll() is not None:
            raise RuntimeError("the mailbox server did not start")

    def stop(self) -> None:
        if self._server:
            self._server.kill()
            self._server.wait()


@contextmanager
def mailbox_server(certificate: Path | None = None) -> Iterator[Mailbox]:
    with tempfile.TemporaryDirectory() as folder:
        mailbox = Mailbox(Path(folder), certificate)
        try:
            mailbox.start()
            yield mailbox
        finally:
            mailbox.stop()
