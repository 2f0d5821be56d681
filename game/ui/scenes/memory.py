"""What the Learner knows, and how its results have changed."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.players.learner.lesson import Lesson
from game.players.learner.memory import Knowledge
from game.players.learner.naming import describe
from game.session.coach.review import Review
from game.session.coach.words import Sides, counted
from game.session.schooling import averaging_window, running_score
from game.storage.games import Outcome
from game.ui.canvas import SMALL, Canvas
from game.ui.charts import draw_learning_curve
from game.ui.controls import Button, Control, Tile
from game.ui.diagrams import draw_lesson
from game.ui.layout import ROW_HEIGHT, Layout, band, grid, side_by_side
from game.ui.panels import draw_message
from game.ui.scenes.pages import PagedScene, list_area
from game.ui.scenes.review import ReviewScene

if TYPE_CHECKING:
    from game.ui.app import App

COLUMNS, ROWS = 3, 3


class MemoryScene(PagedScene):
    items_per_page = COLUMNS * ROWS

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._curve: list[float] = []
        self._is_confirming = False

    @property
    def item_count(self) -> int:
        return len(self._knowledge.lessons)

    @property
    def _knowledge(self) -> Knowledge:
        return self.session.schooling.knowledge or Knowledge()

    def enter(self) -> None:
        self.session.schooling.fetch_results(self._take_results)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        empty = "It knows nothing yet. Beat it, and its lessons appear here."
        self.draw_heading(canvas, layout, "The Learner's memory", empty)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        lessons = counted(self.item_count, "lesson")
        states = counted(self._knowledge.state_count, "lost state")
        if self._is_confirming:
            text = f"It will lose {lessons} and {states} for good. Your games are kept."
            draw_message(
                canvas, band(layout.info, 0, 112), "Forget everything?", text, canvas.theme.bad
            )
            return
        text = (
            f"Each is a trap, sprung by the starred disc. It also knows {states}: "
            "exact positions from which you can force a win."
        )
        draw_message(canvas, band(layout.info, 0, 122), lessons, text)
        caption = f"Its score, averaged over up to {averaging_window(len(self._curve))} games"
        canvas.text(caption, band(layout.info, 126, 20), SMALL, canvas.theme.muted)
        draw_learning_curve(canvas, band(layout.info, 148, 148), self._curve)

    def controls(self, layout: Layout) -> list[Control]:
        shown = self._knowledge.lessons[self.page * self.items_per_page :]
        cards = zip(shown, grid(list_area(layout), COLUMNS, ROWS), strict=False)
        tiles: list[Control] = [
            Tile(
                f"Lesson {number}",
                area,
                partial(self._show_game, lesson),
                partial(_paint_lesson, lesson),
                enabled=not self._is_confirming,
            )
            for number, (lesson, area) in enumerate(cards, start=1)
        ]
        if self._is_confirming:
            keep, forget = side_by_side(band(layout.info, 120, ROW_HEIGHT), 2)
            cancel = partial(self._confirm, is_asking=False)
            return [
                *tiles,
                Button("Keep it", keep, cancel, keys=("escape",), primary=True, shows_key=False),
                Button("Forget", forget, self._forget),
            ]
        ask, knows = partial(self._confirm, is_asking=True), self._knowledge.state_count > 0
        return [
            *tiles,
            *self.page_buttons(layout),
            Button("Reset the Learner", layout.row(4), ask, enabled=knows),
            self.back_button(layout.row(5)),
        ]

    def _take_results(self, results: list[Outcome]) -> None:
        self._curve = running_score(results)

    def _confirm(self, *, is_asking: bool) -> None:
        self._is_confirming, self.focus.name = is_asking, None

    def _forget(self) -> None:
        self.session.schooling.forget()
        self._curve, self.page = [], 0
        self._confirm(is_asking=False)

    def _show_game(self, lesson: Lesson) -> None:
        sides = Sides(lesson.example.mover.other, "Learner")
        review = Review(lesson.game, sides, self.session.analyst)
        self.app.open(ReviewScene(self.app, review, lesson.ply))


def _paint_lesson(lesson: Lesson, canvas: Canvas, area: FRect) -> None:
    inside = area.inflate(-20, -20)
    draw_lesson(canvas, band(inside, 0, 102), lesson)
    depth = "Beats it at once" if lesson.distance == 1 else f"Beats it in {lesson.distance} moves"
    canvas.text(depth, band(inside, 107, 20), SMALL + 1, canvas.theme.accent, bold=True)
    canvas.paragraph(describe(lesson).capitalize(), band(inside, 128, 40), SMALL, canvas.theme.text)
