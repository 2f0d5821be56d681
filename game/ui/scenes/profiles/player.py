"""One player's page: their face, their name, and how the game speaks to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.database.people import FACES, Person
from game.play.seats import person_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.holes import Hole
from game.ui.controls.widgets import Button, Control, IconButton, IconSwitch, in_a_row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, grid, on_top_of, side_by_side
from game.ui.figures.characters import animal_of
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.profiles.face_row import paint_face
from game.ui.scenes.profiles.removal import RemovalScene
from game.ui.scenes.profiles.settings import SWITCHES
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.typing_in import NamingScene

COLUMNS = 4


def add_player(app: Shell, then: Callable[[Person], object]) -> None:
    """Asks for a name, and then shows their page. `then` follows its Done."""

    def add(name: str) -> None:
        person = app.session.people.add(name)
        app.back(fade=False)
        app.open(PlayerScene(app, person, then))

    app.open(NamingScene(app, None, add))


def ask_for_name(app: Shell, person: Person) -> None:
    def rename(name: str) -> None:
        app.session.people.rename(person, name)
        app.back()

    app.open(NamingScene(app, person, rename))


class PlayerScene(Scene):
    """They need not be the one who is playing. Each change holds at once."""

    title = N_("Pick your face")
    first_focus = (do.DONE.name,)

    def __init__(
        self, app: Shell, person: Person, then: Callable[[Person], object] = lambda _person: None
    ) -> None:
        super().__init__(app)
        self._people = self.session.people
        self._as_opened = person
        self._then = then

    @property
    def person(self) -> Person:
        return self._people.latest(self._as_opened)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        draw_solid_board(canvas, geometry, _("It rides on the disc that you are about to drop"))
        draw_banner(canvas, geometry.lane, _(self.title), [Colour.YELLOW])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        character = animal_of(self.person, Colour.YELLOW, canvas.theme)
        area, name = layout.above(_switches_area(layout)), canvas.note(person_name(self.person))
        words = _("Still learning to read? Try simple words, read aloud.")
        draw_speaker(canvas, area, character, name, words, Mood.JOYFUL)

    def controls(self, layout: Layout) -> list[Control]:
        person = self.person
        places = grid(Geometry(layout).holes, COLUMNS, len(FACES) // COLUMNS, gap=4)
        switches = self._switch(do.SIMPLE_WORDS), self._switch(do.READ_ALOUD)
        rename = IconButton(do.RENAME, FRect(), partial(ask_for_name, self.app, person), "pencil")
        remove = IconButton(do.REMOVE, FRect(), self._remove, "erase")
        remove.enabled = self._people.can_remove(person)
        done, back = side_by_side(layout.exits, 2)
        return [
            *map(self._face, FACES, places),
            *in_a_row(_switches_area(layout), switches),
            *in_a_row(layout.tools, (rename, remove)),
            Button(do.DONE, done, self._finish, primary=True),
            self.back_button(back),
        ]

    def _face(self, face: str, place: FRect) -> Hole:
        person = self.person
        return Hole(
            do.FACE,
            place,
            partial(self._people.change_face, person, face),
            partial(paint_face, replace(person, face=face), Colour.YELLOW),
            item=face,
            label=_(FACES[face]),
            is_chosen=face == person.face,
        )

    def _switch(self, action: do.Action) -> IconSwitch:
        preferences, (setting, icon) = self.session.preferences, SWITCHES[action]
        is_on = getattr(preferences.of(self.person), setting)
        flip = partial(preferences.change_for, self.person, **{setting: not is_on})
        return IconSwitch(action, FRect(), flip, icon, is_on=is_on)

    def _remove(self) -> None:
        self.app.open(RemovalScene(self.app, self.person, partial(self.app.back_past, self)))

    def _finish(self) -> None:
        self.app.back()
        if self.person in self._people.everyone:  # Another window may have removed them.
            self._then(self.person)


def _switches_area(layout: Layout) -> FRect:
    return on_top_of(layout.tools, layout.tools.height)
