"""Removing a player takes a multiplication, so that a child's stray clicks cannot do it."""

from collections.abc import Callable
from functools import partial
from itertools import product

from pygame import FRect

from game.database.people import Person
from game.play.seats import seat_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.text_field import EditableText, Key, TextField
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, below, bottom_band, grid, inset
from game.ui.figures.characters import animal_of, draw_face
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.text_entry import draw_complaint

# Each answer has three different digits, which hammering on one key cannot give.
FACTORS = [(a, b) for a, b in product(range(13, 20), range(6, 10)) if len({*str(a * b)}) == 3]
DIGITS = "1234567890"
LONGEST_ANSWER = 8
FACE_SIZE = 180


class RemovalScene(Scene):
    """`then` follows a removal. A wrong answer brings another question."""

    title = N_("Remove a player")
    takes_text = True

    def __init__(self, app: Shell, person: Person, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._person = person
        self._then = then
        self._factors = app.random.choice(FACTORS)
        self._answer = EditableText("", LONGEST_ANSWER)
        self._was_wrong = False

    @property
    def _question(self) -> str:
        return _("What is {a} times {b}?").format(a=self._factors[0], b=self._factors[1])

    def type_text(self, text: str) -> None:
        self.focus.name = None
        self._write(text)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry, field = Geometry(layout), _field_area(layout)
        draw_solid_board(canvas, geometry, _("Answer this to go on"))
        draw_banner(canvas, geometry.lane, canvas.say(self._question), [])
        character = animal_of(self._person, Colour.YELLOW, canvas.theme)
        centre = geometry.holes.left + FACE_SIZE / 2, field.centery + 12
        draw_face(canvas, character, centre, FACE_SIZE, Mood.WORRIED)
        if self._was_wrong:
            draw_complaint(canvas, field, _("That is not it. Here is another."), BODY)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        heading = _("Remove {name}?").format(name=seat_name(self._person))
        warning = _(
            "You can undo it until the game closes. Then their games, their Learner and their "
            "puzzles go for good, from the backup copies too.\n\n"
            "Other players keep the games they had with them."
        )
        area, ink = layout.above(layout.tools), canvas.theme.bad
        draw_speaker(canvas, area, "coach", canvas.say(heading), warning, Mood.WORRIED, ink=ink)

    def controls(self, layout: Layout) -> list[Control]:
        field = _field_area(layout)
        keys = below(Geometry(layout).holes, FACE_SIZE + 16)
        places = grid(band(keys, 0, keys.height - 62), 5, 2)
        return [
            TextField(do.ANSWER, field, self._answer, self._submit, label=self._question),
            *(
                Key(do.LETTER, place, partial(self._write, digit), item=digit, label=digit)
                for digit, place in zip(DIGITS, places, strict=True)
            ),
            Button(do.ERASE, bottom_band(keys, 54), self._answer.erase, shows_key=False),
            Button(do.REMOVE, layout.tools, self._submit, enabled=bool(self._answer.text)),
            self.back_button(layout.exits, N_("Keep")),
        ]

    def _write(self, text: str) -> None:
        self._was_wrong = False
        self._answer.insert(text)

    def _submit(self) -> None:
        (a, b), answer = self._factors, self._answer.text.strip()
        if answer.isdecimal() and int(answer) == a * b:
            self.session.people.remove(self._person)
            self._then()
        elif answer:
            self._factors = self.app.random.choice([x for x in FACTORS if x != self._factors])
            self._answer, self._was_wrong = EditableText("", LONGEST_ANSWER), True
            self.app.speaker.play("refuse")


def _field_area(layout: Layout) -> FRect:
    return band(inset(Geometry(layout).holes, FACE_SIZE + 8), 50, 84)
