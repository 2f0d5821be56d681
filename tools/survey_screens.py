"""The released name of tools.check.screens."""

from checkout import forward

forward(__name__, "tools.check.screens")
