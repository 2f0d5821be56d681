"""The released name of tools.check.soak."""

from checkout import forward

forward(__name__, "tools.check.soak")
