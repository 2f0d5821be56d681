"""One player's page: their face, their name, and how the game speaks to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.database.people import FACES, Person
from game.play.seats import is_unnamed, person_name, seat_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.holes import Hole
from game.ui.controls.widgets import Button, Control, Switch
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, grid, inset
from game.ui.figures.characters import animal_of, draw_face
from game.ui.figures.panels import draw_banner
from game.ui.scenes.profiles.face_row import paint_face
from game.ui.scenes.profiles.removal import RemovalScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.typing_in import NamingScene

COLUMNS = 4
SWITCHES = (
    (do.SIMPLE_WORDS, "simple_words", N_("Short sentences in big letters, with arrows.")),
    (do.READ_ALOUD, "read_aloud", N_("A voice reads what is said on the screen.")),
)


def add_player(app: Shell, then: Callable[[Person], object]) -> None:
    """Asks for a name, and then shows their page. `then` follows its Done."""

    def add(name: str) -> None:
        person = app.session.people.add(name)
        app.back(fade=False)
        app.open(PlayerScene(app, person, then))

    about = _("A new player starts with no games, and with a Learner that knows nothing.")
    app.open(NamingScene(app, _("Add a player"), about, "", add))


def ask_for_name(app: Shell, person: Person) -> None:
    def rename(name: str) -> None:
        app.session.people.rename(person, name)
        app.back()

    about = _("Their games, their Learner and their puzzles stay theirs.")
    heading = _("Rename {name}").format(name=seat_name(person))
    name = "" if is_unnamed(person) else person.name
    app.open(NamingScene(app, heading, about, name, rename))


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
        info, character = layout.info, animal_of(self.person, Colour.RED, canvas.theme)
        draw_face(canvas, character, (info.left + 44, info.top + 50), 100, Mood.JOYFUL)
        name = canvas.note(person_name(self.person))
        canvas.text(name, band(inset(info, 104), 26, 44), TITLE + 4, bold=True)
        for number, (action, _setting, about) in enumerate(SWITCHES):
            under = band(inset(_switch_area(layout, number), 4), ROW_HEIGHT + 6, 44)
            canvas.paragraph(_(about), under, BODY)
            canvas.note(f"{_(action.label)}: {_(about)}")

    def controls(self, layout: Layout) -> list[Control]:
        person = self.person
        places = grid(Geometry(layout).holes, COLUMNS, len(FACES) // COLUMNS, gap=4)
        rename = partial(ask_for_name, self.app, person)
        return [
            *map(self._face, FACES, places),
            *(
                self._switch(action, _switch_area(layout, number), setting)
                for number, (action, setting, _about) in enumerate(SWITCHES)
            ),
            Button(do.DONE, band(layout.row(0), 24, 98), self._finish, primary=True),
            Button(do.RENAME, layout.row(3), rename, icon="icons/pencil"),
            Button(do.REMOVE, layout.row(4), self._remove, enabled=self._people.can_remove(person)),
            self.back_button(layout.row(5)),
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

    def _switch(self, action: do.Action, area: FRect, setting: str) -> Switch:
        preferences, person = self.session.preferences, self.person

        def change(is_on: bool) -> None:
            preferences.change_for(person, **{setting: is_on})

        return Switch(action, area, getattr(preferences.of(person), setting), change)

    def _remove(self) -> None:
        self.app.open(RemovalScene(self.app, self.person, partial(self.app.back_past, self)))

    def _finish(self) -> None:
        self.app.back()
        if self.person in self._people.everyone:  # Another window may have removed them.
            self._then(self.person)


def _switch_area(layout: Layout, number: int) -> FRect:
    return band(layout.info, 108 + 98 * number, ROW_HEIGHT)
