"""The released name of tools.make.book."""

from checkout import forward

forward(__name__, "tools.make.book")
