"""One thing after another, with no menu between: Today, and training in the openings."""

from functools import partial

from game.practice import card_text, exercise_text, today_text
from game.practice.card_exercise import CardExercise
from game.practice.cards import Card
from game.practice.chapters import Chapter
from game.practice.exercise import Exercise, Stage
from game.practice.plan import Kind, Plan
from game.practice.puzzles import Puzzle
from game.practice.run import Run, card_items
from game.practice.syllabus import Task
from game.rules.size import STANDARD
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, inset, on_top_of
from game.ui.figures.days import draw_steps
from game.ui.scenes.practice.chapter import IdeaScene
from game.ui.scenes.practice.exercise import ExerciseScene
from game.ui.scenes.scene import Shell


def open_run(app: Shell, run: Run) -> None:
    """At the item in hand. Leaving it, or coming to the end, leads back to the present scene."""
    profile, subject = app.session.profile, run.subject
    if run.exercise:
        app.open(RunScene(app, run))
    elif isinstance(subject, Chapter):
        app.open(IdeaScene(app, subject, partial(_leave_idea, app, run)))
    elif run.item:
        app.play(app.session.matches.against_rival(rival_starts=profile.today.rival_starts))


def open_cards(app: Shell, due: list[Card], new: list[Card]) -> None:
    plan = Plan(card_items(due, new, app.random))
    open_run(app, Run(plan, app.session.profile.practice, app.session.coach))


def _leave_idea(app: Shell, run: Run) -> None:
    run.conclude(went_well=True)
    run.advance()
    app.back(fade=False)
    open_run(app, run)


class RunScene(ExerciseScene):
    """It stays for as long as the items are exercises."""

    title = N_("Practice")

    def __init__(self, app: Shell, run: Run) -> None:
        self._run = run
        self._take_item()
        super().__init__(app)

    @property
    def exercise(self) -> Exercise:
        return self._exercise

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        run, row, theme = self._run, on_top_of(layout.tools, 40), canvas.theme
        self.draw_task(canvas, layout.above(row), self._heading(), self._note())
        line = band(row, 0, 22)
        number, total = run.plan.place_in_its_section(run.index)
        place = _("{n} of {total}").format(n=number, total=total)
        taken = canvas.text(canvas.note(place), line, SMALL, theme.muted, "right")
        part = today_text.part_name(self._item.part, self._item.kind)
        canvas.text(part, inset(line, 0, taken.width + 8), BODY, bold=True)
        draw_steps(canvas, band(row, 26, 8), run.plan, run.index)

    def buttons(self, layout: Layout) -> list[Control]:
        run, is_solved = self._run, self.exercise.stage is Stage.SOLVED
        action = do.NEXT_PUZZLE if is_solved else do.SKIP_PUZZLE
        wide, narrow = layout.split_exits
        onward = Button(action, wide, self._go_on, label=_("Go on"), shows_key=False)
        onward.enabled, onward.primary = run.has_result, is_solved
        if run.has_result and run.plan.next is None:
            onward.label = _("Finish")
        elif run.has_result and run.plan.next and run.plan.next.kind is Kind.GAME:
            onward.label = _("Play Rival")
        return [*self.tools(layout), onward, self.back_button(narrow)]

    def words(self) -> str:
        exercise = self.exercise
        if isinstance(exercise, CardExercise) and not (exercise.is_waiting or exercise.nudge()):
            return card_text.words(exercise, self.session.coach.scores(exercise.start))
        return super().words()

    def _take_item(self) -> None:
        run = self._run
        assert run.exercise
        assert run.item
        self._exercise, self._item = run.exercise, run.item

    def _heading(self) -> str:
        subject = self._run.subject
        if isinstance(subject, Puzzle):
            return exercise_text.puzzle_title(subject)
        if isinstance(subject, Task):
            return subject.chapter.title
        return card_text.line_name(self.exercise.start)

    def _note(self) -> str:
        run, kind = self._run, self._item.kind
        if kind is Kind.PLACING and run.has_result and run.plan.left[0].kind is not Kind.PLACING:
            level = self.profile.levels[STANDARD].strength
            return _("That was the last: Rival will play you at level {n}.").format(n=level)
        if kind is Kind.MISTAKE and self.exercise.is_asking:
            return _("This is from one of your games.")
        return ""

    def _go_on(self) -> None:
        self._run.advance()
        if self._run.exercise:
            self._take_item()
            self.exercise.resume()
        else:
            self.app.back(fade=False)
            open_run(self.app, self._run)
