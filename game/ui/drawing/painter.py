"""Puts a frame on the screen, touching only what differs from the frame before."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Bounds = tuple[int, int, int, int]
OPAQUE = 255
_TILES_ACROSS, _TILES_DOWN = 6, 4


class Stamp(NamedTuple):
    """A picture, which must never change."""

    picture: Surface
    bounds: Bounds
    alpha: int = OPAQUE

    def paint(self, surface: Surface) -> None:
        picture = self.picture
        if self.alpha != OPAQUE:
            picture.set_alpha(self.alpha)
        surface.blit(picture, self.bounds[:2])
        if self.alpha != OPAQUE:
            picture.set_alpha(OPAQUE)


class Patch(NamedTuple):
    """A polygon of one colour."""

    colour: str
    bounds: Bounds
    corners: tuple[tuple[int, int], ...]

    def paint(self, surface: Surface) -> None:
        pygame.draw.polygon(surface, self.colour, self.corners)


Stroke = Stamp | Patch


class Painter:
    """It keeps a whole frame of its own. Strokes that stay must keep their order."""

    def __init__(self) -> None:
        self._frame = Surface((0, 0))
        self._strokes: set[Stroke] = set()
        self._is_on_screen = False

    def forget_screen(self) -> None:
        """It may no longer hold the last frame."""
        self._frame = Surface((0, 0))

    def has_painted(self, screen: Surface) -> bool:
        return self._frame.size == screen.size

    def paint(self, screen: Surface, strokes: Sequence[Stroke], opacity: float = 1) -> None:
        """From the bottom up; the first covers everything. Less than full `opacity` mixes the frame
        into what the screen shows."""
        if not self.has_painted(screen):
            self._frame, self._strokes, self._is_on_screen = screen.copy(), set(), False
        areas = self._update(strokes)
        self._frame.set_alpha(round(OPAQUE * opacity) if opacity < 1 else None)
        if not (self._is_on_screen and opacity == 1):
            areas = [screen.get_rect()] if opacity else []
        for area in areas:
            screen.blit(self._frame, area, area)
        self._is_on_screen = opacity == 1

    def _update(self, strokes: Sequence[Stroke]) -> list[Rect]:
        """Gives the areas that it painted."""
        frame, wanted, bounds = self._frame, {*strokes}, [Rect(stroke.bounds) for stroke in strokes]
        changed = [Rect(stroke.bounds) for stroke in wanted ^ self._strokes]
        areas, self._strokes = list(_covering(changed, frame.get_rect())), wanted
        for area in areas:
            frame.set_clip(area)
            for index in area.collidelistall(bounds):
                strokes[index].paint(frame)
        frame.set_clip(None)
        return areas


def _covering(changed: list[Rect], whole: Rect) -> Iterator[Rect]:
    """At most one area for each tile, so that scattered changes are neither many nor huge."""
    if whole in changed:
        yield whole
        return
    width, height = whole.width // _TILES_ACROSS + 1, whole.height // _TILES_DOWN + 1
    for column, row in product(range(_TILES_ACROSS), range(_TILES_DOWN)):
        tile = Rect(column * width, row * height, width, height).clip(whole)
        if inside := [changed[index].clip(tile) for index in tile.collidelistall(changed)]:
            yield inside[0].unionall(inside)
