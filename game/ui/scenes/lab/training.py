"""Sending the Learner to practise against another opponent, and watching its score."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.lab.training import Training, training_result, training_status
from game.play.trends import averaging_window, running_score
from game.players.learner import lesson_text
from game.players.learner.memory import Knowledge
from game.players.roster import LEARNER, LEVELS, Level, Opponent
from game.rules.position import Position
from game.rules.size import STANDARD
from game.text import counts
from game.text.catalogue import N_, _, sentences
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
    PlayButton,
    shortcut,
    stepped,
)
from game.ui.drawing.canvas import BODY, HEADING, LARGE, TITLE, Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    below,
    inset,
    on_top_of,
    side_by_side,
    stacked,
)
from game.ui.figures.characters import draw_face
from game.ui.figures.charts import draw_learning_curve
from game.ui.figures.diagrams import draw_lesson, draw_position
from game.ui.figures.growth import draw_learner
from game.ui.figures.panels import draw_banner
from game.ui.scenes.choosers import dial_for
from game.ui.scenes.lab.level_holes import level_holes
from game.ui.scenes.scene import Scene, Shell

TRAINERS = tuple(level for level in LEVELS if not level.learns)
LENGTHS = (20, 50, 100, 500)
SCORE_HEIGHT, CHART_HEIGHT, START_HEIGHT = 112, 324, 80
# It is drawn in a rest between games, when no worker competes with the window for Python.
REST_SECONDS = 0.06


class TrainingScene(Scene):
    """The stage offers the trainers until it starts, and then shows how the Learner is doing."""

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
    def _has_begun(self) -> bool:
        return self._training.is_running or bool(self._training.results)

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
        self._drawn, size = self._progress, self.session.settings.size
        heading = lesson_text.on_board(_("Training"), None if size == STANDARD else size)
        if not self._has_begun:
            draw_banner(canvas, Geometry(layout).lane, heading, [])
            draw_solid_board(canvas, Geometry(layout), _("Choose who trains it"))
            return
        self._draw_score(canvas, band(layout.stage, 0, SCORE_HEIGHT), heading)
        self._draw_chart(canvas, band(layout.stage, SCORE_HEIGHT, CHART_HEIGHT))
        self._draw_latest(canvas, below(layout.stage, SCORE_HEIGHT + CHART_HEIGHT + GAP))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        training, knowledge = self._training, self.profile.learner.knowledge or Knowledge()
        words = _("I learn from every game that I lose here. Your records stay as they are.")
        if training.is_running:
            words = _("Watch my score. I study every game that I lose.")
        elif training.results:
            words = lesson_text.gain(training.lessons_learned)
        mood = Mood.THINKING if training.is_running else Mood.PLEASED
        draw_learner(
            canvas, layout.above(self._settings_and_start(layout)[0].area), knowledge, words, mood
        )

    def controls(self, layout: Layout) -> list[Control]:
        trainer, controls = self._training.trainer, self._settings_and_start(layout)
        if not self._has_begun:
            upper, lower = stacked(Geometry(layout).holes, 2, gap=4)
            half = len(TRAINERS) // 2
            places = [*side_by_side(upper, half, 4), *side_by_side(lower, len(TRAINERS) - half, 4)]
            following = partial(self._choose_level, stepped(TRAINERS, trainer.level, 1))
            holes = level_holes(TRAINERS, places, trainer.level, self._choose_level)
            controls = [*holes, shortcut(do.OPPONENT, following), *controls]
        return [*controls, self.back_button(layout.exits)]

    def _settings_and_start(self, layout: Layout) -> list[Control]:
        """From the top down."""
        training, big = self._training, on_top_of(layout.exits, START_HEIGHT)
        if training.is_running:
            return [Button(do.START_TRAINING, big, training.stop, label=_("Stop"), primary=True)]
        start, lower = partial(training.start, self._length), on_top_of(big, ROW_HEIGHT)
        length = Dial(do.LENGTH, lower, counts.games(self._length), self._step_length)
        upper = on_top_of(lower, ROW_HEIGHT)
        if training.results:
            choose_again = partial(self._choose, training.trainer)
            return [
                Button(
                    do.OPPONENT, upper, choose_again, label=_("Another trainer"), icon="icons/swap"
                ),
                length,
                Button(do.START_TRAINING, big, start, label=_("Train more"), primary=True),
            ]
        return [
            *dial_for(training.trainer, upper, self._choose),
            length,
            PlayButton(do.START_TRAINING, big, start),
        ]

    def _draw_score(self, canvas: Canvas, area: FRect, heading: str) -> None:
        training = self._training
        for name, x in (
            (LEARNER.name, area.left + 52),
            (training.trainer.level.name, area.right - 52),
        ):
            draw_face(canvas, character_called(name), (x, area.centery), 108)
        won, lost, drawn = training.series.standings.score
        score = _("{won} won · {lost} lost · {drawn} drawn").format(won=won, lost=lost, drawn=drawn)
        middle, status = inset(area, 108, 108), training_status(training)
        canvas.label(heading, band(middle, 0, 28), LARGE, canvas.theme.muted)
        canvas.label(
            status if training.is_running else canvas.note(status), band(middle, 28, 42), TITLE + 4
        )
        canvas.label(score, band(middle, 72, 28), HEADING, canvas.theme.accent)

    def _draw_chart(self, canvas: Canvas, area: FRect) -> None:
        training, results = self._training, self._training.results
        games = len(results) + (training.games_left if training.is_running else 0)
        caption = lesson_text.curve_caption(averaging_window(len(results)))
        draw_learning_curve(
            canvas,
            area,
            running_score(results),
            games,
            caption,
            _("Its score appears here as it trains"),
        )

    def _draw_latest(self, canvas: Canvas, area: FRect) -> None:
        training, ink, (left, right) = self._training, canvas.theme.text, side_by_side(area, 2)
        picture, words = _draw_captioned_card(canvas, left, _("Latest game"))
        game, size = training.series.last_game, self.session.settings.size
        draw_position(canvas, picture, game.position if game else Position(size=size))
        canvas.paragraph(training_result(game) if game else _("None yet"), words, LARGE, ink)
        picture, words = _draw_captioned_card(canvas, right, _("Latest lesson"))
        if lesson := training.last_lesson:
            draw_lesson(canvas, picture, lesson)
            title = sentences(
                f"{lesson_text.title(lesson)}.", lesson_text.other_board(lesson, size)
            )
            canvas.paragraph(title, words, LARGE, ink)
        else:
            draw_position(canvas, picture, Position(size=size))
            canvas.paragraph(_("None yet"), words, LARGE, ink)

    def _choose_level(self, level: Level) -> None:
        self._choose(replace(self._training.trainer, level=level))

    def _choose(self, trainer: Opponent) -> None:
        session, pupil = self.session, self.profile.learner.equipment
        self._training = Training(trainer, session.workers, pupil, session.settings.size)

    def _step_length(self, way: int) -> None:
        self._length = stepped(LENGTHS, self._length, way)


def _draw_captioned_card(canvas: Canvas, card: FRect, caption: str) -> tuple[FRect, FRect]:
    """Gives the places for a small board and for the words beside it."""
    canvas.card(card)
    inside = card.inflate(-24, -20)
    canvas.text(caption, band(inside, 0, 20), BODY, canvas.theme.accent, bold=True)
    body = below(inside, 24)
    return inset(body, 0, body.width - 132), inset(body, 142, -6)
