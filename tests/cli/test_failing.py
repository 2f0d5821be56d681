"""However a start fails, the player is told why."""

import subprocess
import sys

import pytest

from tools import ROOT

START = """
import sys
{setup}
from game.cli import main
main()
"""
REFUSING = """
class Refusing:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                raise {cause}
            except Exception as cause:
                raise ImportError("\\n\\nPLEASE READ THIS ADVICE") from cause
sys.meta_path.insert(0, Refusing())
"""
NO_CONSOLE = """
from game.cli import failing
sys.stderr, failing._show_dialog = None, lambda text: print("dialog:", text, flush=True)
"""


def start(setup, *arguments):
    command = [sys.executable, "-c", START.format(setup=setup), *arguments]
    done = subprocess.run(command, cwd=ROOT, input="4\n", capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize(
    ("cause", "told"),
    [
        ("MemoryError()", "not enough memory"),
        ("OSError('libm.so: failed to map segment from shared object')", "not enough memory"),
        ("OSError(12, 'Nicht genug Speicher')", "not enough memory"),
        ("ValueError('an odd processor')", "(ValueError: an odd processor)"),
    ],
)
def test_a_library_that_cannot_load_is_told_by_its_real_cause(cause, told):
    assert told in start(REFUSING.format(module="numpy", cause=cause), "solve").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
@pytest.mark.parametrize("megabytes", [60, 120, 180])
def test_really_running_out_of_memory_is_called_that(run, megabytes):
    done = run("solve", given="4", prefix=("prlimit", f"--as={megabytes << 20}"))
    assert done.returncode == 1
    assert "memory" in done.stderr.lower()


@pytest.mark.parametrize("module", ["pygame", "sqlite3", "game.ui.scenes.menu"])
def test_with_no_console_a_failed_start_gets_a_dialog_and_the_log(saves, module):
    done = start(NO_CONSOLE + REFUSING.format(module=module, cause="ValueError('odd')"))
    assert "ValueError: odd" in done.stdout.partition("dialog:")[2]
    assert str(saves / "connect-four.log") in done.stdout
    assert "ValueError: odd" in (saves / "connect-four.log").read_text()


def test_a_text_command_never_waits_on_a_dialog():
    assert start(NO_CONSOLE, "solve", "nowhere.txt").stdout == ""


def test_any_name_can_be_printed_whatever_the_pipes_encoding(run):
    assert run("players", "--player", "四").lines[1] == "四"
    assert run("players", PYTHONIOENCODING="ascii").lines[1] == r"\u56db"
