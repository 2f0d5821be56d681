"""The end of Today: what got better."""

import math

from pygame import FRect

from game.practice import short_text, today_text
from game.practice.days import Day
from game.practice.today_text import Gain
from game.rules.size import STANDARD
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import LARGE, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, bottom_band, inset, side_by_side, stacked
from game.ui.drawing.theme import WHITE
from game.ui.figures.awards import draw_new_trophies
from game.ui.figures.characters import AnimatedFace
from game.ui.figures.days import draw_part, draw_streak
from game.ui.figures.panels import draw_heading, draw_loading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell

GAIN_SECONDS, SHOW_SECONDS = 0.2, 2.5
TROPHY_HEIGHT, SPACING = 76, 12


class SummaryScene(Scene):
    title = N_("What got better today")

    def __init__(self, app: Shell, day: Day) -> None:
        super().__init__(app)
        self._day = day
        self._seconds = 0.0
        self._face = AnimatedFace(Mood.JOYFUL)
        app.speaker.play("award")

    @property
    def is_moving(self) -> bool:
        return self._seconds < SHOW_SECONDS

    def enter(self) -> None:
        self.profile.today.prepare()

    def step(self, seconds: float) -> None:
        is_still = self.session.settings.reduced_motion
        self._seconds = SHOW_SECONDS if is_still else self._seconds + seconds
        self._face.step(seconds, Mood.JOYFUL, is_still=is_still)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        profile, page = self.profile, layout.page.copy()
        draw_heading(canvas, layout.stage, _("What got better today"))
        if not profile.today.is_prepared:
            draw_loading(canvas, page)
            return
        if trophies := profile.trophies_won_today:
            draw_new_trophies(canvas, bottom_band(page, TROPHY_HEIGHT), trophies, self._seconds)
            page.height -= TROPHY_HEIGHT + SPACING
        day, cards = self._day, profile.openings.seen()
        if self.session.settings.simple_words:
            gains = today_text.with_deeds([], day, cards)
        else:
            gains = today_text.gains(
                day, profile.puzzles.rating, profile.levels[STANDARD].strength, cards
            )
        shown = gains[: math.ceil(self._seconds / GAIN_SECONDS)]
        for gain, place in zip(shown, _places(page, len(gains)), strict=False):
            with canvas.read_as():
                _draw_gain(canvas, place, gain)
        canvas.notes += (f"{gain.words}: {gain.figure}" for gain in gains)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _("What you learned will come back just before you would forget it.")
        if self.session.settings.simple_words:
            words = short_text.farewell()
        draw_speaker(canvas, layout.info, "coach", _("Well done"), words, self._face)
        draw_streak(canvas, layout.rows(0, 4), self.profile.today)

    def controls(self, layout: Layout) -> list[Control]:
        label = _("See you tomorrow")
        return [Button(do.BACK, layout.row(5), self.app.back_to_menu, label=label, primary=True)]


def _places(page: FRect, count: int) -> list[FRect]:
    """Two to a row, but an odd one out has the first row to itself."""
    rows = stacked(page, max(1, math.ceil(count / 2)), SPACING)
    alone = rows[: count % 2]
    return alone + [x for row in rows[len(alone) :] for x in side_by_side(row, 2, SPACING)]


def _draw_gain(canvas: Canvas, card: FRect, gain: Gain) -> None:
    canvas.box(card, canvas.theme.board, 20)
    middle = band(card, card.height / 2 - 50, 100).inflate(-24, 0)
    line = band(middle, 0, 68)
    figure = canvas.label(gain.figure, inset(line, 72), TITLE + 22, WHITE)
    draw_part(canvas, gain.part, (figure.left - 52, line.centery), 56)
    canvas.label(gain.words, band(middle, 70, 26), LARGE, WHITE)
