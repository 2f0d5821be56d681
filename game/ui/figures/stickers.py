"""Big stars and stickers, which stand in for figures and charts with simple words."""

from collections.abc import Sequence

from pygame import FRect

from game.profiles.stars import Sticker
from game.profiles.trophies import Trophy
from game.text.formats import number
from game.ui.drawing.canvas import BODY, TITLE, Canvas, Point
from game.ui.drawing.layout import band, bottom_band, inset, side_by_side
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.awards import GOLD, draw_medal, lift_of
from game.ui.figures.characters import draw_stars

_PAINTS = {"play": "#1fa2e8", "flag": "#f0506e", "puzzle": "#9b5cf0", "learn": "#14b37d"}
_STAR_IN_ITS_SPRITE = 0.48
_WORDS_HEIGHT, _PLACES = 26, 3


def draw_gold_card(canvas: Canvas, area: FRect) -> None:
    canvas.box(area, canvas.theme.button, 18, GOLD, line=2)


def draw_star(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.sprite("star", centre, size / _STAR_IN_ITS_SPRITE, GOLD)


def draw_prizes(
    canvas: Canvas, area: FRect, prizes: Sequence[str | Trophy], seconds: float
) -> None:
    """Up to three in a row: a star with what it is for, or a medal. They drop into place."""
    shown = prizes[:_PLACES]
    row = area.inflate(-area.width * (1 - len(shown) / _PLACES), 0)
    size = min(area.width / _PLACES - 10, area.height - _WORDS_HEIGHT - 2)
    for order, prize in enumerate(shown if seconds else ()):
        place = side_by_side(row, len(shown), gap=6)[order]
        place = band(place, (place.height - size - _WORDS_HEIGHT) / 2, size + _WORDS_HEIGHT)
        centre = place.centerx, place.top + size / 2 - lift_of(order, seconds)
        if isinstance(prize, Trophy):
            draw_medal(canvas, prize, centre, size, is_won=True)
        else:
            draw_star(canvas, centre, size)
        words = prize.title if isinstance(prize, Trophy) else prize
        canvas.label(words, bottom_band(place, _WORDS_HEIGHT), BODY)


def draw_sticker(canvas: Canvas, card: FRect, sticker: Sticker) -> None:
    inside = card.inflate(-12, -16)
    badge = FRect(inside.centerx - 35, inside.top, 70, 70)
    _draw_sticker(canvas, card, sticker, badge, (inside.centerx, inside.top + 149))
    canvas.label(number(sticker.times), band(inside, 73, 40), TITLE + 6)
    canvas.label(sticker.title, band(inside, 111, 22), BODY)


def draw_sticker_strip(canvas: Canvas, card: FRect, sticker: Sticker) -> None:
    """On one line, without its title."""
    badge = FRect(card.left + 8, card.centery - 19, 38, 38)
    _draw_sticker(canvas, card, sticker, badge, (card.right - 74, card.centery))
    canvas.text(number(sticker.times), inset(card, 56, 140), TITLE, bold=True)


def _draw_sticker(
    canvas: Canvas, card: FRect, sticker: Sticker, badge: FRect, stars: Point
) -> None:
    paint = _PAINTS[sticker.icon]
    fill = blend(canvas.theme.card, paint, 0.18)
    canvas.box(card, fill, 18, paint, line=2)
    canvas.sprite("dot", badge.center, badge.width, WHITE)
    canvas.sprite("dot", badge.center, 0.88 * badge.width, paint)
    canvas.sprite(f"icons/{sticker.icon}", badge.center, 0.5 * badge.width, WHITE)
    draw_stars(canvas, stars, sticker.stars, 24, blend(fill, canvas.theme.muted, 0.3))
