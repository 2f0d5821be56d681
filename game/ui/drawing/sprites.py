"""Pictures drawn from the SVG sources, sharp at whatever size is asked for."""

import io
from functools import cache, lru_cache
from string import Template

import pygame
from pygame import Rect, Surface

from game import paths
from game.database.people import FACES
from game.rules.position import Colour
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.switching import switching_quickly
from game.ui.drawing.theme import BLACK, WHITE, Theme, blend

_EYES = ("open", "closed", "up", "happy", "wide", "sad", "stern", "keen", "calm")
_MOUTHS = ("smile", "grin", "tongue", "smirk", "flat", "pursed", "wobble", "frown")
_OUTFITS = ("learner", "rival", "easy", "normal", "hard", "perfect", "run", "coach")
_ICONS = (
    *("hint", "undo", "redo", "options", "play", "learn", "progress", "lab", "settings"),
    *("puzzle", "history", "help", "analysis", "memory", "show", "tick"),
    *("double-threat", "stacked-threats", "no-blunder", "streak", "climber", "summit"),
    *("watch", "tree", "swap", "erase", "today", "flag", "invite", "pencil", "plus"),
    *("copy", "paste", "pause", "step", "more", "think", "threat", "outcomes", "full-screen"),
    *("globe", "headphones", "letters", "mute", "shapes", "sound", "speech", "still"),
)
NAMES = (
    *("backdrop", "board", "chevron", "disc", "dot", "ghost", "hole", "icon", "medal", "person"),
    *("rim", "ring", "star", "tail-left", "tail-up", "arrow", "cross", "faces/head"),
    *(f"shape-{colour.value}" for colour in Colour),
    *(f"faces/eyes-{name}" for name in _EYES),
    *(f"faces/mouth-{name}" for name in _MOUTHS),
    *(f"faces/{name}" for name in (*_OUTFITS, *FACES)),
    *(f"icons/{name}" for name in _ICONS),
)
_BACKDROP_SOURCE_SIZE = 160  # It is one soft gradient, and slow to draw at full size.


def check_source(name: str) -> None:
    render(name, (4, 4), **board_measures(4, 4))


@cache
def _source(name: str) -> Template:
    text = paths.read_asset(f"sprites/{name}.svg").decode(errors="replace")
    if not text.rstrip().endswith("</svg>"):  # SDL would draw what is left, which may be nothing.
        raise paths.AssetError(f"sprites/{name}.svg")
    return Template(text)


@switching_quickly()
def render(name: str, size: tuple[int, int], **colours: str) -> Surface:
    svg = io.BytesIO(_source(name).safe_substitute(colours).encode())
    try:
        picture = pygame.image.load_sized_svg(svg, (max(size[0], 1), max(size[1], 1)))
    except pygame.error as error:
        raise paths.AssetError(f"sprites/{name}.svg") from error
    # Pygame's own pixel order has the fast blitters.
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


@cached_picture
def sprite(name: str, size: int, colour: str = WHITE, *, flipped: bool = False) -> Surface:
    picture = render(name, (size, size), colour=colour)
    return pygame.transform.flip(picture, flip_x=True, flip_y=False) if flipped else picture


@cached_picture
def disc(colour: Colour, size: int, theme: Theme, *, has_shape: bool) -> Surface:
    paint = theme.disc(colour)
    shadow = "#a04a00" if colour is Colour.YELLOW else "#48001c"
    light, dark = blend(paint, WHITE, 0.45), blend(paint, shadow, 0.5)
    picture = render("disc", (size, size), colour=paint, light=light, dark=dark)
    if has_shape:
        picture.blit(sprite(f"shape-{colour.value}", size), (0, 0))
    return picture


@cached_picture
def rounded_box(
    size: tuple[int, int], radius: int, fill: str, border: str | None, thickness: int
) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    area = picture.get_rect()
    if border:
        _fill_rounded(picture, area, border, radius)
        area, radius = area.inflate(-2 * thickness, -2 * thickness), radius - thickness
    _fill_rounded(picture, area, fill, radius)
    return picture


@cached_picture
def outline(size: tuple[int, int], colour: str, thickness: int) -> Surface:
    """With round ends, and nothing inside."""
    picture, inside = Surface(size, pygame.SRCALPHA), Surface(size, pygame.SRCALPHA)
    area, radius = picture.get_rect(), min(size) // 2
    _fill_rounded(picture, area, colour, radius)
    _fill_rounded(inside, area.inflate(-2 * thickness, -2 * thickness), BLACK, radius - thickness)
    picture.blit(inside, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    return picture


def _fill_rounded(picture: Surface, area: Rect, colour: str, radius: int) -> None:
    """Pygame's own rounded rectangles have jagged corners."""
    radius = max(0, min(radius, area.width // 2, area.height // 2))
    if radius:
        dot = sprite("dot", 2 * radius, colour)
        for x, from_x in ((area.left, 0), (area.right - radius, radius)):
            for y, from_y in ((area.top, 0), (area.bottom - radius, radius)):
                picture.blit(dot, (x, y), (from_x, from_y, radius, radius))
    picture.fill(colour, area.inflate(-2 * radius, 0))
    for x in (area.left, area.right - radius):
        picture.fill(colour, (x, area.top + radius, radius, area.height - 2 * radius))


@cached_picture
def polyline(path: tuple[tuple[float, float], ...], colour: str, thickness: int) -> Surface:
    size = [round(max(each)) + thickness + 2 for each in zip(*path, strict=True)]
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour)[:3], 0))  # Or its soft edges would blend towards black.
    for step in range(thickness):
        shift = step - (thickness - 1) / 2
        pygame.draw.aalines(picture, colour, False, [(x, y + shift) for x, y in path])
        pygame.draw.aalines(picture, colour, False, [(x + shift, y) for x, y in path])
    return picture


def board_measures(across: float, down: float) -> dict[str, str]:
    """For a face of that many cells, which board.svg counts in hundredths."""
    width, height = round(100 * across), round(100 * down)
    measures = {"width": width, "height": height, "front": height - 46, "base": height - 126}
    measures |= {"corner": width - 30, "edge_width": width - 3, "edge_height": height - 49}
    return {name: str(measure) for name, measure in measures.items()}


def board_colours(theme: Theme) -> dict[str, str]:
    return {
        "colour": theme.board,
        "light": blend(theme.board, "#7fc0ff", 0.3),
        "shine": blend(theme.board, "#bfe0ff", 0.5),
        "shade": blend(theme.board, BLACK, 0.22),
        "dark": theme.board_base,
    }


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], theme: Theme) -> Surface:
    side = _BACKDROP_SOURCE_SIZE
    small = render("backdrop", (side, side), colour=theme.backdrop, edge=theme.backdrop_edge)
    opaque = Surface((side, side), depth=32)
    opaque.blit(small, (0, 0))
    return pygame.transform.smoothscale(opaque, size)
