"""A lesson played through on the big board: the shape, the move, and why each reply fails."""

from collections.abc import Sequence
from functools import partial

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
from game.ui.controls.widgets import Button, Control, Hotspot, Stepper
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, bottom_band, inset
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.scene import Shell
from game.ui.scenes.stepping import SteppingScene
from game.workers import Job

# The steps after these are one for each reply, and then the moral.
SHAPE, MOVE, FIRST_REPLY = range(3)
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

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        lesson, theme, info = self._lesson, canvas.theme, layout.info
        if self.session.settings.simple_words:
            words = short_text.walkthrough(len(self._refutations))[self.index]
            draw_speaker(canvas, info, "learner", _("Its lesson"), words)
            return
        title = lesson_text.title(lesson)
        canvas.paragraph(
            canvas.say(title), band(info, 0, 60), HEADING, theme.text, centred_vertically=True
        )
        card = band(info, 68, 180)
        canvas.card(card)
        inside = card.inflate(-24, -20)
        heading, text = self._words()
        place = _("Step {n} of {total}").format(n=self.index + 1, total=self.last_index + 1)
        canvas.text(heading, band(inside, 0, 24), LARGE, theme.accent, bold=True)
        canvas.paragraph(canvas.say(text), band(inside, 28, inside.height - 48), BODY, theme.text)
        foot = bottom_band(inside, 18)
        taken = canvas.text(place, foot, SMALL, theme.muted)
        if self._refutations:
            tip = _("Or pick a column")
            canvas.text(tip, inset(foot, taken.width + 8), SMALL, theme.muted, "right")
        source = lesson_text.source(self.profile.learner.source_of(lesson))
        board = lesson_text.other_board(lesson, self.session.settings.size)
        canvas.paragraph(sentences(board, source), band(info, 256, 60), SMALL)

    def controls(self, layout: Layout) -> list[Control]:
        geometry = self.geometry(layout)
        controls: list[Control] = [
            Hotspot(do.DROP_IN, geometry.strip(each.reply), partial(self.go_to, n), item=each.reply)
            for n, each in enumerate(self._refutations, start=FIRST_REPLY)
        ]
        if len(self._on_offer) > 1:
            place = _("{n} of {total}").format(n=self._chosen + 1, total=len(self._on_offer))
            controls.append(Stepper(do.LESSON, layout.row(2), place, self._turn_by))
        show_game = partial(show_teaching_game, self.app, self._lesson)
        return [
            *controls,
            *self.stepping_buttons(layout.row(3)),
            Button(do.TEACHING_GAME, layout.row(4), show_game),
            self.back_button(layout.row(5)),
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
