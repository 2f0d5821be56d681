"""A game in progress."""

from functools import partial
from typing import TYPE_CHECKING

from game.players.roster import LEARNER, Opponent
from game.rules.position import Position
from game.session.coach.hints import Hint, hint_for
from game.session.coach.words import counted
from game.session.computer import is_warming_up
from game.session.match import Match
from game.session.session import sides_of
from game.ui.board.view import Marks
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.layout import Layout, band, side_by_side
from game.ui.panels import draw_message, draw_plates, draw_tally
from game.ui.scenes.board_scene import WARMING_UP, DroppingScene
from game.ui.scenes.choosers import opponent_steppers
from game.ui.scenes.help import HelpScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.settings import SettingsScene

if TYPE_CHECKING:
    from game.ui.app import App

HOW_TO_MOVE = "Click a column, or press 1 to 7."
NOTICEABLE_WAIT = 0.2
REDO_KEYS = ("y", "ctrl+y", "ctrl+shift+z")


class PlayScene(DroppingScene):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match.position)
        self.match = match
        self._hint_wanted_at: Position | None = None
        self._thinking_seconds = 0.0

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.match.is_thinking

    @property
    def takes_moves(self) -> bool:
        return self.match.is_players_turn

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
        self.match.resume()
        self.motion.follow(self.match.position)
        self._hint_wanted_at = self.focus.name = None

    def step(self, seconds: float) -> None:
        match, position = self.match, self.match.position
        self._thinking_seconds = self._thinking_seconds + seconds if match.is_thinking else 0
        # Analysed while the player thinks, so that a hint is there when it is asked for.
        self.session.analyst.study([position] if match.is_players_turn else [])
        if match.is_players_turn and (self._hint() or self.session.settings.show_outcomes):
            match.note_hint()
        self.motion.follow(position, paced=not match.is_person(position.mover.other))
        self.motion.step(seconds)
        if self.motion.shows_end:
            self.app.open(ResultsScene(self.app, self), fade=False)

    def marks(self, canvas: Canvas) -> Marks:
        settings, decision = self.session.settings, self.match.last_decision
        marks = self.aimed_marks(self._hint())
        if settings.show_thinking and decision and not marks.advised_columns:
            marks.thinkers_colour = canvas.theme.disc(self.match.game.player.other)
            marks.thoughts, marks.chosen_thought = decision.thoughts, decision.column
        if settings.show_outcomes and self.match.is_players_turn:
            marks.outcomes = self.outcomes(self.match.position)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, shown = self.match.game, self.motion.shown
        draw_plates(canvas, layout.info, sides_of(game), None if shown.is_over else shown.mover)
        draw_message(canvas, band(layout.info, 56, 150), self._status(), self._commentary())
        draw_tally(canvas, layout.info, self.session.tally, game)

    def buttons(self, layout: Layout) -> list[Control]:
        match, opponent = self.match, self.match.game.opponent
        hint, undo, redo = side_by_side(layout.row(0), 3)
        (thinking, outcomes), (settings, guide), (new, leave) = (
            side_by_side(layout.row(row), 2) for row in (1, 4, 5)
        )
        controls: list[Control] = [
            Button("Hint", hint, self._ask_for_hint, keys=("h",), enabled=match.is_players_turn),
            Button("Undo", undo, self.undo, keys=("u", "ctrl+z"), enabled=match.can_undo),
            Button("Redo", redo, self._redo, keys=REDO_KEYS, enabled=match.can_redo),
        ]
        if opponent:
            controls += [
                self.setting_switch("Thinking", thinking, "show_thinking", "t"),
                self.setting_switch("Outcomes", outcomes, "show_outcomes", "e"),
                *opponent_steppers(layout, 2, opponent, self._change_opponent),
            ]
        else:
            controls.append(self.setting_switch("Outcomes", layout.row(1), "show_outcomes", "e"))
        is_practice = match.game.is_practice
        return [
            *controls,
            Button("Settings", settings, partial(self.visit, SettingsScene), keys=("s",)),
            Button("Help", guide, partial(self.visit, HelpScene), keys=("f1",)),
            Button("Restart" if is_practice else "New game", new, self.restart, keys=("n",)),
            self.back_button(leave, "Back" if is_practice else "Menu"),
        ]

    def _redo(self) -> None:
        self.match.redo()
        self.motion.follow(self.match.position)

    def _change_opponent(self, opponent: Opponent) -> None:
        self.match.change_opponent(opponent)
        self.session.choose_opponent(opponent)

    def _ask_for_hint(self) -> None:
        self._hint_wanted_at = self.match.position

    def _hint(self) -> Hint | None:
        position = self.match.position
        scores = self.session.analyst.scores(position)
        return hint_for(position, scores) if scores and self._hint_wanted_at == position else None

    def _status(self) -> str:
        shown, match = self.motion.shown, self.match
        if shown.is_over:
            return ""
        name = sides_of(match.game).name(shown.mover)
        if match.is_person(shown.mover):
            return "Your turn" if match.game.opponent else f"{name} to play"
        if match.has_computer_failed:
            return f"{name} could not move"
        dots = (
            3
            if self.session.settings.reduced_motion
            else 1 + int(self._thinking_seconds * 3 + 2) % 3
        )
        return f"{name} is thinking{'.' * dots}"

    def _commentary(self) -> str:
        match, opponent = self.match, self.match.game.opponent
        if match.has_computer_failed:
            return "Your game is kept. Choose another opponent, or undo your move."
        if self._thinking_seconds > NOTICEABLE_WAIT and opponent and is_warming_up(opponent):
            return WARMING_UP
        if hint := self._hint():
            return hint.text
        if self._hint_wanted_at == match.position:
            return self.why_no_scores(match.position)
        if match.last_decision and match.last_decision.remark:
            return f"“{match.last_decision.remark}”"
        if opponent and match.last_decision and self.session.settings.show_thinking:
            level = opponent.level
            return f"Above the board is how {level.title} saw its last move. {level.thinking}"
        return self._introduction(opponent)

    def _introduction(self, opponent: Opponent | None) -> str:
        if opponent is None:
            return f"Four in a row wins. {HOW_TO_MOVE}"
        knowledge = self.session.schooling.knowledge
        if opponent.level is not LEARNER or knowledge is None:
            return f"{opponent.level.title} {opponent.level.description.lower()}. {HOW_TO_MOVE}"
        if not knowledge.state_count:
            return "“I know nothing yet. I learn by losing, so beat me, and watch what happens.”"
        return f"“My losses have taught me {counted(len(knowledge.lessons), 'lesson')} so far.”"
