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
from game.ui.controls.widgets import Control, KeyFor, PictureButton, shortcut, stepped
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, band, below, side_by_side, stacked
from game.ui.scenes.choosers import dial_for, level_tiles
from game.ui.scenes.help import HelpScene
from game.ui.scenes.help_tiles import draw_step, step_for, step_tiles
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.scene import Scene

ROW_STEP = ROW_HEIGHT + GAP
NAME_HEIGHT = 26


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

    def controls(self, area: FRect, match: Match) -> list[Control]:
        controls = self._keyed(area, match)
        if not self.is_open:
            return [
                KeyFor(each.action, FRect(), each.activate, each)
                for each in controls
                if each.keys and each.enabled
            ]
        opponent, faces = match.game.computer, band(area, 0, area.height - 3 * ROW_STEP - GAP)
        if opponent is None:
            return [*_help_tiles(area, match), *controls]
        pick = partial(self._choose_level, match, opponent)
        return [*level_tiles(faces, opponent.level, pick), *controls]

    def _keyed(self, area: FRect, match: Match) -> list[Control]:
        scene, opponent = self._scene, match.game.computer
        dial, switches, sections = (
            band(area, area.height - row * ROW_STEP, ROW_HEIGHT) for row in (3, 2, 1)
        )
        thoughts, outcomes = side_by_side(switches, 2)
        threats, others = side_by_side(sections, 2)
        settings, guide = side_by_side(others, 2)
        rest: list[Control] = [
            scene.setting_switch(do.OUTCOMES, outcomes if opponent else switches, "show_outcomes"),
            scene.setting_switch(do.THREATS, threats, "show_threats"),
            PictureButton(
                do.SETTINGS, settings, partial(scene.visit, SettingsScene), icon="icons/settings"
            ),
            PictureButton(do.HELP, guide, partial(scene.visit, HelpScene), icon="icons/help"),
        ]
        if opponent is None:
            return rest
        thinking = scene.setting_switch(do.THINKING, thoughts, "show_thinking")
        thinking.enabled = not self._session.settings.simple_words
        following = stepped(LEVELS, opponent.level, 1)
        return [
            shortcut(do.OPPONENT, partial(self._choose_level, match, opponent, following)),
            *dial_for(opponent, dial, partial(self._choose, match)),
            thinking,
            *rest,
        ]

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
    rows = stacked(band(area, 0, area.height - 2 * ROW_STEP - 2 * GAP), 2)
    seats = (game.host, game.other_seat) if game.seats.are_both_people else ()
    return [*zip(Steps._fields, seats, rows, strict=False)]


def _help_tiles(area: FRect, match: Match) -> list[Control]:
    tiles: list[Control] = []
    for side, seat, row in _help_rows(area, match.game):
        places = side_by_side(below(row, NAME_HEIGHT), len(Step))
        tiles += step_tiles(side, seat, match.game.steps, places, match.change_help, draw_step)
    return tiles
