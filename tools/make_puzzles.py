"""The released name of tools.make.puzzles."""

from checkout import forward

forward(__name__, "tools.make.puzzles")
