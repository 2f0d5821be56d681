"""Spreading keys over a table whose slots hold the whole key."""

from game.engine.jit import inlined

_SCRAMBLER = 0x2545F4914F6CDD1D


@inlined
def slot_index(key: int, bits: int) -> int:
    """The top bits of a product depend on every bit of the key."""
    return ((key * _SCRAMBLER) >> (64 - bits)) & ((1 << bits) - 1)
