"""The released name of tools.bench.launch."""

from checkout import forward

forward(__name__, "tools.bench.launch")
