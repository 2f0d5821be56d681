"""Two computer players on the big board."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.coach.coach import Wait
from game.lab.free_board import FreeBoard
from game.notices import Notices
from game.play.seats import seat_name
from game.play.series import Series, paired_openings, series_progress, series_result
from game.play.standings import few_games_differed, score_with_margin
from game.players import thinking_text
from game.players.outside import OUTSIDE, OutsideOpponent
from game.players.roster import Opponent
from game.rules.position import Colour
from game.text.catalogue import N_, _, pgettext, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
    IconButton,
    stepped,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    bottom_band,
    side_by_side,
    way_on_and_back,
)
from game.ui.figures.scoreboard import Scoreboard
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.lab.thinking import ThinkingScene
from game.ui.scenes.scene import Shell


class Speed(NamedTuple):
    name: str
    move_seconds: float
    end_seconds: float


SPEEDS = (
    Speed(N_("Slow"), 2.5, 4),
    Speed(N_("Steady"), 1, 3),
    Speed(N_("Quick"), 0.3, 1.5),
    Speed(N_("Flat out"), 0, 0.3),
)
STEADY = SPEEDS[1]
GAMES_FOR_A_MARGIN = 10
RANDOM_MOVES = 2


class WatchScene(BoardScene):
    title = N_("Watch")
    first_focus = (do.AUTOPLAY.name,)

    def __init__(
        self, app: Shell, players: tuple[Opponent, Opponent], *, varies_openings: bool = True
    ) -> None:
        equipment = app.session.profile.learner.equipment
        scratch = equipment.with_scratch_memory(), equipment.with_scratch_memory()
        moves, size = RANDOM_MOVES if varies_openings else 0, app.session.settings.size
        openings = paired_openings(moves, equipment.random, size)
        first, second = (_warning_in(app.session.notices, player) for player in players)
        self.series = Series((first, second), scratch, app.session.workers, openings)
        super().__init__(app, self.series.position)
        self._both_rate = all(player.level is not OUTSIDE for player in players)
        self._scoreboard = Scoreboard()
        self._speed, self._is_paused = STEADY, False
        self._seconds = 0.0
        self._has_advanced = False

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._scoreboard.is_moving or self._has_advanced

    @property
    def _is_readable(self) -> bool:
        return self._is_paused or self._speed.move_seconds >= STEADY.move_seconds

    def leave(self) -> None:
        super().leave()
        self.series.match.close()  # The players come back if it advances again.

    @property
    def is_heard(self) -> bool:
        if self.session.settings.by_ear:
            return self._is_readable
        return self._speed.move_seconds > 0

    def step(self, seconds: float) -> None:
        match, motion = self.series.match, self.motion
        is_over = match.game.outcome is not None
        has_shown_all = motion.shown == match.position and (motion.has_caught_up or not is_over)
        self._seconds = self._seconds + seconds if has_shown_all and not match.is_thinking else 0
        is_due = self._seconds > (self._speed.end_seconds if is_over else self._speed.move_seconds)
        self._has_advanced = is_due and not (self._is_paused or match.has_computer_failed)
        if self._has_advanced:
            self._advance()
        motion.follow(self.series.position)
        motion.step(seconds)
        self._scoreboard.step(seconds, self._moods(), is_still=self.session.settings.reduced_motion)

    def marks(self, canvas: Canvas) -> Marks:
        """How the side that has just moved rated each column."""
        match, marks = self.series.match, Marks()
        if match.last_decision and self._is_readable and self.motion.shown == match.position:
            marks.thoughts = thinking_text.labels(match.last_decision.ratings)
            marks.chosen_thought = match.last_decision.column
            marks.thinkers_colour = canvas.theme.disc(match.position.mover.other)
        return marks

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        series, scoreboard = self.series, layout.game_panel.scoreboard
        game, shown = series.match.game, self.motion.shown
        lit = game.ending.winner if game.ending else shown.mover
        score = series.standings.score
        self._scoreboard.draw_seats(canvas, scoreboard, game, series_progress(series), score, lit)
        is_forfeit = series.last_game and series.last_game.forfeit
        mood, ink = (Mood.WORRIED, canvas.theme.doubtful) if is_forfeit else (Mood.RESTING, None)
        speech = layout.game_panel.speech
        area = band(speech, 0, speech.height - ROW_HEIGHT - GAP)
        news = self._news()
        draw_speaker(canvas, area, "coach", _("Coach"), news, mood, ink=ink)
        if not self._is_readable:
            canvas.said.remove(news)  # The games go by faster than it could be spoken.

    def controls(self, layout: Layout) -> list[Control]:
        panel, copy = layout.game_panel, partial(self.copy, self.series.position)
        label, icon = (
            (pgettext("a film", "Play"), "play") if self._is_paused else (_("Pause"), "pause")
        )
        dial = bottom_band(panel.speech, ROW_HEIGHT)
        pause, step, copying = side_by_side(panel.tools, 3)
        inside, back = way_on_and_back(panel.exits)
        return [
            Dial(do.SPEED, dial, _(self._speed.name), self._step_speed),
            IconButton(do.AUTOPLAY, pause, self._toggle, icon, label=label, primary=True),
            IconButton(do.NEXT_MOVE, step, self._step_once, "step", label=_("Step")),
            IconButton(do.COPY, copying, copy, "copy"),
            Button(do.LOOK_INSIDE, inside, self._show_thinking),
            self.back_button(back),
        ]

    def _news(self) -> str:
        series, match = self.series, self.series.match
        game, mover = match.game, match.game.seats.computer(match.position.mover)
        if mover and match.has_computer_failed:
            return _("{name} could not move").format(name=seat_name(mover))
        if mover and match.is_thinking and mover.is_warming_up:
            return Wait.WARMING_UP.words
        if series.last_game is None:
            caption = _("Over the board: how the last to move rated each column.")
            return (
                caption if self._both_rate and self._is_readable else _("They take turns to start.")
            )
        result = series_result(series.last_game, series.standings.games)
        if series.last_game.forfeit or series.standings.games < GAMES_FOR_A_MARGIN:
            return result
        trust = score_with_margin(series.standings, seat_name(game.host))
        if series.standings.is_repetitive:
            trust = few_games_differed(series.standings)
        return sentences(result, trust)

    def _moods(self) -> dict[Colour, Mood]:
        match = self.series.match
        ending = match.game.ending
        if ending and ending.winner and self.motion.has_caught_up:
            return {ending.winner: Mood.JOYFUL, ending.winner.other: Mood.BEATEN}
        is_waiting = not (ending or (self._is_paused and not match.is_thinking))
        return {self.motion.shown.mover: Mood.THINKING} if is_waiting else {}

    def _advance(self) -> None:
        before = self.series.match
        self.series.advance()
        if self.series.match is not before:
            self.motion.spill()
            self._seconds = 0

    def _toggle(self) -> None:
        self._is_paused = not self._is_paused

    def _step_once(self) -> None:
        self._is_paused = True
        self._advance()

    def _step_speed(self, way: int) -> None:
        self._speed = stepped(SPEEDS, self._speed, way)

    def _show_thinking(self) -> None:
        self._is_paused, position = True, self.series.position
        position = position.rewound(position.ply - position.is_over)
        mover = self.series.match.game.seats.computer(position.mover)
        self.app.open(ThinkingScene(self.app, FreeBoard(position, position.ply), mover))


def _warning_in(notices: Notices, player: Opponent) -> Opponent:
    """An outside bot's warnings still go to the terminal too, since the window may have closed."""
    if not isinstance(player, OutsideOpponent):
        return player

    def warn(message: str) -> None:
        notices.tell(message)
        player.warn(message)

    return replace(player, warn=warn)
