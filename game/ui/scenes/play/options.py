"""The options beside a game: another opponent or other help, the switches, Settings and Help."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.play.fairness import Step, Steps
from game.play.game import Game
from game.play.match import Match
from game.play.seats import Seat
from game.players.roster import LEVELS, Level, Opponent
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Control,
    IconButton,
    in_a_row,
    keys_only,
    shortcut,
    stepped,
)
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, band, below, bottom_band, side_by_side, stacked
from game.ui.scenes.choosers import dial_for, level_tiles
from game.ui.scenes.help import HelpScene
from game.ui.scenes.help_tiles import draw_step, step_for, step_tiles
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.scene import Scene

NAME_HEIGHT, SWITCHES_HEIGHT = 26, 62


class Options:
    """While they are closed, their keys still work."""

    def __init__(self, scene: Scene) -> None:
        self.is_open = False
        self._scene = scene
        self._session = scene.session

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self._scene.app.device.is_a_pad:
            self._scene.focus.name = do.OPTIONS.name if self.is_open else None

    def draw(self, canvas: Canvas, area: FRect, game: Game) -> None:
        """Whose help each row of tiles is."""
        for side, seat, row in _help_rows(area, game):
            words = step_for(seat, getattr(game.steps, side))
            canvas.text(words, band(row, 0, NAME_HEIGHT - 2), BODY, bold=True)

    def tools(self) -> list[Control]:
        """They take the place of the game's own."""
        visit = self._scene.visit
        return [
            IconButton(do.SETTINGS, FRect(), partial(visit, SettingsScene), "settings"),
            IconButton(do.HELP, FRect(), partial(visit, HelpScene), "help"),
        ]

    def controls(self, area: FRect, match: Match) -> list[Control]:
        scene, opponent = self._scene, match.game.computer
        row = bottom_band(area, SWITCHES_HEIGHT)
        switches = [
            scene.icon_switch(do.OUTCOMES, "outcomes", "show_outcomes"),
            scene.icon_switch(do.THREATS, "threat", "show_threats"),
        ]
        if opponent is None:
            controls = _help_tiles(area, match)
        else:
            switches.insert(0, scene.icon_switch(do.THINKING, "think", "show_thinking"))
            switches[0].enabled = not self._session.settings.simple_words
            controls = self._opponents(band(area, 0, row.top - area.top - GAP), match, opponent)
        controls += in_a_row(row, switches)
        return controls if self.is_open else keys_only(controls)

    def _opponents(self, area: FRect, match: Match, opponent: Opponent) -> list[Control]:
        row, pick = bottom_band(area, ROW_HEIGHT), partial(self._choose_level, match, opponent)
        dial = dial_for(opponent, row, partial(self._choose, match))
        faces = band(area, 0, row.top - area.top - GAP) if dial else area
        following = shortcut(do.OPPONENT, partial(pick, stepped(LEVELS, opponent.level, 1)))
        return [*level_tiles(faces, opponent.level, pick), following, *dial]

    def _choose_level(self, match: Match, opponent: Opponent, level: Level) -> None:
        """The depth and Rival's level are carried along, so that going round changes nothing."""
        if not (opponent.picked or opponent.matched):
            opponent = replace(
                self._session.next_game.as_set(level), depth=opponent.depth, matched=None
            )
        self._choose(match, replace(opponent, level=level))

    def _choose(self, match: Match, opponent: Opponent) -> None:
        level = self._session.profile.levels[match.game.size]
        seated = opponent.matched_to(opponent.matched or level.strength)
        match.change_opponent(seated)
        self._session.next_game.choose(seated)


def _help_rows(area: FRect, game: Game) -> list[tuple[str, Seat, FRect]]:
    rows = stacked(band(area, 0, area.height - SWITCHES_HEIGHT - 2 * GAP), 2)
    seats = (game.host, game.other_seat) if game.seats.are_both_people else ()
    return [*zip(Steps._fields, seats, rows, strict=False)]


def _help_tiles(area: FRect, match: Match) -> list[Control]:
    tiles: list[Control] = []
    for side, seat, row in _help_rows(area, match.game):
        places = side_by_side(below(row, NAME_HEIGHT), len(Step))
        tiles += step_tiles(side, seat, match.game.steps, places, match.change_help, draw_step)
    return tiles
