"""The scenes that ask for one line of text."""

from collections.abc import Callable

from pygame import FRect

from game.database.people import Person
from game.play.game import Place
from game.play.seats import is_unnamed, seat_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.text_field import FIRST_KEY
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, below, on_top_of
from game.ui.figures.characters import animal_of, draw_face
from game.ui.figures.friends import draw_pair
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.text_entry import TextEntry

COMPLAINT_HEIGHT = 36


class TypingScene(Scene):
    """`take` is as for `TextEntry`. `tip` is on the base of the board.

    `prompt` and `confirmation` are marked with `N_`.
    """

    takes_text = True
    first_focus = (FIRST_KEY,)
    prompt: str
    confirmation = N_("Save")
    is_a_name = False

    def __init__(
        self, app: Shell, heading: str, about: str, tip: str, text: str, take: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.title = self.prompt
        self._heading = heading
        self._about = about
        self._tip = tip
        self._entry = TextEntry(app, text, take, is_a_name=self.is_a_name)

    def type_text(self, text: str) -> None:
        self._entry.type(text)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry, field = Geometry(layout), self._field_area(layout)
        draw_solid_board(canvas, geometry, self._tip)
        draw_banner(canvas, geometry.lane, _(self.prompt), [])
        if not self._entry.shows_letters:
            self.draw_picture(canvas, band(geometry.holes, 0, field.top - geometry.holes.top))
        self._entry.draw_complaint(canvas, field, BODY)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        draw_pair(canvas, area.move(0, 24), Place.FAR, Mood.RESTING)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        row = _extras_area(layout)
        area = layout.above(row if self.extras(row) else layout.tools)
        draw_speaker(canvas, area, "coach", self._heading, self._about)

    def extras(self, area: FRect) -> list[Control]:
        """Any other button, over the main one."""
        return []

    def controls(self, layout: Layout) -> list[Control]:
        field, holes = self._field_area(layout), Geometry(layout).holes
        letters = below(holes, field.bottom - holes.top + COMPLAINT_HEIGHT)
        label, submit = _(self.confirmation), self._entry.submit
        return [
            *self._entry.controls(field, layout, letters),
            *self.extras(_extras_area(layout)),
            Button(do.SAVE_NAME, layout.tools, submit, label=label, primary=True),
            self.back_button(layout.exits, N_("Cancel")),
        ]

    def _field_area(self, layout: Layout) -> FRect:
        holes = Geometry(layout).holes
        if self._entry.shows_letters:
            return band(holes, 0, 64)
        return band(holes, holes.height - 130, 84)


class NamingScene(TypingScene):
    """Of `person`, or of a new player."""

    prompt, is_a_name = N_("Type a name"), True

    def __init__(self, app: Shell, person: Person | None, take: Callable[[str], None]) -> None:
        heading, name = _("Add a player"), ""
        about = _("A new player starts with no games, and with a Learner that knows nothing.")
        if person:
            heading = _("Rename {name}").format(name=seat_name(person))
            about = _("Their games, their Learner and their puzzles stay theirs.")
            name = "" if is_unnamed(person) else person.name
        super().__init__(app, heading, about, _("Your friends will see it too"), name, take)
        self._person = person

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        theme = canvas.theme
        face = (
            animal_of(self._person, Colour.YELLOW, theme)
            if self._person
            else Character(theme.yellow)
        )
        draw_face(canvas, face, area.move(0, 12).center, 0.9 * area.height)


def _extras_area(layout: Layout) -> FRect:
    return on_top_of(layout.tools, ROW_HEIGHT)
