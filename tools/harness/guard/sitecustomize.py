"""Python runs this as it starts, in each of the tests' children: the folder is on PYTHONPATH."""

import loopback

loopback.install()
