"""What the coach says beside a game for two that has help, or could do with some."""

from functools import partial

from pygame import FRect

from game.coach.seat_help import Remark, SeatHelp
from game.coach.short_text import Tip
from game.database.people import Person
from game.play import game_text
from game.play.fairness import Steps
from game.play.game import Game
from game.play.match import Match
from game.play.seats import seat_name
from game.play.sides import Sides
from game.play.suggestion import offer, suggested_steps
from game.ui.board.motion import Motion
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import HEADING, LARGE, Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.drawing.layout import GamePanel, band, below, bottom_band, inset, stacked
from game.ui.figures import speech
from game.ui.figures.characters import draw_face
from game.ui.figures.panels import draw_turn
from game.ui.scenes.help_tiles import draw_step
from game.ui.scenes.scene import Shell

WORDS_SIZE, FACE_SIZE, TURN_HEIGHT = 31, 72, 46
WARNING_SECONDS = 1.0
WARNINGS = (Remark.BLOCK, Remark.TOO_MANY, Remark.CROSSES, Remark.NOWHERE_SAFE, Remark.HELD_BACK)
MOODS = {Remark.MAKE_FOUR: Mood.JOYFUL, **dict.fromkeys(WARNINGS, Mood.WORRIED)}


class HelpCard:
    """For one match."""

    def __init__(self, app: Shell, match: Match, motion: Motion) -> None:
        self._app = app
        self._match = match
        self._motion = motion
        self._help = SeatHelp(match)
        self._held: tuple[int | None, float] = None, 0
        other, history = match.game.other_seat, app.session.profile.history
        self._earlier = None
        if isinstance(other, Person) and not match.game.is_practice:
            self._earlier = history.together_with(other)

    @property
    def has_words(self) -> bool:
        game = self._match.game
        return game.is_helped or self._suggestion != game.steps

    @property
    def _advice(self) -> Tip | None:
        has_landed = self._motion.has_caught_up and self._motion.shown == self._match.position
        return self._help.advice() if has_landed else None

    @property
    def _suggestion(self) -> Steps:
        """It stands until the first disc of the next game."""
        game = self._match.game
        earlier = self._earlier.answer if self._earlier and not game.position.moves else None
        return suggested_steps(earlier or [], game.steps)

    def holds_back(self, column: int) -> bool:
        """However it is dropped, the disc stays held until the warning can have been seen."""
        now, (held_column, until) = self._app.clock(), self._held
        if column == held_column and now < until:
            return True
        is_held = self._help.holds_back(column)
        self._held = (column if is_held else None), now + WARNING_SECONDS
        if is_held:
            self._app.speaker.play("refuse")
        return is_held

    def add_marks(self, marks: Marks) -> None:
        if advice := self._advice:
            marks.show_tip(advice)

    def buttons(self, panel: GamePanel) -> list[Control]:
        if self._suggestion == self._match.game.steps:
            return []
        agree = partial(self._match.change_help, self._suggestion)
        return [Button(do.TAKE_SUGGESTION, speech.hint_button(panel.speech), agree, primary=True)]

    def draw(self, canvas: Canvas, panel: GamePanel) -> None:
        game, shown = self._match.game, self._motion.shown
        room = band(panel.speech, 0, panel.speech.height - TURN_HEIGHT)
        if not shown.is_over:
            line = bottom_band(panel.speech, TURN_HEIGHT - 6)
            turn = canvas.note(game_text.turn(Sides.of(game), shown.mover))
            draw_turn(canvas, line, turn, shown.mover)
        if question := offer(game.host, game.other_seat, game.steps, self._suggestion):
            _draw_large(canvas, room, question, Mood.RESTING)
        elif advice := self._advice:
            _draw_large(canvas, room, advice.words, MOODS.get(Remark(advice.english), Mood.RESTING))
        else:
            _draw_steps(canvas, room, game)


def _draw_large(canvas: Canvas, area: FRect, words: str, mood: Mood) -> None:
    theme, inside = canvas.theme, area.inflate(-2 * speech.PADDING, -speech.PADDING)
    canvas.box(area, theme.card, speech.RADIUS, theme.accent, line=3)
    centre = inside.left + FACE_SIZE / 2 - 6, inside.top + FACE_SIZE / 2
    draw_face(canvas, character_called("coach"), centre, FACE_SIZE, mood)
    room = below(inside, FACE_SIZE - 6)
    canvas.paragraph(canvas.say(words), room, WORDS_SIZE, theme.text, centred_vertically=True)


def _draw_steps(canvas: Canvas, area: FRect, game: Game) -> None:
    """It comes back between any two pieces of advice, so it is not said aloud."""
    canvas.box(area, canvas.theme.card, speech.RADIUS, canvas.theme.border)
    rows = stacked(area.inflate(-speech.PADDING, -2 * speech.PADDING), 2)
    for seat, step, row in zip((game.host, game.other_seat), game.steps, rows, strict=True):
        middle = band(row, row.height / 2 - 38, 76)
        draw_step(step, canvas, inset(middle, 0, row.width - middle.height))
        words = inset(middle, middle.height + 6)
        canvas.text(seat_name(seat), band(words, 8, 32), HEADING, bold=True)
        canvas.text(step.title, band(words, 40, 26), LARGE, canvas.theme.muted)
