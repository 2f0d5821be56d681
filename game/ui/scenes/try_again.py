"""A second try at a move from a review."""

from typing import TYPE_CHECKING

from game.players.roster import LEARNER, Opponent
from game.rules.position import Position
from game.session.coach.exercise import Exercise, Stage
from game.ui.board.aiming import BOARD
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.layout import Layout
from game.ui.scenes.choosers import opponent_steppers
from game.ui.scenes.exercise import ExerciseScene

if TYPE_CHECKING:
    from game.ui.app import App


class TryAgainScene(ExerciseScene):
    first_focus = (BOARD, "Retry")

    def __init__(self, app: "App", start: Position) -> None:
        super().__init__(app, Exercise(start, app.session.analyst, to_the_end=False))
        self._opponent = app.session.chosen_opponent or Opponent(LEARNER)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        task = "Find a better move. Nothing you do here changes the game or the tally."
        self.draw_task(canvas, layout, f"Move {self.exercise.start.ply + 1} again", task)

    def buttons(self, layout: Layout) -> list[Control]:
        is_solved = self.exercise.stage is Stage.SOLVED
        return [
            *self.retry_buttons(layout, 0),
            Button(
                "Play on from here", layout.row(2), self._play_on, keys=("p",), primary=is_solved
            ),
            *opponent_steppers(layout, 3, self._opponent, self._choose),
            self.back_button(layout.row(5), "Back to the review"),
        ]

    def _choose(self, opponent: Opponent) -> None:
        self._opponent = opponent

    def _play_on(self) -> None:
        exercise = self.exercise
        keeps_move = exercise.stage is Stage.SOLVED and not exercise.position.is_over
        start = exercise.position if keeps_move else exercise.start
        self.app.play(self.session.practice(self._opponent, start, exercise.start.mover))
