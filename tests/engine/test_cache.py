"""The compile cache, seen from outside. The Learner's kernel is used: it compiles quickest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import ROOT


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def play(run, cache):
    def block_a_column(**options):
        options = {"CONNECT_FOUR_CACHE": cache, **options}
        done = run("bot", "learner", given="1212121\n71717\n", **options)
        assert (done.lines, done.returncode) == (["over yellow", "7"], 0)

    return block_a_column


def written(cache):
    return {file: file.stat().st_mtime_ns for file in cache.rglob("*") if file.is_file()}


def test_a_second_launch_runs_every_kernel_from_the_cache(run, cache, tmp_path):
    def launch():
        answers = [
            run(
                "bot", name, "--seed=1", given="1212121\n4453221133\n", CONNECT_FOUR_CACHE=cache
            ).lines
            for name in ("hard", "perfect")
        ]
        assert all(lines[1] in "1234567" for lines in answers)
        return answers, written(cache)

    first = launch()
    assert len([file for file in first[1] if file.suffix == ".nbc"]) == 2
    assert launch() == first


def test_two_first_launches_at_once_and_then_a_damaged_cache(play, cache):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: play(), range(2)))
    assert len(list(cache.iterdir())) == 1
    (code,) = cache.rglob("*.nbc")
    damaged = code.read_bytes()[:2000] + bytes(500) + code.read_bytes()[2500:]
    code.write_bytes(damaged)
    play()
    assert code.read_bytes() != damaged


def test_an_edit_to_a_helper_is_never_answered_from_a_stale_cache(play, run, cache, installed_copy):
    play(root=installed_copy)
    rules = installed_copy / "game" / "rules" / "bitboard.py"
    rules.write_text(rules.read_text().replace("        on_top_of_three\n", "        discs & 0\n"))
    blind_to_columns = run(
        "bot", "learner", given="71717", root=installed_copy, CONNECT_FOUR_CACHE=cache
    )
    assert blind_to_columns.lines == ["4"]


def test_with_nowhere_to_cache_it_still_plays(play, tmp_path):
    (tmp_path / "a file").touch()
    play(CONNECT_FOUR_CACHE=tmp_path / "a file" / "cache")


def test_a_folder_that_looks_writable_but_refuses_is_not_tried_for_ever(cache):
    """As on Windows, where a folder's permissions show only when it is written to."""
    refusing = """
import os
make, tries = os.mkdir, iter(range(10))
def refuse(path, *others):
    if os.path.dirname(path) == os.environ["CONNECT_FOUR_CACHE"]:
        next(tries)
        raise PermissionError(13, "Access is denied")
    make(path, *others)
os.mkdir = refuse
from game.engine import cache, loading
print(cache.is_missing_and_writable("proof"))
loading.load(loading.Kernel.PROOF)
"""
    cache.mkdir()
    environment = os.environ | {"CONNECT_FOUR_CACHE": str(cache)}
    output = subprocess.check_output([sys.executable, "-c", refusing], cwd=ROOT, env=environment)
    assert (output.strip(), written(cache)) == (b"False", {})
