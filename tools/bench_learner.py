"""The released name of tools.bench.learner."""

from checkout import forward

forward(__name__, "tools.bench.learner")
