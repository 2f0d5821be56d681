"""A review in simple words: a few moments of the game, each on the board as it was before it."""

from functools import partial

from pygame import FRect

from game.coach import estimate_text, short_text
from game.coach.coach import Wait
from game.coach.grades import Grade, GradedMove
from game.coach.moments import is_near
from game.coach.review import Review
from game.coach.short_text import Tip
from game.play.sides import Sides
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import ArrowButton, Button, Control, Hotspot
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, on_top_of, side_by_side
from game.ui.figures.speech import draw_speaker
from game.ui.figures.stickers import draw_star
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.coach.try_again import TryAgainScene, play_again
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_tool

MOST_MOMENTS = 5


class SimpleReviewScene(BoardScene):
    """It opens on the move `ply` if that is yours, and else where the full review would."""

    title = N_("Review")
    first_focus = (do.TRY_AGAIN.name, do.NEXT_MOVE.name, do.BACK.name)

    def __init__(self, app: Shell, review: Review, ply: int | None = None) -> None:
        super().__init__(app, review.game)
        self.move: GradedMove | None = None
        self._review = review
        self._first_ply = ply
        self._moments: list[GradedMove] = []
        self._slip: GradedMove | None = None  # It is shown alone, since it has no grade.

    @property
    def tip(self) -> Tip:
        review = self._review
        if review.unanswered:
            return short_text.waiting(Wait.FAILED if review.has_failed else Wait.ANALYSING)
        if self._slip and (estimate := review.estimate(self._slip.ply)):
            return estimate_text.short_remark(estimate, self._slip.column)
        if self.move is None:
            return short_text.waiting(Wait.TOO_EARLY) if review.ungraded else short_text.no_moves()
        return short_text.remark(self.move) if self.motion.has_caught_up else Tip()

    def step(self, seconds: float) -> None:
        unanswered = self._review.unanswered
        self.session.coach.study(unanswered)
        if not (unanswered or self.move or self._slip):
            self._choose_moments()
        super().step(seconds)

    def scroll(self, steps: int) -> None:
        if self.move:
            place = self._moments.index(self.move) + steps
            self._show(self._moments[min(max(place, 0), len(self._moments) - 1)])

    def marks(self, canvas: Canvas) -> Marks:
        marks = Marks(rings_last_move=False)
        marks.show_tip(self.tip)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        move, area = self.move, layout.above(_moments_row(layout) if self.move else layout.exits)
        mood = Mood.JOYFUL if move and move.grade is Grade.BEST else Mood.RESTING
        mover = move.before.mover if move and not self._review.sides.you else None
        whose = self._review.sides.label(mover) if mover else ""
        draw_speaker(canvas, area, "coach", _("Coach"), self.tip.words, mood, detail=whose)

    def controls(self, layout: Layout) -> list[Control]:
        move, moments, (again, back) = self.move, self._moments, layout.split_exits
        if self._slip:
            play = partial(play_again, self.app, self._slip, self._review)
            return [Button(do.TRY_AGAIN, again, play, primary=True), self.back_button(back)]
        if move is None:
            return [self.back_button(layout.exits)]
        tiles = TileGroup(do.MOVE, self._show, _paint_moment, move, radius=14)
        places = side_by_side(_moments_row(layout), len(moments), gap=6)
        earlier, *middle, later = side_by_side(layout.tools, 4)
        show_me = show_me_tool(self.app, self._review.why(move), Sides(move.before.mover))
        show_me.area = middle[0].union(middle[1])
        can_improve, strip = move.grade is not Grade.BEST, self.geometry(layout).strip
        try_again = partial(self._try_again, move)
        return [
            *(
                Hotspot(do.RETRY_ON_BOARD, strip(n), partial(try_again, n), item=n)
                for n in (move.before.legal_columns() if can_improve else ())
            ),
            *(
                tiles.tile(x, place, x.ply, _("Move {ply}").format(ply=x.ply))
                for x, place in zip(moments, places, strict=True)
            ),
            ArrowButton(
                do.PREVIOUS_MOVE, earlier, partial(self.scroll, -1), enabled=move != moments[0]
            ),
            show_me,
            ArrowButton(do.NEXT_MOVE, later, partial(self.scroll, 1), enabled=move != moments[-1]),
            Button(do.TRY_AGAIN, again, try_again, primary=True, enabled=can_improve),
            self.back_button(back),
        ]

    def _choose_moments(self) -> None:
        """The one to open on, and the latest others that a child can see the point of."""
        review = self._review
        if slip := review.early_slip():
            self._slip = slip.move
            self.motion.follow(slip.move.before)
        moves = review.moves_by(review.sides.you)
        if self._slip or not moves:
            return
        plain = [x for x in moves if is_near(x) or short_text.has_a_point(x)]
        asked = next((x for x in moves if x.ply == self._first_ply), None)
        first = asked or review.key_moment() or (plain or moves)[-1]
        others = [x for x in plain if x != first][1 - MOST_MOMENTS :]
        self._moments = sorted([first, *others], key=lambda each: each.ply)
        self._show(first)

    def _show(self, move: GradedMove) -> None:
        self.move = move
        self.motion.follow(move.before)

    def _try_again(self, move: GradedMove, column: int | None = None) -> None:
        scene = TryAgainScene(self.app, move, self._review)
        self.app.open(scene)
        if column is not None:
            scene.play(column)


def _moments_row(layout: Layout) -> FRect:
    return on_top_of(layout.tools, layout.tools.height)


def _paint_moment(move: GradedMove, canvas: Canvas, area: FRect) -> None:
    if move.grade is Grade.BEST:
        draw_star(canvas, area.center, 40)
    else:
        canvas.sprite("icons/hint", area.center, 34, canvas.theme.accent)
