"""What the Learner knows, and how its results have changed."""

from functools import partial

from pygame import FRect

from game.play.trends import running_score
from game.players.learner import lesson_text
from game.players.learner.lesson_index import Family
from game.players.learner.memory import Knowledge
from game.rules.position import Outcome, Position
from game.rules.size import Size
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import (
    Button,
    Control,
)
from game.ui.drawing.canvas import SMALL, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    bottom_band,
    grid,
    inset,
    on_top_of,
    stacked,
)
from game.ui.drawing.theme import WHITE
from game.ui.figures.charts import draw_learning_curve
from game.ui.figures.diagrams import draw_lesson, draw_position
from game.ui.figures.growth import draw_habits, draw_learner
from game.ui.figures.panels import draw_heading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.lab.training import TrainingScene
from game.ui.scenes.learner.lesson import LessonScene
from game.ui.scenes.pages import PagedScene
from game.ui.scenes.scene import Shell

COLUMNS, ROWS = 3, 2
HABITS_HEIGHT, CHART_HEIGHT, KEEP_HEIGHT = 180, 160, 80


class MemoryScene(PagedScene):
    title = N_("The Learner's memory")
    items_per_page = COLUMNS * ROWS

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._curve: list[float] | None = None
        self._is_asking = False

    @property
    def item_count(self) -> int:
        return len(self._knowledge.families)

    @property
    def _knowledge(self) -> Knowledge:
        return self.profile.learner.knowledge or Knowledge()

    @property
    def _on_page(self) -> tuple[Family, ...]:
        return self._knowledge.families[self.page * self.items_per_page :][: self.items_per_page]

    def enter(self) -> None:
        self.profile.learner.fetch_results(self._take_results, self.session.settings.size)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        if self.item_count:
            self.draw_page(canvas, layout, _(self.title), "")
        else:
            draw_heading(canvas, layout.stage, _(self.title))
        for card in _cards(layout)[len(self._on_page) :]:
            canvas.card(card)
            draw_position(canvas, card.inflate(-56, -56), Position(size=self.session.settings.size))
            with canvas.read_as():
                canvas.label("?", card, 2 * TITLE, WHITE)
        draw_habits(canvas, bottom_band(layout.stage, HABITS_HEIGHT), self._knowledge.habits)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        knowledge, chart = (
            self.profile.learner.knowledge,
            on_top_of(_reset_row(layout), CHART_HEIGHT),
        )
        if self._is_asking:
            area = layout.above(on_top_of(layout.exits, KEEP_HEIGHT))
            question = (
                canvas.say(_("Forget everything?")),
                lesson_text.reset_warning(self._knowledge),
            )
            draw_speaker(canvas, area, "learner", *question, Mood.WORRIED, ink=canvas.theme.bad)
        elif knowledge is None or self._curve is None:
            waiting = _("One moment"), _("I am calling my lessons to mind.")
            draw_speaker(
                canvas, layout.above(_reset_row(layout)), "learner", *waiting, Mood.THINKING
            )
        else:
            words = lesson_text.overview(knowledge, self.session.settings.size)
            draw_learner(canvas, layout.above(chart), knowledge, words)
            empty = _("Play it twice to see how it does against you")
            draw_learning_curve(
                canvas, chart, self._curve, len(self._curve), _("Its score against you"), empty
            )

    def controls(self, layout: Layout) -> list[Control]:
        paint = partial(_paint_family, self.session.settings.size)
        lessons, is_free = TileGroup(do.LESSON, self._show_lessons, paint), not self._is_asking
        tiles = [
            lessons.tile(family, area, number, _("Lesson {n}").format(n=number), enabled=is_free)
            for number, (family, area) in enumerate(
                zip(self._on_page, _cards(layout), strict=False), start=1
            )
        ]
        return [*tiles, *(self._buttons(layout) if is_free else self._answers(layout))]

    def _buttons(self, layout: Layout) -> list[Control]:
        knows, (train, back) = self._knowledge.state_count > 0, layout.split_exits
        return [
            *self.page_buttons(layout),
            Button(do.TRAIN, train, partial(self.visit, TrainingScene), primary=True),
            self.back_button(back),
            Button(
                do.RESET_LEARNER, _reset_row(layout), self._ask, icon="icons/erase", enabled=knows
            ),
        ]

    def _answers(self, layout: Layout) -> list[Control]:
        """Enter and Esc both answer no."""
        keep, big = partial(self._answer, False), on_top_of(layout.exits, KEEP_HEIGHT)
        return [
            Button(do.BACK, big, keep, label=_("Keep it"), primary=True, shows_key=False),
            Button(do.CONFIRM, layout.exits, partial(self._answer, True), label=_("Forget")),
        ]

    def _take_results(self, results: list[Outcome]) -> None:
        self._curve = running_score(results)

    def _ask(self) -> None:
        self._is_asking, self.focus.name = True, None

    def _answer(self, is_yes: bool) -> None:
        if is_yes:
            self.profile.learner.forget()
            self._curve, self.page = [], 0
        self._is_asking, self.focus.name = False, None

    def _show_lessons(self, family: Family) -> None:
        self.app.open(LessonScene(self.app, family.lessons))


def _reset_row(layout: Layout) -> FRect:
    return on_top_of(layout.exits, ROW_HEIGHT)


def _cards(layout: Layout) -> list[FRect]:
    return grid(band(layout.page, 0, layout.page.height - HABITS_HEIGHT - GAP), COLUMNS, ROWS)


def _paint_family(in_play: Size, family: Family, canvas: Canvas, area: FRect) -> None:
    inside, theme, count = area.inflate(-16, -14), canvas.theme, len(family.lessons)
    picture, board = band(inside, 0, 92), family.lessons[0].carried_from(in_play)
    badges = [lesson_text.alike(count)] if count > 1 else []
    badges += [_("from {board}").format(board=board)] if board else []
    draw_lesson(
        canvas, inset(picture, 0, picture.width - 92) if badges else picture, family.lessons[0]
    )
    for words, badge in zip(badges, stacked(inset(picture, 93, -5), 3), strict=False):
        canvas.box(badge, theme.button, badge.height / 2, theme.accent)
        canvas.label(words, badge.inflate(-4, 0), SMALL)
    canvas.paragraph(
        lesson_text.title(family.lessons[0]),
        band(inside, 94, 58),
        SMALL,
        theme.text,
        centred_vertically=True,
    )
    canvas.text(
        lesson_text.foresight(family), bottom_band(inside, 20), SMALL, theme.accent, bold=True
    )
