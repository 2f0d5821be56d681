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
from game.ui.drawing.layout import Layout, band, bottom_band, side_by_side
from game.ui.figures.panels import draw_turn
from game.ui.figures.speech import draw_speaker
from game.ui.figures.stickers import draw_star
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.coach.try_again import TryAgainScene, play_again
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_button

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
        move, sides = self.move, self._review.sides
        mood = Mood.JOYFUL if move and move.grade is Grade.BEST else Mood.RESTING
        draw_speaker(canvas, band(layout.info, 0, 252), "coach", _("Coach"), self.tip.words, mood)
        if move:
            mover = move.before.mover
            draw_turn(canvas, band(layout.info, 256, 40), sides.label(mover), mover)

    def controls(self, layout: Layout) -> list[Control]:
        move, moments, back = self.move, self._moments, self.back_button(layout.row(5))
        if self._slip:
            play = partial(play_again, self.app, self._slip, self._review)
            return [
                Button(do.TRY_AGAIN, layout.rows(3, 4), play, primary=True, shows_key=False),
                back,
            ]
        if move is None:
            return [back]
        places = side_by_side(band(layout.actions, 0, 62), MOST_MOMENTS, gap=6)
        spare = (MOST_MOMENTS - len(moments)) * (places[1].left - places[0].left) / 2
        tiles = TileGroup(do.MOVE, self._show, _paint_moment, move, radius=14)
        earlier, later = side_by_side(bottom_band(layout.rows(0, 2), 60), 2)
        again, show = side_by_side(layout.rows(3, 4), 2)
        try_again = Button(do.TRY_AGAIN, again, partial(self._try_again, move), shows_key=False)
        strip = self.geometry(layout).strip
        try_again.primary, try_again.enabled = True, move.grade is not Grade.BEST
        columns = (
            Hotspot(do.RETRY_ON_BOARD, strip(n), partial(self._try_again, move, n), item=n)
            for n in (move.before.legal_columns() if try_again.enabled else ())
        )
        show_me = show_me_button(self.app, show, self._review.why(move), Sides(move.before.mover))
        show_me.shows_key, show_me.icon = False, ""
        return [
            *columns,
            *(
                tiles.tile(x, place.move(spare, 0), x.ply, _("Move {ply}").format(ply=x.ply))
                for x, place in zip(moments, places, strict=False)
            ),
            ArrowButton(
                do.PREVIOUS_MOVE, earlier, partial(self.scroll, -1), enabled=move != moments[0]
            ),
            ArrowButton(do.NEXT_MOVE, later, partial(self.scroll, 1), enabled=move != moments[-1]),
            try_again,
            show_me,
            back,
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
        plain = [x for x in moves if is_near(x) or short_text.is_a_deed(x)]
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


def _paint_moment(move: GradedMove, canvas: Canvas, area: FRect) -> None:
    if move.grade is Grade.BEST:
        draw_star(canvas, area.center, 40)
    else:
        canvas.sprite("icons/hint", area.center, 34, canvas.theme.accent)
