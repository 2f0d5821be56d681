"""Setting up a game for two at this screen: who plays, who starts, and each one's help."""

from functools import partial

from pygame import FRect

from game.database.people import GUEST, Person
from game.database.save_queue import Fetched
from game.play.fairness import Step, Steps
from game.play.game import Game
from game.play.seats import seat_name
from game.play.suggestion import last_steps, offer, suggested_steps
from game.rules.position import Colour
from game.text.catalogue import N_, _, sentences
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, PlayButton
from game.ui.drawing.canvas import HEADING, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, below, inset, side_by_side, stacked
from game.ui.drawing.theme import WHITE
from game.ui.figures.characters import character_of, draw_face
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.choosers import clock_dial, starter_dial
from game.ui.scenes.help_tiles import draw_step, step_tiles
from game.ui.scenes.profiles.face_row import FaceRow
from game.ui.scenes.profiles.player import add_player
from game.ui.scenes.scene import Scene, Shell

PICKER_HEIGHT, QUESTION_HEIGHT, NAME_HEIGHT, PICTURE_WIDTH = 176, 36, 88, 78


class HereScene(Scene):
    """A pair's steps are those of their last game, until others are picked."""

    title = N_("A game for two")
    first_focus = (do.NEW_GAME.name,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._games: dict[Person, Fetched[list[Game]]] = {}
        self._picked: dict[Person, Steps] = {}
        self._last_picked: Step | None = None
        people = self.session.people
        self._row = FaceRow(people, people.invite, partial(add_player, app, self._invite_new))
        self._row.turn_to(self._guest)

    @property
    def _guest(self) -> Person:
        return self.session.people.guest

    @property
    def _earlier(self) -> list[Game]:
        games = self._games.get(self._guest)
        return (games and games.answer) or []

    @property
    def _steps(self) -> Steps:
        return self._picked.get(self._guest, last_steps(self._earlier))

    @property
    def _suggestion(self) -> Steps:
        return suggested_steps(self._earlier, last_steps(self._earlier))

    @property
    def _host_colour(self) -> Colour:
        return Colour.RED if self.session.next_game.other_seat_starts else Colour.YELLOW

    def enter(self) -> None:
        self.session.people.refresh()

    def scroll(self, steps: int) -> None:
        self._row.turn(steps)

    def step(self, seconds: float) -> None:
        if self._guest not in self._games:
            self._games[self._guest] = self.profile.history.together_with(self._guest)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        theme, host = canvas.theme, self._host_colour
        canvas.box(band(layout.stage, 0, PICKER_HEIGHT), theme.board, 20)
        question = _("Who plays against {name}?").format(
            name=seat_name(self.session.people.current)
        )
        canvas.label(canvas.note(question), band(layout.stage, 2, QUESTION_HEIGHT), HEADING, WHITE)
        for (_side, person, card), colour in zip(
            self._cards(layout), (host, host.other), strict=True
        ):
            canvas.box(card, theme.panel, 20, theme.disc(colour), line=3)
            face = character_of(person, colour, theme)
            draw_face(canvas, face, (card.left + 54, card.top + 50), 84)
            name = band(inset(card, 102, 12), 22, 50)
            canvas.text(seat_name(person), name, TITLE + 2, bold=True)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        host = self.session.people.current
        question = offer(host, self._guest, last_steps(self._earlier), self._suggestion)
        title, words = _("A fair game"), _("Pick some help for each of you.")
        if (step := self._last_picked) is not None:
            title, words = step.title, step.about
        elif question:
            words = sentences(question, _("Look for the star."))
        draw_speaker(canvas, layout.above(layout.row(0)), "coach", title, words)

    def controls(self, layout: Layout) -> list[Control]:
        guests = sorted(self.session.people.guests, key=lambda person: person != GUEST)
        picker = band(layout.stage, QUESTION_HEIGHT, PICKER_HEIGHT - QUESTION_HEIGHT - 4)
        controls = self._row.controls(picker, guests, self._guest, self._host_colour.other)
        for side, person, card in self._cards(layout):
            places = stacked(below(card.inflate(-24, -24), NAME_HEIGHT - 8), len(Step), gap=6)
            paint = partial(self._paint, side)
            controls += step_tiles(
                side, person, self._steps, places, partial(self._pick, side), paint
            )
        return [
            *controls,
            clock_dial(self.session, layout.row(0)),
            starter_dial(self.session, layout.row(1)),
            PlayButton(do.NEW_GAME, band(layout.row(2), 2, 124), self._play, label=_("Play")),
            self.back_button(layout.exits),
        ]

    def _cards(self, layout: Layout) -> list[tuple[str, Person, FRect]]:
        cards = side_by_side(below(layout.stage, PICKER_HEIGHT + 10), 2, 12)
        return [*zip(Steps._fields, (self.session.people.current, self._guest), cards, strict=True)]

    def _paint(self, side: str, step: Step, canvas: Canvas, area: FRect) -> None:
        draw_step(step, canvas, inset(area, 0, area.width - PICTURE_WIDTH))
        canvas.text(step.title, inset(area, PICTURE_WIDTH + 4, 8), HEADING, bold=True)
        canvas.words.append(step.about)
        last, suggested = (getattr(x, side) for x in (last_steps(self._earlier), self._suggestion))
        if step is suggested is not last:
            canvas.sprite("star", (area.right - 14, area.top + 14), 50, canvas.theme.doubtful)
            canvas.words.append(_("The coach's choice"))

    def _invite_new(self, person: Person) -> None:
        self.session.people.invite(person)
        self._row.turn_to(person)
        self.focus.name = None

    def _pick(self, side: str, steps: Steps) -> None:
        self._picked[self._guest], self._last_picked = steps, getattr(steps, side)

    def _play(self) -> None:
        match = self.session.matches.new_chosen_game(self._steps)
        self.app.back_to_menu()
        self.app.play(match)
