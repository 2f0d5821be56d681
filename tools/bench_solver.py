"""The released name of tools.bench.solver."""

from checkout import forward

forward(__name__, "tools.bench.solver")
