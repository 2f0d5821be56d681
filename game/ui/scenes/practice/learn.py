"""Learn: Today, and under it everything else that can be practised."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.practice import short_text, today_text
from game.practice.days import Day
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, PlayButton
from game.ui.drawing.canvas import LARGE, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, below, bottom_band, grid, inset, side_by_side
from game.ui.figures.days import draw_route, draw_streak
from game.ui.figures.panels import draw_loading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.practice.run import open_run
from game.ui.scenes.practice.summary import SummaryScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, DestinationTiles

TODAY_HEIGHT = 340


class LearnScene(Scene):
    title = N_("Learn")
    first_focus = (do.TODAY.name,)

    def __init__(self, app: Shell, destinations: Mapping[str, Destination]) -> None:
        super().__init__(app)
        self._destinations = DestinationTiles(self, destinations)
        self._is_start_pressed = False

    @property
    def _day(self) -> Day | None:
        today = self.profile.today
        return today.day() if today.is_prepared else None

    def enter(self) -> None:
        self.profile.today.prepare()

    def step(self, seconds: float) -> None:
        # A quick press of Start waits for the plan, and is not lost.
        if self._is_start_pressed and (day := self._day):
            self._is_start_pressed = False
            if day.plan.next:
                open_run(self.app, self.profile.begin_today())
            else:
                self.app.open(SummaryScene(self.app, day))

    def leave(self) -> None:
        super().leave()
        self._is_start_pressed = False

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        theme, day, inside = canvas.theme, self._day, _inside_today(layout)
        canvas.box(band(layout.stage, 0, TODAY_HEIGHT), theme.card, 20, theme.accent, line=2)
        line, route = band(inside, 0, 56), band(inside, 72, 120)
        canvas.sprite("icons/today", (line.left + 26, line.centery), 50, theme.yellow)
        title = canvas.text(_("Today"), inset(line, 64, line.width / 2), TITLE + 12, bold=True)
        if day is None:
            draw_loading(canvas, route)
            return
        note = today_text.about_minutes(day.plan.minutes_left) if day.plan.next else _("All done!")
        canvas.text(note, inset(line, title.width + 80), LARGE, theme.muted, "right")
        draw_route(canvas, route, day.plan)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        today, words = self.profile.today, ""
        if day := self._day:
            is_simple = self.session.settings.simple_words
            words = short_text.greeting(day) if is_simple else today_text.greeting(today, day)
        draw_speaker(canvas, layout.info, "coach", _("Coach"), words)
        draw_streak(canvas, layout.rows(0, 4), today)

    def controls(self, layout: Layout) -> list[Control]:
        places = grid(below(layout.stage, TODAY_HEIGHT + 14), 2, 2, gap=14)
        back = self.back_button(layout.row(5), N_("Menu"))
        starters = self._starters(bottom_band(_inside_today(layout), 84))
        return [*starters, *self._destinations.controls(places), back]

    def _starters(self, area: FRect) -> list[Control]:
        day, start = self._day, self._press_start
        if day and day.plan.next is None:
            return [Button(do.TODAY, area, start, label=_("See what got better"))]
        if day and day.counts:
            left, right = side_by_side(area, 2, gap=14)
            play = Button(do.TODAY, left, start, label=_("Play Rival"), primary=True)
            return [play, Button(do.SKIP_GAME, right, partial(self._skip_game, day))]
        label = _("Continue") if day and day.plan.results else ""
        return [PlayButton(do.TODAY, area, start, label=label)]

    def _press_start(self) -> None:
        self._is_start_pressed = True

    def _skip_game(self, day: Day) -> None:
        self.profile.begin_today().conclude(went_well=False)
        self.app.open(SummaryScene(self.app, day))


def _inside_today(layout: Layout) -> FRect:
    return band(layout.stage, 0, TODAY_HEIGHT).inflate(-44, -40)
