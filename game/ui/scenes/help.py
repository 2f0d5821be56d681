"""The rules, and the keys from the table of actions."""

from pygame import FRect

from game.rules.position import Position
from game.text.catalogue import _
from game.ui.controls.actions import TABLE, Action, Topic
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, SMALL, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, inset, side_by_side, stacked
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_message
from game.ui.scenes.pages import HEADING_HEIGHT, list_area
from game.ui.scenes.scene import Scene
from game.wording import N_

RULES = N_(
    "Take turns to drop a disc into a column. It falls to the lowest free hole. Yellow starts.\n\n"
    "Four of your discs in a row win: across, up or diagonally. A full board with no four is a "
    "draw.\n\nThe Learner starts naive, remembers each way you beat it, and turns your traps on "
    "you. After any game, the review shows where it turned."
)
COLUMNS = ((Topic.PLAYING, Topic.ANYWHERE, Topic.LAB), (Topic.REVIEW, Topic.PUZZLES, Topic.MENUS))
KEYS_WIDTH = 92
EXAMPLE = Position.after((1, 2, 2, 3, 3, 4, 3, 4, 4, 6, 4))


class HelpScene(Scene):
    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        canvas.text(_("Keys"), band(layout.stage, 0, HEADING_HEIGHT - 10), TITLE, bold=True)
        canvas.card(list_area(layout))
        columns = [[row for topic in topics for row in _rows(topic)] for topics in COLUMNS]
        areas = side_by_side(list_area(layout).inflate(-32, -16), len(columns))
        for rows, area in zip(columns, areas, strict=True):
            for row, line in zip(rows, stacked(area, max(map(len, columns)), gap=0), strict=False):
                _draw_row(canvas, line, row)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        draw_message(canvas, layout.info, _("How to play"), _(RULES))
        draw_position(canvas, layout.row(0).union(layout.row(4)).inflate(0, -16), EXAMPLE)

    def controls(self, layout: Layout) -> list[Control]:
        return [self.back_button(layout.row(5))]


def _rows(topic: Topic) -> list[Topic | Action]:
    return [topic, *(action for action in TABLE if action.topic is topic)]


def _draw_row(canvas: Canvas, line: FRect, row: Topic | Action) -> None:
    theme = canvas.theme
    if isinstance(row, Topic):
        title = canvas.text(_(row.value), line, SMALL, theme.muted, bold=True)
        canvas.box(band(inset(line, title.width + 8, 8), line.height / 2, 1.2), theme.border, 0)
    else:
        keys = FRect(line.topleft, (KEYS_WIDTH - 4, line.height))
        canvas.text(row.listed_keys, keys, BODY - 1, theme.accent, bold=True)
        canvas.text(_(row.meaning or row.label), inset(line, KEYS_WIDTH), BODY - 1)
