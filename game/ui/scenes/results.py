"""The end of a game, with the board still in full view."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.players.learner.naming import describe
from game.players.roster import LEARNER
from game.session.coach.review import Review
from game.session.coach.words import counted
from game.session.session import sides_of
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.canvas import BODY, SMALL, TITLE, Canvas
from game.ui.controls import Action, Button, Control
from game.ui.diagrams import draw_lesson
from game.ui.layout import Layout, band, inset
from game.ui.panels import draw_tally
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.memory import MemoryScene
from game.ui.scenes.review import ReviewScene

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.play import PlayScene


class ResultsScene(BoardScene):
    """It sits on the play scene, and takes over its discs just as they are."""

    first_focus = ("Rematch",)

    def __init__(self, app: "App", play: "PlayScene") -> None:
        super().__init__(app, play.match.position)
        self.motion = play.motion
        self._play = play
        self._game = game = play.match.game
        self._sides = sides_of(game)
        self._review = Review(game.position, self._sides, self.session.analyst)
        winner = game.position.winner
        is_triumph = winner is not None and play.match.is_person(winner)
        self._confetti = Confetti(app.random) if is_triumph else None
        app.speaker.play("win" if is_triumph else "loss" if winner else "draw")

    def step(self, seconds: float) -> None:
        self.session.analyst.study(self._review.unanswered)
        self.motion.step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(confetti=self._confetti)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, theme = self._game, canvas.theme
        winner, heading = game.position.winner, band(layout.info, 0, 42)
        if winner:
            canvas.disc(winner, (heading.left + 20, heading.centery), 42)
            name = self._sides.name(winner)
            words = "You win!" if winner is self._sides.player else f"{name} wins"
            canvas.text(words, inset(heading, 50), TITLE, bold=True)
        else:
            canvas.text("A draw", heading, TITLE, bold=True)
        card = band(layout.info, 52, 152)
        canvas.card(card)
        inside = card.inflate(-24, -20)
        title, text = (
            self._learner_news() if game.is_learner_loss else ("Coach", self._review.summary())
        )
        canvas.text(title, band(inside, 0, 20), BODY, theme.accent, bold=True)
        if game.is_learner_loss:
            self._draw_learning(canvas, inside, text)
        else:
            canvas.paragraph(text, band(inside, 26, inside.height - 26), colour=theme.text)
        draw_tally(canvas, layout.info, self.session.tally, game)

    def controls(self, layout: Layout) -> list[Control]:
        game, app = self._game, self.app
        big = layout.row(0).union(layout.row(1))
        rest: list[tuple[str, Action, tuple[str, ...]]] = []
        if not game.is_practice:
            rest.append(
                ("Review this game", lambda: app.open(ReviewScene(app, self._review)), ("r",))
            )
        if game.opponent and game.opponent.level is LEARNER and not game.is_practice:
            rest.append(("The Learner's memory", lambda: app.open(MemoryScene(app)), ("l",)))
        if self._play.match.can_undo:
            rest.append(("Undo", self._undo, ("u", "ctrl+z")))
        leave = "Back" if game.is_practice else "Menu"
        return [
            Button("Rematch", big, self._rematch, primary=True, keys=("n",), shows_key=False),
            *(
                Button(label, layout.row(row), action, keys=keys)
                for row, (label, action, keys) in enumerate(rest, start=2)
            ),
            Button(leave, layout.row(5), lambda: app.back_past(self._play), keys=("escape",)),
        ]

    def _rematch(self) -> None:
        self.app.back(fade=False)
        self._play.restart()

    def _undo(self) -> None:
        self.app.back(fade=False)
        self._play.undo()

    def _learner_news(self) -> tuple[str, str]:
        learned = self.session.schooling.learned_from(self._game.position)
        if learned is None:
            return "The Learner is studying this game", ""
        lesson, count = learned.clearest_lesson, len(learned.lessons)
        trap = describe(lesson) if lesson else ""
        if count:
            title = "It learned a lesson" if count == 1 else f"It learned {count} lessons"
            return title, f"{trap.capitalize()}."
        title = "It will remember this game" if learned.states else "It knew this game"
        return title, f"It saw this too late: {trap}." if trap else ""

    def _draw_learning(self, canvas: Canvas, area: FRect, text: str) -> None:
        schooling = self.session.schooling
        learned, knowledge = schooling.learned_from(self._game.position), schooling.knowledge
        if learned is None or knowledge is None:
            return
        body = band(area, 24, 86)
        if lesson := learned.clearest_lesson:
            draw_lesson(canvas, inset(body, 0, body.width - 100), lesson)
            body = inset(body, 112)
        canvas.paragraph(text, body, colour=canvas.theme.text, centred_vertically=True)
        total = f"It now knows {counted(knowledge.state_count, 'lost state')}"
        gain = f" (+{len(learned.states)})" if learned.states else ""
        canvas.text(total + gain, band(area, area.height - 18, 18), SMALL, canvas.theme.muted)
