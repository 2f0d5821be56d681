"""Keeps the pictures that have been made, within a limit of memory."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

# A limit on their number would not do: a panel takes as much as a thousand icons.
MOST_BYTES = 24 << 20

Arguments = ParamSpec("Arguments")


class _Recent:
    """Holds on to the pictures that were asked for last."""

    def __init__(self) -> None:
        self._bytes_in: OrderedDict[Surface, int] = OrderedDict()
        self._total = 0

    def add(self, picture: Surface) -> None:
        if picture in self._bytes_in:
            self._bytes_in.move_to_end(picture)
            return
        self._bytes_in[picture] = picture.get_pitch() * picture.height
        self._total += self._bytes_in[picture]
        while self._total > MOST_BYTES:
            self._total -= self._bytes_in.popitem(last=False)[1]


_recent = _Recent()


def cached_picture(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Like `functools.cache`, but a picture lasts only while it is recent, or held elsewhere.

    The painter holds those on the screen, so even a huge window does not make them at each frame.
    """
    made: WeakValueDictionary[object, Surface] = WeakValueDictionary()

    @wraps(make)
    def find(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Surface:
        key = arguments, *keywords.items()
        picture = made.get(key)
        if picture is None:
            picture = made[key] = make(*arguments, **keywords)
        _recent.add(picture)
        return picture

    return find
