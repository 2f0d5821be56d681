"""The menu's stage: everyone that can be played, each in a hole of one big board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.play.game import HUMAN
from game.players.roster import LEVELS, Level
from game.rules.position import Colour
from game.session import Session
from game.text.catalogue import _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.holes import Hole
from game.ui.controls.widgets import Control, Look, stepped
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.faces import Character, Mood, character_called
from game.ui.drawing.layout import band, below, side_by_side
from game.ui.figures.characters import AnimatedFace, draw_face, draw_stars, stars_of

UPPER_SHARE = 0.53
STARS_HEIGHT = 26
CHEER_SECONDS = 0.72
CHANGING = [level for level in LEVELS if level.learns or level.has_strengths]
FIXED = [level for level in LEVELS if level not in CHANGING]


@dataclass
class _Hole(Hole):
    stars: int | None = None
    room_below: float = STARS_HEIGHT

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        if self.stars is not None:
            centre = self.area.centerx, self.plate.bottom + 14
            draw_stars(canvas, centre, self.stars, 18, canvas.theme.board_base)


class OpponentBoard:
    """Above are those that change with the player, and another person; below, the fixed levels."""

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        self._session = session
        self._choose = choose
        self._chosen_face = AnimatedFace()
        self._cheer_left = 0.0

    @property
    def is_moving(self) -> bool:
        return self._chosen_face.is_moving

    def step(self, seconds: float) -> None:
        self._cheer_left -= seconds
        mood = Mood.JOYFUL if self._cheer_left > 0 else Mood.RESTING
        self._chosen_face.step(seconds, mood, is_still=self._session.settings.reduced_motion)

    def browse(self, way: int) -> None:
        names = [*(level.name for level in CHANGING), HUMAN, *(level.name for level in FIXED)]
        self._pick(stepped(names, self._session.settings.opponent, way))

    def draw(self, canvas: Canvas, geometry: Geometry) -> None:
        draw_solid_board(canvas, geometry, _("Choose your opponent: more stars, tougher game"))

    def controls(self, geometry: Geometry) -> list[Control]:
        holes, split = geometry.holes, geometry.holes.height * UPPER_SHARE
        *upper, pair = side_by_side(band(holes, 0, split - 2), len(CHANGING) + 1, gap=4)
        lower = side_by_side(below(holes, split + 2), len(FIXED), gap=4)
        return [
            *map(self._hole_of, CHANGING, upper),
            self._hole(HUMAN, _("A friend"), pair, self._paint_pair),
            *map(self._hole_of, FIXED, lower),
        ]

    def _hole_of(self, level: Level, area: FRect) -> _Hole:
        session = self._session
        hole = self._hole(level.name, level.title, area, partial(self._paint_level, level))
        hole.stars = stars_of(session.next_game.as_set(level), session.profile.learner.knowledge)
        return hole

    def _hole(
        self, name: str, title: str, area: FRect, paint: Callable[[Canvas, FRect], None]
    ) -> _Hole:
        pick, is_chosen = partial(self._pick, name), name == self._session.settings.opponent
        return _Hole(
            do.CHOOSE_OPPONENT, area, pick, paint, item=name, label=title, is_chosen=is_chosen
        )

    def _pick(self, name: str) -> None:
        self._cheer_left = CHEER_SECONDS
        self._choose(name)

    def _paint_level(self, level: Level, canvas: Canvas, hole: FRect) -> None:
        character = character_called(level.name)
        self._draw_face(canvas, level.name, character, hole.center, 1.08 * hole.width)

    def _paint_pair(self, canvas: Canvas, hole: FRect) -> None:
        for way, colour in zip((-1, 1), Colour, strict=True):
            centre = hole.centerx + 0.18 * way * hole.width, hole.centery + 0.1 * way * hole.width
            character = Character(canvas.theme.disc(colour))
            self._draw_face(canvas, HUMAN, character, centre, 0.64 * hole.width)

    def _draw_face(
        self, canvas: Canvas, name: str, character: Character, centre: Point, size: float
    ) -> None:
        draw = self._chosen_face.draw if name == self._session.settings.opponent else draw_face
        draw(canvas, character, centre, size)
