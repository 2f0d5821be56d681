"""The released name of tools.make.ordering."""

from checkout import forward

forward(__name__, "tools.make.ordering")
