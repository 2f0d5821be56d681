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
from game.ui.controls.widgets import Button, Control, Stepper, stepped
from game.ui.drawing.canvas import LARGE, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, bottom_band, side_by_side
from game.ui.figures.panels import draw_loading, draw_message
from game.ui.figures.stickers import draw_sticker_strip
from game.ui.scenes.practice.exercise import ExerciseScene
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
        if puzzle := run.puzzle:
            title = exercise_text.puzzle_title(puzzle)
            self.draw_task(canvas, layout, title, self._note(), height=188)
        elif not selector.is_loaded:
            draw_loading(canvas, layout.info)
            return
        else:
            text = _("Wins that you miss and short blunders that you make turn up here as puzzles.")
            text = "" if is_simple else text
            draw_message(canvas, band(layout.info, 0, 150), _("Nothing here yet"), text)
        row = bottom_band(layout.info, FIGURES_HEIGHT)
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
        run, top = self._run, layout.row(0)
        controls: list[Control] = []
        if run.puzzle and self.exercise.stage is Stage.SOLVED:
            controls.append(Button(do.NEXT_PUZZLE, top, run.next, primary=True, shows_key=False))
        elif run.puzzle:
            controls.append(Button(do.SKIP_PUZZLE, top, run.skip, shows_key=False))
        if run.puzzle:
            controls += self.retry_buttons(layout, 1)
        names = exercise_text.set_name(run.chosen), _("Any")
        length, theme = reversed(names) if isinstance(run.chosen, Idea) else names
        return [
            *controls,
            Stepper(do.PUZZLE_SET, layout.row(3), length, self._change_set),
            Stepper(do.PUZZLE_THEME, layout.row(4), theme, self._change_theme),
            self.back_button(layout.row(5)),
        ]

    def _note(self) -> str:
        if self._run.will_come_back:
            return _("It counts when you get it at the first try, so it will come back.")
        is_returning = self._run.is_returning and self.exercise.is_asking
        return _("This one beat you before.") if is_returning else ""

    def _last_set(self) -> int:
        chosen = self.session.settings.puzzle_set
        return chosen if chosen in SETS else SETS[0]

    def _change_set(self, way: int) -> None:
        steps = 0 if isinstance(self._run.chosen, Idea) else way
        chosen = stepped(SETS, self._last_set(), steps)
        self._run.change_set(chosen)
        self.session.preferences.change(puzzle_set=chosen, puzzle_theme="")

    def _change_theme(self, way: int) -> None:
        chosen = self._run.chosen
        theme = stepped((None, *THEMES), chosen if isinstance(chosen, Idea) else None, way)
        self._run.change_set(theme or self._last_set())
        self.session.preferences.change(puzzle_theme=theme.value if theme else "")
