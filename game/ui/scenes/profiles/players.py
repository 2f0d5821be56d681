"""Who is playing: the people who share this computer, to pick one from."""

from functools import partial

from game.database.people import Person
from game.play.seats import is_unnamed, person_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout
from game.ui.figures.characters import animal_of
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.profiles.face_row import FaceRow
from game.ui.scenes.profiles.player import PlayerScene, add_player
from game.ui.scenes.scene import Scene, Shell


class PlayersScene(Scene):
    """Picking a person, or adding one, leads back."""

    title = N_("Who is playing?")

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._people = self.session.people
        add = partial(add_player, app, self._pick)
        self._row = FaceRow(self._people, self._pick, add, self._change)
        self.focus.name = self._row.turn_to(self._people.current)

    def enter(self) -> None:
        self._people.refresh()

    def scroll(self, steps: int) -> None:
        self._row.turn(steps)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        draw_solid_board(canvas, geometry, _("Press a face to choose"))
        draw_banner(canvas, geometry.lane, _(self.title), [Colour.YELLOW])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        person = self._people.current
        character, area = animal_of(person, Colour.YELLOW, canvas.theme), layout.above(layout.exits)
        draw_speaker(canvas, area, character, person_name(person), self._about(), Mood.JOYFUL)

    def controls(self, layout: Layout) -> list[Control]:
        people, area = self._people, Geometry(layout).holes
        faces = self._row.controls(area, people.known, people.current, Colour.YELLOW)
        return [*faces, self.back_button(layout.exits)]

    def _about(self) -> str:
        if self._people.leaving:
            return _("Undo brings a removed player back, until the game closes.")
        if is_unnamed(self._people.current):
            return _("Change Player 1, with the pencil, to give it your name and keep its games.")
        return _("Each player has their own games, choices and puzzles, and a Learner to teach.")

    def _pick(self, person: Person) -> None:
        self._people.switch_to(person)
        self.app.back_past(self)

    def _change(self, person: Person) -> None:
        self.app.open(PlayerScene(self.app, person))
