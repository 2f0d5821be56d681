"""The tools start by the commands that the docs give."""

import re
import runpy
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
# The tests run without these. Windows has no `resource`.
OPTIONAL = ("bitbully", "PIL", "resource")


def load(module):
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name not in OPTIONAL:
            raise
        pytest.skip(f"{module} needs {error.name}")


def is_help_of(tool, text):
    return text.startswith("usage:") and "".join(tool.__doc__.split()) in "".join(text.split())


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
