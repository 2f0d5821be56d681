"""The menu's sections, and the destinations that each one lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect

from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, LARGE, SMALL, TITLE, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import GAP, band, below, inset
from game.ui.figures.characters import draw_face
from game.ui.scenes.scene import Scene, Shell

TURN_WIDTH = 64
PICTURE_HEIGHT = 164


class Section(Enum):
    """Each has an icon of its name."""

    LEARN = N_("Learn")
    PROGRESS = N_("Progress")
    LAB = N_("Lab")
    SETTINGS = N_("Settings")


@dataclass(frozen=True)
class Destination:
    """A scene, and how its section lists it. `about` is marked with `N_`. A large tile shows the
    characters named in `faces`."""

    scene: Callable[[Shell], Scene]
    section: Section = Section.LAB
    icon: str = "play"
    about: str = ""
    faces: tuple[str, ...] = ()

    def __call__(self, app: Shell) -> Scene:
        return self.scene(app)


class DestinationTiles:
    """A section's destinations by name. When they do not all fit, the last place turns the page."""

    def __init__(self, scene: Scene, destinations: Mapping[str, Destination]) -> None:
        self._scene = scene
        self._destinations = list(destinations.items())
        self._first = 0

    def controls(self, places: Sequence[FRect]) -> list[Control]:
        is_paged = len(self._destinations) > len(places)
        if is_paged and len(places) == 1:
            (whole,) = places
            places = [inset(whole, 0, TURN_WIDTH + GAP), inset(whole, whole.width - TURN_WIDTH)]
        shown = self._destinations[self._first :][: len(places) - is_paged]
        tiles: list[Control] = []
        for (name, destination), place in zip(shown, places, strict=False):
            visit = partial(self._scene.visit, destination)
            painter = _paint_large if place.height > PICTURE_HEIGHT else _paint_small
            paint = partial(painter, name, destination)
            tiles.append(Tile(do.VISIT, place, visit, paint, item=name, label=_(name), radius=16))
        turn = partial(self._turn, len(shown))
        return [*tiles, Button(do.MORE, places[-1], turn)] if is_paged else tiles

    def _turn(self, shown: int) -> None:
        self._first = (self._first + shown) % len(self._destinations)


def _paint_small(name: str, destination: Destination, canvas: Canvas, area: FRect) -> None:
    words = inset(area, 76, 10)
    _draw_icon(canvas, destination.icon, (area.left + 39, area.centery), 54)
    if destination.about:
        about = _(destination.about)
        height = min(canvas.height_of(about, words.width, SMALL), area.height - 32)
        words = band(words, (area.height - height - 26) / 2 - 1, 26)
        canvas.paragraph(about, band(words, 26, height + 1), SMALL)
    canvas.text(_(name), words, LARGE, bold=True)


def _paint_large(name: str, destination: Destination, canvas: Canvas, area: FRect) -> None:
    inside, faces = area.inflate(-20, -20), destination.faces
    picture = band(inside, 0, PICTURE_HEIGHT)
    canvas.box(picture, canvas.theme.board, 12)
    pitch = picture.width / (max(len(faces), 2) + 0.2)
    centres = [
        (picture.centerx + pitch * (place - max(len(faces) - 1, 1) / 2), picture.centery + 6)
        for place in range(len(faces))
    ]
    for face, centre in zip(faces, centres, strict=True):
        draw_face(canvas, character_called(face), centre, 1.2 * pitch)
    if len(faces) < 2:
        centre = picture.centerx + len(faces) * pitch / 2, picture.centery + 6
        _draw_icon(canvas, destination.icon, centre, 0.72 * pitch)
    words = inset(below(inside, PICTURE_HEIGHT + 6), 6, 4)
    canvas.text(_(name), band(words, 0, 38), TITLE, bold=True)
    canvas.paragraph(destination.about and _(destination.about), below(words, 38), BODY)


def _draw_icon(canvas: Canvas, icon: str, centre: tuple[float, float], size: float) -> None:
    canvas.sprite("dot", centre, size, canvas.theme.accent)
    canvas.sprite(f"icons/{icon}", centre, 0.56 * size, canvas.theme.on_accent)
