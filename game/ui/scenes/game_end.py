"""What the end of any game brings: the result, its sound and confetti, and the coach's word."""

from pygame import FRect

from game.coach import review_text, short_text
from game.coach.review import Review
from game.play import game_text
from game.play.game import Game
from game.play.sides import Sides
from game.rules.position import Colour
from game.text.catalogue import _, sentences
from game.ui.board.confetti import Confetti
from game.ui.board.geometry import Geometry
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout
from game.ui.figures.panels import BANNER_SIZE, draw_banner
from game.ui.figures.speech import draw_coach, draw_coach_briefly
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.scene import Shell

COACHS_LEAST_HEIGHT = 150


class GameEnd:
    def __init__(self, app: Shell, game: Game) -> None:
        self.confetti = Confetti(app.random) if game.is_won_here else None
        self._app = app
        self._game = game
        self._review = Review.of(game, app.session.coach)
        app.speaker.play("win" if self.confetti else "loss" if game.winner else "draw")

    @property
    def moods(self) -> dict[Colour, Mood]:
        winner = self._game.winner
        return {winner: Mood.JOYFUL, winner.other: Mood.BEATEN} if winner else {}

    def study(self) -> None:
        review = self._review
        self._app.session.coach.study(review.unanswered)
        if not review.unanswered and (moment := review.key_moment()):
            review.shown_reason(moment)

    def open_review(self) -> None:
        self._app.open(review_scene(self._app, self._review))

    def draw_result(self, canvas: Canvas, layout: Layout) -> None:
        winner, lane = self._game.winner, Geometry(layout, self._game.size).lane
        result = canvas.say(game_text.result(Sides.of(self._game), winner))
        # Confetti would show between the letters.
        plate = lane.inflate(min(0, canvas.width_of(result, BANNER_SIZE) + 170 - lane.width), 0)
        canvas.box(plate, canvas.theme.panel, plate.height / 2, canvas.theme.border)
        draw_banner(canvas, lane, result, [winner] if winner else [])

    def draw_coach(self, canvas: Canvas, area: FRect) -> None:
        review, game = self._review, self._game
        if self._app.session.settings.simple_words:
            summary, mood = short_text.last_word(game), Mood.JOYFUL
        elif game.position.winner and game.is_won_here:
            summary, mood = review_text.praise(review, game.position.winner), Mood.JOYFUL
        else:
            tell = review_text.final_outlook if game.early_ending else review_text.story
            summary = sentences(game_text.early_ending(game), tell(review))
            mood = Mood.THINKING if review.unanswered else Mood.RESTING
        if area.height < COACHS_LEAST_HEIGHT:
            draw_coach_briefly(canvas, area, summary, mood)
        else:
            draw_coach(canvas, area, _("Coach"), summary, mood)
