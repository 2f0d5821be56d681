"""People as big faces with their names, to pick one from or to add one to."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.database.people import Person
from game.play.seats import person_name
from game.profiles.people import People
from game.rules.position import Colour
from game.text.catalogue import _, pgettext
from game.ui.controls import actions as do
from game.ui.controls.holes import PLATE_WIDTH, Hole
from game.ui.controls.widgets import Button, Control, Look
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import band, inset
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.characters import animal_of, draw_face

NARROWEST, WIDEST, LOWEST = 116, 250, 200  # A place. One row alone may be lower.
ARROW_WIDTH, PENCIL_HEIGHT, CAPTION_HEIGHT = 40, 44, 64
LETTER_WIDTH = 12  # A long name is cut short rather than made small.


@dataclass
class _RoundButton(Button):
    _: KW_ONLY
    flipped: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, centre, size = canvas.theme, self.area.center, min(self.area.size) - 6
        if look.is_focused or look.is_hovered:
            canvas.sprite("dot", centre, size + 5, WHITE)
        canvas.sprite("dot", centre, size, blend(theme.board, theme.board_base, 0.6))
        canvas.sprite(self.icon, centre, 0.55 * size, WHITE, flipped=self.flipped)


class FaceRow:
    """It wraps where it has the height, and has pages if it still lacks room. The last place on
    each is a plus. With `change`, there is a pencil under each face."""

    def __init__(
        self,
        people: People,
        pick: Callable[[Person], object],
        add: Callable[[], object],
        change: Callable[[Person], object] | None = None,
    ) -> None:
        self._people = people
        self._pick = pick
        self._add = add
        self._change = change
        self._opened_at: Person | None = None
        self._turns = 0

    def turn_to(self, person: Person) -> str:
        """Shows their page, and gives the name of their control, for the focus."""
        self._opened_at, self._turns = person, 0
        return Control.name_of(do.PERSON, person.key)

    def turn(self, pages: int) -> None:
        self._turns += pages

    def controls(
        self, area: FRect, listed: Sequence[Person], chosen: Person, colour: Colour
    ) -> list[Control]:
        rows, arrows = max(1, int(area.height // LOWEST)), []
        room = rows * int(area.width // NARROWEST) - 1
        if len(listed) > room:
            arrows, area = self._arrows(area), inset(area, ARROW_WIDTH, ARROW_WIDTH)
            room = rows * int(area.width // NARROWEST) - 1
        start = listed.index(self._opened_at) if self._opened_at in listed else 0
        page = (start // room + self._turns) % math.ceil(len(listed) / room)
        shown = listed[page * room : (page + 1) * room]
        pencil = PENCIL_HEIGHT if self._change else 0
        *places, last = _places(area, len(shown) + 1, rows, pencil)
        controls: list[Control] = []
        for person, place in zip(shown, places, strict=True):
            controls.append(self._hole(person, place, colour, is_chosen=person == chosen))
            if self._change and person not in self._people.leaving:
                controls.append(_pencil(person, place, self._change))
        plus = Hole(
            do.ADD_PLAYER, last, self._add, _paint_plus, caption=pgettext("a player", "New")
        )
        return [*controls, plus, *arrows]

    def _hole(self, person: Person, place: FRect, colour: Colour, *, is_chosen: bool) -> Hole:
        name, use, paint = person_name(person), self._pick, paint_face
        caption = person_name(person, int(min(place.width, PLATE_WIDTH) // LETTER_WIDTH))
        if person in self._people.leaving:
            name = _("Undo removing {name}").format(name=name)
            caption = pgettext("a removal", "Undo")
            use, paint = self._people.undo_removal, _paint_leaving
        return Hole(
            do.PERSON,
            place,
            partial(use, person),
            partial(paint, person, colour),
            item=person.key,
            label=name,
            caption=caption,
            is_chosen=is_chosen,
        )

    def _arrows(self, area: FRect) -> list[Control]:
        """They go round, so neither is ever dead."""
        left = inset(area, 0, area.width - ARROW_WIDTH)
        right = inset(area, area.width - ARROW_WIDTH)
        back, on = partial(self.turn, -1), partial(self.turn, 1)
        return [
            _RoundButton(do.PREVIOUS_PAGE, left, back, icon="chevron", flipped=True),
            _RoundButton(do.NEXT_PAGE, right, on, icon="chevron"),
        ]


def paint_face(person: Person, colour: Colour, canvas: Canvas, hole: FRect) -> None:
    draw_face(canvas, animal_of(person, colour, canvas.theme), hole.center, 0.98 * hole.width)


def _paint_leaving(person: Person, colour: Colour, canvas: Canvas, hole: FRect) -> None:
    character, size = animal_of(person, colour, canvas.theme), hole.width
    draw_face(canvas, character, hole.move(0, 0.18 * size).center, 0.5 * size, Mood.BLINKING)
    canvas.sprite("icons/undo", hole.move(0, -0.24 * size).center, 0.28 * size, WHITE)


def _paint_plus(canvas: Canvas, hole: FRect) -> None:
    canvas.sprite("icons/plus", hole.center, 0.42 * hole.width, canvas.theme.accent_on_board)


def _pencil(person: Person, place: FRect, change: Callable[[Person], object]) -> Button:
    area = band(place, place.height + 1, PENCIL_HEIGHT - 2).inflate(PENCIL_HEIGHT - place.width, 0)
    label, use = _("Change {name}").format(name=person_name(person)), partial(change, person)
    return _RoundButton(
        do.CHANGE_PLAYER, area, use, item=person.key, label=label, icon="icons/pencil"
    )


def _places(area: FRect, count: int, most_rows: int, foot: float) -> list[FRect]:
    """As large as can be, in centred rows, with `foot` left free under each."""
    rows = min(most_rows, math.ceil(count / 3))
    columns = math.ceil(count / rows)
    width = min(area.width / columns, WIDEST)
    height = min(area.height / rows, width + CAPTION_HEIGHT + foot)
    places = []
    for row, column in (divmod(number, columns) for number in range(count)):
        left = area.centerx + width * (column - min(columns, count - row * columns) / 2)
        top = area.centery + height * (row - rows / 2)
        places.append(FRect(left + 2, top, width - 4, height - foot))
    return places
