"""The compile cache. Most tests use a kernel of their own, which compiles at once."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine import loading
from game.engine.cache import is_missing_and_writable, kernel_cache
from game.rules.bitboard import cell_at
from game.rules.size import STANDARD
from tools import ROOT

SMALL_KERNEL = """
from game.engine.jit import kernel
from game.rules.bitboard import threat_cells

@kernel
def threats(discs, holes):
    return threat_cells(discs, discs, holes)
"""
STACK_OF_THREE = sum(cell_at(0, row) for row in range(3))
ON_TOP = cell_at(0, 3)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNECT_FOUR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Imports the small kernel afresh, checks its answer, and says where it came from."""
    (source := tmp_path / "small.py").write_text(SMALL_KERNEL)
    spec = importlib.util.spec_from_file_location("small", source)

    def load_afresh():
        monkeypatch.setitem(sys.modules, "small", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        assert module.threats(STACK_OF_THREE, STANDARD.holes) == ON_TOP
        return "cached" if module.threats.stats.cache_hits else "compiled"

    return load_afresh


def printed_by(program, root=ROOT):
    return subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()


def test_a_second_launch_runs_each_of_the_games_kernels_from_the_cache():
    for kernel in loading.Kernel:
        loading.load(kernel)
    second_launch = """
from game.engine.depth_search import DECIDED, column_values, negamax
from game.engine.proof import prove_lost
from game.engine.solver import Solver, bound_score
from game.rules.notation import parse_moves
print(*(len(kernel.stats.cache_hits) for kernel in (negamax, prove_lost, bound_score)))
print(Solver().score(parse_moves("4433")), column_values(parse_moves("4433"), 6)[4] // DECIDED)
"""
    assert printed_by(second_launch) == ["1", "1", "1", "18", "18"]


def test_a_damaged_kernel_is_compiled_again(load, cache):
    assert [load(), load()] == ["compiled", "cached"]
    (code,) = cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:500] + bytes(100) + code.read_bytes()[600:])
    assert is_missing_and_writable("small")
    assert [load(), load()] == ["compiled", "cached"]
    assert not is_missing_and_writable("small")


def test_of_two_first_launches_at_once_the_one_that_finishes_first_fills_the_cache(load, cache):
    with kernel_cache("small"):
        assert load() == "compiled"
    assert (load(), len([*cache.iterdir()])) == ("cached", 1)


def test_an_edit_to_a_helper_is_never_answered_from_a_stale_cache(cache, installed_copy):
    (installed_copy / "small.py").write_text(SMALL_KERNEL)
    ask = f"import small; print(small.threats({STACK_OF_THREE}, {STANDARD.holes}))"
    assert printed_by(ask, installed_copy) == [str(ON_TOP)]
    rules = installed_copy / "game" / "rules" / "bitboard.py"
    rules.write_text(rules.read_text().replace("        on_top_of_three\n", "        discs & 0\n"))
    assert printed_by(ask, installed_copy) == ["0"]


def test_with_nowhere_to_cache_it_still_compiles(load, cache):
    cache.touch()
    assert (load(), is_missing_and_writable("small")) == ("compiled", False)


def test_a_folder_that_looks_writable_but_refuses_is_not_tried_for_ever(load, cache, monkeypatch):
    """As on Windows, where a folder's permissions show only when it is written to."""
    make, tries = os.mkdir, iter(range(10))

    def refuse(path, *others):
        if Path(path).parent == cache:
            next(tries)
            raise PermissionError(13, "Access is denied")
        make(path, *others)

    cache.mkdir()
    monkeypatch.setattr(os, "mkdir", refuse)
    assert (is_missing_and_writable("small"), load()) == (False, "compiled")
    assert [*cache.iterdir()] == []
