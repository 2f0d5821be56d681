"""The released name of tools.bench.frames."""

from checkout import forward

forward(__name__, "tools.bench.frames")
