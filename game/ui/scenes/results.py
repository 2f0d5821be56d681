"""The end of a game, with the board still in full view."""

from abc import abstractmethod
from functools import partial
from itertools import count

from pygame import FRect

from game.players.learner.choosing import SprungTrap
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.session.coach.review import Review
from game.session.match import Match
from game.session.session import sides_of
from game.storage.record import Game
from game.text import games, growth, lessons, reviews
from game.text.catalogue import _
from game.text.names import seat_name
from game.ui.board.confetti import Confetti
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import SMALL, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, inset, side_by_side
from game.ui.figures.diagrams import draw_lesson
from game.ui.figures.growth import draw_stars
from game.ui.figures.panels import draw_tally
from game.ui.scenes.board_scene import BoardScene, DroppingScene
from game.ui.scenes.lesson import LessonScene, show_teaching_game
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
        off_record = games.why_off_record(game)
        canvas.paragraph(off_record, layout.row(4), SMALL, centred_vertically=True)

    def controls(self, layout: Layout) -> list[Control]:
        game, big = self._game, layout.row(0).union(layout.row(1))
        again = Button(do.NEW_GAME, big, self._rematch, label=_("Rematch"), primary=True)
        again.shows_key = False
        if game.seats.are_both_people:
            again.detail = _("{name} starts").format(name=seat_name(game.seats.red))
        leave = partial(self.app.back_past, self._play)
        return [
            again,
            *self._offers(layout),
            Button(do.BACK, layout.row(5), leave, label="" if game.is_practice else _("Menu")),
        ]

    @property
    def _learned(self) -> Learned | None:
        game = self._game
        return self.session.schooling.learned_from(game.position) if game.is_learner_loss else None

    @property
    def _winning_trap(self) -> SprungTrap | None:
        winner = self._game.position.winner
        seat = self._game.seats.computer(winner) if winner else None
        return self._play.match.sprung_trap if seat and seat.level.learns else None

    def _offers(self, layout: Layout) -> list[Control]:
        game, app, rows = self._game, self.app, map(layout.row, count(2))
        offers: list[Control] = []
        if self._learned and (lesson := self._learned.clearest_lesson):
            offers.append(Button(do.REPLAY_LESSON, next(rows), partial(self._replay, lesson)))
        elif trap := self._winning_trap:
            show = partial(show_teaching_game, app, trap.lesson)
            offers.append(Button(do.TEACHING_GAME, next(rows), show))
        if not game.is_practice:
            review = Button(do.REVIEW, next(rows), lambda: app.open(ReviewScene(app, self._review)))
            offers.append(review)
            if game.opponent and game.opponent.level.learns:
                review.label, (review.area, right) = _("Review"), side_by_side(review.area, 2)
                memory = partial(self.visit, MemoryScene)
                offers.append(Button(do.MEMORY, right, memory, label=_("Memory")))
        if self._play.match.can_undo:
            offers.append(Button(do.UNDO, next(rows), self._undo))
        return offers

    def _replay(self, lesson: Lesson) -> None:
        others = self._learned.lessons if self._learned else []
        self.app.open(LessonScene(self.app, [*dict.fromkeys([lesson, *others])]))

    def _rematch(self) -> None:
        self.app.back(fade=False)
        self._play.restart()

    def _undo(self) -> None:
        self.app.back(fade=False)
        self._play.undo()

    def _draw_news(self, canvas: Canvas, area: FRect) -> None:
        schooling, theme = self.session.schooling, canvas.theme
        heading = partial(canvas.text, area=band(area, 0, 20), colour=theme.accent, bold=True)
        if self._game.is_learner_loss and self._play.match.is_concluding:
            heading(_("The Learner is studying this game"))
        elif learned := self._learned:
            title, text = lessons.news(learned)
            heading(title)
            body = _beside_diagram(canvas, band(area, 23, 74), learned.clearest_lesson)
            if rank := learned.promotion:
                line = draw_stars(canvas, band(body, 52, 22), rank, 13)
                canvas.text(growth.promotion(rank), line, SMALL + 1, theme.doubtful, bold=True)
                body.height -= 22
            canvas.paragraph(text, body, colour=theme.text, centred_vertically=True)
            if knowledge := schooling.knowledge:
                canvas.paragraph(lessons.growth(knowledge, learned), band(area, 100, 36), SMALL)
        elif trap := self._winning_trap:
            heading(_("It won with a trap that it once fell for"))
            body = _beside_diagram(canvas, band(area, 23, 74), trap.lesson)
            title = lessons.title(trap.lesson) if trap.trap else _("The same shape as this one")
            canvas.paragraph(title, body, colour=theme.text, centred_vertically=True)
            source = lessons.source(schooling.source_of(trap.lesson))
            canvas.paragraph(source, band(area, 100, 36), SMALL)
        else:
            heading(_("Coach"))
            summary = reviews.summary(self._review)
            canvas.paragraph(summary, band(area, 26, area.height - 26), colour=theme.text)


def _beside_diagram(canvas: Canvas, area: FRect, lesson: Lesson | None) -> FRect:
    """Draws the lesson, and gives the room that is left."""
    if lesson is None:
        return area
    draw_lesson(canvas, inset(area, 0, area.width - 86), lesson)
    return inset(area, 96)
