"""The command line: it opens the window, or runs a text command."""

import gc
import os
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from game import paths
from game.cli import failing
from game.cli.streams import complain, prepare_streams

PIPE_CLOSED = 141  # What a shell reports for a program that SIGPIPE ended.


def main() -> NoReturn:
    has_no_console = failing.has_no_console()
    prepare_streams()
    gc.disable()  # Imports leave no garbage, and looking for it makes the first frame later.
    # Python's own handler would wait for a compiled search to return, then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = _run(has_no_console=has_no_console)
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # A worker may be deep in the compiler, where a normal shutdown would wait for it or crash.
    os._exit(status)


def _run(*, has_no_console: bool) -> int:
    saves, opens_a_window = None, True
    try:
        # Imported here, so that a broken installation is reported like any other error.
        from game.cli.arguments import parse_arguments

        options = parse_arguments(sys.argv[1:])
        saves, opens_a_window = options.saves, options.runs[0] == "window"
        return _run_command(options)
    except SystemExit as leaving:
        # A mistake in a shortcut. Elsewhere, this is a script that wants no messages.
        if has_no_console and sys.platform == "win32" and isinstance(leaving.__cause__, Exception):
            failing.report(leaving.__cause__, paths.saves_folder(), with_dialog=True)
        raise
    except Exception as error:
        if failing.is_closed_pipe(error):
            return PIPE_CLOSED
        with_dialog = has_no_console and opens_a_window
        failing.report(error, paths.saves_folder(saves), with_dialog=with_dialog)
        return 1


def _run_command(options: Namespace) -> int:
    from game import languages
    from game.cli.saving import open_saves
    from game.database.faults import UnusableError
    from game.rules.size import STANDARD
    from game.text.catalogue import _

    # The Learner's matrices are small, and numpy's idle threads would spin beside the window.
    # Not before now, when any outside bot has its copy of the user's environment.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        languages.speak(options.language or languages.closest(languages.system_wishes()))
    except paths.AssetError as error:
        complain(str(error))
    if not options.uses_saves and options.player:
        open_saves(options)  # A new name starts a new player all the same.
    # Imported late, so that --help is quick and a text command never loads pygame.
    module, function = options.runs
    if module == "practice" and options.size != STANDARD:
        complain(
            _("note: Today, the course, puzzles and openings are on {board}").format(board=STANDARD)
        )
    command, status = getattr(import_module(f"game.cli.{module}"), function), 1
    gc.freeze()
    gc.enable()
    with suppress(UnusableError):  # The saves have said why.
        status = int(command(options))
    sys.stdout.flush()
    return status
