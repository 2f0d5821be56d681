"""The command line: it opens the window, or runs a text command."""

import os
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from game import paths
from game.cli.arguments import parse_arguments
from game.cli.saving import open_saves
from game.cli.streams import CommandError, complain, supply_missing_streams
from game.storage.seats import LAST_CHOSEN

PIPE_CLOSED = 141  # What a shell reports for a program that SIGPIPE ended.


def main() -> NoReturn:
    supply_missing_streams()
    # The Learner's matrices are small, and numpy's idle threads would spin beside the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parse_arguments(sys.argv[1:])
    # Python's own handler would wait for a compiled search to return, then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = _run(options)
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # A worker may be deep in the compiler, where a normal shutdown would wait for it or crash.
    os._exit(status)


def _run(options: Namespace) -> int:
    # Imported late, so that --help is quick and a text command never loads pygame.
    module, function = options.runs
    try:
        if not options.uses_saves and options.player != LAST_CHOSEN:
            open_saves(options)  # A new name starts a new player all the same.
        status = int(getattr(import_module(f"game.cli.{module}"), function)(options))
        sys.stdout.flush()
    except BrokenPipeError:
        return PIPE_CLOSED
    except (CommandError, paths.AssetError) as error:
        complain(str(error))
    except ModuleNotFoundError as error:
        complain(f"{error.name} is not installed. Run: python -m pip install -r requirements.txt")
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        from game.session.notices import log_error

        complain(log_error(error, paths.saves_folder(options.saves)))
    else:
        return status
    return 1
