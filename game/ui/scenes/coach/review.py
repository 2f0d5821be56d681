"""Stepping through a game with the coach."""

from functools import partial

from pygame import FRect

from game.coach import estimate_text, review_text
from game.coach.grades import Grade, GradedMove
from game.coach.moments import is_near
from game.coach.reasons.facts import Explanation, Role
from game.coach.review import Review
from game.practice.cards import Card
from game.practice.chapters import Chapter
from game.practice.syllabus import chapter_about
from game.rules.position import Colour
from game.text.catalogue import N_, _, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    ArrowButton,
    Button,
    Control,
    Hotspot,
    IconButton,
    in_a_row,
    shortcut,
)
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    GAP,
    Layout,
    band,
    inset,
    on_top_of,
    side_by_side,
)
from game.ui.figures.speech import draw_speaker
from game.ui.figures.timeline import draw_timeline, timeline_slots
from game.ui.scenes.board_scene import NOTICE_HEIGHT, BoardScene
from game.ui.scenes.coach.simple_review import SimpleReviewScene
from game.ui.scenes.coach.try_again import TryAgainScene, play_again
from game.ui.scenes.lab.analysis import AnalysisScene
from game.ui.scenes.practice.chapter import open_chapter
from game.ui.scenes.practice.run import open_cards
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_tool

GRADE_SIGNS = {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
MISS_SIGN = "×"  # noqa: RUF001
ACCURACY_HEIGHT, ARROW_WIDTH = 50, 48


def review_scene(app: Shell, review: Review, ply: int | None = None) -> BoardScene:
    scene = SimpleReviewScene if app.session.settings.simple_words else ReviewScene
    return scene(app, review, ply)


class ReviewScene(BoardScene):
    """Unless it is given a `ply`, it turns to the first stop once the analysis is complete."""

    title = N_("Review")
    first_focus = (do.TRY_AGAIN.name, do.NEXT_MOVE.name)

    def __init__(self, app: Shell, review: Review, ply: int | None = None) -> None:
        self.ply = review.game.ply if ply is None else max(ply, review.invented_moves)
        super().__init__(app, review.positions[self.ply])
        self._review = review
        self._awaits_first_stop = ply is None
        self._shows_best = False

    @property
    def _why(self) -> Explanation | None:
        """Of the better move while that is on show, and else of the one that was played."""
        move = self._review.move(self.ply)
        if move and self._shows_best:
            return self.session.coach.hint(move.before)
        return self._review.shown_reason(move) if move else self._review.slip(self.ply)

    @property
    def _chapter(self) -> Chapter | None:
        move = self._review.move(self.ply)
        why = self._review.shown_reason(move) if move and move.grade is not Grade.BEST else None
        return chapter_about(why) if why else None

    def enter(self) -> None:
        self.profile.course.load()
        self.profile.openings.load()

    def step(self, seconds: float) -> None:
        unanswered = self._review.unanswered
        self.session.coach.study(unanswered)
        if self._awaits_first_stop and not unanswered:
            self.go_to(self._review.first_ply())
        # To show the better move, the one that was played is taken back.
        self.motion.follow(self._review.positions[self.ply - self._shows_best])
        self.motion.step(seconds)
        if move := self._review.move(self.ply):
            self._review.shown_reason(move)

    def go_to(self, ply: int) -> None:
        self.ply = min(max(ply, self._review.invented_moves), self._review.game.ply)
        self._awaits_first_stop = self._shows_best = False

    def scroll(self, steps: int) -> None:
        self.go_to(self.ply + steps)

    def marks(self, canvas: Canvas) -> Marks:
        move = self._review.move(self.ply)
        if move and self._shows_best:
            cells = sum(map(move.before.landing, move.best_columns))
            marks = Marks(advised_cells=cells)
            marks.outcomes = self.outcomes(move.before)
            return self.with_studied_threats(marks)
        marks, why = self.with_studied_threats(Marks(numbers_rows=True)), self._why
        marks.rings_last_move = self.ply > self._review.invented_moves
        if why and why.role is not Role.MISSES and not why.move.after.is_over:
            marks.point_out(why)
        return marks

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        review, chart = self._review, self._timeline(layout)[1]
        signs = {
            ply: mark for ply in range(1, review.game.ply + 1) if (mark := self._mark(canvas, ply))
        }
        draw_timeline(canvas, chart, review.yellow_scores(), review.game.size, self.ply, signs)

    def notice_area(self, layout: Layout) -> FRect:
        """Over the panel's top, since the timeline is above the board."""
        return band(layout.info, -8, NOTICE_HEIGHT).inflate(16, 0)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        move, row = self._review.move(self.ply), on_top_of(_upper_tools(layout), ACCURACY_HEIGHT)
        heading, words = self._verdict(move)
        area, ink = layout.above(row), canvas.theme.grade(move) if move else None
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, self._mood(move), ink=ink)
        for colour, card in zip(Colour, side_by_side(row, 2), strict=True):
            self._draw_accuracy(canvas, card, colour)

    def _draw_accuracy(self, canvas: Canvas, card: FRect, colour: Colour) -> None:
        review, theme, words = self._review, canvas.theme, inset(card, 5, 3)
        canvas.card(card)
        canvas.disc(colour, (card.left + 14, card.top + 15), 19)
        name, figure, source = review.sides.label(colour), "", "..."
        if not review.unanswered:
            figure, source = review_text.accuracy(review.key_moves(colour))
        top = band(inset(words, 19), 5, 20)
        with canvas.read_as(sentences(name, figure)):
            taken = canvas.text(figure, top, SMALL, theme.accent, "right", bold=True)
            canvas.text(name, inset(top, 0, taken.width + 3), BODY, bold=True)
        canvas.text(source, band(words, 26, 20), SMALL, theme.muted)

    def controls(self, layout: Layout) -> list[Control]:
        review, move = self._review, self._review.move(self.ply)
        can_improve = move.grade is not Grade.BEST if move else bool(review.slip(self.ply))
        best = IconButton(do.SHOW_BEST, FRect(), self._toggle_best, "hint")
        best.enabled, best.label = move is not None, _("Hide best") if self._shows_best else ""
        copy = partial(self.copy, review.game, is_invented=review.invented_moves > 0)
        this_move = show_me_tool(self.app, self._why, review.sides), best, self._learn_tool(move)
        this_game = (
            self.icon_switch(do.THREATS, "threat", "study_threats"),
            IconButton(do.ANALYSE, FRect(), self._analyse, "analysis"),
            IconButton(do.COPY, FRect(), copy, "copy"),
        )
        again, back = layout.split_exits
        is_next_step = not any(tool.primary for tool in this_move)
        return [
            *self._steps(layout),
            *in_a_row(_upper_tools(layout), this_move),
            *in_a_row(layout.tools, this_game),
            Button(do.TRY_AGAIN, again, self._try_again, enabled=can_improve, primary=is_next_step),
            self.back_button(back),
        ]

    def _learn_tool(self, move: GradedMove | None) -> IconButton:
        """It leads to the card for an opening to remember, and else to a chapter."""
        if move and self._review.is_to_remember(move):
            learn, is_ready = partial(self._learn_card, move), self.profile.openings.is_loaded
            return IconButton(do.CHAPTER, FRect(), learn, "tree", enabled=is_ready, primary=True)
        is_ready = self._chapter is not None
        return IconButton(do.CHAPTER, FRect(), self._learn, "learn", enabled=is_ready)

    def _timeline(self, layout: Layout) -> tuple[FRect, FRect, FRect]:
        """The chart above the board, between the places of its two arrows."""
        lane, beside = self.geometry(layout).lane, ARROW_WIDTH + GAP
        rest = lane.width - ARROW_WIDTH
        return inset(lane, 0, rest), inset(lane, beside, beside), inset(lane, rest)

    def _steps(self, layout: Layout) -> list[Control]:
        first, last, ply = self._review.invented_moves, self._review.game.ply, self.ply
        earlier, chart, later = self._timeline(layout)
        bars = list(enumerate(timeline_slots(chart, last), start=1))[first:]
        return [
            ArrowButton(do.PREVIOUS_MOVE, earlier, partial(self.scroll, -1), enabled=ply > first),
            ArrowButton(do.NEXT_MOVE, later, partial(self.scroll, 1), enabled=ply < last),
            shortcut(do.FIRST, partial(self.go_to, 0)),
            shortcut(do.LAST, partial(self.go_to, last)),
            *(Hotspot(do.MOVE, bar, partial(self.go_to, n), item=n) for n, bar in bars),
        ]

    def _mark(self, canvas: Canvas, ply: int) -> tuple[str, str] | None:
        """An error's sign, and its colour."""
        if self._review.slip(ply):
            return MISS_SIGN, canvas.theme.bad
        move = self._review.move(ply)
        return (_sign(move), canvas.theme.grade(move)) if move and _sign(move) else None

    def _verdict(self, move: GradedMove | None) -> tuple[str, str]:
        review = self._review
        if self.ply == review.invented_moves:
            heading = _("The board as set up") if self.ply else _("The start")
            return heading, review_text.story(review)
        if estimate := review.estimate(self.ply):
            remark = estimate_text.remark(estimate, review.game.moves[self.ply - 1], review.sides)
            return _("Move {ply}: {grade}").format(ply=self.ply, grade=_("not graded")), remark
        if move is None:
            waiting = self.why_no_scores(review.positions[self.ply - 1])
            return _("Move {ply}").format(ply=self.ply), waiting
        heading = _("Move {ply}: {grade}").format(ply=self.ply, grade=review_text.grade_label(move))
        if self._shows_best:
            return heading, review_text.best_revealed(move, review.sides, self._why)
        return heading, review_text.remark(review, move)

    def _mood(self, move: GradedMove | None) -> Mood:
        if move is None:
            return Mood.THINKING if self._review.unanswered else Mood.RESTING
        if move.grade is Grade.BEST:
            return Mood.JOYFUL if move == self._review.first_stop() else Mood.RESTING
        is_plain = is_near(move) and not self._shows_best
        return Mood.WORRIED if is_plain and _sign(move) else Mood.THINKING

    def _toggle_best(self) -> None:
        self._shows_best, self._awaits_first_stop = not self._shows_best, False

    def _try_again(self) -> None:
        self._awaits_first_stop = False
        if move := self._review.move(self.ply):
            self.app.open(TryAgainScene(self.app, move, self._review))
        elif slip := self._review.slip(self.ply):
            play_again(self.app, slip.move, self._review)

    def _learn(self) -> None:
        self._awaits_first_stop = False
        if chapter := self._chapter:
            open_chapter(self.app, chapter)

    def _learn_card(self, move: GradedMove) -> None:
        self._awaits_first_stop, card = False, Card.before(move)
        self.profile.openings.add(card)
        open_cards(self.app, [], [card])

    def _analyse(self) -> None:
        game, invented = self._review.game, self._review.invented_moves
        ply = max(self.motion.shown.ply, invented)
        self.app.open(AnalysisScene(self.app, game, ply, invented))


def _upper_tools(layout: Layout) -> FRect:
    return on_top_of(layout.tools, layout.tools.height)


def _sign(move: GradedMove) -> str:
    return MISS_SIGN if move.misses_four or move.misses_block else GRADE_SIGNS.get(move.grade, "")
