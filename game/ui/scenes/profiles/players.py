"""The people who share this computer: who is playing, and who takes the other seat."""

from abc import abstractmethod
from functools import partial

from game.database.people import GUEST, Person
from game.play.seats import is_unnamed, person_name
from game.rules.position import Colour
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, bottom_band
from game.ui.figures.characters import animal_of, draw_face
from game.ui.figures.panels import draw_banner
from game.ui.scenes.profiles.face_row import FaceRow
from game.ui.scenes.profiles.player import PlayerScene, add_player
from game.ui.scenes.scene import Scene, Shell

FACE_SIZE = 236


class _PeopleScene(Scene):
    """Picking a person, or adding one, leads back."""

    colour: Colour

    def __init__(self, app: Shell, *, has_pencils: bool) -> None:
        super().__init__(app)
        self.people = self.session.people
        add, change = partial(add_player, app, self._pick), self._change if has_pencils else None
        self._row = FaceRow(self.people, self._pick, add, change)
        self.focus.name = self._row.turn_to(self.chosen)

    @property
    @abstractmethod
    def listed(self) -> list[Person]: ...

    @property
    @abstractmethod
    def chosen(self) -> Person: ...

    @property
    @abstractmethod
    def about(self) -> str: ...

    @abstractmethod
    def choose(self, person: Person) -> None: ...

    def enter(self) -> None:
        self.people.refresh()

    def scroll(self, steps: int) -> None:
        self._row.turn(steps)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        draw_solid_board(canvas, geometry, _("Press a face to choose"))
        draw_banner(canvas, geometry.lane, _(self.title), [self.colour])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        info, character = layout.info, animal_of(self.chosen, self.colour, canvas.theme)
        draw_face(canvas, character, (info.centerx, info.top + 140), FACE_SIZE, Mood.JOYFUL)
        canvas.label(person_name(self.chosen), bottom_band(info, 48), TITLE + 4)
        canvas.paragraph(canvas.say(self.about), layout.rows(0, 4), BODY + 5)

    def controls(self, layout: Layout) -> list[Control]:
        faces = self._row.controls(Geometry(layout).holes, self.listed, self.chosen, self.colour)
        return [*faces, self.back_button(layout.row(5))]

    def _pick(self, person: Person) -> None:
        self.choose(person)
        self.app.back_past(self)

    def _change(self, person: Person) -> None:
        self.app.open(PlayerScene(self.app, person))


class PlayersScene(_PeopleScene):
    title, colour = N_("Who is playing?"), Colour.YELLOW

    def __init__(self, app: Shell) -> None:
        super().__init__(app, has_pencils=True)

    @property
    def listed(self) -> list[Person]:
        return self.people.known

    @property
    def chosen(self) -> Person:
        return self.people.current

    @property
    def about(self) -> str:
        if self.people.leaving:
            return _("Undo brings a removed player back, until the game closes.")
        if is_unnamed(self.chosen):
            return _("Press the pencil to give Player 1 your name and a face, and keep its games.")
        return _("Each player has their own games, choices and puzzles, and a Learner to teach.")

    def choose(self, person: Person) -> None:
        self.people.switch_to(person)


class GuestScene(_PeopleScene):
    """Who takes the other seat, when two play at this screen."""

    title, colour = N_("Second player"), Colour.RED

    def __init__(self, app: Shell) -> None:
        super().__init__(app, has_pencils=False)

    @property
    def listed(self) -> list[Person]:
        return sorted(self.people.guests, key=lambda person: person != GUEST)

    @property
    def chosen(self) -> Person:
        return self.people.guest

    @property
    def about(self) -> str:
        return _(
            "You take turns to start. The score is kept by name, and each game goes into the "
            "history of both players.\n\nA guest needs no name."
        )

    def choose(self, person: Person) -> None:
        self.people.invite(person)
