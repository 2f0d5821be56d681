"""What puzzles and second tries have in common: a board to find the right move on."""

from typing import TYPE_CHECKING

from game.session.coach.exercise import Exercise, Stage
from game.session.coach.words import Sides
from game.ui.board.view import Marks
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.layout import Layout, band, side_by_side
from game.ui.panels import draw_message, draw_plates
from game.ui.scenes.board_scene import DroppingScene

if TYPE_CHECKING:
    from game.ui.app import App

_SOUNDS = {Stage.SOLVED: "win", Stage.FAILED: "refuse", Stage.NOT_BEST: "draw"}


class ExerciseScene(DroppingScene):
    def __init__(self, app: "App", exercise: Exercise) -> None:
        super().__init__(app, exercise.position)
        self.exercise = exercise
        self._heard = exercise.stage

    @property
    def takes_moves(self) -> bool:
        return self.exercise.is_players_turn

    def play(self, column: int) -> bool:
        is_played = self.exercise.play(column)
        self.motion.follow(self.exercise.position)
        return is_played

    def step(self, seconds: float) -> None:
        exercise = self.exercise
        self.session.analyst.study([exercise.position])
        exercise.advance(may_reply=self.motion.has_dropped_all)
        self.motion.follow(exercise.position, paced=True)
        self.motion.step(seconds)
        if exercise.stage is not self._heard:
            self._heard, self.focus.name = exercise.stage, None
            if exercise.stage in _SOUNDS:
                self.app.speaker.play(_SOUNDS[exercise.stage])

    def controls(self, layout: Layout) -> list[Control]:
        """Once a move has been judged, the focus falls to the button that comes next."""
        is_looking = self.exercise.stage is Stage.LOOKING
        return super().controls(layout) if is_looking else self.buttons(layout)

    def marks(self, canvas: Canvas) -> Marks:
        return self.aimed_marks(self.exercise.answer)

    def draw_task(
        self, canvas: Canvas, layout: Layout, heading: str, task: str, note: str = ""
    ) -> None:
        exercise, theme = self.exercise, canvas.theme
        lit = None if self.motion.shown.is_over else self.motion.shown.mover
        draw_plates(canvas, layout.info, Sides(exercise.start.mover), lit)
        text = (exercise.feedback or task) + note
        if exercise.is_waiting:
            text = self.why_no_scores(exercise.position)
        elif exercise.answer:
            text = exercise.answer.text
        inks = {Stage.SOLVED: theme.good, Stage.FAILED: theme.bad, Stage.NOT_BEST: theme.doubtful}
        heading = exercise.verdict or heading
        draw_message(canvas, band(layout.info, 56, 150), heading, text, inks.get(exercise.stage))

    def retry_buttons(self, layout: Layout, row: int) -> list[Control]:
        exercise, (retry, answer) = self.exercise, side_by_side(layout.row(row), 2)
        can_retry = exercise.stage is not Stage.LOOKING
        is_urged = exercise.stage in (Stage.FAILED, Stage.NOT_BEST)
        is_open = exercise.stage is not Stage.SOLVED
        return [
            Button(
                "Retry", retry, exercise.retry, keys=("r", "u"), enabled=can_retry, primary=is_urged
            ),
            Button("Answer", answer, exercise.show_answer, keys=("h",), enabled=is_open),
        ]
