"""A second try at a move from a review."""

from game.coach.grades import GradedMove
from game.coach.review import Review
from game.play.game_text import against
from game.play.sides import Sides
from game.players.roster import LEARNER, Opponent
from game.practice.exercise import Exercise, Goal, Stage
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout
from game.ui.scenes.practice.exercise import ExerciseScene
from game.ui.scenes.scene import Shell


def play_again(app: Shell, slip: GradedMove, review: Review) -> None:
    """A try at an ungraded move cannot be judged, so a practice game goes on from before it."""
    opponent = app.session.next_game.opponent or Opponent(LEARNER)
    start, invented = slip.before, review.invented_moves
    app.play(app.session.matches.practice(opponent, start, start.mover, invented))


class TryAgainScene(ExerciseScene):
    title = N_("Try again")

    def __init__(self, app: Shell, move: GradedMove, review: Review) -> None:
        self._review = review
        self._exercise = Exercise(move.before, app.session.coach, goal=Goal.for_second_try(move))
        self._opponent = app.session.next_game.opponent or Opponent(LEARNER)
        super().__init__(app)

    @property
    def exercise(self) -> Exercise:
        return self._exercise

    @property
    def sides(self) -> Sides:
        is_own_move = self._review.sides.you is self.exercise.start.mover
        return self._review.sides if is_own_move else super().sides

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self.exercise.stage is Stage.SOLVED:
            self.focus.name = self.focus.name or do.PLAY_ON.name

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        heading = _("Move {ply} again").format(ply=self.exercise.start.ply + 1)
        note = _("Nothing you do here changes the game or the tally.")
        area = layout.above(layout.tools)
        self.draw_task(canvas, area, heading, note if self.exercise.is_asking else "")

    def buttons(self, layout: Layout) -> list[Control]:
        onward, back = layout.split_exits
        play_on = Button(do.PLAY_ON, onward, self._play_on, detail=against(self._opponent))
        play_on.primary, play_on.shows_key = self.exercise.stage is Stage.SOLVED, False
        return [*self.tools(layout), play_on, self.back_button(back)]

    def _play_on(self) -> None:
        start, colour = self.exercise.place_to_play_on, self.exercise.start.mover
        invented = self._review.invented_moves
        self.app.play(self.session.matches.practice(self._opponent, start, colour, invented))
