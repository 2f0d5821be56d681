"""What the Learner knows, and how its results have changed."""

from functools import partial

from pygame import FRect

from game.players.learner.lesson import Lesson
from game.players.learner.memory import Knowledge
from game.players.roster import LEARNER
from game.session.coach.review import Review
from game.session.coach.words import Sides
from game.session.schooling import averaging_window, running_score
from game.storage.record import Outcome
from game.text import counts, lessons
from game.text.catalogue import _
from game.text.names import level_title
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Tile
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import Layout, band, grid
from game.ui.figures.charts import draw_learning_curve
from game.ui.figures.diagrams import draw_lesson
from game.ui.figures.panels import draw_message
from game.ui.scenes.pages import PagedScene, list_area
from game.ui.scenes.question import Question
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scene import Shell

COLUMNS, ROWS = 3, 3


class MemoryScene(PagedScene):
    items_per_page = COLUMNS * ROWS

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._curve: list[float] = []
        self._question: Question | None = None

    @property
    def item_count(self) -> int:
        return len(self._knowledge.lessons)

    @property
    def _knowledge(self) -> Knowledge:
        return self.session.schooling.knowledge or Knowledge()

    def enter(self) -> None:
        self.session.schooling.fetch_results(self._take_results)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        empty = _("It knows nothing yet. Beat it, and its lessons appear here.")
        self.draw_heading(canvas, layout, _("The Learner's memory"), empty)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        if self._question:
            self._question.draw(canvas, layout)
            return
        heading, text = counts.lessons(self.item_count), lessons.overview(self._knowledge)
        draw_message(canvas, band(layout.info, 0, 122), heading, text)
        games = counts.games(averaging_window(len(self._curve)))
        caption = _("Its score, averaged over up to {games}").format(games=games)
        canvas.text(caption, band(layout.info, 126, 20), SMALL, canvas.theme.muted)
        draw_learning_curve(canvas, band(layout.info, 148, 148), self._curve)

    def controls(self, layout: Layout) -> list[Control]:
        shown = self._knowledge.lessons[self.page * self.items_per_page :]
        cards = zip(shown, grid(list_area(layout), COLUMNS, ROWS), strict=False)
        tiles: list[Control] = [
            Tile(
                do.LESSON,
                area,
                partial(self._show_game, lesson),
                partial(_paint_lesson, lesson),
                item=number,
                label=_("Lesson {n}").format(n=number),
                enabled=self._question is None,
            )
            for number, (lesson, area) in enumerate(cards, start=1)
        ]
        if self._question:
            return [*tiles, *self._question.controls(layout)]
        knows = self._knowledge.state_count > 0
        return [
            *tiles,
            *self.page_buttons(layout),
            Button(do.RESET_LEARNER, layout.row(4), self._ask, enabled=knows),
            self.back_button(layout.row(5)),
        ]

    def _take_results(self, results: list[Outcome]) -> None:
        self._curve = running_score(results)

    def _ask(self) -> None:
        heading, warning = _("Forget everything?"), lessons.reset_warning(self._knowledge)
        self._question = Question(heading, warning, _("Keep it"), _("Forget"), self._answer)
        self.focus.name = None

    def _answer(self, is_yes: bool) -> None:
        if is_yes:
            self.session.schooling.forget()
            self._curve, self.page = [], 0
        self._question, self.focus.name = None, None

    def _show_game(self, lesson: Lesson) -> None:
        sides = Sides(lesson.example.mover.other, level_title(LEARNER))
        review = Review(lesson.game, sides, self.session.analyst)
        self.app.open(ReviewScene(self.app, review, lesson.ply))


def _paint_lesson(lesson: Lesson, canvas: Canvas, area: FRect) -> None:
    inside = area.inflate(-20, -20)
    draw_lesson(canvas, band(inside, 0, 102), lesson)
    canvas.text(
        lessons.depth(lesson), band(inside, 107, 20), SMALL + 1, canvas.theme.accent, bold=True
    )
    canvas.paragraph(lessons.title(lesson), band(inside, 128, 40), SMALL, canvas.theme.text)
