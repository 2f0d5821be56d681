"""Fails if a program written against a release would stop working.

Two checks for each release: griffe compares its public names and signatures with today's, and its
own tests of everything below the window are run on today's code.
"""

import argparse
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import griffe

from tools import ROOT

RELEASES = ("0566b37",)
# Inside game/ui, the promise covers only what the docs have named.
PROMISED_IN_UI = (
    "game.ui.board.motion",
    "game.ui.input",
    "game.ui.scenes.menu.DESTINATIONS",
    "game.ui.scenes.scene",
    "game.ui.scenes.settings",
)
RELEASED_TESTS = ("tests/cli", "tests/players", "tests/rules", "tests/session", "tests/storage")
# These pin a wrong result that has since been corrected.
CORRECTED = (
    # One bad row set the whole file aside.
    "tests/storage/test_saves.py::"
    "test_a_damaged_file_is_moved_aside_whole_and_saving_goes_on[impossible moves]",
)
# These forbid a JSON object to gain fields. Today's tests of the same names pin the released ones.
EXTENDED = ("tests/cli/test_commands.py::test_review_grades_each_move",)


def git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", "-C", str(ROOT), *arguments], capture_output=True)


def unpack(release: str, folder: Path) -> None:
    archive = git("archive", release)
    if archive.returncode:
        sys.exit(f"Cannot read release {release}: {archive.stderr.decode().strip()}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)


def is_promised(path: str) -> bool:
    """A module that holds a promised name is promised too."""
    return not path.startswith("game.ui.") or any(
        f"{path}.".startswith(f"{name}.") or name.startswith(f"{path}.") for name in PROMISED_IN_UI
    )


def breakages(released: Path, current: Path) -> list[str]:
    # Left to itself, griffe would read the `game` in the working directory both times.
    old, new = (
        griffe.load("game", search_paths=[root], try_relative_path=False)
        for root in (released, current)
    )
    found = griffe.find_breaking_changes(old, new)
    return [f"{each.obj.path}: {each.kind.value}" for each in found if is_promised(each.obj.path)]


def passes_its_own_tests(released: Path) -> bool:
    for part in ("game", "assets", "tools"):
        shutil.rmtree(released / part)
        shutil.copytree(ROOT / part, released / part)
    left_out = [f"--deselect={test}" for test in CORRECTED + EXTENDED]
    command = [sys.executable, "-m", "pytest", "-q", "-n", "auto", *RELEASED_TESTS, *left_out]
    # Those tests import the harness's modules by their bare names.
    command += ["-o", "pythonpath=. tests tools tools/harness"]
    return subprocess.run(command, cwd=released).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--names-only", action="store_true", help="leave out the released tests")
    options = parser.parse_args()
    if git("rev-parse", "--is-shallow-repository").stdout.strip() != b"false":
        print("NOT CHECKED: comparing with the releases needs a clone with its whole history.")
        return
    for release in RELEASES:
        with tempfile.TemporaryDirectory() as scratch:
            unpack(release, Path(scratch))
            if broken := breakages(Path(scratch), ROOT):
                sys.exit("\n".join([f"Broken since {release}:", *broken]))
            if not (options.names_only or passes_its_own_tests(Path(scratch))):
                sys.exit(f"The tests of {release} fail on today's code.")
        print(f"Programs written against {release} still work.")


if __name__ == "__main__":
    main()
