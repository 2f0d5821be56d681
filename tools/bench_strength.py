"""The released name of tools.bench.strength."""

from checkout import forward

forward(__name__, "tools.bench.strength")
