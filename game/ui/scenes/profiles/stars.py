"""Progress with simple words: stickers, stars and trophies, and nothing that can fall."""

import math

from pygame import FRect

from game.players.roster import LEVELS
from game.profiles.progress import Report
from game.profiles.stars import Sticker, stars_from, stars_won, stickers_of
from game.text.catalogue import N_, _
from game.text.formats import number
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, HEADING, Canvas
from game.ui.drawing.faces import Mood, character_called
from game.ui.drawing.layout import Layout, band, grid, inset, side_by_side
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.awards import BRONZE, GOLD
from game.ui.figures.characters import draw_face
from game.ui.figures.stickers import draw_gold_card, draw_star, draw_sticker
from game.ui.scenes.profiles.progress import ProgressScene

FACES_ACROSS, STARS_HEIGHT = 3, 148


class StarsScene(ProgressScene):
    title = N_("Your stars")

    def enter(self) -> None:
        super().enter()
        self._from_games = self.profile.history.count_up(stars_from)

    @property
    def _stickers(self) -> list[Sticker]:
        return stickers_of(self.profile, self.session.people.guests)

    def draw_summary(self, canvas: Canvas, area: FRect, report: Report) -> None:
        stickers = self._stickers
        for sticker, card in zip(stickers, side_by_side(area, len(stickers)), strict=True):
            draw_sticker(canvas, card, sticker)

    def offers(self, places: list[FRect]) -> list[Control]:
        """The stars have the commonest mistake's place."""
        return self.destinations.controls(places[1:])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        self._draw_wins(canvas, layout.info)
        card = band(layout.actions, 0, STARS_HEIGHT)
        draw_gold_card(canvas, card)
        draw_star(canvas, (card.left + 70, card.centery), 104)
        words = inset(card, 130, 10)
        if (from_games := self._from_games.answer) is not None:
            stars = from_games + sum(sticker.stars for sticker in self._stickers)
            canvas.label(number(stars), band(words, 8, 92), 72)
            canvas.say(stars_won(self.profile.person, stars))
        canvas.label(_("Your stars"), band(words, 100, 32), HEADING)

    def _draw_wins(self, canvas: Canvas, area: FRect) -> None:
        """Each opponent is a sticker, which turns gold with the first win over it."""
        theme = canvas.theme
        rows = math.ceil(len(LEVELS) / FACES_ACROSS)
        for level, place in zip(LEVELS, grid(area, FACES_ACROSS, rows), strict=False):
            wins = self.profile.tally.lifetime(level.name).won
            centre = place.centerx, place.centery - 14
            canvas.sprite("dot", centre, 88, WHITE if wins else theme.border)
            canvas.sprite("dot", centre, 80, blend(GOLD, WHITE, 0.35) if wins else theme.card)
            mood = Mood.JOYFUL if wins else Mood.BLINKING
            draw_face(canvas, character_called(level.name), centre, 80, mood)
            name = band(place, place.height / 2 + 36, 24)
            canvas.label(level.title, name, BODY, None if wins else theme.muted)
            if wins:
                tag = FRect(centre[0] + 8, centre[1] + 20, 40, 26)
                canvas.box(tag, GOLD, 13, WHITE, line=2)
                canvas.label(number(wins), tag.inflate(-6, 0), BODY, BRONZE)
