"""What the Learner knows, and how its results have changed."""

from functools import partial

from pygame import FRect

from game.play.trends import averaging_window, running_score
from game.players.learner import lesson_text
from game.players.learner.lesson_index import Family
from game.players.learner.memory import Knowledge
from game.rules.position import Outcome
from game.rules.size import Size
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import GAP, Layout, band, bottom_band, grid, inset
from game.ui.figures.charts import draw_learning_curve
from game.ui.figures.diagrams import draw_lesson
from game.ui.figures.growth import RANK_HEIGHT, draw_habits, draw_rank
from game.ui.figures.panels import draw_loading
from game.ui.scenes.lab.training import TrainingScene
from game.ui.scenes.learner.lesson import LessonScene
from game.ui.scenes.pages import PagedScene
from game.ui.scenes.question import Question
from game.ui.scenes.scene import Shell

COLUMNS, ROWS = 3, 2
HABITS_HEIGHT = 206


class MemoryScene(PagedScene):
    title = N_("The Learner's memory")
    items_per_page = COLUMNS * ROWS

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._curve: list[float] | None = None
        self._question: Question | None = None

    @property
    def item_count(self) -> int:
        return len(self._knowledge.families)

    @property
    def _knowledge(self) -> Knowledge:
        return self.profile.learner.knowledge or Knowledge()

    def enter(self) -> None:
        self.profile.learner.fetch_results(self._take_results, self.session.settings.size)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        empty = _("It knows nothing yet. Beat it, and its lessons appear here.")
        if self.profile.learner.knowledge is None:
            empty = _("It is calling its lessons to mind.")
        self.draw_page(canvas, layout, _("The Learner's memory"), empty, _cards_area(layout))
        if self.profile.learner.knowledge:
            area = bottom_band(layout.stage, HABITS_HEIGHT)
            draw_habits(canvas, area, self._knowledge.habits)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        if self._question:
            self._question.draw(canvas, layout)
            return
        info, muted = layout.info, canvas.theme.muted
        if self.profile.learner.knowledge is None or self._curve is None:
            draw_loading(canvas, info)
            return
        draw_rank(canvas, info, self._knowledge)
        overview = lesson_text.overview(self._knowledge, self.session.settings.size)
        canvas.paragraph(canvas.note(overview), band(info, RANK_HEIGHT + 8, 76), SMALL)
        caption = lesson_text.curve_caption(averaging_window(len(self._curve)))
        canvas.text(caption, band(info, 152, 20), SMALL, muted)
        empty = _("Play it twice to see how it does against you")
        draw_learning_curve(canvas, band(info, 174, 122), self._curve, len(self._curve), empty)

    def controls(self, layout: Layout) -> list[Control]:
        shown = self._knowledge.families[self.page * self.items_per_page :]
        cards = zip(shown, grid(_cards_area(layout), COLUMNS, ROWS), strict=False)
        paint = partial(_paint_family, self.session.settings.size)
        lessons = TileGroup(do.LESSON, self._show_lessons, paint)
        is_free = self._question is None
        tiles: list[Control] = [
            lessons.tile(family, area, number, _("Lesson {n}").format(n=number), enabled=is_free)
            for number, (family, area) in enumerate(cards, start=1)
        ]
        if self._question:
            return [*tiles, *self._question.controls(layout)]
        train = partial(self.visit, TrainingScene)
        knows = self._knowledge.state_count > 0
        return [
            *tiles,
            Button(do.TRAIN, layout.rows(0, 1), train, detail=_("against another opponent")),
            *self.page_buttons(layout),
            Button(do.RESET_LEARNER, layout.row(4), self._ask, enabled=knows),
            self.back_button(layout.row(5)),
        ]

    def _take_results(self, results: list[Outcome]) -> None:
        self._curve = running_score(results)

    def _ask(self) -> None:
        heading, warning = _("Forget everything?"), lesson_text.reset_warning(self._knowledge)
        self._question = Question(heading, warning, _("Keep it"), _("Forget"), self._answer)
        self.focus.name = None

    def _answer(self, is_yes: bool) -> None:
        if is_yes:
            self.profile.learner.forget()
            self._curve, self.page = [], 0
        self._question, self.focus.name = None, None

    def _show_lessons(self, family: Family) -> None:
        self.app.open(LessonScene(self.app, family.lessons))


def _cards_area(layout: Layout) -> FRect:
    area = layout.page
    return band(area, 0, area.height - HABITS_HEIGHT - GAP)


def _paint_family(in_play: Size, family: Family, canvas: Canvas, area: FRect) -> None:
    inside, theme, count = area.inflate(-20, -18), canvas.theme, len(family.lessons)
    picture = band(inside, 0, 94)
    draw_lesson(canvas, inset(picture, 0, picture.width - 110), family.lessons[0])
    if count > 1:
        badge = band(inset(picture, 114, -3), 0, 24)
        canvas.box(badge, theme.button, 12, theme.accent)
        canvas.label(lesson_text.alike(count), badge.inflate(-8, 0), SMALL)
    if board := family.lessons[0].carried_from(in_play):
        origin = _("Learned on {board}").format(board=board)
        canvas.paragraph(origin, bottom_band(inset(picture, 118, -3), 40), SMALL)
    canvas.paragraph(lesson_text.title(family.lessons[0]), band(inside, 100, 36), SMALL, theme.text)
    line = band(inset(inside, 0, -6), 137, 20)
    canvas.text(lesson_text.foresight(family), line, SMALL, theme.accent, bold=True)
