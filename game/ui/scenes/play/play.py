"""A game in progress."""

from dataclasses import replace

from pygame import FRect

from game.database.people import Person
from game.play.match import Match
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Hotspot, IconButton, in_a_row, keys_only
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import GamePanel, Layout, band, bottom_band, side_by_side
from game.ui.figures import speech
from game.ui.figures.scoreboard import Scoreboard, face_area
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.play.commentary import Commentary
from game.ui.scenes.play.help_card import HelpCard
from game.ui.scenes.play.options import Options
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.show_me import show_me_button
from game.ui.system.gamepads import Press

WAY_BACK_HEIGHT = 32


class PlayScene(DroppingScene):
    title = N_("Game")

    def __init__(self, app: Shell, match: Match) -> None:
        super().__init__(app, match.position)
        self._aim.is_careful = True
        self._scoreboard = Scoreboard()
        self._options = Options(self)
        self._take_up(match)
        if isinstance(second := match.game.other_seat, Person):
            self.session.preferences.share_with(second)
        if not match.position.moves:
            app.gamepads.give_last_used_to_host()

    def _take_up(self, match: Match) -> None:
        self.match = match
        self._commentary = Commentary(self.app, match, self.motion)
        self._help = HelpCard(self.app, match, self.motion)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.match.is_thinking or self._scoreboard.is_moving

    @property
    def takes_moves(self) -> bool:
        return self.match.is_players_turn

    @property
    def _shows_help(self) -> bool:
        """In place of the commentary, unless that has an answer to give."""
        commentary = self._commentary
        is_answering = commentary.hints.is_asked or commentary.refused_at == self.match.position
        return self._help.has_words and not (is_answering or self._options.is_open)

    def enter(self) -> None:
        self.match.resume()

    def leave(self) -> None:
        super().leave()
        self.match.pause()

    def close(self) -> None:
        if self.match.game.seats.are_both_people:
            self.session.preferences.share_with(None)

    def intercepts(self, press: Press) -> bool:
        """With a controller each, two people steer only in their own turns."""
        game = self.match.game
        if self._options.is_open:
            return False
        is_steering = press.button in (*do.STEER.buttons, *do.DROP.buttons)
        if not (is_steering and game.seats.are_both_people) or press.is_hosts is None:
            return super().intercepts(press)
        is_out_of_turn = press.is_hosts != (game.position.mover is game.host_colour)
        self._commentary.refused_at = game.position if is_out_of_turn else None
        if is_out_of_turn and press.button in do.DROP.buttons:
            self.app.speaker.play("refuse")
        return is_out_of_turn

    def play(self, column: int) -> bool:
        self._options.is_open = False
        if self._help.holds_back(column):
            return True
        is_played = self.match.play(column)
        self.motion.follow(self.match.position)
        return is_played

    def _undo(self) -> None:
        self._go_on_with(self.session.matches.undo(self.match))

    def _restart(self) -> None:
        if self.motion.discs:
            self.app.speaker.play("spill")
        self.motion.spill()
        self._go_on_with(self.session.matches.rematch(self.match))
        self.focus.name, self._options.is_open = None, False

    def _go_on_with(self, match: Match) -> None:
        if match is not self.match:
            self._take_up(match)
            match.resume()
        self.motion.follow(match.position)

    def step(self, seconds: float) -> None:
        match, position = self.match, self.match.position
        match.tick(seconds)
        match.end_if_out_of_time()
        self._commentary.step(seconds)
        self.motion.follow(position, paced=not match.is_played_here(position.mover.other))
        super().step(seconds)
        is_still = self.session.settings.reduced_motion
        self._scoreboard.step(seconds, self._commentary.moods(), match.clock, is_still=is_still)
        # The second half of a doubled Enter would press Rematch.
        if match.game.outcome and self.motion.has_caught_up and not self._aim.has_just_dropped:
            self.app.open(ResultsScene(self, match, self._restart, self._undo), fade=False)

    def marks(self, canvas: Canvas) -> Marks:
        marks = self.aimed_marks(self.match.game.seats.of(self.motion.shown.mover))
        self._commentary.add_marks(marks)
        if not self._commentary.hints.is_asked:  # The hint's words need its own marks.
            self._help.add_marks(marks)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, shown, panel = self.match.game, self.motion.shown, layout.game_panel
        mover = None if shown.is_over else shown.mover
        self._scoreboard.draw(canvas, panel.scoreboard, game, self.profile.tally, mover)
        if self._options.is_open:
            self._options.draw(canvas, panel.speech, game)
            return
        if self.match.wiped:
            panel = _draw_way_back(canvas, panel)
        (self._help if self._shows_help else self._commentary).draw(canvas, panel)

    def buttons(self, layout: Layout) -> list[Control]:
        match, panel, options = self.match, layout.game_panel, self._options
        new, leave = side_by_side(panel.exits, 2)
        is_practice = match.game.is_practice
        back = self.back_button(leave, N_("Back") if is_practice else N_("Menu"))
        face = face_area(panel.scoreboard, is_host=False)
        can_undo = match.can_undo or match.wiped is not None
        answers: list[Control] = []
        if options.is_open:
            back.on_use, back.label = options.toggle, _("Close")
        elif why := self._commentary.hints.hint():
            area = speech.hint_button(panel.speech)
            answers = [show_me_button(self.app, area, why, self._commentary.askers_sides)]
        elif self._shows_help:
            answers = self._help.buttons(panel)
        tools: list[Control] = [
            IconButton(do.HINT, FRect(), self._ask, "hint", enabled=match.is_players_turn),
            IconButton(do.UNDO, FRect(), self._undo, "undo", enabled=can_undo),
            IconButton(do.REDO, FRect(), self._redo, "redo", enabled=match.can_redo),
        ]
        shown, hidden = (options.tools(), tools) if options.is_open else (tools, options.tools())
        more = IconButton(do.OPTIONS, FRect(), options.toggle, "options", is_on=options.is_open)
        return [
            *in_a_row(panel.tools, [*shown, more]),
            *keys_only(hidden),
            Hotspot(do.OPTIONS, face, options.toggle, item="face"),
            *options.controls(panel.speech, match),
            *answers,
            Button(do.NEW_GAME, new, self._restart, label=_("Restart") if is_practice else ""),
            back,
        ]

    def _ask(self) -> None:
        self._options.is_open = False
        self._commentary.hints.ask()

    def _redo(self) -> None:
        self.match.redo()
        self.motion.follow(self.match.position)


def _draw_way_back(canvas: Canvas, panel: GamePanel) -> GamePanel:
    """Just above Undo. Gives the panel that is left."""
    room, theme = panel.speech, canvas.theme
    strip = bottom_band(room, WAY_BACK_HEIGHT)
    canvas.box(strip, theme.card, strip.height / 2, theme.doubtful)
    words = canvas.say(_("Undo brings your last game back."))
    canvas.label(words, strip.inflate(-20, 0), BODY, theme.doubtful)
    return replace(panel, speech=band(room, 0, room.height - strip.height - 4))
