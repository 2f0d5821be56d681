"""The released name of tools.make.pictures."""

from checkout import forward

forward(__name__, "tools.make.pictures")
