"""The tools start: by the commands that the docs give, and by the names that were released."""

import re
import runpy
import subprocess
import sys
from importlib import import_module

import pytest

from tools import ROOT

PAGES = (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob(".ci/*"))
DOCUMENTED = sorted(
    {
        module
        for page in PAGES
        if page.is_file()
        for module in re.findall(r"-m (tools[.\w]+)", page.read_text("utf-8"))
    }
)
RELEASED = {
    "bench_frames": "tools.bench.frames",
    "bench_launch": "tools.bench.launch",
    "bench_learner": "tools.bench.learner",
    "bench_solver": "tools.bench.solver",
    "bench_strength": "tools.bench.strength",
    "bench_waits": "tools.bench.waits",
    "build_book": "tools.make.book",
    "build_executable": "tools.make.executable",
    "make_pictures": "tools.make.pictures",
    "make_puzzles": "tools.make.puzzles",
    "make_sounds": "tools.make.sounds",
    "soak": "tools.check.soak",
    "survey_screens": "tools.check.screens",
    "tune_ordering": "tools.make.ordering",
}
# The tests run without these. Windows has no `resource`.
OPTIONAL = ("bitbully", "griffe", "PIL", "psutil", "resource")


def load(module):
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name not in OPTIONAL:
            raise
        pytest.skip(f"{module} needs {error.name}")


def is_help_of(tool, text):
    return text.startswith("usage:") and "".join(tool.__doc__.split()) in "".join(text.split())


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def _no_greeting(monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")


@pytest.mark.parametrize("module", DOCUMENTED)
def test_a_documented_command_answers_help(module, monkeypatch, capsys):
    tool = load(module)
    monkeypatch.setattr(sys, "argv", [module, "--help"])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(tool.__file__, run_name="__main__")
    assert is_help_of(tool, capsys.readouterr().out)


def test_the_docs_give_the_new_name_of_each_released_command():
    assert set(RELEASED.values()) <= set(DOCUMENTED)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_command_answers_help_from_any_folder(name, tmp_path):
    tool = load(RELEASED[name])
    assert is_help_of(tool, python(ROOT / "tools" / f"{name}.py", "--help", cwd=tmp_path))


def test_importing_a_released_name_gives_the_module_itself():
    program = """
from driver import Driver
import build_book, tools.harness.driver, tools.make.book
assert Driver is tools.harness.driver.Driver and build_book is tools.make.book
"""
    python("-c", program, cwd=ROOT / "tools")
