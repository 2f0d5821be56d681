"""What puzzles, the course and second tries have in common: a board to find the right move on."""

from abc import abstractmethod

from pygame import FRect

from game.coach.reasons import reason_text
from game.coach.reasons.facts import Role
from game.coach.short_text import Tip
from game.play.sides import Sides
from game.practice import exercise_text, short_text
from game.practice.card_exercise import CardExercise
from game.practice.exercise import Exercise, Stage
from game.rules.position import Position
from game.text.catalogue import _, sentences
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, Hotspot, IconButton, in_a_row
from game.ui.drawing.canvas import HEADING, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, inset
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_tool

VERDICT_SECONDS, RETRY_SECONDS = 0.6, 0.5  # Each outlasts a slow double click.
_WRONG = Stage.FAILED, Stage.NOT_BEST
_SOUNDS = {Stage.SOLVED: "win", Stage.FAILED: "refuse", Stage.NOT_BEST: "draw"}
_MOODS = {Stage.SOLVED: Mood.JOYFUL, Stage.FAILED: Mood.THINKING, Stage.NOT_BEST: Mood.THINKING}


class ExerciseScene(DroppingScene):
    first_focus = (do.BOARD.name, do.NEXT_PUZZLE.name, do.RETRY.name)

    def __init__(self, app: Shell) -> None:
        super().__init__(app, self.exercise.position)
        self._aim.is_careful = True
        self._heard = self.exercise.stage
        self._on_show, self._is_setting_up = self.exercise, True
        self._confetti = Confetti(app.random)
        # Left until the board heeds a click: after a wrong try, and after the click that retries.
        self._verdict_seconds = self._retry_seconds = 0.0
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
        return self.exercise.is_players_turn and self._retry_seconds <= 0

    @property
    def is_moving(self) -> bool:
        is_waiting = self._is_setting_up or max(self._verdict_seconds, self._retry_seconds) > 0
        return super().is_moving or is_waiting

    @property
    def tip(self) -> Tip:
        """In simple words. It waits for the discs to land, as its marks do."""
        exercise, motion = self.exercise, self.motion
        is_on_show = motion.has_caught_up and motion.shown == exercise.position
        return short_text.tip(exercise, self.session.coach) if is_on_show else Tip()

    @property
    def _retries_on_the_board(self) -> bool:
        is_wrong = self.exercise.stage in _WRONG and self._heard in _WRONG
        return is_wrong and self._verdict_seconds <= 0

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
            self._on_show, self._is_setting_up = exercise, True
            # It may be resting on the answer, from when that was shown.
            self._aim.centre(self.motion.shown.size)
            if isinstance(exercise, CardExercise):
                self.motion.spill()  # Its discs then fall in order, so that the line is seen.
            else:
                self.motion.follow(exercise.start)
        self.motion.follow(exercise.position, paced=True, since=tried.move.ply if tried else None)
        super().step(seconds)
        self._retry_seconds -= seconds
        if self.motion.has_caught_up:
            self._verdict_seconds -= seconds
            self._is_setting_up = False
        if exercise.stage is not self._heard:
            self._heard, self.focus.name = exercise.stage, None
            self._verdict_seconds = VERDICT_SECONDS if exercise.stage in _WRONG else 0
            if exercise.stage in _SOUNDS:
                self.app.speaker.play(_SOUNDS[exercise.stage])

    def controls(self, layout: Layout) -> list[Control]:
        """Once a move has been judged, the focus falls to the button that comes next."""
        if self.exercise.stage is Stage.LOOKING:
            return super().controls(layout)
        board = Hotspot(do.RETRY_ON_BOARD, self.geometry(layout).whole, self._retry_on_the_board)
        return [*[board] * self._retries_on_the_board, *self.buttons(layout)]

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if self._is_setting_up:
            canvas.board = None  # The ear gets it whole, once it is there.
        if self._retries_on_the_board:
            _draw_retry_sign(canvas, self.geometry(layout).lane)

    def marks(self, canvas: Canvas) -> Marks:
        exercise, why = self.exercise, self.exercise.why()
        marks, nudge = self.aimed_marks(self.profile.person), exercise.nudge()
        marks.area = nudge.columns if nudge else ()
        if exercise.stage is Stage.SOLVED:
            marks.confetti = self._confetti
        if self.session.settings.simple_words:
            marks.show_tip(self.tip)
            return marks
        marks.numbers_rows = True
        if self.motion.has_dropped_all:
            marks.advised_columns = exercise.advised_columns
            marks.is_advice_best = not isinstance(exercise, CardExercise)
        is_on_the_board = why and why.role not in (Role.MISSES, Role.STOPS)
        if why and (is_on_the_board or marks.advised_columns) and not exercise.position.is_over:
            marks.point_out(why)
        return marks

    def draw_task(self, canvas: Canvas, area: FRect, heading: str, note: str = "") -> None:
        exercise, theme, tried = self.exercise, canvas.theme, self.exercise.last_try
        side = ""
        if self.session.settings.simple_words or isinstance(exercise, CardExercise):
            side = canvas.note(exercise_text.task(exercise.goal, exercise.start, None))
        inks = {Stage.SOLVED: theme.good, Stage.FAILED: theme.bad, Stage.NOT_BEST: theme.doubtful}
        if self.session.settings.simple_words:
            heading, words = short_text.heading(exercise.stage), self.tip.words
            inks[Stage.FAILED] = theme.doubtful
        else:
            heading = (tried.remark.heading if tried else "") or heading
            words = sentences(self.words(), note)
        mood, ink = _MOODS.get(exercise.stage, Mood.RESTING), inks.get(exercise.stage)
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, mood, ink=ink, detail=side)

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

    def tools(self, layout: Layout) -> list[Control]:
        exercise = self.exercise
        nudge = IconButton(do.NUDGE, FRect(), exercise.ask_for_help, "hint")
        nudge.enabled = exercise.can_be_helped
        nudge.label = _("Answer") if exercise.is_nudged else ""
        retry = IconButton(do.RETRY, FRect(), exercise.retry, "undo")
        retry.enabled, retry.primary = exercise.stage is not Stage.LOOKING, exercise.stage in _WRONG
        show_me = show_me_tool(self.app, exercise.why(), self.sides)
        return in_a_row(layout.tools, [nudge, retry, show_me])

    def _retry_on_the_board(self) -> None:
        self._retry_seconds = RETRY_SECONDS
        self.exercise.retry()


def _draw_retry_sign(canvas: Canvas, lane: FRect) -> None:
    theme, sign = canvas.theme, lane.inflate(250 - lane.width, 52 - lane.height)
    canvas.box(sign, theme.panel, sign.height / 2, theme.accent, line=2)
    words = canvas.label(_("Try again"), inset(sign, 56, 18), HEADING + 2)
    canvas.sprite("icons/undo", (words.left - 24, sign.centery), 28, theme.accent)
