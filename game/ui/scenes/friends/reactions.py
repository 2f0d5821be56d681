"""The few things that friends can say to each other, and the faces that they make."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.network.friend_text import SAYINGS
from game.network.terms import REACTIONS, Act
from game.rules.position import Colour
from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.faces import Character, Mood
from game.ui.drawing.layout import grid, inset
from game.ui.figures.characters import draw_face

if TYPE_CHECKING:
    from game.network.friend import Friend

SECONDS_SHOWN = 4
MOODS = {
    Act.HELLO: Mood.RESTING,
    Act.NICE: Mood.PLEASED,
    Act.OOPS: Mood.WORRIED,
    Act.GOOD_GAME: Mood.JOYFUL,
}


class Reactions:
    """`shown` has each colour's latest, for a few seconds."""

    def __init__(self, friend: "Friend", own: Colour) -> None:
        self.shown: dict[Colour, Act] = {}
        self.is_moving = False
        self._friend = friend
        self._own = own
        self._said = friend.said
        self._ages = dict.fromkeys(Colour, 0.0)

    @property
    def friends_words(self) -> str:
        act = self.shown.get(self._own.other)
        return _(SAYINGS[act]) if act else ""

    @property
    def moods(self) -> dict[Colour, Mood]:
        return {colour: MOODS[act] for colour, act in self.shown.items() if act in MOODS}

    def step(self, seconds: float) -> None:
        before, said = self.shown, self._friend.said
        self._ages = {colour: age + seconds for colour, age in self._ages.items()}
        self.shown = {by: act for by, act in before.items() if self._ages[by] < SECONDS_SHOWN}
        if said and said != self._said and said.act in SAYINGS:
            self.shown[said.by], self._ages[said.by] = said.act, 0
        self._said, self.is_moving = said, self.shown != before

    def controls(self, area: FRect) -> list[Control]:
        tiles = TileGroup(do.REACT, self._friend.do, self._paint, self.shown.get(self._own))
        is_there = not self._friend.is_away
        return [
            tiles.tile(act, place, act.value, _(SAYINGS[act]), enabled=is_there)
            for act, place in zip(REACTIONS, grid(area, 2, 2, gap=4), strict=True)
        ]

    def _paint(self, act: Act, canvas: Canvas, area: FRect) -> None:
        theme = canvas.theme
        face = Character(theme.border if self._friend.is_away else theme.disc(self._own))
        draw_face(canvas, face, (area.left + 17, area.centery + 1), 34, MOODS[act])
        canvas.text(_(SAYINGS[act]), inset(area, 34, 2), SMALL, bold=True)
