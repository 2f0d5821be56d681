"""Stepping through a game with the coach."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.position import Colour
from game.session.coach.grades import Grade, GradedMove
from game.session.coach.moments import explain, label_for
from game.session.coach.review import Review
from game.ui.board.geometry import Geometry
from game.ui.board.view import Marks
from game.ui.canvas import BODY, SMALL, Canvas
from game.ui.charts import advantage_slots, draw_advantage
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.layout import Layout, band, grid, inset, side_by_side
from game.ui.panels import draw_message
from game.ui.scenes.analysis import AnalysisScene
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.try_again import TryAgainScene

if TYPE_CHECKING:
    from game.ui.app import App

GRADE_SIGNS = {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
LIST_COLUMNS, LIST_ROWS = 11, 4


class ReviewScene(BoardScene):
    """Unless it is given a `ply`, it turns to the key moment once the analysis is complete."""

    first_focus = ("Try again", "Next")

    def __init__(self, app: "App", review: Review, ply: int | None = None) -> None:
        self.ply = review.game.ply if ply is None else ply
        super().__init__(app, review.positions[self.ply])
        self._review = review
        self._awaits_key_moment = ply is None
        self._shows_best = False

    def step(self, seconds: float) -> None:
        unanswered = self._review.unanswered
        self.session.analyst.study(unanswered)
        if self._awaits_key_moment and not unanswered:
            moment = self._review.key_moment()
            self.go_to(moment.ply if moment else self.ply)
        # To show the better move, the one that was played is taken back.
        self.motion.follow(self._review.positions[self.ply - self._shows_best])
        self.motion.step(seconds)

    def go_to(self, ply: int) -> None:
        self.ply = min(max(ply, 0), self._review.game.ply)
        self._awaits_key_moment = self._shows_best = False

    def scroll(self, steps: int) -> None:
        self.go_to(self.ply + steps)

    def marks(self, canvas: Canvas) -> Marks:
        move = self._review.move(self.ply)
        if move and self._shows_best:
            cells = sum(map(move.before.landing, move.best_columns))
            marks = Marks(advised_columns=tuple(move.best_columns), advised_cells=cells)
            marks.outcomes = self.outcomes(move.before)
            return marks
        return Marks()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        move, geometry = self._review.move(self.ply), Geometry(layout)
        if move and not self._shows_best:
            tag = FRect(0, 0, 140, 38)
            tag.midbottom = geometry.centre(move.column, 0)[0], geometry.lane.bottom
            tag.clamp_ip(geometry.lane)
            ink = canvas.theme.grade(move)
            canvas.box(tag, canvas.theme.panel, border=ink, line=2)
            canvas.text(f"{label_for(move).capitalize()}", tag, BODY + 1, ink, "centre", bold=True)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        review, move = self._review, self._review.move(self.ply)
        ink = canvas.theme.grade(move) if move else None
        draw_message(canvas, band(layout.info, 0, 140), *self._verdict(move), ink)
        draw_advantage(canvas, _chart_area(layout), review.yellow_scores(), self.ply)
        for colour, area in zip(Colour, side_by_side(band(layout.info, 246, 50), 2), strict=True):
            canvas.card(area)
            canvas.disc(colour, (area.left + 21, area.centery), 28)
            words, accuracy = inset(area, 40, 4), review.accuracy(colour)
            canvas.text(review.sides.name(colour), band(words, 6, 20), BODY, bold=True)
            figure = "no moves" if accuracy is None else f"{accuracy}% accurate"
            figure = "..." if review.unanswered else figure
            canvas.text(figure, band(words, 26, 18), SMALL, canvas.theme.muted)

    def controls(self, layout: Layout) -> list[Control]:
        review, ply, move = self._review, self.ply, self._review.move(self.ply)
        can_improve = move is not None and move.grade is not Grade.BEST
        earlier, later = side_by_side(layout.row(3), 2)
        again, best = side_by_side(layout.row(4), 2)
        analyse, copy, back = side_by_side(layout.row(5), 3)
        last = review.game.ply
        return [
            *self._move_list(layout),
            Hotspot("First", FRect(), partial(self.go_to, 0), keys=("home",)),
            Hotspot("Last", FRect(), partial(self.go_to, last), keys=("end",)),
            Button("Previous", earlier, partial(self.scroll, -1), keys=("left",), enabled=ply > 0),
            Button("Next", later, partial(self.scroll, 1), keys=("right",), enabled=ply < last),
            Button(
                "Try again", again, self._try_again, keys=("t",), enabled=can_improve, primary=True
            ),
            Button(
                "Show best",
                best,
                self._toggle_best,
                keys=("b",),
                enabled=move is not None,
                label="Hide best" if self._shows_best else "",
            ),
            Button("Analyse", analyse, self._analyse, keys=("a",), shows_key=False),
            Button(
                "Copy", copy, partial(self.copy, review.game), keys=("ctrl+c",), shows_key=False
            ),
            Button("Back", back, self.app.back, keys=("escape",), shows_key=False),
        ]

    def _move_list(self, layout: Layout) -> list[Control]:
        moves = range(1, self._review.game.ply + 1)
        area = layout.row(0).union(layout.row(2))
        cells = grid(area, LIST_COLUMNS, LIST_ROWS, gap=2)
        bars = advantage_slots(_chart_area(layout), len(moves))
        controls: list[Control] = []
        for ply, cell, bar in zip(moves, cells, bars, strict=False):
            go, paint = partial(self.go_to, ply), partial(self._paint_move, ply)
            is_chosen = ply == self.ply
            controls.append(
                Tile(
                    f"Move {ply}", cell, go, paint, is_chosen=is_chosen, radius=5, takes_focus=False
                )
            )
            controls.append(Hotspot(f"Bar {ply}", bar, go))
        return controls

    def _paint_move(self, ply: int, canvas: Canvas, area: FRect) -> None:
        theme, move = canvas.theme, self._review.move(ply)
        sign = GRADE_SIGNS.get(move.grade, "") if move else ""
        ink = theme.grade(move) if move else theme.muted
        label = f"{self._review.game.moves[ply - 1] + 1}{sign}"
        canvas.text(label, band(area.inflate(-5, 0), 3, 20), SMALL + 1, ink, "centre", bold=True)
        stripe = band(area.inflate(-12, 0), area.height - 8, 3)
        canvas.box(stripe, theme.disc(Colour.moving_after(ply - 1)), 1)

    def _verdict(self, move: GradedMove | None) -> tuple[str, str]:
        review = self._review
        if self.ply == 0:
            return "The start", review.summary()
        if move is None:
            return f"Move {self.ply}", self.why_no_scores(review.positions[self.ply - 1])
        text = explain(move, review.sides)
        if review.was_lost_from_the_start() and move.before.mover is review.sides.player:
            text = f"You were lost from the start. {text}"
        if self._shows_best:
            columns = " or ".join(str(column + 1) for column in move.best_columns)
            outlook = review.sides.outlook(move.before, move.best_score)
            text = f"Column {move.column + 1} was played. With column {columns}, {outlook}."
        return f"Move {self.ply}: {label_for(move)}", text

    def _toggle_best(self) -> None:
        self._shows_best, self._awaits_key_moment = not self._shows_best, False

    def _try_again(self) -> None:
        self._awaits_key_moment = False
        self.app.open(TryAgainScene(self.app, self._review.positions[self.ply - 1]))

    def _analyse(self) -> None:
        self.app.open(AnalysisScene(self.app, self._review.game, self.motion.shown.ply))


def _chart_area(layout: Layout) -> FRect:
    return band(layout.info, 146, 92)
