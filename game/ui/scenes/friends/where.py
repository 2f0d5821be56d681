"""Where the friend is: here, nearby or far away."""

from functools import partial

from pygame import FRect

from game.network.friend_text import place_name
from game.play.clock import allowance
from game.play.game import Place
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control, IconButton
from game.ui.drawing.canvas import LARGE, TITLE, Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.layout import Layout, band, inset, stacked
from game.ui.figures.friends import draw_pair
from game.ui.figures.panels import draw_heading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.friends.here import HereScene
from game.ui.scenes.friends.invite import InviteScene
from game.ui.scenes.friends.join import JoinScene
from game.ui.scenes.scene import Scene

PLACES = {
    Place.HERE: N_("Take turns at this screen. Each of you can have help, for a fair game."),
    Place.NEAR: N_("On their phone or computer, on your Wi-Fi. Nothing to install."),
    Place.FAR: N_("Anywhere, in their own copy of the game. You give them a code."),
}
PICTURE_WIDTH = 270


class WhereScene(Scene):
    title = N_("Where is your friend?")

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_heading(canvas, layout.stage, _(self.title))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        area, friend = layout.above(layout.tools), Character(canvas.theme.red)
        words, clock = (
            _("Pick where I am. Or did I give you a link or a code?"),
            self.session.settings.clock,
        )
        draw_speaker(canvas, area, friend, _("A friend"), words, detail=allowance(clock))

    def controls(self, layout: Layout) -> list[Control]:
        tiles = TileGroup(do.PLACE, self._go, self._paint, radius=20)
        areas = zip(PLACES, stacked(layout.page, len(PLACES), 12), strict=True)
        join = partial(self.visit, JoinScene)
        return [
            *(tiles.tile(place, area, place.value, place_name(place)) for place, area in areas),
            IconButton(do.JOIN, layout.tools, join, "invite"),
            self.back_button(layout.exits, N_("Menu")),
        ]

    def _paint(self, place: Place, canvas: Canvas, area: FRect) -> None:
        picture = inset(area, 0, area.width - PICTURE_WIDTH).inflate(-24, -24)
        canvas.box(picture, canvas.theme.board, 14)
        draw_pair(canvas, picture, place, Mood.RESTING)
        words = inset(area, PICTURE_WIDTH + 8, 16)
        canvas.text(place_name(place), band(words, 20, 46), TITLE + 8, bold=True)
        canvas.paragraph(
            _(PLACES[place]), band(words, 70, words.height - 82), LARGE, canvas.theme.text
        )

    def _go(self, place: Place) -> None:
        if place is Place.HERE:
            self.visit(HereScene)
        else:
            self.app.back(fade=False)
            self.app.open(InviteScene(self.app, place))
