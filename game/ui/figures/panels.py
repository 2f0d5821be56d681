"""Pieces of the side panel that several scenes share."""

from collections.abc import Sequence

from pygame import FRect

from game.play.game_text import outcome_heading
from game.play.tally import Score
from game.rules.position import Colour, Outcome
from game.text.catalogue import _, pgettext
from game.text.formats import number
from game.ui.drawing.canvas import BODY, LARGE, SMALL, TITLE, Canvas
from game.ui.drawing.faces import Character
from game.ui.drawing.layout import GAP, HEADING_HEIGHT, band, inset, stacked
from game.ui.drawing.theme import blend
from game.ui.figures.characters import draw_face

SCORE_WIDTH = 48
BANNER_SIZE = 44


def draw_heading(canvas: Canvas, stage: FRect, title: str, note: str = "") -> None:
    """Over a stage that is not the board."""
    line = band(stage, 0, HEADING_HEIGHT - 10)
    taken = canvas.text(note, inset(line, line.width / 3), BODY, canvas.theme.muted, "right")
    canvas.text(title, inset(line, 0, taken.width + GAP), TITLE, bold=True)


def draw_loading(canvas: Canvas, area: FRect, size: float = BODY) -> None:
    canvas.text(_("Loading..."), area, size, canvas.theme.muted, "centre")


def draw_turn(
    canvas: Canvas, area: FRect, words: str, mover: Colour, ink: str | None = None
) -> None:
    taken = canvas.label(words, inset(area, 38), TITLE - 2, ink)
    canvas.disc(mover, (taken.left - 21, taken.centery), 32)


def draw_records(
    canvas: Canvas, area: FRect, board: str, rows: Sequence[tuple[Character, str, Score]]
) -> None:
    lines = _draw_score_table(canvas, area, board, len(rows))
    for (character, name, score), line in zip(rows, lines, strict=True):
        size = min(line.height + 2, 36)
        draw_face(canvas, character, (line.left + 13, line.centery + 2), size)
        canvas.text(name, inset(_score_columns(canvas, line)[0], 32), BODY, bold=True)
        _draw_score_figures(canvas, line, score)


def _draw_score_table(canvas: Canvas, area: FRect, board: str, rows: int) -> list[FRect]:
    """With its headings alone. Gives the lines under them."""
    canvas.card(area)
    top, *lines = stacked(inset(area.inflate(0, -12), 8, 4), rows + 1, gap=0)
    corner, *cells = _score_columns(canvas, top)
    canvas.text(board, corner, BODY, canvas.theme.accent, bold=True)
    for outcome, cell in zip(Outcome, cells, strict=True):
        with canvas.read_as():
            canvas.text(_column_heading(outcome), cell, SMALL, canvas.theme.muted, "centre")
    return lines


def _draw_score_figures(canvas: Canvas, line: FRect, score: Score) -> None:
    for outcome, games, cell in zip(Outcome, score, _score_columns(canvas, line)[1:], strict=True):
        ink = canvas.theme.outcome(outcome) if games else canvas.theme.muted
        with canvas.read_as(f"{outcome_heading(outcome)} {games}"):
            canvas.label(number(games), cell, LARGE, ink)


def _column_heading(outcome: Outcome) -> str:
    return {
        Outcome.WON: pgettext("over a narrow column", "Won"),
        Outcome.LOST: pgettext("over a narrow column", "Lost"),
        Outcome.DRAWN: pgettext("over a narrow column", "Drawn"),
    }[outcome]


def _score_columns(canvas: Canvas, line: FRect) -> list[FRect]:
    """The name's, and then one for each outcome, as wide as its heading needs."""
    cells = []
    for outcome in reversed(Outcome):
        width = max(canvas.width_of(_column_heading(outcome), SMALL) + 4, SCORE_WIDTH)
        cells.append(inset(line, line.width - width))
        line = inset(line, 0, width)
    return [line, *reversed(cells)]


def draw_banner(canvas: Canvas, lane: FRect, words: str, colours: Sequence[Colour]) -> None:
    """Large words over the board, with these discs on either side."""
    room = lane.inflate(-2 * BANNER_SIZE * len(colours) - 40, 0)
    taken = canvas.label(words, room, BANNER_SIZE)
    for step, colour in enumerate(colours):
        for x in (taken.left - 32 - BANNER_SIZE * step, taken.right + 32 + BANNER_SIZE * step):
            canvas.disc(colour, (x, lane.centery), BANNER_SIZE)


def draw_meter(canvas: Canvas, area: FRect, share: float) -> None:
    theme = canvas.theme
    canvas.box(area, blend(theme.panel, theme.muted, 0.25), 4)
    if share:
        canvas.box(inset(area, 0, (area.width - area.height) * (1 - share)), theme.accent, 4)
