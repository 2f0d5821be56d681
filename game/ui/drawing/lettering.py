"""Text as pictures, in the bundled font wherever that can draw it."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame
from pygame import Font, Surface

from game import paths
from game.text.bidi import has_right_to_left
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.switching import switching_quickly
from game.ui.drawing.two_way import TwoWayFont

_FILES = {False: "fonts/Inter-Medium.otf", True: "fonts/Inter-Bold.otf"}
_SHRINK_STEP = 0.93
_LINE_SPACING = 1.32
_FALLBACKS = (
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Segoe UI Emoji"),
    *("Arial Unicode MS", "PingFang SC", "Hiragino Sans GB", "Apple SD Gothic Neo"),
    *("DejaVu Sans", "Noto Sans CJK JP", "Noto Sans CJK SC", "WenQuanYi Micro Hei", "FreeSerif"),
    *("Arial", "Noto Sans Hebrew", "Noto Sans Arabic", "Noto Naskh Arabic"),
)
_TRIAL_PIXELS = 200  # So large that no letter has just the measures of that box.
_NO_CHARACTER = "\ufdd0"


@cache
def _font_file(*, bold: bool) -> Path:
    """Read from a stream instead, each new size would wait a dozen times for a busy worker."""
    paths.read_asset(_FILES[bold])  # For its message, if the file is missing.
    return paths.asset(_FILES[bold])


@lru_cache(maxsize=48)
@switching_quickly()
def font(pixels: int, *, bold: bool) -> Font:
    try:
        loaded = Font(_font_file(bold=bold), max(pixels, 4))
        loaded.render("4", True, "white")  # A damaged font opens, and fails only when it is used.
        loaded.set_linesize(round(max(pixels, 4) * _LINE_SPACING))
    except (pygame.error, ValueError, OSError) as error:
        raise paths.AssetError(_FILES[bold]) from error
    return loaded


def font_for(text: str, pixels: int, *, bold: bool) -> Font | TwoWayFont:
    """A name can be in any script. For one that the bundled font lacks, the system may have one."""
    if has_right_to_left(text):
        return TwoWayFont(font(pixels, bold=bold), partial(_font_for_run, pixels, bold))
    family = None if text.isascii() else _system_family_for(text)
    return _system_font(family, pixels) if family else font(pixels, bold=bold)


def _font_for_run(pixels: int, bold: bool, text: str, script: str, from_the_right: bool) -> Font:
    return _shaping_font(_system_family_for(text), pixels, bold, script, from_the_right)


@lru_cache(maxsize=48)
def _shaping_font(
    family: str | None, pixels: int, bold: bool, script: str, from_the_right: bool
) -> Font:
    """A copy of its own, since a font keeps its script and its direction."""
    size = max(pixels, 4)
    loaded = (
        pygame.font.SysFont(family, size, bold) if family else Font(_font_file(bold=bold), size)
    )
    loaded.set_script(script)
    loaded.set_direction(pygame.DIRECTION_RTL if from_the_right else pygame.DIRECTION_LTR)
    return loaded


@lru_cache(maxsize=400)
def _system_family_for(text: str) -> str | None:
    is_bundled = _can_draw(font(_TRIAL_PIXELS, bold=False), text)
    for family in () if is_bundled else filter(pygame.font.match_font, _FALLBACKS):
        with suppress(pygame.error, OSError):
            if _can_draw(_system_font(family, _TRIAL_PIXELS), text):
                return family
    return None


@lru_cache(maxsize=24)
def _system_font(family: str, pixels: int) -> Font:
    return pygame.font.SysFont(family, max(pixels, 4))


def _can_draw(typeface: Font, text: str) -> bool:
    """A font gives the measures of the same box for every character that it lacks."""
    box, *letters = typeface.metrics(_NO_CHARACTER + "".join(filter(str.isprintable, text)))
    return box not in letters


def drawable(text: str) -> str:
    return text.replace("\0", "\ufffd").encode(errors="replace").decode()


def caret_in(text: str, place: int, pixels: int) -> int:
    """In pixels from the left, when `text` is drawn `isolated`."""
    text = drawable(text)
    typeface = font_for(text, pixels, bold=False)
    if isinstance(typeface, TwoWayFont):
        return typeface.caret(text, place)
    return typeface.size(text[:place])[0]


def lettering(
    text: str,
    sizes: tuple[int, int],
    colour: str,
    room: tuple[int, int],
    *,
    bold: bool,
    wraps: bool,
) -> tuple[str, Surface]:
    """At the first of `sizes`, in pixels, or as far down to the second as it takes to fit in
    `room`. A line that is still too long is cut short. Gives the text as drawn, and its picture."""
    text, size = _fitted(drawable(text), sizes, colour, room, bold, wraps)
    return text, _picture(text, size, colour, bold, room[0] if wraps else 0)


@lru_cache(maxsize=400)
def _fitted(
    text: str, sizes: tuple[int, int], colour: str, room: tuple[int, int], bold: bool, wraps: bool
) -> tuple[str, int]:
    size, smallest = sizes
    while True:
        picture = _picture(text, size, colour, bold, room[0] if wraps else 0)
        if picture.height <= room[1] if wraps else picture.width <= room[0]:
            return text, size
        if size <= smallest:
            break
        size = max(int(size * _SHRINK_STEP), smallest)
    if wraps or not text:
        return text, size
    typeface = font_for(text, size, bold=bold)
    while text and typeface.size(f"{text}…")[0] > room[0]:
        text = text[:-1]
    return f"{text}…", size


@cached_picture
def _picture(text: str, size: int, colour: str, bold: bool, wrap_at: int) -> Surface:
    typeface = font_for(text, size, bold=bold)
    # SDL refuses text that has no width, such as a joiner on its own.
    return typeface.render(text if typeface.size(text)[0] else "", True, colour, None, wrap_at)
