"""Sending the Learner to practise against another opponent, and watching its score."""

from pygame import FRect

from game.lab.training import Training, training_gain, training_result, training_status
from game.play.trends import averaging_window, running_score
from game.players.learner import lesson_text
from game.players.learner.memory import Knowledge
from game.players.roster import LEVELS, Opponent
from game.rules.size import STANDARD
from game.text import counts
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Stepper, stepped
from game.ui.drawing.canvas import BODY, LARGE, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, below, bottom_band, inset, side_by_side
from game.ui.figures.charts import draw_learning_curve
from game.ui.figures.diagrams import draw_lesson, draw_position
from game.ui.figures.growth import RANK_HEIGHT, draw_rank
from game.ui.figures.panels import draw_heading, draw_score
from game.ui.scenes.choosers import opponent_steppers
from game.ui.scenes.scene import Scene, Shell

TRAINERS = tuple(level for level in LEVELS if not level.learns)
LENGTHS = (20, 50, 100, 500)
CHART_HEIGHT = 372
# It is drawn in a rest between games, when no worker competes with the window for Python.
REST_SECONDS = 0.06


class TrainingScene(Scene):
    title = N_("Training")
    first_focus = (do.START_TRAINING.name,)
    redraws_for_answers = False

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._length = LENGTHS[1]
        self._choose(Opponent.named("normal"))
        self._rested = 0.0
        self._drawn: tuple[object, ...] = ()

    @property
    def is_moving(self) -> bool:
        is_busy = self._training.is_running and not self._rested
        return not is_busy and self._progress != self._drawn

    @property
    def _progress(self) -> tuple[object, ...]:
        training, knowledge = self._training, self.profile.learner.knowledge
        lessons = knowledge and len(knowledge.lessons), training.lessons_learned
        return len(training.results), training.is_running, lessons, self.session.is_saving

    def leave(self) -> None:
        super().leave()
        self._training.stop()

    def step(self, seconds: float) -> None:
        self._rested = self._rested + seconds if self._training.is_between_games else 0
        if self._rested > REST_SECONDS:
            self._rested = 0
            self._training.carry_on()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        training, theme, self._drawn = self._training, canvas.theme, self._progress
        results = training.results
        caption = lesson_text.curve_caption(averaging_window(len(results)))
        size = self.session.settings.size
        heading = lesson_text.on_board(_("Training"), None if size == STANDARD else size)
        draw_heading(canvas, layout.stage, heading, caption)
        games = len(results) + (training.games_left if training.is_running else 0)
        chart, empty = band(layout.page, 0, CHART_HEIGHT), _("Its score appears here as it trains")
        draw_learning_curve(canvas, chart, running_score(results), games, empty)
        left, right = side_by_side(below(layout.page, CHART_HEIGHT + 8), 2)
        picture, words = _draw_captioned_card(canvas, left, _("Latest game"))
        if game := training.series.last_game:
            draw_position(canvas, picture, game.position)
            canvas.paragraph(training_result(game), words, BODY, theme.text)
        else:
            canvas.text(_("None yet"), left, BODY, theme.muted, "centre")
        picture, words = _draw_captioned_card(canvas, right, _("Latest lesson"))
        if lesson := training.last_lesson:
            draw_lesson(canvas, picture, lesson)
            canvas.paragraph(lesson_text.title(lesson), words, BODY, theme.text)
            board = lesson_text.other_board(lesson, size)
            canvas.text(board, bottom_band(words, 18), SMALL, theme.muted)
        else:
            canvas.text(_("None yet"), right, BODY, theme.muted, "centre")

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        training, info = self._training, layout.info
        draw_rank(canvas, info, self.profile.learner.knowledge or Knowledge())
        status = training_status(training)
        canvas.text(status, band(info, RANK_HEIGHT + 12, 28), LARGE, bold=True)
        about = _(
            "It learns from each game that it loses here, and keeps it. "
            "These games stay out of your history and records."
        )
        canvas.paragraph(canvas.note(about), band(info, RANK_HEIGHT + 44, 84))
        gain = training_gain(training)
        canvas.text(gain, band(info, RANK_HEIGHT + 132, 24), BODY, canvas.theme.accent, bold=True)
        against = _("Learner v {name}").format(name=training.trainer.title)
        draw_score(canvas, bottom_band(info, 62), against, training.series.standings.score)

    def controls(self, layout: Layout) -> list[Control]:
        training = self._training
        choices = [
            Stepper(do.LENGTH, layout.row(0), counts.games(self._length), self._step_length),
            *opponent_steppers(layout, 1, training.trainer, self._choose, TRAINERS),
        ]
        for choice in choices:
            choice.enabled = not training.is_running
        big = layout.rows(3, 4)
        label = _("Stop") if training.is_running else _("Train more") if training.results else ""
        start = Button(do.START_TRAINING, big, self._start_or_stop, label=label, primary=True)
        return [*choices, start, self.back_button(layout.row(5))]

    def _choose(self, trainer: Opponent) -> None:
        session, pupil = self.session, self.profile.learner.equipment
        self._training = Training(trainer, session.workers, pupil, session.settings.size)

    def _step_length(self, way: int) -> None:
        self._length = stepped(LENGTHS, self._length, way)

    def _start_or_stop(self) -> None:
        if self._training.is_running:
            self._training.stop()
        else:
            self._training.start(self._length)


def _draw_captioned_card(canvas: Canvas, card: FRect, caption: str) -> tuple[FRect, FRect]:
    """Gives the places for a small board and for the words beside it."""
    canvas.card(card)
    inside = card.inflate(-24, -20)
    canvas.text(caption, band(inside, 0, 20), SMALL, canvas.theme.muted)
    body = below(inside, 24)
    return inset(body, 0, body.width - 150), band(inset(body, 160), 8, body.height - 8)
