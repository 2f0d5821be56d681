"""Drawing in layout units. Everything lands on whole pixels, and so stays sharp."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from pygame import FRect, Rect, Surface

from game.play.spoken_board import SpokenBoard
from game.rules.position import Colour
from game.ui.drawing import sprites
from game.ui.drawing.lettering import caret_in, drawable, font_for, lettering
from game.ui.drawing.painter import OPAQUE, Patch, Stamp, Stroke
from game.ui.drawing.theme import Theme

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

SMALL, BODY, LARGE, HEADING, TITLE = 15, 17, 19, 22, 28
SMALLEST = 14.7  # Text never shrinks below this, which is 12 pixels in the smallest window.


class Canvas:
    """One frame, described once for the eye and the ear.

    The painter takes its `strokes`. The narrator takes its `words`, of which some are `said`, its
    `notes` and its `board`. `written` lists each text as it was fitted, with the pixels it covers
    and the room it was given.
    """

    def __init__(
        self, scale: float, theme: Theme, *, has_shapes: bool, has_large_speech: bool = False
    ) -> None:
        self.strokes: list[Stroke] = []
        self.on_picture: Callable[[int], object] = lambda _count: None
        self.scale = scale
        self.theme = theme
        self.has_shapes = has_shapes
        self.has_large_speech = has_large_speech
        self.written: list[tuple[str, Rect, Rect]] = []
        self.words: list[str] = []
        self.words_on: dict[str, list[str]] = {}
        self.said: list[str] = []
        self.is_speaker_thinking = False
        self.notes: list[str] = []
        self.board: SpokenBoard | None = None

    def say(self, words: str) -> str:
        """Marks the words that are about to be drawn as someone's speech, or as news."""
        if words:
            self.said.append(words)
        return words

    def note(self, words: str) -> str:
        """For whoever plays by ear: what a picture shows, or words that must not be missed."""
        if words:
            self.notes.append(words)
        return words

    @contextmanager
    def words_kept_for(self, name: str) -> Iterator[None]:
        """Those drawn meanwhile go to `words_on` that control, and not among the scene's own."""
        own, self.words = self.words, self.words_on.setdefault(name, [])
        yield
        self.words = own

    @contextmanager
    def read_as(self, words: str = "") -> Iterator[None]:
        """In place of those drawn meanwhile, such as figures that only their places explain."""
        before = len(self.words)
        yield
        self.words[before:] = [words]

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def pixel_rect(self, area: FRect) -> Rect:
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def box(
        self, area: FRect, fill: str, radius: float = 10, border: str | None = None, line: float = 1
    ) -> None:
        rect, thickness = self.pixel_rect(area), max(1, self.pixels(line))
        if rect.width > 0 and rect.height > 0:
            picture = sprites.rounded_box(rect.size, self.pixels(radius), fill, border, thickness)
            self.put(picture, rect.topleft)

    def card(self, area: FRect) -> None:
        self.box(area, self.theme.card, border=self.theme.border)

    def text(
        self,
        text: str,
        area: FRect,
        size: float = BODY,
        colour: str | None = None,
        align: Align = "left",
        *,
        bold: bool = False,
    ) -> FRect:
        """One line, centred vertically in `area`. Gives the area that it took."""
        self.words.append(text)
        room = self.pixel_rect(area)
        ink = colour or self.theme.text
        text, picture = lettering(text, self._sizes(size), ink, room.size, bold=bold, wraps=False)
        spare = room.width - picture.width
        left = room.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        self._write(text, picture, (left, room.centery - picture.height // 2), room)
        return FRect(left / self.scale, area.top, picture.width / self.scale, area.height)

    def label(self, text: str, area: FRect, size: float, colour: str | None = None) -> FRect:
        """One line, bold and centred."""
        return self.text(text, area, size, colour, "centre", bold=True)

    def width_of(self, text: str, size: float, *, bold: bool = False) -> float:
        return font_for(text, self.pixels(size), bold=bold).size(drawable(text))[0] / self.scale

    def caret_in(self, text: str, place: int, size: float) -> float:
        return caret_in(text, place, self.pixels(size)) / self.scale

    def height_of(self, text: str, width: float, size: float) -> float:
        """As a paragraph."""
        room, ink = (self.pixels(width), sys.maxsize), self.theme.text
        _drawn, picture = lettering(text, self._sizes(size), ink, room, bold=False, wraps=True)
        return picture.height / self.scale

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = BODY,
        colour: str | None = None,
        *,
        centred_vertically: bool = False,
        bold: bool = False,
    ) -> None:
        self.words.append(text)
        room = self.pixel_rect(area)
        ink = colour or self.theme.muted
        text, picture = lettering(text, self._sizes(size), ink, room.size, bold=bold, wraps=True)
        drop = (room.height - picture.height) // 2 if centred_vertically else 0
        self._write(text, picture, (room.left, room.top + drop), room)

    def sprite(
        self, name: str, centre: Point, size: float, colour: str, *, flipped: bool = False
    ) -> None:
        self.blit(sprites.sprite(name, self.pixels(size), colour, flipped=flipped), centre)

    def disc(
        self, colour: Colour, centre: Point, size: float, opacity: float = 1, *, bare: bool = False
    ) -> None:
        """A `bare` one has no shape, since something else is to be drawn on it."""
        has_shape = self.has_shapes and not bare
        picture = sprites.disc(colour, self.pixels(size), self.theme, has_shape=has_shape)
        self.blit(picture, centre, opacity)

    def blit(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        left = round(centre[0] * self.scale - picture.width / 2)
        top = round(centre[1] * self.scale - picture.height / 2)
        self.put(picture, (left, top), opacity)

    def put(self, picture: Surface, corner: tuple[int, int], opacity: float = 1) -> None:
        """`corner` is in pixels."""
        bounds = *corner, *picture.size
        self.strokes.append(Stamp(picture, bounds, round(OPAQUE * opacity)))
        self.on_picture(len(self.strokes))

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        scale = self.scale
        across, down = [int(x * scale) for x, _ in corners], [int(y * scale) for _, y in corners]
        left, top = min(across), min(down)
        bounds = left, top, max(across) - left + 1, max(down) - top + 1
        self.strokes.append(Patch(colour, bounds, tuple(zip(across, down, strict=True))))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        reach = max(1, self.pixels(width))
        left, top = (self.pixels(min(each)) - reach - 1 for each in zip(*points, strict=True))
        path = tuple((x * self.scale - left, y * self.scale - top) for x, y in points)
        self.put(sprites.polyline(path, colour, reach), (left, top))

    def _sizes(self, size: float) -> tuple[int, int]:
        """The largest and the smallest that a text may have, in pixels."""
        smallest = int(SMALLEST * self.scale)
        return max(self.pixels(size), smallest), smallest

    def _write(self, text: str, picture: Surface, corner: tuple[int, int], room: Rect) -> None:
        if text:
            self.put(picture, corner)
            self.written.append((text, Rect(corner, picture.get_size()), room))
