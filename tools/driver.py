"""The released name of tools.harness.driver."""

from checkout import forward

forward(__name__, "tools.harness.driver")
