"""The people who share this computer: choosing among them, and adding, renaming and removing."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.database.people import GUEST, Person
from game.play.seats import is_unnamed, person_name, seat_name
from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile, TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import HEADING, SMALL, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band, inset, side_by_side, stacked
from game.ui.figures.panels import draw_message
from game.ui.scenes.pages import PagedScene
from game.ui.scenes.question import Question
from game.ui.scenes.scene import Shell
from game.ui.scenes.typing_in import NamingScene

BUTTONS_WIDTH = 208


def ask_for_name(app: Shell, person: Person) -> None:
    def rename(name: str) -> None:
        app.session.people.rename(person, name)
        app.back()

    about = _("Their games, their Learner and their puzzles stay theirs.")
    heading = _("Rename {name}").format(name=seat_name(person))
    name = "" if is_unnamed(person) else person.name
    app.open(NamingScene(app, heading, about, name, rename))


class _PeopleScene(PagedScene):
    """Picking a person, or adding one, leads back."""

    items_per_page = 8

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.people = self.session.people
        self.page = self.listed.index(self.chosen) // self.items_per_page
        self.focus.name = Control.name_of(do.PERSON, self.chosen.key)

    @property
    @abstractmethod
    def listed(self) -> list[Person]: ...

    @property
    @abstractmethod
    def chosen(self) -> Person: ...

    @abstractmethod
    def choose(self, person: Person) -> None: ...

    @property
    def item_count(self) -> int:
        return len(self.listed)

    def enter(self) -> None:
        self.session.people.refresh()

    def rows(self, layout: Layout) -> list[tuple[Person, FRect]]:
        shown = self.listed[self.page * self.items_per_page :]
        return list(zip(shown, stacked(layout.page, self.items_per_page), strict=False))

    def tile(self, person: Person, area: FRect, *, enabled: bool = True) -> Tile:
        people = TileGroup(do.PERSON, self._pick, self._paint_person, self.chosen)
        return people.tile(person, area, person.key, person_name(person), enabled=enabled)

    def panel_buttons(self, layout: Layout) -> list[Control]:
        return [
            Button(do.ADD_PLAYER, layout.rows(0, 1), self._add, primary=True),
            *self.page_buttons(layout),
            self.back_button(layout.row(5)),
        ]

    def _paint_person(self, person: Person, canvas: Canvas, area: FRect) -> None:
        theme, is_chosen = canvas.theme, person == self.chosen
        ink = theme.accent if is_chosen else theme.muted
        canvas.sprite("person", (area.left + 32, area.centery), 30, ink)
        words = inset(area, 60, 12)
        note = _("Chosen") if is_chosen else _("No name needed") if person == GUEST else ""
        if note:
            canvas.text(note, band(words, words.height - 26, 18), SMALL, ink)
            words = band(words, 7, 30)
        canvas.text(person_name(person), words, HEADING, bold=True)

    def _pick(self, person: Person) -> None:
        self.choose(person)
        self.app.back_past(self)

    def _add(self) -> None:
        def add(name: str) -> None:
            self._pick(self.people.add(name))

        about = _("A new player starts with no games, and with a Learner that knows nothing.")
        self.app.open(NamingScene(self.app, _("Add a player"), about, "", add))


class PlayersScene(_PeopleScene):
    _question: Question | None = None
    _asked_about: Person | None = None

    @property
    def listed(self) -> list[Person]:
        return self.people.everyone

    @property
    def chosen(self) -> Person:
        return self.people.current

    def choose(self, person: Person) -> None:
        self.people.switch_to(person)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        self.draw_page(canvas, layout, _("Who is playing?"), "")

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        if self._question:
            self._question.draw(canvas, layout)
            return
        about = _(
            "Each player has their own games, score and puzzles, and their own Learner to teach."
            "\n\nPick a name to play as them."
        )
        if is_unnamed(self.chosen):
            about += "\n\n" + _("Rename Player 1 to keep its games as your own.")
        draw_message(canvas, layout.info, _("Players"), about)

    def controls(self, layout: Layout) -> list[Control]:
        is_free = self._question is None
        controls: list[Control] = []
        for person, row in self.rows(layout):
            buttons = inset(row, row.width - BUTTONS_WIDTH).inflate(0, ROW_HEIGHT - row.height)
            rename, remove = side_by_side(buttons, 2)
            key, can_remove = person.key, is_free and self.people.can_remove(person)
            tile = self.tile(person, inset(row, 0, BUTTONS_WIDTH + GAP), enabled=is_free)
            tile.is_chosen = tile.is_chosen if is_free else person == self._asked_about
            controls += [
                tile,
                Button(
                    do.RENAME,
                    rename,
                    partial(ask_for_name, self.app, person),
                    item=key,
                    enabled=is_free,
                ),
                Button(do.REMOVE, remove, partial(self._ask, person), item=key, enabled=can_remove),
            ]
        rest = self._question.controls(layout) if self._question else self.panel_buttons(layout)
        return controls + rest

    def _ask(self, person: Person) -> None:
        self._asked_about = person
        heading = _("Remove {name}?").format(name=seat_name(person))
        warning = _(
            "Their games, their Learner and their puzzles go for good, from the backup copies too. "
            "Other players keep the games they had with them."
        )
        answer = partial(self._answer, person)
        self._question = Question(heading, warning, _("Keep"), _("Remove for good"), answer)
        self.focus.name = None

    def _answer(self, person: Person, is_yes: bool) -> None:
        if is_yes:
            self.people.remove(person)
        self._question, self.focus.name = None, None
        self.turn_to(self.page)


class GuestScene(_PeopleScene):
    """Who takes the other seat, when two play at this screen."""

    @property
    def listed(self) -> list[Person]:
        return sorted(self.people.guests, key=lambda person: person != GUEST)

    @property
    def chosen(self) -> Person:
        return self.people.guest

    def choose(self, person: Person) -> None:
        self.people.invite(person)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        heading = _("Who plays {name}?").format(name=person_name(self.people.current))
        self.draw_page(canvas, layout, heading, "")

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        about = _(
            "You take turns to start. The score is kept by name, and each game goes into the "
            "history of both players.\n\nA guest needs no name."
        )
        draw_message(canvas, layout.info, _("Second player"), about)

    def controls(self, layout: Layout) -> list[Control]:
        tiles = [self.tile(person, row) for person, row in self.rows(layout)]
        return [*tiles, *self.panel_buttons(layout)]
