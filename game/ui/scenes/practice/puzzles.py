"""Puzzles: the shipped ones by depth or by theme, and those from the player's own games."""

from pygame import FRect

from game.coach.reasons.facts import Idea
from game.practice import exercise_text
from game.practice.exercise import Exercise, Stage
from game.practice.puzzle_selector import SETS, THEMES, PuzzleRun
from game.profiles.stars import puzzles_sticker
from game.text.catalogue import N_, _
from game.text.formats import number
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, shortcut, stepped
from game.ui.drawing.canvas import LARGE, SMALL, Canvas
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, on_top_of, side_by_side
from game.ui.figures.panels import draw_loading
from game.ui.figures.speech import draw_speaker
from game.ui.figures.stickers import draw_sticker_strip
from game.ui.scenes.practice.exercise import ExerciseScene
from game.ui.scenes.practice.puzzle_sets import PuzzleSetsScene
from game.ui.scenes.scene import Shell

FIGURES_HEIGHT = 48


class PuzzlesScene(ExerciseScene):
    title = N_("Puzzles")

    def __init__(self, app: Shell) -> None:
        session = app.session
        theme = next((x for x in THEMES if x.value == session.settings.puzzle_theme), None)
        chosen = theme or session.settings.puzzle_set
        self._run = PuzzleRun(session.profile.puzzles, session.coach, chosen)
        super().__init__(app)

    @property
    def exercise(self) -> Exercise:
        return self._run.exercise

    @property
    def takes_moves(self) -> bool:
        return self._run.puzzle is not None and super().takes_moves

    def enter(self) -> None:
        self._run.resume()

    def leave(self) -> None:
        super().leave()
        self._run.pause()

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        run, selector, is_simple = self._run, self._run.selector, self.session.settings.simple_words
        row = on_top_of(_chooser_row(layout), FIGURES_HEIGHT)
        area = layout.above(row)
        if puzzle := run.puzzle:
            self.draw_task(canvas, area, exercise_text.puzzle_title(puzzle), self._note())
        elif not selector.is_loaded:
            draw_loading(canvas, area)
            return
        else:
            text = _("Wins that you miss and short blunders that you make turn up here as puzzles.")
            text = _("Pick the puzzles that you like!") if is_simple else text
            draw_speaker(canvas, area, "coach", canvas.say(_("Nothing here yet")), text)
        if is_simple:
            draw_sticker_strip(canvas, row, puzzles_sticker(self.profile))
        else:
            self._draw_figures(canvas, row)

    def _draw_figures(self, canvas: Canvas, row: FRect) -> None:
        run, selector = self._run, self._run.selector
        solved, total = selector.progress(run.chosen)
        figures = (
            (_("Rating"), number(selector.rating.points)),
            (_("Solved"), f"{number(solved)}/{number(total)}"),
            (_("In a row"), str(selector.streak)),
        )
        for (label, figure), area in zip(figures, side_by_side(row, 3), strict=True):
            canvas.card(area)
            canvas.label(figure, band(area.inflate(-8, 0), 3, 24), LARGE)
            canvas.text(label, band(area, 26, 18), SMALL, canvas.theme.muted, "centre")

    def buttons(self, layout: Layout) -> list[Control]:
        run, (onward, back) = self._run, layout.split_exits
        if self.exercise.stage is Stage.SOLVED:
            button = Button(do.NEXT_PUZZLE, onward, run.next, primary=True)
        else:
            button = Button(do.SKIP_PUZZLE, onward, run.skip, enabled=run.puzzle is not None)
        tools = self.tools(layout)
        for tool in tools:
            tool.enabled &= run.puzzle is not None
        name, row = exercise_text.set_name(run.chosen), _chooser_row(layout)
        label = _("Puzzles: {set}").format(set=name)
        return [
            *tools,
            Button(do.CHOOSE_PUZZLES, row, self._open_sets, label=label, icon="icons/puzzle"),
            shortcut(do.PUZZLE_SET, self._next_set),
            shortcut(do.PUZZLE_THEME, self._next_theme),
            button,
            self.back_button(back),
        ]

    def _note(self) -> str:
        if self._run.will_come_back:
            return _("It counts when you get it at the first try, so it will come back.")
        is_returning = self._run.is_returning and self.exercise.is_asking
        return _("This one beat you before.") if is_returning else ""

    def _last_set(self) -> int:
        chosen = self.session.settings.puzzle_set
        return chosen if chosen in SETS else SETS[0]

    def _open_sets(self) -> None:
        self.app.open(PuzzleSetsScene(self.app, self._run.chosen, self._choose))

    def _next_set(self) -> None:
        steps = 0 if isinstance(self._run.chosen, Idea) else 1
        self._choose(stepped(SETS, self._last_set(), steps))

    def _next_theme(self) -> None:
        chosen = self._run.chosen
        theme = stepped((None, *THEMES), chosen if isinstance(chosen, Idea) else None, 1)
        self._choose(theme or self._last_set())

    def _choose(self, chosen: int | Idea) -> None:
        self._run.change_set(chosen)
        if isinstance(chosen, Idea):
            self.session.preferences.change(puzzle_theme=chosen.value)
        else:
            self.session.preferences.change(puzzle_set=chosen, puzzle_theme="")


def _chooser_row(layout: Layout) -> FRect:
    return on_top_of(layout.tools, ROW_HEIGHT)
