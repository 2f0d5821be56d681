"""Puzzles: the shipped ones by depth, and those from the player's own games."""

from game.session.coach.exercise import Exercise, Stage
from game.session.coach.puzzle_run import PuzzleRun
from game.session.coach.puzzles import SETS
from game.text import exercises
from game.text.catalogue import _
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Stepper, stepped
from game.ui.drawing.canvas import HEADING, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.figures.panels import TALLY_HEIGHT, draw_message
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.scene import Shell
from game.wording import N_


class PuzzlesScene(ExerciseScene):
    first_focus = (do.BOARD.name, do.NEXT_PUZZLE.name, do.RETRY.name)

    def __init__(self, app: Shell) -> None:
        session = app.session
        self._run = PuzzleRun(session.puzzles, session.analyst, session.settings.puzzle_set)
        self._confetti = Confetti(app.random)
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

    def marks(self, canvas: Canvas) -> Marks:
        marks = super().marks(canvas)
        if self.exercise.stage is Stage.SOLVED:
            marks.confetti = self._confetti
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        run, shelf = self._run, self._run.shelf
        if run.puzzle:
            owed = _("It counts when you get it at the first try, so it will come back.")
            task = exercises.task(run.puzzle, is_returning=run.is_returning)
            self.draw_task(canvas, layout, *task, owed if run.will_come_back else "")
        elif shelf.is_loaded:
            text = _("Wins that you miss and short blunders that you make turn up here as puzzles.")
            draw_message(canvas, band(layout.info, 0, 150), _("Nothing here yet"), text)
        solved, total = shelf.progress(run.set_number)
        figures = (
            (_("Solved"), f"{solved}/{total}"),
            (_("Streak"), str(shelf.streak)),
            (_("Best streak"), str(shelf.best_streak)),
        )
        row = band(layout.info, layout.info.height - TALLY_HEIGHT + 14, TALLY_HEIGHT - 14)
        for (label, figure), area in zip(figures, side_by_side(row, 3), strict=True):
            canvas.card(area)
            canvas.text(
                figure, band(area.inflate(-8, 0), 10, 30), HEADING, align="centre", bold=True
            )
            canvas.text(label, band(area, 40, 20), SMALL, canvas.theme.muted, "centre")

    def buttons(self, layout: Layout) -> list[Control]:
        run = self._run
        controls: list[Control] = []
        if run.puzzle and self.exercise.stage is Stage.SOLVED:
            big = layout.row(0).union(layout.row(1))
            controls.append(Button(do.NEXT_PUZZLE, big, run.next, primary=True, shows_key=False))
        elif run.puzzle:
            controls.append(Button(do.SKIP_PUZZLE, layout.row(1), run.next, shows_key=False))
        if run.puzzle:
            controls += self.retry_buttons(layout, 2)
        name = exercises.set_name(run.set_number)
        chooser = Stepper(do.PUZZLE_SET, layout.row(3), name, self._change_set)
        return [*controls, chooser, self.back_button(layout.row(5), N_("Menu"))]

    def _change_set(self, way: int) -> None:
        self._run.change_set(stepped(SETS, self._run.set_number, way))
        self.session.change_settings(puzzle_set=self._run.set_number)
