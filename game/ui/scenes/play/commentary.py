"""Who speaks beside a game, the coach or the opponent, and what they say."""

from pygame import FRect

from game.coach import estimate_text, short_text
from game.coach.coach import Wait
from game.coach.match_hints import MatchHints
from game.coach.reasons import reason_text
from game.coach.reasons.facts import Explanation
from game.play import game_text
from game.play.match import Match
from game.play.seats import seat_name
from game.play.sides import Sides
from game.players import short_text as learners_short_text
from game.players import thinking_text, voice_text
from game.players.learner import lesson_text
from game.players.learner.grounds import SprungTrap
from game.players.player import Decision
from game.players.roster import Opponent
from game.players.sureness import Sureness
from game.players.voice_text import Reaction, reaction_to
from game.rules.position import Colour, Position
from game.rules.size import Size
from game.text.catalogue import _, sentences
from game.ui.board.motion import Motion
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import GamePanel, band
from game.ui.figures import speech
from game.ui.figures.panels import draw_turn
from game.ui.scenes.scene import Shell

NOTICEABLE_WAIT = 0.2
GREETING_PLIES = 2
STATUS_HEIGHT, NOTE_HEIGHT = 46, 40
MOODS = {
    Reaction.BLOCKED: Mood.PLEASED,
    Reaction.SEES_A_WIN: Mood.PLEASED,
    Reaction.SEES_A_LOSS: Mood.WORRIED,
}


class Commentary:
    """For one match. `refused_at` is where a controller was last used out of turn."""

    def __init__(self, app: Shell, match: Match, motion: Motion) -> None:
        self.hints = MatchHints(match, app.session.coach, lambda: app.session.settings)
        self.refused_at: Position | None = None
        self._app = app
        self._session = app.session
        self._match = match
        self._motion = motion
        self._thinking_seconds = 0.0

    @property
    def _decision(self) -> Decision | None:
        """The one behind the last disc on show, while that is the computer's."""
        is_current = self._match.is_players_turn and self._motion.has_dropped_all
        return self._match.last_decision if is_current else None

    @property
    def _reaction(self) -> Reaction | None:
        decision, opponent = self._decision, self._match.game.computer
        if decision and opponent:
            return reaction_to(decision, self._motion.shown, opponent.level)
        return None

    @property
    def _is_pondering(self) -> bool:
        shown, match = self._motion.shown, self._match
        return not (shown.is_over or match.is_played_here(shown.mover) or match.has_computer_failed)

    @property
    def _trap(self) -> SprungTrap | None:
        """While the Learner is still playing it out."""
        decision = self._decision
        is_sprung = decision and isinstance(decision.grounds, SprungTrap)
        return self._match.sprung_trap if is_sprung else None

    @property
    def _is_new(self) -> bool:
        return self._motion.shown.ply - self._match.game.preset_moves < GREETING_PLIES

    @property
    def _is_simple(self) -> bool:
        return self._session.settings.simple_words

    @property
    def _shows_thinking(self) -> bool:
        """It is all figures, so simple words leave it out."""
        return self._session.settings.show_thinking and not self._is_simple

    @property
    def askers_sides(self) -> Sides:
        """Of two people as well, the one who asks for a hint is "you"."""
        return Sides(self._match.position.mover, seats=self._match.game.seats)

    def step(self, seconds: float) -> None:
        self._thinking_seconds = self._thinking_seconds + seconds if self._is_pondering else 0
        self.hints.look_ahead()

    def add_marks(self, marks: Marks) -> None:
        hints = self.hints
        if (hint := hints.hint()) and self._is_simple:
            marks.show_tip(short_text.advice(hint.move))
        elif hint:
            marks.advise(hint)
        if (estimate := hints.estimate()) and self._is_simple:
            marks.show_tip(estimate_text.short_advice(estimate))
        elif estimate:
            marks.suggest(estimate)
        if nudge := hints.nudge():
            marks.area = nudge.columns
        marks.outcomes = thinking_text.labels(hints.outcomes())
        if (threats := hints.threats(self._motion.shown)) is not None:
            marks.show_all_threats(threats)

    def draw(self, canvas: Canvas, panel: GamePanel) -> None:
        game, shown, room = self._match.game, self._motion.shown, panel.speech.copy()
        note = game_text.why_level_stays(game) or game_text.why_no_trophy(game)
        if note and not self._is_simple:
            room.height -= NOTE_HEIGHT
            line = band(room, room.height, NOTE_HEIGHT)
            canvas.paragraph(note, line, SMALL, canvas.theme.doubtful, centred_vertically=True)
        if hint := self.hints.hint():
            speech.draw_coachs_card(canvas, room, "", self._words_for(hint))
            return
        if self._draw_thoughts(canvas, panel, room):
            canvas.note(self._status())  # They need its room.
            return
        room.height -= STATUS_HEIGHT
        if not shown.is_over:
            line = band(room, room.height + 8, STATUS_HEIGHT - 10)
            ink = canvas.theme.doubtful if self._trap else None
            status = self._status() if self._is_pondering else canvas.note(self._status())
            draw_turn(canvas, line, status, shown.mover, ink)
        self._draw_speech(canvas, panel, room)

    def moods(self) -> dict[Colour, Mood]:
        """A person's face shows nothing that they have not been told."""
        mover, reaction = self._motion.shown.mover, self._reaction
        if self._is_pondering:
            return {mover: Mood.THINKING}
        if self._trap:
            return {mover: Mood.WORRIED, mover.other: Mood.PLEASED}
        return {mover.other: MOODS[reaction]} if reaction else {}

    def _status(self) -> str:
        shown, match = self._motion.shown, self._match
        sides = Sides.of(match.game)
        if match.is_played_here(shown.mover):
            return _("You are in a trap!") if self._trap else game_text.turn(sides, shown.mover)
        if match.has_computer_failed:
            return _("{name} could not move").format(name=sides.name(shown.mover))
        return _("{name} is thinking").format(name=sides.name(shown.mover))

    def _draw_thoughts(self, canvas: Canvas, panel: GamePanel, area: FRect) -> bool:
        """Says whether there were any to draw."""
        opponent, decision = self._match.game.computer, self._decision
        if not (opponent and decision and self._shows_thinking) or self._trap or self._advice():
            return False
        footnote = decision.remark or thinking_text.about_the_ratings(decision, opponent.level)
        speech.draw_thoughts(canvas, panel, area, decision, self._motion.shown, footnote)
        return True

    def _draw_speech(self, canvas: Canvas, panel: GamePanel, area: FRect) -> None:
        """One voice at a time."""
        opponent, settings = self._match.game.computer, self._session.settings
        if advice := self._short_advice() if self._is_simple else self._advice():
            speech.draw_coachs_card(canvas, area, *advice)
        elif opponent is None or self._motion.shown.is_over:
            return
        elif self._is_pondering:
            seconds = 0 if settings.reduced_motion else self._thinking_seconds
            speech.draw_thinking_dots(canvas, panel, area, seconds)
        else:
            words_of = self._short_words_of if self._is_simple else self._words_of
            speech.draw_speech(canvas, panel, area, words_of(opponent))

    def _words_for(self, hint: Explanation) -> str:
        if not self._is_simple:
            return reason_text.hint(hint, self.askers_sides)
        # Its arrow waits for the discs to land.
        return short_text.advice(hint.move).words if self._motion.has_caught_up else ""

    def _advice(self) -> tuple[str, str] | None:
        """A heading and its text, from the game itself or the coach."""
        match, game = self._match, self._match.game
        if match.has_computer_failed:
            return _("Your game is kept"), _("Choose another opponent, or undo your move.")
        if nudge := self.hints.nudge():
            return _("A nudge"), sentences(nudge.words, _("Ask again for the column."))
        if estimate := self.hints.estimate():
            return _("Coach"), estimate_text.advice(estimate)
        if self.hints.is_asked:
            return _("Coach"), self._session.coach.wait_for(match.position).words
        if refusal := self._refusal():
            return _("One at a time"), refusal
        if game.computer is None:
            return _("Four in a row wins"), _how_to_move(self._app.device, game.size)
        is_waiting = match.is_thinking and self._thinking_seconds > NOTICEABLE_WAIT
        if is_waiting and game.computer.is_warming_up:
            return _("One moment"), Wait.WARMING_UP.words
        return None

    def _short_advice(self) -> tuple[str, str] | None:
        match, coach = self._match, self._session.coach
        if match.has_computer_failed:
            words = _("Choose another opponent, or undo your move.")
        elif nudge := self.hints.nudge():
            words = short_text.nudge(nudge).words
        elif estimate := self.hints.estimate():
            words = estimate_text.short_advice(estimate).words
        elif self.hints.is_asked:
            words = short_text.waiting(coach.wait_for(match.position)).words
        else:
            words = self._refusal() or ("" if match.game.computer else short_text.the_aim())
        return (_("Coach"), words) if words else None

    def _refusal(self) -> str:
        position = self._match.position
        if self.refused_at != position or self._app.gamepads.count < 2:
            return ""
        name = seat_name(self._match.game.seats.of(position.mover))
        return _("{name} has the other controller.").format(name=name)

    def _words_of(self, opponent: Opponent) -> str:
        level, decision, learner = opponent.level, self._decision, self._session.profile.learner
        if trap := self._trap:
            return lesson_text.boast(trap, learner.source_of(trap.lesson))
        if decision and (remark := decision.remark):
            return remark
        if self._shows_thinking:
            return _("I will show my thinking after my next move.")
        is_early = self._motion.shown.ply < voice_text.PLIES_A_REMARK
        if level.learns and is_early and learner.knowledge and not self._reaction:
            return sentences(lesson_text.learners_greeting(learner.knowledge), self._first_help())
        return sentences(self._chat(opponent), self._first_help())

    def _short_words_of(self, opponent: Opponent) -> str:
        if (decision := self._decision) and isinstance(decision.grounds, Sureness):
            return decision.remark
        if decision and decision.grounds:
            return learners_short_text.remark(decision.grounds)
        return self._first_help() or self._chat(opponent)

    def _chat(self, opponent: Opponent) -> str:
        if reaction := self._reaction:
            return voice_text.reaction(opponent.level, reaction)
        if self._is_new:
            return voice_text.greeting(opponent, self._match.game.size)
        return voice_text.small_talk(opponent.level, self._motion.shown.ply)

    def _first_help(self) -> str:
        """At the start of the first game since launch."""
        has_played = any(self._session.profile.tally.since_launch())
        is_needed = self._is_new and not (has_played or self._reaction)
        return _how_to_move(self._app.device, self._match.game.size) if is_needed else ""


def _how_to_move(device: Device, size: Size) -> str:
    if device is Device.TOUCH:
        return _("Tap a column.")
    if device.is_a_pad:
        return _("Aim, and press {button}.").format(button=device.sign(do.DROP.buttons[0]))
    return _("Click a column, or press {keys}.").format(keys=do.DROP_IN.listed_keys(size))
