"""Stepping through a game with the coach."""

import math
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
from game.text.catalogue import N_, _, capitalised, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import ArrowButton, Button, Control, Hotspot, shortcut
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, bottom_band, grid, inset, side_by_side
from game.ui.figures.charts import advantage_slots, draw_advantage
from game.ui.figures.speech import draw_coach
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.coach.simple_review import SimpleReviewScene
from game.ui.scenes.coach.try_again import TryAgainScene, play_again
from game.ui.scenes.lab.analysis import AnalysisScene
from game.ui.scenes.practice.chapter import open_chapter
from game.ui.scenes.practice.run import open_cards
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_button

GRADE_SIGNS = {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
MISS_SIGN = "×"  # noqa: RUF001
LIST_COLUMNS, MOST_LIST_ROWS, LIST_ROW_HEIGHT, LEAST_CHART_HEIGHT = 11, 4, 28, 44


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
            marks = Marks(advised_columns=tuple(move.best_columns), advised_cells=cells)
            marks.outcomes = self.outcomes(move.before)
            return self.with_studied_threats(marks)
        marks, why = self.with_studied_threats(Marks(numbers_rows=True)), self._why
        marks.rings_last_move = self.ply > self._review.invented_moves
        if why and why.role is not Role.MISSES and not why.move.after.is_over:
            marks.point_out(why)
        return marks

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        move, geometry = self._review.move(self.ply), self.geometry(layout)
        if move and not self._shows_best:
            tag = FRect(0, 0, 140, 38)
            tag.midbottom = geometry.centre(move.column, 0)[0], geometry.lane.bottom
            tag.clamp_ip(geometry.lane)
            ink = canvas.theme.grade(move)
            canvas.box(tag, canvas.theme.panel, border=ink, line=2)
            label = review_text.grade_label(move)
            canvas.label(capitalised(label), tag, BODY, ink)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        review, move = self._review, self._review.move(self.ply)
        ink = canvas.theme.grade(move) if move else None
        draw_coach(canvas, band(layout.info, 0, 202), *self._verdict(move), self._mood(move), ink)
        chart = self._chart_and_list(layout)[0]
        draw_advantage(canvas, chart, review.yellow_scores(), review.game.size, self.ply)
        for colour, area in zip(Colour, side_by_side(band(layout.info, 252, 48), 2), strict=True):
            canvas.card(area)
            canvas.disc(colour, (area.left + 16, area.top + 15), 20)
            words = inset(area, 7, 6)
            figure, source = "", "..."
            if not review.unanswered:
                figure, source = review_text.accuracy(review.key_moves(colour))
            top = band(inset(words, 22), 5, 20)
            with canvas.read_as(sentences(review.sides.label(colour), figure)):
                taken = canvas.text(figure, top, BODY, canvas.theme.accent, "right", bold=True)
                canvas.text(
                    review.sides.label(colour), inset(top, 0, taken.width + 3), BODY, bold=True
                )
            canvas.text(source, band(words, 25, 18), SMALL, canvas.theme.muted)

    def controls(self, layout: Layout) -> list[Control]:
        review, ply, move = self._review, self.ply, self._review.move(self.ply)
        can_improve = move.grade is not Grade.BEST if move else bool(review.slip(ply))
        arrows, threats = side_by_side(layout.row(3), 2)
        earlier, later = side_by_side(arrows, 2)
        show, learn = side_by_side(band(layout.info, 208, 38), 2)
        again, best = side_by_side(layout.row(4), 2)
        analyse, copy, back = side_by_side(layout.row(5), 3)
        first = review.invented_moves
        copy_moves = partial(self.copy, review.game, is_invented=first > 0)
        last, hide = review.game.ply, _("Hide best") if self._shows_best else ""
        return [
            show_me_button(self.app, show, self._why, review.sides),
            self._learn_button(learn, move),
            *self._move_list(layout),
            shortcut(do.FIRST, partial(self.go_to, 0)),
            shortcut(do.LAST, partial(self.go_to, last)),
            ArrowButton(do.PREVIOUS_MOVE, earlier, partial(self.scroll, -1), enabled=ply > first),
            ArrowButton(do.NEXT_MOVE, later, partial(self.scroll, 1), enabled=ply < last),
            self.setting_switch(do.THREATS, threats, "study_threats"),
            Button(do.TRY_AGAIN, again, self._try_again, enabled=can_improve, primary=True),
            Button(do.SHOW_BEST, best, self._toggle_best, enabled=move is not None, label=hide),
            Button(do.ANALYSE, analyse, self._analyse, shows_key=False),
            Button(do.COPY, copy, copy_moves, shows_key=False),
            Button(do.BACK, back, self.app.back, shows_key=False),
        ]

    def _learn_button(self, area: FRect, move: GradedMove | None) -> Button:
        """It leads to the card for an opening to remember, and else to a chapter."""
        if move and self._review.is_to_remember(move):
            learn, is_ready = partial(self._learn_card, move), self.profile.openings.is_loaded
            return Button(
                do.CHAPTER, area, learn, enabled=is_ready, icon="icons/tree", primary=True
            )
        is_ready = self._chapter is not None
        return Button(do.CHAPTER, area, self._learn, enabled=is_ready, icon="icons/learn")

    def _chart_and_list(self, layout: Layout) -> tuple[FRect, list[FRect]]:
        """The chart has whatever room the moves leave."""
        played = self._review.game.ply - self._review.invented_moves
        columns = max(LIST_COLUMNS, math.ceil(played / MOST_LIST_ROWS))
        area, rows = layout.rows(0, 2), max(1, math.ceil(played / columns))
        moves = bottom_band(area, min(rows * LIST_ROW_HEIGHT, area.height - LEAST_CHART_HEIGHT))
        return band(area, 0, moves.top - area.top - 4), grid(moves, columns, rows, gap=2)

    def _move_list(self, layout: Layout) -> list[Control]:
        first, last = self._review.invented_moves, self._review.game.ply
        chart, cells = self._chart_and_list(layout)
        bars = advantage_slots(chart, last)[first:]
        moves = TileGroup(do.MOVE, self.go_to, self._paint_move, self.ply, radius=5)
        controls: list[Control] = []
        for ply, cell, bar in zip(range(first + 1, last + 1), cells, bars, strict=False):
            tile = moves.tile(ply, cell, ply, _("Move {ply}").format(ply=ply))
            tile.takes_focus = False
            controls += [tile, Hotspot(do.BAR, bar, tile.on_use, item=ply)]
        return controls

    def _paint_move(self, ply: int, canvas: Canvas, area: FRect) -> None:
        theme, move = canvas.theme, self._review.move(ply)
        sign, ink = (_sign(move), theme.grade(move)) if move else ("", theme.muted)
        if self._review.slip(ply):
            sign, ink = MISS_SIGN, theme.bad
        label = f"{self._review.game.moves[ply - 1] + 1}{sign}"
        with canvas.read_as():
            canvas.label(label, band(area.inflate(-1, 0), 0, area.height - 5), SMALL, ink)
        stripe = band(area.inflate(-12, 0), area.height - 5.5, 3)
        canvas.box(stripe, theme.disc(Colour.moving_after(ply - 1)), 1)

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


def _sign(move: GradedMove) -> str:
    return MISS_SIGN if move.misses_four or move.misses_block else GRADE_SIGNS.get(move.grade, "")
