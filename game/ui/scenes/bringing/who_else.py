"""The second question about a game from elsewhere: who the other side was."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.database.people import checked_name
from game.play.seats import guest_called, guests_name, person_name
from game.profiles.history import BroughtBefore
from game.rules.position import Colour, Position
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.text_field import FIRST_KEY
from game.ui.controls.widgets import (
    Button,
    Control,
)
from game.ui.drawing.canvas import SMALL, TITLE, Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    grid,
    inset,
    on_top_of,
)
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.text_entry import TextEntry

NAMES_ACROSS, MOST_NAMES = 2, 4
KEEP_HEIGHT, FIELD_HEIGHT, COMPLAINT_HEIGHT = 64, 56, 24


def mood_of(colour: Colour, game: Position) -> Mood:
    return {colour: Mood.JOYFUL, colour.other: Mood.BEATEN, None: Mood.RESTING}[game.winner]


class WhoElseScene(BoardScene):
    """`take` gets the name, which may be empty, and leaves the scene."""

    title = N_("Name")
    takes_text = True
    first_focus = (FIRST_KEY,)

    def __init__(
        self,
        app: Shell,
        moves: Position,
        colour: Colour,
        before: BroughtBefore,
        take: Callable[[str], None],
    ) -> None:
        super().__init__(app, moves)
        if app.device.is_a_pad:  # Spelling a name is slow on one.
            self.focus.name = Control.name_of(do.KNOWN_NAME, 0)
        self._colour, self._names, self._take = colour, before.names, take
        name = guests_name(before.game.other_seat) if before.game else None
        self._entry = TextEntry(app, name or "", lambda x: take(x.strip() and checked_name(x)))

    @property
    def _offers(self) -> list[str]:
        """Typing narrows them down, so that an older name can be reached."""
        line = self._entry.line
        typed = "" if line.is_selected else line.text.strip().casefold()
        return [name for name in self._names if typed in name.casefold()][:MOST_NAMES]

    def type_text(self, text: str) -> None:
        self._entry.type(text)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        question = _("Who was {colour}?").format(colour=self._colour.title)
        if self._entry.shows_letters:
            top = band(layout.stage, 0, 210)
            draw_position(canvas, inset(top, 0, top.width - 240), self.motion.shown)
            canvas.text(canvas.say(question), band(inset(top, 256), 14, 56), TITLE + 6, bold=True)
        else:
            super().draw_stage(canvas, layout, between_steps)
            draw_banner(canvas, self.geometry(layout).lane, question, [self._colour])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        theme, field = canvas.theme, self._field_area(layout)
        face, mood = Character(theme.disc(self._colour)), mood_of(self._colour, self.motion.shown)
        typed = self._entry.line.shown.strip()
        name = person_name(guest_called(typed)) if typed else self._colour.title
        area = layout.above(self._names_area(layout) if self._entry.shows_letters else field)
        draw_speaker(canvas, area, face, name, _("Type my name, or leave it out."), mood)
        self._entry.draw_complaint(canvas, field, SMALL)

    def controls(self, layout: Layout) -> list[Control]:
        entry = self._entry
        names = self._names_area(layout)
        places = grid(
            band(names, 0, 2 * ROW_HEIGHT + GAP), NAMES_ACROSS, MOST_NAMES // NAMES_ACROSS
        )
        keep = Button(
            do.SAVE_NAME, on_top_of(layout.exits, KEEP_HEIGHT), entry.submit, primary=True
        )
        keep.label = _("Keep and review")
        return [
            *entry.controls(self._field_area(layout), layout),
            *map(self._offer, range(MOST_NAMES), self._offers, places),
            keep,
            self.back_button(layout.exits),
        ]

    def _offer(self, place: int, name: str, area: FRect) -> Button:
        take, label = partial(self._take, name), person_name(guest_called(name), 14)
        return Button(do.KNOWN_NAME, area, take, item=place, label=label, icon="person")

    def _field_area(self, layout: Layout) -> FRect:
        if self._entry.shows_letters:
            return band(inset(layout.stage, 256), 90, 72)
        return band(self._names_area(layout), -FIELD_HEIGHT - COMPLAINT_HEIGHT, FIELD_HEIGHT)

    def _names_area(self, layout: Layout) -> FRect:
        """With room for those on offer before anything is typed, so that the field stays put."""
        rows = math.ceil(min(len(self._names), MOST_NAMES) / NAMES_ACROSS)
        keep, height = on_top_of(layout.exits, KEEP_HEIGHT), rows * (ROW_HEIGHT + GAP)
        return band(keep, -height, height)
