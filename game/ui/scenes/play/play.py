"""A game in progress."""

from pygame import FRect

from game.coach.coach import Wait
from game.coach.match_hints import MatchHints
from game.coach.reasons import reason_text
from game.play import game_text
from game.play.match import Match
from game.play.seats import seat_name
from game.play.sides import Sides
from game.play.tally import between_people
from game.players import thinking_text, voice_text
from game.players.learner import lesson_text
from game.players.learner.grounds import SprungTrap
from game.players.player import Decision
from game.players.roster import Opponent
from game.players.voice_text import Reaction, reaction_to
from game.rules.position import Colour, Position
from game.text.catalogue import N_, _, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Button, Control, Hotspot, IconButton
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import GamePanel, Layout, band, side_by_side
from game.ui.figures import speech
from game.ui.figures.panels import draw_turn
from game.ui.figures.scoreboard import Scoreboard, face_area
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.play.options import Options
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_button
from game.ui.system.gamepads import Press

NOTICEABLE_WAIT = 0.2
GREETING_PLIES = 2
STATUS_HEIGHT, NOTE_HEIGHT = 46, 20
MOODS = {
    Reaction.BLOCKED: Mood.PLEASED,
    Reaction.SEES_A_WIN: Mood.PLEASED,
    Reaction.SEES_A_LOSS: Mood.WORRIED,
}


class PlayScene(DroppingScene):
    def __init__(self, app: Shell, match: Match) -> None:
        super().__init__(app, match.position)
        self.match = match
        self._hints = MatchHints(match, app.session.coach, lambda: app.session.settings)
        self._thinking_seconds = 0.0
        self._scoreboard = Scoreboard()
        self._options = Options(self)
        self._refused_at: Position | None = None
        if not match.position.moves:
            app.gamepads.give_last_used_to_host()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.match.is_thinking or self._scoreboard.is_moving

    @property
    def takes_moves(self) -> bool:
        return self.match.is_players_turn

    @property
    def _decision(self) -> Decision | None:
        """The one behind the last disc on show, while that is the computer's."""
        is_current = self.match.is_players_turn and self.motion.has_dropped_all
        return self.match.last_decision if is_current else None

    @property
    def _reaction(self) -> Reaction | None:
        decision, opponent = self._decision, self.match.game.computer
        if decision and opponent:
            return reaction_to(decision, self.motion.shown, opponent.level)
        return None

    @property
    def _is_pondering(self) -> bool:
        shown, match = self.motion.shown, self.match
        return not (shown.is_over or match.is_played_here(shown.mover) or match.has_computer_failed)

    @property
    def _trap(self) -> SprungTrap | None:
        """While the Learner is still playing it out."""
        decision = self._decision
        is_sprung = decision and isinstance(decision.grounds, SprungTrap)
        return self.match.sprung_trap if is_sprung else None

    @property
    def _askers_sides(self) -> Sides:
        """Of two people as well, the one who asks for a hint is "you"."""
        return Sides(self.match.position.mover, seats=self.match.game.seats)

    def enter(self) -> None:
        self.match.resume()

    def leave(self) -> None:
        super().leave()
        self.match.pause()

    def intercepts(self, press: Press) -> bool:
        """With a controller each, two people steer only in their own turns."""
        game = self.match.game
        if self._options.is_open:
            return False
        is_steering = press.button in (*do.STEER.buttons, *do.DROP.buttons)
        if not (is_steering and game.seats.are_both_people) or press.is_hosts is None:
            return super().intercepts(press)
        is_out_of_turn = press.is_hosts != (game.position.mover is game.host_colour)
        self._refused_at = game.position if is_out_of_turn else None
        if is_out_of_turn and press.button in do.DROP.buttons:
            self.app.speaker.play("refuse")
        return is_out_of_turn

    def play(self, column: int) -> bool:
        is_played, self._options.is_open = self.match.play(column), False
        self.motion.follow(self.match.position)
        return is_played

    def _undo(self) -> None:
        self.match.undo()
        self.motion.follow(self.match.position)

    def _restart(self) -> None:
        if self.motion.discs:
            self.app.speaker.play("spill")
        self.motion.spill()
        self.match = self.session.matches.rematch(self.match)
        self._hints = MatchHints(self.match, self.session.coach, lambda: self.session.settings)
        self.match.resume()
        self.motion.follow(self.match.position)
        self.focus.name, self._options.is_open = None, False

    def step(self, seconds: float) -> None:
        match, position = self.match, self.match.position
        self._thinking_seconds = self._thinking_seconds + seconds if self._is_pondering else 0
        match.tick(seconds)
        match.end_if_out_of_time()
        self._hints.look_ahead()
        self.motion.follow(position, paced=not match.is_played_here(position.mover.other))
        super().step(seconds)
        is_still = self.session.settings.reduced_motion
        self._scoreboard.step(seconds, self._moods(), match.clock, is_still=is_still)
        if match.game.outcome and self.motion.has_caught_up:
            self.app.open(ResultsScene(self, match, self._restart, self._undo), fade=False)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks(self._hints.hint())
        if nudge := self._hints.nudge():
            marks.area = nudge.columns
        marks.outcomes = thinking_text.labels(self._hints.outcomes())
        if (threats := self._hints.threats(self.motion.shown)) is not None:
            marks.show_all_threats(threats)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, shown, panel = self.match.game, self.motion.shown, layout.game_panel
        mover = None if shown.is_over else shown.mover
        self._scoreboard.draw(canvas, panel.scoreboard, game, self.profile.tally, mover)
        if self._options.is_open:
            return
        room = panel.speech.copy()
        if note := game_text.why_level_stays(game) or game_text.why_no_trophy(game):
            room.height -= NOTE_HEIGHT
            line = band(room, room.height, NOTE_HEIGHT)
            canvas.text(note, line, SMALL, canvas.theme.doubtful, "centre")
        if hint := self._hints.hint():
            speech.draw_coachs_card(canvas, room, "", reason_text.hint(hint, self._askers_sides))
            return
        room.height -= STATUS_HEIGHT
        if mover:
            line = band(room, room.height + 8, STATUS_HEIGHT - 10)
            ink = canvas.theme.doubtful if self._trap else None
            draw_turn(canvas, line, self._status(), mover, ink)
        self._draw_speech(canvas, panel, room)

    def buttons(self, layout: Layout) -> list[Control]:
        match, panel, options = self.match, layout.game_panel, self._options
        hint, undo, redo, more = side_by_side(panel.tools, 4)
        new, leave = side_by_side(panel.exits, 2)
        is_practice = match.game.is_practice
        back = self.back_button(leave, N_("Back") if is_practice else N_("Menu"))
        face = face_area(panel.scoreboard, is_host=False)
        show_me = []
        if options.is_open:
            back.on_use, back.label = options.toggle, _("Close")
        elif why := self._hints.hint():
            area = speech.hint_button(panel.speech)
            show_me.append(show_me_button(self.app, area, why, self._askers_sides))
        return [
            IconButton(do.HINT, hint, self._ask, "hint", enabled=match.is_players_turn),
            IconButton(do.UNDO, undo, self._undo, "undo", enabled=match.can_undo),
            IconButton(do.REDO, redo, self._redo, "redo", enabled=match.can_redo),
            IconButton(do.OPTIONS, more, options.toggle, "options", is_on=options.is_open),
            Hotspot(do.OPTIONS, face, options.toggle, item="face"),
            *options.controls(panel.speech, match),
            *show_me,
            Button(do.NEW_GAME, new, self._restart, label=_("Restart") if is_practice else ""),
            back,
        ]

    def _ask(self) -> None:
        self._options.is_open = False
        self._hints.ask()

    def _redo(self) -> None:
        self.match.redo()
        self.motion.follow(self.match.position)

    def _moods(self) -> dict[Colour, Mood]:
        """A person's face shows nothing that they have not been told."""
        mover, reaction = self.motion.shown.mover, self._reaction
        if self._is_pondering:
            return {mover: Mood.THINKING}
        if self._trap:
            return {mover: Mood.WORRIED, mover.other: Mood.PLEASED}
        return {mover.other: MOODS[reaction]} if reaction else {}

    def _status(self) -> str:
        shown, match = self.motion.shown, self.match
        sides = Sides.of(match.game)
        if match.is_played_here(shown.mover):
            return _("You are in a trap!") if self._trap else game_text.turn(sides, shown.mover)
        if match.has_computer_failed:
            return _("{name} could not move").format(name=sides.name(shown.mover))
        return _("{name} is thinking").format(name=sides.name(shown.mover))

    def _draw_speech(self, canvas: Canvas, panel: GamePanel, area: FRect) -> None:
        """One voice at a time."""
        opponent, decision = self.match.game.computer, self._decision
        settings = self.session.settings
        if advice := self._advice():
            speech.draw_coachs_card(canvas, area, *advice)
        elif opponent is None or self.motion.shown.is_over:
            return
        elif self._is_pondering:
            seconds = 0 if settings.reduced_motion else self._thinking_seconds
            speech.draw_thinking_dots(canvas, panel, area, seconds)
        elif decision and settings.show_thinking and not self._trap:
            footnote = decision.remark or thinking_text.about_the_ratings(decision, opponent.level)
            speech.draw_thoughts(canvas, panel, area, decision, self.motion.shown, footnote)
        else:
            speech.draw_speech(canvas, panel, area, self._words_of(opponent))

    def _advice(self) -> tuple[str, str] | None:
        """A heading and its text, from the game itself or the coach."""
        match, game = self.match, self.match.game
        if match.has_computer_failed:
            return _("Your game is kept"), _("Choose another opponent, or undo your move.")
        if nudge := self._hints.nudge():
            return _("A nudge"), sentences(nudge.words, _("Ask again for the column."))
        if self._hints.is_asked:
            return _("Coach"), self.why_no_scores(match.position)
        if self._refused_at == match.position and self.app.gamepads.count > 1:
            name = seat_name(game.seats.of(match.position.mover))
            return _("One at a time"), _("{name} has the other controller.").format(name=name)
        if game.computer is None:
            score = self.profile.tally.beside(game.other_seat)[1]
            if not any(score):
                return _("Four in a row wins"), _how_to_move(self.app.device)
            names = seat_name(game.host), seat_name(game.other_seat)
            return _("Wins, all time"), between_people(score, *names)
        is_waiting = match.is_thinking and self._thinking_seconds > NOTICEABLE_WAIT
        if is_waiting and game.computer.is_warming_up:
            return _("One moment"), Wait.WARMING_UP.words
        return None

    def _words_of(self, opponent: Opponent) -> str:
        level, decision, learner = opponent.level, self._decision, self.profile.learner
        if trap := self._trap:
            return lesson_text.boast(trap, learner.source_of(trap.lesson))
        if decision and (remark := decision.remark):
            return remark
        if self.session.settings.show_thinking:
            return _("I will show my thinking after my next move.")
        if reaction := self._reaction:
            return voice_text.reaction(level, reaction)
        ply = self.motion.shown.ply
        is_new = ply - self.match.game.preset_moves < GREETING_PLIES
        if level.learns and ply < voice_text.PLIES_A_REMARK and learner.knowledge:
            greeting = lesson_text.learners_greeting(learner.knowledge)
        elif is_new:
            greeting = voice_text.greeting(opponent)
        else:
            return voice_text.small_talk(level, ply)
        has_played = any(self.profile.tally.since_launch(two_players=False))
        tip = _how_to_move(self.app.device) if is_new and not has_played else ""
        return sentences(greeting, tip)


def _how_to_move(device: Device) -> str:
    if device is Device.TOUCH:
        return _("Tap a column.")
    if device.is_a_pad:
        return _("Aim, and press {button}.").format(button=device.sign(do.DROP.buttons[0]))
    return _("Click a column, or press {keys}.").format(keys=do.DROP_IN.listed_keys)
