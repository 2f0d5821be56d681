"""What puzzles, the course and second tries have in common: a board to find the right move on."""

from abc import abstractmethod

from game.coach.reasons import reason_text
from game.coach.reasons.facts import Role
from game.play.sides import Sides
from game.practice import exercise_text
from game.practice.card_exercise import CardExercise
from game.practice.exercise import Exercise, Stage
from game.rules.position import Position
from game.text.catalogue import _, sentences
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.figures.panels import draw_plates
from game.ui.figures.speech import draw_coach
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_button

_SOUNDS = {Stage.SOLVED: "win", Stage.FAILED: "refuse", Stage.NOT_BEST: "draw"}
_MOODS = {Stage.SOLVED: Mood.JOYFUL, Stage.FAILED: Mood.THINKING, Stage.NOT_BEST: Mood.THINKING}


class ExerciseScene(DroppingScene):
    first_focus = (do.BOARD.name, do.NEXT_PUZZLE.name, do.RETRY.name)

    def __init__(self, app: Shell) -> None:
        super().__init__(app, self.exercise.position)
        self._heard = self.exercise.stage
        self._on_show = self.exercise
        self._confetti = Confetti(app.random)
        if isinstance(self.exercise, CardExercise):
            self.motion.follow(Position())

    @property
    @abstractmethod
    def exercise(self) -> Exercise: ...

    @property
    def sides(self) -> Sides:
        return Sides(self.exercise.start.mover)

    @property
    def takes_moves(self) -> bool:
        return self.exercise.is_players_turn

    def enter(self) -> None:
        self.exercise.resume()

    def leave(self) -> None:
        super().leave()
        self.exercise.pause()

    def play(self, column: int) -> bool:
        return self.exercise.play(column)

    def step(self, seconds: float) -> None:
        exercise, tried = self.exercise, self.exercise.last_try
        if exercise is not self._on_show:
            self._on_show = exercise
            self._aim.centre()  # It may be resting on the answer, from when that was shown.
            if isinstance(exercise, CardExercise):
                self.motion.spill()  # Its discs then fall in order, so that the line is seen.
            else:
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
        exercise, why = self.exercise, self.exercise.why()
        marks, nudge = self.aimed_marks(self.profile.person), exercise.nudge()
        marks.numbers_rows, marks.area = True, nudge.columns if nudge else ()
        if self.motion.has_dropped_all:
            marks.advised_columns = exercise.advised_columns
            marks.is_advice_best = not isinstance(exercise, CardExercise)
        if exercise.stage is Stage.SOLVED:
            marks.confetti = self._confetti
        is_on_the_board = why and why.role not in (Role.MISSES, Role.STOPS)
        if why and (is_on_the_board or marks.advised_columns) and not exercise.position.is_over:
            marks.point_out(why)
        return marks

    def draw_task(
        self, canvas: Canvas, layout: Layout, heading: str, note: str = "", height: float = 240
    ) -> None:
        exercise, theme, tried = self.exercise, canvas.theme, self.exercise.last_try
        lit = None if self.motion.shown.is_over else self.motion.shown.mover
        draw_plates(canvas, layout.info, self.sides, lit)
        inks = {Stage.SOLVED: theme.good, Stage.FAILED: theme.bad, Stage.NOT_BEST: theme.doubtful}
        heading = (tried.remark.heading if tried else "") or heading
        area, words = band(layout.info, 54, height), sentences(self.words(), note)
        mood = _MOODS.get(exercise.stage, Mood.RESTING)
        draw_coach(canvas, area, heading, words, mood, inks.get(exercise.stage))

    def words(self) -> str:
        exercise, why = self.exercise, self.exercise.why()
        if exercise.is_waiting:
            return self.why_no_scores(exercise.position)
        if nudge := exercise.nudge():
            return nudge.words
        if why and exercise.is_answer_shown:
            return reason_text.reason(why, self.sides)
        if exercise.last_try:
            return exercise_text.feedback(exercise.last_try, why, self.sides)
        scores = self.session.coach.scores(exercise.position)
        return exercise_text.task(exercise.goal, exercise.position, scores)

    def retry_buttons(self, layout: Layout, row: int) -> list[Control]:
        """They take two rows."""
        exercise, (retry, answer) = self.exercise, side_by_side(layout.row(row), 2)
        can_retry = exercise.stage is not Stage.LOOKING
        is_urged = exercise.stage in (Stage.FAILED, Stage.NOT_BEST)
        is_open, label = exercise.can_be_helped, _("Answer") if exercise.is_nudged else ""
        return [
            Button(do.RETRY, retry, exercise.retry, enabled=can_retry, primary=is_urged),
            Button(do.NUDGE, answer, exercise.ask_for_help, enabled=is_open, label=label),
            show_me_button(self.app, layout.row(row + 1), exercise.why(), self.sides),
        ]
