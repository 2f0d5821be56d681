"""Medals, and the two events of a result: a change of level and a trophy."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.players.rival.player_level import Climb, level_name
from game.players.rival.skill import STRENGTHS
from game.players.roster import LEVELS
from game.profiles.trophies import Trophy, new_trophies
from game.ui.drawing import sprites
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, Canvas, Point
from game.ui.drawing.faces import Mood, character_called, portrait
from game.ui.drawing.layout import band, below, inset, side_by_side
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.theme import WHITE, Theme, blend

GOLD, BRONZE = "#ffc91f", "#8a4b00"
EVENT_SECONDS = 1.2
_MEDAL_IN_AN_EVENT, _MOST_MEDALS_WIDTH = 54, 96


def draw_medal(canvas: Canvas, trophy: Trophy, centre: Point, size: float, *, is_won: bool) -> None:
    canvas.blit(_medal(trophy, canvas.pixels(size), canvas.theme, is_won=is_won), centre)


def draw_climb(canvas: Canvas, area: FRect, climb: Climb, seconds: float) -> None:
    """The ladder's rungs light up, or go out, one by one."""
    theme, has_risen = canvas.theme, climb.after > climb.before
    canvas.box(area, theme.card, 14, theme.accent if has_risen else theme.border, 1 + has_risen)
    inside = area.inflate(-24, -16)
    shown = round(climb.before + (climb.after - climb.before) * min(1, seconds / EVENT_SECONDS))
    line = band(inside, 0, 32)
    taken = canvas.text(level_name(shown), line, HEADING, align="right", bold=True)
    ink = theme.accent if has_risen else theme.text
    canvas.text(canvas.say(climb.title), inset(line, 0, taken.width + 8), LARGE, ink, bold=True)
    canvas.note(level_name(climb.after))
    rungs = side_by_side(band(inside, 35, inside.height - 36), len(STRENGTHS), gap=2)
    for strength, rung in zip(STRENGTHS, rungs, strict=True):
        lit = theme.accent if strength > climb.before else character_called("rival").colour
        rung = below(rung, rung.height * 0.6 * (1 - strength / len(rungs)))
        canvas.box(rung, lit if strength <= shown else blend(theme.card, theme.muted, 0.25), 1.5)


def draw_new_trophies(
    canvas: Canvas, area: FRect, trophies: Sequence[Trophy], seconds: float
) -> None:
    """Once `seconds` have begun to run, each medal drops into place, and bounces."""
    theme = canvas.theme
    canvas.box(area, blend(theme.card, GOLD, 0.12), 14, GOLD, line=2)
    spread = min((len(trophies) - 1) * 26, _MOST_MEDALS_WIDTH - _MEDAL_IN_AN_EVENT)
    for number, trophy in enumerate(trophies if seconds else ()):
        left = spread * number / max(1, len(trophies) - 1)
        lift = lift_of(number, seconds)
        centre = area.left + 8 + _MEDAL_IN_AN_EVENT / 2 + left, area.centery - lift
        draw_medal(canvas, trophy, centre, _MEDAL_IN_AN_EVENT, is_won=True)
    words = inset(area.inflate(0, -10), _MEDAL_IN_AN_EVENT + spread + 16, 10)
    heading, detail = new_trophies(trophies)
    canvas.text(canvas.note(heading), band(words, 0, 22), BODY, theme.doubtful, bold=True)
    rest = below(words, 22)
    canvas.paragraph(canvas.note(detail), rest, SMALL, theme.text, centred_vertically=True)


def lift_of(number: int, seconds: float) -> float:
    """How far above its place one of a row of prizes is, as it drops and bounces."""
    fallen = min(1, 1.4 * seconds / EVENT_SECONDS - 0.05 * number)
    return 26 * (1 - fallen) ** 2 * abs(1 - 3 * fallen)


@cached_picture
def _medal(trophy: Trophy, size: int, theme: Theme, *, is_won: bool) -> Surface:
    dull = blend(theme.card, theme.muted, 0.16)
    metal, shadow = (GOLD, BRONZE) if is_won else (dull, theme.card)
    picture = sprites.render(
        "medal",
        (size, size),
        colour=metal,
        light=blend(metal, WHITE, 0.55 if is_won else 0.08),
        dark=blend(metal, shadow, 0.55),
        ribbon=theme.red if is_won else dull,
    )
    if any(level.name == trophy.key for level in LEVELS):
        mood = Mood.BEATEN if is_won else Mood.RESTING
        emblem = portrait(character_called(trophy.key), mood, round(0.62 * size)).copy()
        emblem.set_alpha(255 if is_won else 70)
    else:
        ink = BRONZE if is_won else blend(dull, theme.muted, 0.4)
        emblem = sprites.sprite(f"icons/{trophy.icon}", round(0.38 * size), ink)
    picture.blit(emblem, emblem.get_rect(center=(size / 2, 0.42 * size)))
    return picture
