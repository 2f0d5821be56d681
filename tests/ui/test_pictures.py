"""The sprites that are checked at launch, and the pictures that are kept."""

import weakref

from pygame import Surface

from game import paths
from game.ui.drawing import sprites
from game.ui.drawing.pictures import MOST_BYTES, cached_picture


def test_every_sprite_is_checked_at_launch():
    folder = paths.asset("sprites")
    files = {file.relative_to(folder).with_suffix("").as_posix() for file in folder.rglob("*.svg")}
    assert files == {*sprites.NAMES}


def test_a_picture_is_kept_while_it_is_recent_or_in_use_and_no_longer():
    @cached_picture
    def megabyte(_name):
        return Surface((512, 512), depth=32)

    held, often, once = megabyte("held"), *map(weakref.ref, map(megabyte, ("often", "once")))
    for number in range(MOST_BYTES >> 20):
        megabyte(number)
        assert megabyte("often") is often()
    assert once() is None
    assert megabyte("held") is held
