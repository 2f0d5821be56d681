"""Today's parts, and the streak."""

from datetime import timedelta

from pygame import FRect

from game.practice import today_text
from game.practice.plan import Part, Plan
from game.practice.today import Today
from game.text.catalogue import _
from game.text.formats import weekday_letter
from game.ui.drawing.canvas import BODY, HEADING, SMALL, Canvas, Point
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import band, below, side_by_side
from game.ui.drawing.theme import blend
from game.ui.figures.characters import draw_face

DAYS_SHOWN = 7
_ICONS = {
    Part.MISTAKES: "undo",
    Part.OPENINGS: "tree",
    Part.CHAPTER: "learn",
    Part.DAILY: "today",
    Part.PUZZLES: "puzzle",
}


def draw_part(canvas: Canvas, part: Part, centre: Point, size: float) -> None:
    if part is Part.GAME:
        draw_face(canvas, character_called("rival"), centre, 1.45 * size)
    else:
        canvas.sprite("dot", centre, size, canvas.theme.accent)
        canvas.sprite(f"icons/{_ICONS[part]}", centre, 0.56 * size, canvas.theme.on_accent)


def draw_route(canvas: Canvas, area: FRect, plan: Plan) -> None:
    """The parts from left to right, with a tick on each that is done."""
    theme, sections = canvas.theme, plan.sections
    places = side_by_side(area, len(sections), gap=2)
    road = FRect(places[0].centerx, area.top + 38, places[-1].centerx - places[0].centerx, 4)
    canvas.box(road, blend(theme.card, theme.muted, 0.4), 2)
    for (part, items, done), place in zip(sections, places, strict=True):
        centre = place.centerx, road.centery
        if done == len(items):
            canvas.sprite("dot", centre, 58, theme.good)
            canvas.sprite("icons/tick", centre, 30, theme.card)
        else:
            draw_part(canvas, part, centre, 58)
        canvas.label(today_text.part_name(part, items[0].kind), band(place, 76, 22), BODY)
        count = f"{done}/{len(items)}" if len(items) > 1 else ""
        canvas.text(count, band(place, 98, 18), SMALL, theme.muted, "centre")


def draw_steps(canvas: Canvas, area: FRect, plan: Plan, index: int) -> None:
    """A pip for each item. A wrong answer looks like any other that is done."""
    theme = canvas.theme
    for number, pip in enumerate(side_by_side(area, len(plan.items), gap=2)):
        ahead = theme.text if number == index else blend(theme.panel, theme.muted, 0.3)
        canvas.box(pip, theme.accent if number < len(plan.results) else ahead, 3)


def draw_streak(canvas: Canvas, card: FRect, today: Today) -> None:
    theme, streak, done = canvas.theme, today.streak, today.dates_done
    unlit, flame = blend(theme.card, theme.muted, 0.25), character_called("rival").colour
    canvas.card(card)
    inside = card.inflate(-24, -20)
    picture, words = band(inside, 0, inside.height - 118), below(inside, inside.height - 118)
    canvas.sprite("icons/streak", picture.center, picture.height - 6, flame if streak else unlit)
    canvas.label(canvas.note(today_text.streak_words(streak)), band(words, 0, 32), HEADING + 2)
    for ago, place in enumerate(reversed(side_by_side(band(words, 38, 54), DAYS_SHOWN))):
        day, centre = today.date_now() - timedelta(days=ago), (place.centerx, place.top + 16)
        canvas.sprite("dot", centre, 30, flame if day in done else unlit)
        if day in done:
            canvas.sprite("icons/tick", centre, 16, theme.card)
        ink = theme.muted if ago else theme.text
        with canvas.read_as():
            canvas.text(
                weekday_letter(day.weekday()),
                band(place, 34, 18),
                SMALL,
                ink,
                "centre",
                bold=not ago,
            )
    canvas.text(
        _("One day off never breaks it."), band(words, 98, 20), SMALL, theme.muted, "centre"
    )
