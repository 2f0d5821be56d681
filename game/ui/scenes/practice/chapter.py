"""A chapter of the course: its idea on the board, and then its exercises."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.sides import Sides
from game.players.roster import Opponent
from game.practice import short_text
from game.practice.chapters import Chapter
from game.practice.course import ChapterRun
from game.practice.exercise import Exercise, Stage
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, side_by_side
from game.ui.figures.panels import draw_remark
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.practice.exercise import ExerciseScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import LineScene

FEWEST_PLACES = 6


def open_chapter(app: Shell, chapter: Chapter) -> None:
    """Does nothing until the course has been read."""

    def practise() -> None:
        app.back(fade=False)
        app.open(ChapterScene(app, chapter))

    if app.session.profile.course.syllabus:
        app.open(IdeaScene(app, chapter, practise))


class IdeaScene(LineScene):
    title = N_("The idea")
    first_focus = (do.PRACTISE.name,)

    def __init__(self, app: Shell, chapter: Chapter, practise: Callable[[], object]) -> None:
        syllabus = app.session.profile.course.syllabus
        assert syllabus
        self._chapter, self._example, self._practise = chapter, syllabus.examples[chapter], practise
        is_simple = app.session.settings.simple_words and chapter in short_text.IDEAS
        super().__init__(app, self._example, Sides(self._example.mover if is_simple else None))

    def step(self, seconds: float) -> None:
        self.session.coach.study([self._example])
        if self.why is None and (why := self.session.coach.hint(self._example)):
            self.take(why)
        super().step(seconds)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        title, idea = self._chapter.numbered_title, self._chapter.idea
        if self.is_simple:
            draw_speaker(canvas, layout.info, "coach", title, _(short_text.IDEAS[self._chapter]))
            self.draw_line(canvas, layout.rows(0, 2))
            return
        draw_remark(canvas, layout.info, title, idea, canvas.theme.accent)
        self.draw_caption(canvas, layout.rows(0, 2))

    def controls(self, layout: Layout) -> list[Control]:
        return [
            *self.stepping_buttons(layout.row(3)),
            Button(do.PRACTISE, layout.row(4), self._practise, primary=True),
            self.back_button(layout.row(5)),
        ]


class ChapterScene(ExerciseScene):
    title = N_("Exercise")

    def __init__(self, app: Shell, chapter: Chapter) -> None:
        self._course = app.session.profile.course
        self._run = ChapterRun(self._course, app.session.coach, chapter)
        super().__init__(app)

    @property
    def exercise(self) -> Exercise:
        return self._run.exercise

    @property
    def sides(self) -> Sides:
        if self._run.chapter is Chapter.CONVERTING:
            return Sides(self.exercise.start.mover, Opponent.named("perfect").title)
        return super().sides

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        run, is_solved = self._run, self.exercise.stage is Stage.SOLVED
        is_last = is_solved and run.upcoming is None
        note = _("That completes the chapter!") if is_last else ""
        if is_last and self._course.next_chapter is None:
            note = _("That completes the whole course!")
        if is_solved and not self._course.is_solved(run.tasks[run.index]):
            note = _("It gets its tick when you do it without Answer.")
        self.draw_task(canvas, layout, run.chapter.title, note)

    def buttons(self, layout: Layout) -> list[Control]:
        run, (idea, back) = self._run, side_by_side(layout.row(5), 2)
        places = side_by_side(layout.row(4), max(len(run.tasks), FEWEST_PLACES), gap=6)
        tiles = TileGroup(do.EXERCISE, run.go_to, self._paint_place, run.index)
        return [
            *self._onward(layout),
            *self.retry_buttons(layout, 2),
            *(
                tiles.tile(index, places[index], index, _("Exercise {n}").format(n=index + 1))
                for index in range(len(run.tasks))
            ),
            Button(do.CHAPTER, idea, partial(self._read, run.chapter), label=_("The idea")),
            self.back_button(back),
        ]

    def _onward(self, layout: Layout) -> list[Control]:
        run, following = self._run, self._run.chapter.following
        if self.exercise.stage is not Stage.SOLVED:
            return []
        area = layout.rows(0, 1)
        button = Button(do.NEXT_PUZZLE, area, self.app.back, primary=True, shows_key=False)
        if run.upcoming is not None:
            button.on_use, button.label = partial(run.go_to, run.upcoming), _("Next exercise")
        elif following:
            button.on_use, button.label = partial(self._read, following), _("Next chapter")
            button.detail = following.title
        else:
            button.label = _("Finish")
        return [button]

    def _read(self, chapter: Chapter) -> None:
        self.app.back(fade=False)
        open_chapter(self.app, chapter)

    def _paint_place(self, index: int, canvas: Canvas, area: FRect) -> None:
        if self._course.is_solved(self._run.tasks[index]):
            canvas.sprite("icons/tick", area.center, 20, canvas.theme.good)
        else:
            canvas.sprite("dot", area.center, 9, canvas.theme.muted)
