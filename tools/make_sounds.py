"""The released name of tools.make.sounds."""

from checkout import forward

forward(__name__, "tools.make.sounds")
