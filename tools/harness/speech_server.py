"""A speech-dispatcher of the tests' own, which plays no sound, and whose log can be read."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.harness.xvfb import wait_for

_CONFIGURATION = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
"""


class SpeechServer:
    """A program finds it, and no other voice, through `environment`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._socket = folder / "socket"
        self._log = folder / "speech-dispatcher.log"
        self._read = 0
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{self._socket}",
            "SPEECHD_CMD": "/bin/false",  # Or its library would start the user's own.
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
        }
        (folder / "speechd.conf").write_text(_CONFIGURATION)
        (folder / ".libao").write_text("default_driver=null\n")

    def start(self) -> None:
        folder = self._folder
        command = ["speech-dispatcher", "--run-single", "--log-level=5", "--timeout=0"]
        command += [f"--log-dir={folder}", f"--config-dir={folder}", f"--pid-file={folder / 'pid'}"]
        self.process = subprocess.Popen(
            [*command, "--communication-method=unix_socket", f"--socket-path={self._socket}"],
            env={"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin:/bin"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(self._socket.exists)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        for name in ("socket", "pid"):
            (self._folder / name).unlink(missing_ok=True)

    def sent(self) -> list[str]:
        """The commands and the texts, a line each, since this was last asked."""
        with self._log.open("rb") as log:
            log.seek(self._read)
            lines = list(re.finditer(rb":DATA:\|(.*)\r\n", log.read()))
        if lines and lines[-1][1] == b"speak":
            lines.pop()  # It waits for its text, which the server has yet to log.
        self._read += lines[-1].end() if lines else 0
        return [line[1].decode() for line in lines]

    def listen(self) -> str:
        """The texts alone."""
        lines = self.sent()
        return " ".join(text for n, text in enumerate(lines[1:]) if lines[n] == "speak")


@contextmanager
def speech_server() -> Iterator[SpeechServer]:
    with tempfile.TemporaryDirectory() as folder:
        server = SpeechServer(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
