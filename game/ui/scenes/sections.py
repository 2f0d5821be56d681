"""The menu's sections, and the destinations that each one lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect

from game.play.demo import Demo
from game.rules.position import Position
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import LARGE, SMALL, Canvas
from game.ui.drawing.layout import GAP, Layout, band, inset, stacked
from game.ui.figures.panels import draw_banner
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Scene, Shell

UPPER_PLACES = 3
TURN_WIDTH = 64
DEMO_MOVE_SECONDS, DEMO_END_SECONDS = 1.1, 3.5
DEMO_OPENING = Position.after((3, 3, 2, 4, 4, 2, 3, 3, 4, 5, 2))


class Section(Enum):
    """Each has an icon of its name."""

    LEARN = N_("Learn")
    PROGRESS = N_("Progress")
    LAB = N_("Lab")
    SETTINGS = N_("Settings")


@dataclass(frozen=True)
class Destination:
    """A scene, and how its section lists it. `about` is marked with `N_`."""

    scene: Callable[[Shell], Scene]
    section: Section = Section.LAB
    icon: str = "play"
    about: str = ""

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
            paint = partial(_paint_destination, name, destination)
            tiles.append(Tile(do.VISIT, place, visit, paint, item=name, label=_(name), radius=14))
        turn = partial(self._turn, len(shown))
        return [*tiles, Button(do.MORE, places[-1], turn)] if is_paged else tiles

    def _turn(self, shown: int) -> None:
        self._first = (self._first + shown) % len(self._destinations)


class SectionScene(BoardScene):
    """Its destinations, with a game playing itself beside them."""

    def __init__(
        self, app: Shell, section: Section, destinations: Mapping[str, Destination]
    ) -> None:
        super().__init__(app, DEMO_OPENING)
        self.title = section.value
        self._destinations = DestinationTiles(self, destinations)
        self._demo = Demo(DEMO_OPENING, self.session.workers.instant, app.random)
        self._demo_seconds = 0.0

    @property
    def is_heard(self) -> bool:
        return False

    def step(self, seconds: float) -> None:
        demo = self._demo
        self._demo_seconds += 0 if self.session.settings.reduced_motion else seconds
        if self._demo_seconds > (DEMO_END_SECONDS if demo.position.is_over else DEMO_MOVE_SECONDS):
            if demo.position.is_over:
                self.motion.spill()
            demo.advance()
            self._demo_seconds = 0
        self.motion.follow(demo.position)
        self.motion.step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(rings_last_move=False)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = self.geometry(layout)
        # Discs come from behind the top of the board here, so as not to cross the title.
        canvas.ceiling = canvas.pixels(geometry.face.top)
        super().draw_stage(canvas, layout, between_steps)
        canvas.ceiling = 0
        draw_banner(canvas, geometry.lane, _(self.title), [])

    def controls(self, layout: Layout) -> list[Control]:
        upper = stacked(layout.info, UPPER_PLACES)
        places = [*upper, *stacked(band(layout.actions, 0, upper[1].bottom - upper[0].top), 2)]
        return [*self._destinations.controls(places), self.back_button(layout.row(5), N_("Menu"))]


def _paint_destination(name: str, destination: Destination, canvas: Canvas, area: FRect) -> None:
    theme, words = canvas.theme, inset(area, 76, 10)
    centre = area.left + 39, area.centery
    canvas.sprite("dot", centre, 54, theme.accent)
    canvas.sprite(f"icons/{destination.icon}", centre, 30, theme.on_accent)
    if destination.about:
        about = _(destination.about)
        height = min(canvas.height_of(about, words.width, SMALL), area.height - 34)
        words = band(words, (area.height - height - 26) / 2 - 1, 26)
        canvas.paragraph(about, band(words, 26, height + 1), SMALL)
    canvas.text(_(name), words, LARGE, bold=True)
