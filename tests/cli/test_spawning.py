"""On macOS, and on Linux from Python 3.14, multiprocessing starts a helper for any of its locks."""

import pytest

SITE = """
import multiprocessing, sys
multiprocessing.set_start_method("spawn")
print("spawning", file=sys.stderr)

def watch(event, details):
    if event == "import" and details[0] == "multiprocessing.synchronize":
        print("a lock between processes", file=sys.stderr)

sys.addaudithook(watch)
"""


@pytest.mark.parametrize(
    ("command", "given"),
    [("match easy normal --games=2", ""), ("solve --jobs=2", "4453\n9")],
)
def test_no_command_makes_a_lock_between_processes(run, tmp_path, command, given):
    (tmp_path / "sitecustomize.py").write_text(SITE)
    done = run(*command.split(), given=given, PYTHONPATH=tmp_path)
    assert done.lines
    assert [line for line in done.stderr.splitlines() if "connect-four" not in line] == ["spawning"]
