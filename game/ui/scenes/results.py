"""The end of a game, with the board still in full view."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.players.learner.learning import Learned
from game.session.coach.review import Review
from game.session.match import Match
from game.session.session import sides_of
from game.storage.record import Game
from game.text import games, lessons, reviews
from game.text.catalogue import _
from game.text.names import seat_name
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import SMALL, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, inset
from game.ui.figures.diagrams import draw_lesson
from game.ui.figures.panels import draw_tally
from game.ui.scenes.board_scene import BoardScene, DroppingScene
from game.ui.scenes.memory import MemoryScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scene import Shell


class MatchScene(DroppingScene):
    """What the results need of the scene that the game was played in."""

    match: Match

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def undo(self) -> None: ...


class ResultsScene(BoardScene):
    """It sits on the play scene, and takes over its discs just as they are."""

    def __init__(self, app: Shell, play: MatchScene) -> None:
        super().__init__(app, play.match.position)
        self.motion = play.motion
        self._play = play
        game = self._game
        self._review = Review(game.position, sides_of(game), self.session.analyst)
        self._confetti = Confetti(app.random) if game.is_won_by_a_person else None
        app.speaker.play("win" if self._confetti else "loss" if game.position.winner else "draw")

    @property
    def _game(self) -> Game:
        return self._play.match.game

    def step(self, seconds: float) -> None:
        self._review.sides = sides_of(self._game)  # Saves that are read late bring a new name.
        self.session.analyst.study(self._review.unanswered)
        self.motion.step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(confetti=self._confetti)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game = self._game
        winner, heading = game.position.winner, band(layout.info, 0, 42)
        if winner:
            canvas.disc(winner, (heading.left + 20, heading.centery), 42)
            heading = inset(heading, 50)
        canvas.text(games.result(sides_of(game), winner), heading, TITLE, bold=True)
        card = band(layout.info, 52, 152)
        canvas.card(card)
        self._draw_news(canvas, card.inflate(-24, -20))
        draw_tally(canvas, layout.info, self.session.tally, game)
        if len(self._offers()) < 3:
            canvas.paragraph(
                games.why_off_record(game), layout.row(4), SMALL, centred_vertically=True
            )

    def controls(self, layout: Layout) -> list[Control]:
        game, big = self._game, layout.row(0).union(layout.row(1))
        again = Button(do.NEW_GAME, big, self._rematch, label=_("Rematch"), primary=True)
        again.shows_key = False
        if game.seats.are_both_people:
            again.detail = _("{name} starts").format(name=seat_name(game.seats.red))
        leave = partial(self.app.back_past, self._play)
        return [
            again,
            *(
                Button(action, layout.row(row), use)
                for row, (action, use) in enumerate(self._offers().items(), start=2)
            ),
            Button(do.BACK, layout.row(5), leave, label="" if game.is_practice else _("Menu")),
        ]

    def _offers(self) -> dict[do.Action, Callable[[], object]]:
        game, app = self._game, self.app
        offers: dict[do.Action, Callable[[], object]] = {}
        if not game.is_practice:
            offers[do.REVIEW] = lambda: app.open(ReviewScene(app, self._review))
            if game.opponent and game.opponent.level.learns:
                offers[do.MEMORY] = partial(self.visit, MemoryScene)
        if self._play.match.can_undo:
            offers[do.UNDO] = self._undo
        return offers

    def _rematch(self) -> None:
        self.app.back(fade=False)
        self._play.restart()

    def _undo(self) -> None:
        self.app.back(fade=False)
        self._play.undo()

    def _draw_news(self, canvas: Canvas, area: FRect) -> None:
        has_taught, theme = self._game.is_learner_loss, canvas.theme
        learned = self.session.schooling.learned_from(self._game.position) if has_taught else None
        heading = partial(canvas.text, area=band(area, 0, 20), colour=theme.accent, bold=True)
        if has_taught and self._play.match.is_concluding:
            heading(_("The Learner is studying this game"))
        elif learned:
            title, text = lessons.news(learned)
            heading(title)
            self._draw_learning(canvas, area, learned, text)
        else:
            heading(_("Coach"))
            summary = reviews.summary(self._review)
            canvas.paragraph(summary, band(area, 26, area.height - 26), colour=theme.text)

    def _draw_learning(self, canvas: Canvas, area: FRect, learned: Learned, text: str) -> None:
        body = band(area, 24, 86)
        if lesson := learned.clearest_lesson:
            draw_lesson(canvas, inset(body, 0, body.width - 100), lesson)
            body = inset(body, 112)
        canvas.paragraph(text, body, colour=canvas.theme.text, centred_vertically=True)
        if knowledge := self.session.schooling.knowledge:
            line = band(area, area.height - 18, 18)
            canvas.text(lessons.growth(knowledge, learned), line, SMALL, canvas.theme.muted)
