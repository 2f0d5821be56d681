"""Choosing two computer players to watch."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.players.roster import LEVELS, Opponent
from game.text.catalogue import N_, _
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Control,
    Dial,
    PlayButton,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    bottom_band,
    grid,
    on_top_of,
    side_by_side,
)
from game.ui.drawing.theme import blend
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.choosers import dial_for
from game.ui.scenes.lab.level_holes import level_holes
from game.ui.scenes.lab.watch import WatchScene
from game.ui.scenes.scene import Scene, Shell

WATCH_HEIGHT = 88


class PairingScene(Scene):
    title = N_("Watch")
    first_focus = (do.NEW_GAME.name,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._players = [Opponent.named("normal"), Opponent.named("hard")]
        self._varies_openings = True

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry, theme = Geometry(layout), canvas.theme
        first, second = (player.level.title for player in self._players)
        draw_banner(
            canvas, geometry.lane, _("{first} v {second}").format(first=first, second=second), []
        )
        draw_solid_board(canvas, geometry, _("Choose a player on each side"))
        for half in _halves(layout):
            canvas.box(
                half, blend(theme.board, theme.board_base, 0.4), 18, theme.accent_on_board, 2
            )

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        about = _("They take turns to start. Nothing counts, and the Learner forgets these games.")
        draw_speaker(
            canvas,
            layout.above(_dial_and_button(layout)[0]),
            "coach",
            _("Who plays whom?"),
            about,
        )

    def controls(self, layout: Layout) -> list[Control]:
        dial, button = _dial_and_button(layout)
        start = _("Random start") if self._varies_openings else _("Empty board")
        return [
            *(
                each
                for seat, half in enumerate(_halves(layout))
                for each in self._picker(seat, half)
            ),
            Dial(do.RANDOM_START, dial, start, self._vary),
            PlayButton(do.NEW_GAME, button, self._watch, label=_("Watch")),
            self.back_button(layout.exits),
        ]

    def _picker(self, seat: int, half: FRect) -> list[Control]:
        player, choose = self._players[seat], partial(self._choose, seat)
        dial = bottom_band(half.inflate(-12, -12), ROW_HEIGHT)
        faces = band(half.inflate(-8, 0), 4, dial.top - half.top - GAP)
        places = grid(faces, 2, math.ceil(len(LEVELS) / 2), gap=1)
        holes = level_holes(
            LEVELS, places, player.level, lambda x: choose(replace(player, level=x))
        )
        for hole in holes:
            hole.caption = hole.title
        controls = [*holes, *dial_for(player, dial, choose)]
        for control in controls:
            control.item = f"{seat + 1}-{control.item or ''}"
            if control.action is not do.OWN_LEVEL:  # Its label is drawn, in little room.
                control.label = _("Player {n}: {name}").format(n=seat + 1, name=control.title)
        return controls

    def _choose(self, seat: int, player: Opponent) -> None:
        self._players[seat] = player

    def _vary(self, _way: int) -> None:
        self._varies_openings = not self._varies_openings

    def _watch(self) -> None:
        first, second = self._players
        self.app.open(WatchScene(self.app, (first, second), varies_openings=self._varies_openings))


def _halves(layout: Layout) -> list[FRect]:
    return side_by_side(Geometry(layout).holes.inflate(14, 10), 2, gap=14)


def _dial_and_button(layout: Layout) -> tuple[FRect, FRect]:
    button = on_top_of(layout.exits, WATCH_HEIGHT)
    return on_top_of(button, ROW_HEIGHT), button
