"""Choosing two computer players to watch."""

from functools import partial

from pygame import FRect

from game.players.roster import Opponent
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Switch
from game.ui.drawing.canvas import TITLE, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import Layout, band, inset, stacked
from game.ui.figures.characters import draw_face
from game.ui.figures.panels import draw_heading, draw_message
from game.ui.scenes.choosers import opponent_picker
from game.ui.scenes.lab.watch import WatchScene
from game.ui.scenes.scene import Scene, Shell

PORTRAIT_WIDTH = 216


class PairingScene(Scene):
    title = N_("Watch")
    first_focus = (do.NEW_GAME.name,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._players = [Opponent.named("normal"), Opponent.named("hard")]
        self._varies_openings = True

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_heading(canvas, layout.stage, _("Who plays whom?"))
        for player, card in zip(self._players, _cards(layout), strict=True):
            canvas.box(card, canvas.theme.panel, 20, canvas.theme.border)
            side = inset(card, 12, card.width - PORTRAIT_WIDTH)
            character = character_called(player.level.name)
            draw_face(canvas, character, (side.centerx, side.top + 116), 180)
            name = band(side, side.height - 62, 40)
            canvas.label(player.title, name, TITLE)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        about = _(
            "They take turns to start. Their games count in no record, and the Learner forgets "
            "what it learns here.\n\nWithout a random start, two players may repeat a few games "
            "over and over."
        )
        draw_message(canvas, layout.info, _("Watch"), about)

    def controls(self, layout: Layout) -> list[Control]:
        pickers = []
        for seat, card in enumerate(_cards(layout)):
            area = inset(card.inflate(-32, -32), PORTRAIT_WIDTH)
            for control in opponent_picker(area, self._players[seat], partial(self._choose, seat)):
                control.item = f"{seat + 1}-{control.item or ''}"
                control.label = _("Player {n}: {name}").format(n=seat + 1, name=control.title)
                pickers.append(control)
        big = layout.rows(3, 4)
        return [
            *pickers,
            Switch(do.RANDOM_START, layout.row(2), self._varies_openings, self._vary),
            Button(do.NEW_GAME, big, self._watch, label=_("Watch"), primary=True, shows_key=False),
            self.back_button(layout.row(5)),
        ]

    def _choose(self, seat: int, player: Opponent) -> None:
        self._players[seat] = player

    def _vary(self, is_on: bool) -> None:
        self._varies_openings = is_on

    def _watch(self) -> None:
        first, second = self._players
        self.app.open(WatchScene(self.app, (first, second), varies_openings=self._varies_openings))


def _cards(layout: Layout) -> list[FRect]:
    return stacked(layout.page, 2, gap=12)
