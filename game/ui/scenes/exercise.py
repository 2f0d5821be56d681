"""What puzzles and second tries have in common: a board to find the right move on."""

from abc import abstractmethod

from game.session.coach.exercise import Exercise, Stage
from game.session.coach.words import Sides
from game.text import exercises
from game.text.catalogue import sentences
from game.text.hints import hint_text
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.figures.panels import draw_message, draw_plates
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell

_SOUNDS = {Stage.SOLVED: "win", Stage.FAILED: "refuse", Stage.NOT_BEST: "draw"}


class ExerciseScene(DroppingScene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app, self.exercise.position)
        self._heard = self.exercise.stage
        self._on_show = self.exercise

    @property
    @abstractmethod
    def exercise(self) -> Exercise: ...

    @property
    def takes_moves(self) -> bool:
        return self.exercise.is_players_turn

    def play(self, column: int) -> bool:
        return self.exercise.play(column)

    def step(self, seconds: float) -> None:
        exercise, tried = self.exercise, self.exercise.last_try
        if exercise is not self._on_show:
            self._on_show = exercise
            self.motion.follow(exercise.start)
        self.motion.follow(exercise.position, paced=True, since=tried.move.ply if tried else None)
        super().step(seconds)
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
        tried = exercise.last_try
        text = sentences(exercises.feedback(tried) if tried else task, note)
        if exercise.is_waiting:
            text = self.why_no_scores(exercise.position)
        elif exercise.answer:
            text = hint_text(exercise.answer)
        inks = {Stage.SOLVED: theme.good, Stage.FAILED: theme.bad, Stage.NOT_BEST: theme.doubtful}
        heading = (exercises.verdict(tried.remark) if tried else "") or heading
        draw_message(canvas, band(layout.info, 56, 150), heading, text, inks.get(exercise.stage))

    def retry_buttons(self, layout: Layout, row: int) -> list[Control]:
        exercise, (retry, answer) = self.exercise, side_by_side(layout.row(row), 2)
        can_retry = exercise.stage is not Stage.LOOKING
        is_urged = exercise.stage in (Stage.FAILED, Stage.NOT_BEST)
        is_open = exercise.stage is not Stage.SOLVED
        return [
            Button(do.RETRY, retry, exercise.retry, enabled=can_retry, primary=is_urged),
            Button(do.ANSWER, answer, exercise.show_answer, enabled=is_open),
        ]
