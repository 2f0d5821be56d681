import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest import mock

import pytest

from game import cli


@pytest.fixture
def call():
    """As `run`, but in this process, which has loaded numba already."""

    def call_main(*arguments, given=b"", **variables):
        data = given.encode() if isinstance(given, str) else given
        with (
            mock.patch.multiple(
                sys,
                argv=["main.py", *map(str, arguments)],
                stdin=io.TextIOWrapper(io.BytesIO(data)),
            ),
            mock.patch.dict(os.environ, variables),
            mock.patch.multiple("gc", disable=mock.DEFAULT, freeze=mock.DEFAULT),
            mock.patch("signal.signal"),
            mock.patch("os._exit", sys.exit),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
            pytest.raises(SystemExit) as leaving,
        ):
            cli.main()
        done = CompletedProcess(arguments, leaving.value.code, out.getvalue(), err.getvalue())
        assert "Traceback" not in done.stderr
        done.lines = done.stdout.splitlines()
        return done

    return call_main
