"""Pieces of the side panel that several scenes share."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.position import Colour
from game.session.coach.words import Sides
from game.session.tally import Score, Tally
from game.storage.record import Game, Outcome
from game.storage.seats import Person
from game.text.catalogue import _
from game.text.counts import number
from game.text.games import outcome_name
from game.text.names import level_title, seat_name, side_label
from game.ui.drawing.canvas import BODY, HEADING, LABEL, SMALL, Canvas
from game.ui.drawing.layout import band, inset, side_by_side, stacked

PLATES_HEIGHT, TALLY_HEIGHT = 46, 84


def draw_plates(canvas: Canvas, area: FRect, sides: Sides, lit: Colour | None) -> None:
    """Who plays which colour; the lit one is to move."""
    theme = canvas.theme
    plates = side_by_side(band(area, 0, PLATES_HEIGHT), 2)
    for colour, plate in zip(Colour, plates, strict=True):
        is_lit = colour is lit
        fill, border = (theme.button, theme.accent) if is_lit else (theme.card, theme.border)
        canvas.box(plate, fill, border=border, line=1 + is_lit)
        canvas.disc(colour, (plate.left + 24, plate.centery), 32)
        ink = theme.text if is_lit else theme.muted
        canvas.text(side_label(sides, colour), inset(plate, 46, 6), LABEL, ink, bold=True)


def draw_message(
    canvas: Canvas, area: FRect, heading: str, text: str, colour: str | None = None
) -> None:
    canvas.text(heading, band(area, 0, 30), HEADING, colour, bold=True)
    canvas.paragraph(text, band(area, 34, area.height - 34))


def draw_tally(canvas: Canvas, info: FRect, tally: Tally, game: Game) -> None:
    area = band(info, info.height - TALLY_HEIGHT, TALLY_HEIGHT)
    if game.is_practice:
        canvas.card(area)
        text = _("Practice game. It changes neither the game you were reviewing nor the tally.")
        canvas.paragraph(text, area.inflate(-24, -8), SMALL, centred_vertically=True)
        return
    other = game.other_seat
    since_launch, all_time = tally.beside(other)
    if isinstance(other, Person):
        ever, names = _("All time"), (seat_name(game.host), seat_name(other), _("Drawn"))
    else:
        ever, names = _("All time v {name}").format(name=level_title(other.level)), None
    draw_scores(canvas, area, [(_("Since launch"), since_launch), (ever, all_time)], names)


def draw_scores(
    canvas: Canvas,
    area: FRect,
    rows: Sequence[tuple[str, Score]],
    headings: Sequence[str] | None = None,
) -> None:
    theme = canvas.theme
    canvas.card(area)
    top, *lines = stacked(inset(area.inflate(0, -12), 12, 6), len(rows) + 1, gap=0)
    numbers_width = 190 if headings else 144

    def columns(line: FRect) -> list[FRect]:
        return side_by_side(inset(line, line.width - numbers_width), len(Score._fields), gap=2)

    for heading, cell in zip(headings or map(outcome_name, Outcome), columns(top), strict=True):
        canvas.text(heading, cell, SMALL, theme.muted, "centre")
    for (label, score), line in zip(rows, lines, strict=True):
        canvas.text(label, inset(line, 0, numbers_width), SMALL, theme.muted)
        for games, cell in zip(score, columns(line), strict=True):
            canvas.text(number(games), cell, BODY + 1, align="centre", bold=True)
