"""The released name of tools.bench.waits."""

from checkout import forward

forward(__name__, "tools.bench.waits")
