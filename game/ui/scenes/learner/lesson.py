"""A lesson played through on the big board: the shape, the move, and why each reply fails."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.players import short_text, thinking_text
from game.players.learner import lesson_text
from game.players.learner.lesson import Lesson
from game.players.learner.walkthrough import (
    Refutation,
    about_the_moral,
    about_the_move,
    about_the_reply,
    about_the_shape,
)
from game.players.player import Judgement, Rating
from game.rules.position import Position, cells_of
from game.text.catalogue import N_, _, sentences
from game.ui.board.view import Marks, move_numbers
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
    Hotspot,
)
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import (
    ROW_HEIGHT,
    Layout,
    inset,
    on_top_of,
)
from game.ui.figures.characters import draw_face
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import steps_row
from game.ui.scenes.stepping import SteppingScene
from game.workers import Job

# The steps after these are one for each reply, and then the moral.
SHAPE, MOVE, FIRST_REPLY = range(3)
SOURCE_HEIGHT = 92
READING_SECONDS, REPLY_SECONDS = 3.5, 1.5


def show_teaching_game(app: Shell, lesson: Lesson) -> None:
    app.open(review_scene(app, app.session.profile.review_of_lesson(lesson), lesson.ply))


class LessonScene(SteppingScene):
    """`on_offer` are the lessons to choose among."""

    title = N_("Lesson")

    def __init__(self, app: Shell, on_offer: Sequence[Lesson]) -> None:
        self._on_offer, self._chosen = on_offer, 0
        super().__init__(app, self._lesson.game.rewound(self._lesson.ply - 1))
        self._refutations: list[Refutation] = []
        self._job: Job | None = None
        self._turn_by(0)

    @property
    def _lesson(self) -> Lesson:
        return self._on_offer[self._chosen]

    @property
    def last_index(self) -> int:
        return FIRST_REPLY + len(self._refutations)

    @property
    def _refutation(self) -> Refutation | None:
        is_a_reply = FIRST_REPLY <= self.index < self.last_index
        return self._refutations[self.index - FIRST_REPLY] if is_a_reply else None

    @property
    def seconds_to_show(self) -> float | None:
        if self._job:
            return None
        return REPLY_SECONDS if self._refutation else READING_SECONDS

    def marks(self, canvas: Canvas) -> Marks:
        lesson, board = self._lesson, self._example
        teacher, marks = board.mover.other, Marks(starred=board.last_cell, rings_last_move=False)
        marks.faded = {*cells_of(board.occupied & ~lesson.example_discs())} - {board.last_cell}
        if self._refutation:
            marks.numbers = move_numbers(self._refutation.line, since=board.ply)
        if self.index != SHAPE and not (self._refutation or board.winner):
            marks.advised_cells = board.urgent_threats(teacher)
        if self.index >= FIRST_REPLY and not self.session.settings.simple_words:
            seen = self._refutations[: self.index - MOVE]
            ratings = {each.reply: Rating(Judgement.KNOWN_LOST, each.distance) for each in seen}
            marks.thoughts = thinking_text.labels(ratings)
            marks.thinkers_colour = canvas.theme.disc(board.mover)
            marks.chosen_thought = self._refutation.reply if self._refutation else None
        return marks

    @property
    def _source(self) -> str:
        source = lesson_text.source(self.profile.learner.source_of(self._lesson))
        return sentences(lesson_text.other_board(self._lesson, self.session.settings.size), source)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        has_free_lane = self.index < FIRST_REPLY or not self._refutations
        if has_free_lane and not self.session.settings.simple_words:
            canvas.label(
                canvas.say(lesson_text.title(self._lesson)), self.geometry(layout).lane, TITLE + 4
            )

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        top = _dial_row(layout) if len(self._on_offer) > 1 else steps_row(layout)
        if self.session.settings.simple_words:
            words = short_text.walkthrough(len(self._refutations))[self.index]
            draw_speaker(canvas, layout.above(top), "learner", _("Its lesson"), words)
            return
        if source := self._source:
            top = on_top_of(top, SOURCE_HEIGHT)
            canvas.card(top)
            draw_face(canvas, character_called("learner"), (top.left + 32, top.centery + 4), 56)
            canvas.paragraph(
                source, inset(top, 64, 6), BODY, canvas.theme.text, centred_vertically=True
            )
        place = _("Step {n} of {total}").format(n=self.index + 1, total=self.last_index + 1)
        heading, words = self._words()
        draw_speaker(canvas, layout.above(top), "coach", canvas.say(heading), words, detail=place)

    def controls(self, layout: Layout) -> list[Control]:
        geometry = self.geometry(layout)
        controls: list[Control] = [
            Hotspot(do.DROP_IN, geometry.strip(each.reply), partial(self.go_to, n), item=each.reply)
            for n, each in enumerate(self._refutations, start=FIRST_REPLY)
        ]
        if len(self._on_offer) > 1:
            place = _("{n} of {total}").format(n=self._chosen + 1, total=len(self._on_offer))
            controls.append(Dial(do.LESSON, _dial_row(layout), place, self._turn_by))
        show_game = partial(show_teaching_game, self.app, self._lesson)
        game, back = layout.split_exits
        return [
            *controls,
            *self.stepping_buttons(steps_row(layout)),
            Button(do.TEACHING_GAME, game, show_game),
            self.back_button(back),
        ]

    def _words(self) -> tuple[str, str]:
        if self.index == SHAPE:
            return about_the_shape(self._example)
        if self.index == MOVE:
            return about_the_move(self._example)
        if self._refutation:
            return about_the_reply(self._example, self._refutation)
        return about_the_moral(self._example)

    def _turn_by(self, way: int) -> None:
        if self._job:
            self._job.cancel()
        self._chosen, self._refutations = (self._chosen + way) % len(self._on_offer), []
        self._example: Position = self._lesson.example
        self._job = self.profile.learner.fetch_refutations(self._lesson, self._take)
        self.show(SHAPE)

    def _take(self, refutations: list[Refutation]) -> None:
        self._job, self._refutations = None, refutations
        self.show(self.index)

    def move_discs(self) -> None:
        board = self._example
        if self._refutation:
            self.motion.follow(board)
            self.motion.follow(self._refutation.line, paced=True, since=board.ply)
        else:
            self.motion.follow(board.rewound(board.ply - (self.index == SHAPE)))


def _dial_row(layout: Layout) -> FRect:
    return on_top_of(steps_row(layout), ROW_HEIGHT)
