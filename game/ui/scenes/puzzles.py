"""Puzzles: the shipped ones by depth, and those from the player's own games."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.position import Position
from game.session.coach.exercise import Exercise, Stage
from game.session.coach.puzzles import OWN, SETS
from game.session.coach.words import counted
from game.storage.puzzles import Puzzle
from game.ui.board.aiming import BOARD
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.canvas import HEADING, SMALL, Canvas
from game.ui.controls import Button, Control, Stepper, stepped
from game.ui.layout import Layout, band, side_by_side
from game.ui.panels import TALLY_HEIGHT, draw_message
from game.ui.scenes.exercise import ExerciseScene

if TYPE_CHECKING:
    from game.ui.app import App


class PuzzlesScene(ExerciseScene):
    first_focus = (BOARD, "Next puzzle", "Retry")

    def __init__(self, app: "App") -> None:
        super().__init__(app, Exercise(Position(), app.session.analyst, to_the_end=False))
        self.puzzle: Puzzle | None = None
        self._shelf = self.session.puzzles
        self._is_returning = False
        self._confetti = Confetti(app.random)
        self._shelf.load()

    @property
    def takes_moves(self) -> bool:
        return self.puzzle is not None and super().takes_moves

    @property
    def _set(self) -> int:
        chosen = self.session.settings.puzzle_set
        return chosen if chosen in SETS else SETS[0]

    def step(self, seconds: float) -> None:
        if self.puzzle is None and self._shelf.is_loaded and self._shelf.next_in(self._set):
            self._next()
        super().step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        marks = super().marks(canvas)
        if self.exercise.stage is Stage.SOLVED:
            marks.confetti = self._confetti
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        if self.puzzle:
            is_owed = self.exercise.stage is Stage.SOLVED and self._shelf.has_failed_before(
                self.puzzle
            )
            note = " It counts when you get it at the first try, so it will come back." * is_owed
            self.draw_task(canvas, layout, *self._task(self.puzzle), note)
        elif self._shelf.is_loaded:
            text = "Wins that you miss and short blunders that you make turn up here as puzzles."
            draw_message(canvas, band(layout.info, 0, 150), "Nothing here yet", text)
        solved, total = self._shelf.progress(self._set)
        figures = {
            "Solved": f"{solved}/{total}",
            "Streak": str(self._shelf.streak),
            "Best streak": str(self._shelf.best_streak),
        }
        row = band(layout.info, layout.info.height - TALLY_HEIGHT + 14, TALLY_HEIGHT - 14)
        for (label, figure), area in zip(figures.items(), side_by_side(row, 3), strict=True):
            canvas.card(area)
            canvas.text(
                figure, band(area.inflate(-8, 0), 10, 30), HEADING, align="centre", bold=True
            )
            canvas.text(label, band(area, 40, 20), SMALL, canvas.theme.muted, "centre")

    def buttons(self, layout: Layout) -> list[Control]:
        name = "My mistakes" if self._set == OWN else f"Win in {self._set}"
        controls: list[Control] = []
        if self.puzzle:
            is_solved = self.exercise.stage is Stage.SOLVED
            label = "Next puzzle" if is_solved else "Skip"
            big = layout.row(0).union(layout.row(1)) if is_solved else layout.row(1)
            controls.append(
                Button(label, big, self._next, keys=("n",), primary=is_solved, shows_key=False)
            )
            controls += self.retry_buttons(layout, 2)
        chooser = Stepper("Puzzles", layout.row(3), name, self._change_set, keys=("s",))
        return [*controls, chooser, self.back_button(layout.row(5), "Menu")]

    def _task(self, puzzle: Puzzle) -> tuple[str, str]:
        again = " This one beat you before." if self._is_returning else ""
        colour = puzzle.position.mover.value
        if puzzle.wins_in:
            goal = f"Force four in a row in {counted(puzzle.wins_in, 'move')}"
            return f"Win in {puzzle.wins_in}", f"You are {colour}. {goal}.{again}"
        return "Stay in the game", f"You are {colour}. Find a move that does not lose.{again}"

    def _change_set(self, way: int) -> None:
        self.session.change_settings(puzzle_set=stepped(SETS, self._set, way))
        self._next()

    def _next(self) -> None:
        self.puzzle = puzzle = self._shelf.next_in(self._set, after=self.puzzle)
        self._is_returning = puzzle is not None and self._shelf.has_failed_before(puzzle)
        self.exercise = Exercise(
            puzzle.position if puzzle else Position(),
            self.session.analyst,
            to_the_end=bool(puzzle and puzzle.wins_in),
            on_verdict=partial(self._shelf.record, puzzle) if puzzle else None,
        )
        self.motion.follow(self.exercise.position)
