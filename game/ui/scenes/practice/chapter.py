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
from game.ui.controls.widgets import Button, Control, keys_only
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.layout import Layout, on_top_of, side_by_side
from game.ui.scenes.practice.exercise import ExerciseScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import LineScene, steps_row

TICKS_HEIGHT = 44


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
        chapter = self._chapter
        idea = _(short_text.IDEAS[chapter]) if self.is_simple else chapter.idea
        self.draw_panel(canvas, layout, chapter.numbered_title, idea)

    def controls(self, layout: Layout) -> list[Control]:
        onward, back = layout.split_exits
        return [
            *self.stepping_buttons(steps_row(layout)),
            Button(do.PRACTISE, onward, self._practise, primary=True),
            self.back_button(back),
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
        self.draw_task(canvas, layout.above(_ticks_row(layout)), run.chapter.title, note)

    def buttons(self, layout: Layout) -> list[Control]:
        run, (onward, back) = self._run, layout.split_exits
        places = side_by_side(_ticks_row(layout), len(run.tasks), gap=6)
        tiles = TileGroup(do.EXERCISE, run.go_to, self._paint_place, run.index)
        idea = Button(do.CHAPTER, onward, partial(self._read, run.chapter), label=_("The idea"))
        is_solved = self.exercise.stage is Stage.SOLVED
        return [
            *self.tools(layout),
            *(
                tiles.tile(index, place, index, _("Exercise {n}").format(n=index + 1))
                for index, place in enumerate(places)
            ),
            *([self._onward(onward), *keys_only([idea])] if is_solved else [idea]),
            self.back_button(back),
        ]

    def _onward(self, area: FRect) -> Button:
        run, following = self._run, self._run.chapter.following
        button = Button(do.NEXT_PUZZLE, area, self.app.back, primary=True, shows_key=False)
        if run.upcoming is not None:
            button.on_use, button.label = partial(run.go_to, run.upcoming), _("Next exercise")
        elif following:
            button.on_use, button.label = partial(self._read, following), _("Next chapter")
        else:
            button.label = _("Finish")
        return button

    def _read(self, chapter: Chapter) -> None:
        self.app.back(fade=False)
        open_chapter(self.app, chapter)

    def _paint_place(self, index: int, canvas: Canvas, area: FRect) -> None:
        if self._course.is_solved(self._run.tasks[index]):
            canvas.sprite("icons/tick", area.center, 24, canvas.theme.good)
        else:
            with canvas.read_as():
                canvas.label(str(index + 1), area, LARGE, canvas.theme.muted)


def _ticks_row(layout: Layout) -> FRect:
    return on_top_of(layout.tools, TICKS_HEIGHT)
