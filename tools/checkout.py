"""Lets the released names in this folder reach the `tools` package from any working directory."""

import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import ROOT

__all__ = ["ROOT", "forward"]


def forward(caller: str, target: str) -> None:
    """Runs the target if the caller is the program, or else puts it in the caller's place."""
    module = import_module(target)
    if caller == "__main__":
        module.main()
    else:
        sys.modules[caller] = module
