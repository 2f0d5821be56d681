"""Input and messages for the text commands. Only results go to standard output."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from game.paths import APP_NAME
from game.text.catalogue import phrase, translated


class CommandError(Exception):
    """Ends the command; the message is fit to show to a person."""


def prepare_streams() -> None:
    """Any name can be printed. Windows would give a pipe a code page that lacks most letters."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # As in a Windows program with no console.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    is_chosen = sys.platform != "win32" or "PYTHONIOENCODING" in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if is_chosen else "utf-8", errors="backslashreplace"
            )


def complain(message: str) -> None:
    print(f"{APP_NAME}: {translated(message)}", file=sys.stderr, flush=True)


def complain_over_a_bar(message: str) -> None:
    """Any progress bar is taken down, and put back under the message."""
    from game.cli.bars import tqdm

    with tqdm.external_write_mode(sys.stderr):
        complain(message)


def names_a_file(name: str | None) -> bool:
    return name not in (None, "-")


@contextmanager
def opened(name: str | None = None) -> Iterator[io.BufferedIOBase]:
    if not names_a_file(name):
        yield cast(io.BufferedIOBase, sys.stdin.buffer)
        return
    try:
        file = Path(str(name)).open("rb")  # noqa: SIM115
    except OSError as error:
        cause = phrase("cannot read {name}: {detail}", name=name, detail=error.strerror)
        if str(name).isdigit():
            cause = phrase("{cause}; moves go on standard input or in a file", cause=cause)
        raise CommandError(cause) from None
    with file:
        yield file
