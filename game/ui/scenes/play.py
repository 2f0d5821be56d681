"""A game in progress."""

from functools import partial

from game.players.learner.choosing import SprungTrap
from game.players.player import Decision
from game.players.roster import Opponent
from game.session.computer import is_warming_up
from game.session.match import Match
from game.session.session import sides_of
from game.text import games, hints, thinking
from game.text.catalogue import _, sentences
from game.text.facts import remark_on
from game.text.names import side_name
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.figures.panels import draw_message, draw_plates, draw_tally
from game.ui.scenes.choosers import opponent_steppers
from game.ui.scenes.help import HelpScene
from game.ui.scenes.results import MatchScene, ResultsScene
from game.ui.scenes.scene import Shell
from game.ui.scenes.settings import SettingsScene
from game.wording import N_

NOTICEABLE_WAIT = 0.2


class PlayScene(MatchScene):
    def __init__(self, app: Shell, match: Match) -> None:
        super().__init__(app, match.position)
        self.match = match
        self._adviser = self.session.adviser(match)
        self._thinking_seconds = 0.0

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.match.is_thinking

    @property
    def takes_moves(self) -> bool:
        return self.match.is_players_turn

    @property
    def _trap(self) -> SprungTrap | None:
        """While the Learner is still playing it out."""
        decision = self.match.last_decision
        is_sprung = decision and isinstance(decision.grounds, SprungTrap)
        return self.match.sprung_trap if is_sprung else None

    def enter(self) -> None:
        self.match.resume()

    def leave(self) -> None:
        super().leave()
        self.match.pause()

    def play(self, column: int) -> bool:
        is_played = self.match.play(column)
        self.motion.follow(self.match.position)
        return is_played

    def undo(self) -> None:
        self.match.undo()
        self.motion.follow(self.match.position)

    def restart(self) -> None:
        if self.motion.discs:
            self.app.speaker.play("spill")
        self.motion.spill()
        self.match = self.session.rematch(self.match)
        self._adviser = self.session.adviser(self.match)
        self.match.resume()
        self.motion.follow(self.match.position)
        self.focus.name = None

    def step(self, seconds: float) -> None:
        match, position = self.match, self.match.position
        self._thinking_seconds = self._thinking_seconds + seconds if match.is_thinking else 0
        self._adviser.look_ahead()
        self.motion.follow(position, paced=not match.is_person(position.mover.other))
        super().step(seconds)
        if self.motion.shows_end:
            self.app.open(ResultsScene(self.app, self), fade=False)

    def marks(self, canvas: Canvas) -> Marks:
        settings, decision = self.session.settings, self.match.last_decision
        marks = self.aimed_marks(self._adviser.hint())
        if settings.show_thinking and decision and not marks.advised_columns:
            marks.thinkers_colour = canvas.theme.disc(self.match.game.player.other)
            marks.thoughts, marks.chosen_thought = thinking.thoughts(decision), decision.column
        marks.outcomes = thinking.labels(self._adviser.outcomes())
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, shown = self.match.game, self.motion.shown
        draw_plates(canvas, layout.info, sides_of(game), None if shown.is_over else shown.mover)
        ink = canvas.theme.doubtful if self._trap else None
        draw_message(canvas, band(layout.info, 56, 150), self._status(), self._commentary(), ink)
        draw_tally(canvas, layout.info, self.session.tally, game)

    def buttons(self, layout: Layout) -> list[Control]:
        match, opponent = self.match, self.match.game.opponent
        hint, undo, redo = side_by_side(layout.row(0), 3)
        (thoughts, outcomes), (settings, guide), (new, leave) = (
            side_by_side(layout.row(row), 2) for row in (1, 4, 5)
        )
        controls: list[Control] = [
            Button(do.HINT, hint, self._adviser.ask, enabled=match.is_players_turn),
            Button(do.UNDO, undo, self.undo, enabled=match.can_undo),
            Button(do.REDO, redo, self._redo, enabled=match.can_redo),
        ]
        if opponent:
            controls += [
                self.setting_switch(do.THINKING, thoughts, "show_thinking"),
                self.setting_switch(do.OUTCOMES, outcomes, "show_outcomes"),
                *opponent_steppers(layout, 2, opponent, self._change_opponent),
            ]
        else:
            controls.append(self.setting_switch(do.OUTCOMES, layout.row(1), "show_outcomes"))
        is_practice = match.game.is_practice
        return [
            *controls,
            Button(do.SETTINGS, settings, partial(self.visit, SettingsScene)),
            Button(do.HELP, guide, partial(self.visit, HelpScene)),
            Button(do.NEW_GAME, new, self.restart, label=_("Restart") if is_practice else ""),
            self.back_button(leave, N_("Back") if is_practice else N_("Menu")),
        ]

    def _redo(self) -> None:
        self.match.redo()
        self.motion.follow(self.match.position)

    def _change_opponent(self, opponent: Opponent) -> None:
        self.match.change_opponent(opponent)
        self.session.choose_opponent(opponent)

    def _status(self) -> str:
        shown, match = self.motion.shown, self.match
        if shown.is_over:
            return ""
        sides = sides_of(match.game)
        if match.is_person(shown.mover) and self._trap:
            return _("You are in a trap!")
        if match.is_person(shown.mover):
            return games.turn(sides, shown.mover)
        name = side_name(sides, shown.mover)
        if match.has_computer_failed:
            return _("{name} could not move").format(name=name)
        is_still = self.session.settings.reduced_motion
        dots = 3 if is_still else 1 + int(self._thinking_seconds * 3 + 2) % 3
        return _("{name} is thinking").format(name=name) + "." * dots

    def _commentary(self) -> str:
        match, opponent = self.match, self.match.game.opponent
        if match.has_computer_failed:
            return _("Your game is kept. Choose another opponent, or undo your move.")
        if hint := self._adviser.hint():
            return hints.hint_text(hint)
        if self._adviser.is_asked:
            return self.why_no_scores(match.position)
        if opponent:
            return self._about(opponent, match.last_decision)
        return sentences(_("Four in a row wins."), _how_to_move())

    def _about(self, opponent: Opponent, decision: Decision | None) -> str:
        level, knowledge = opponent.level, self.session.schooling.knowledge
        if self._thinking_seconds > NOTICEABLE_WAIT and is_warming_up(opponent):
            return hints.warming_up()
        if trap := self._trap:
            return thinking.quoted(
                thinking.boast(trap, self.session.schooling.source_of(trap.lesson))
            )
        if decision and (remark := remark_on(decision)):
            return thinking.quoted(remark)
        if decision and self.session.settings.show_thinking:
            return thinking.about_the_labels(level)
        if level.learns and knowledge and self.session.household.is_known:
            return thinking.learners_greeting(knowledge)
        return sentences(thinking.introduction(level), _how_to_move())


def _how_to_move() -> str:
    return _("Click a column, or press {keys}.").format(keys=do.DROP_IN.listed_keys)
