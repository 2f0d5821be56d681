"""The released name of tools.make.executable."""

from checkout import forward

forward(__name__, "tools.make.executable")
