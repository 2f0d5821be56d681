"""The rules, and how to work the game with whatever the player has in hand."""

from pygame import FRect

from game.rules.position import Position
from game.rules.size import Size
from game.text.catalogue import N_, _, sentences
from game.ui.controls.actions import TABLE, Topic
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import HEADING, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, inset, side_by_side, stacked
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_heading, draw_message
from game.ui.scenes.scene import Scene

RULES = N_(
    "Take turns to drop a disc into a column. It falls to the lowest free hole. Yellow starts.\n\n"
    "Four of your discs in a row win: across, up or diagonally. A full board with no four is a "
    "draw.\n\nThe Learner starts naive, remembers each way you beat it, and turns your traps on "
    "you. After any game, the review shows where it turned."
)
COLUMNS = ((Topic.PLAYING, Topic.ANYWHERE, Topic.LAB), (Topic.REVIEW, Topic.PUZZLES, Topic.MENUS))
GESTURES = (
    N_("Tap a column to drop a disc there."),
    N_("To aim first, keep your finger down and slide it. Let go off the board to drop nothing."),
    N_("Tap an arrow on either side of a choice to change it."),
    N_("In a game, tap your opponent's face for the options."),
)
KEYS_WIDTH, TALLEST_ROW = 92, 36
EXAMPLE = Position.after((1, 2, 2, 3, 3, 4, 3, 4, 4, 6, 4))


class HelpScene(Scene):
    title = N_("Help")

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        device, inside = self.app.device, layout.page.inflate(-32, -16)
        size = self.session.settings.size
        titles = {Device.KEYBOARD: _("Keys"), Device.TOUCH: _("Touch")}
        draw_heading(canvas, layout.stage, titles.get(device) or _("Controller"))
        canvas.card(layout.page)
        if device is Device.TOUCH:
            tips = "\n\n".join(map(_, GESTURES))
            canvas.paragraph(tips, inside.inflate(-16, -24), HEADING, canvas.theme.text)
            return
        columns = [
            [row for topic in topics for row in _rows(topic, device, size)] for topics in COLUMNS
        ]
        places = max(*map(len, columns), int(inside.height / TALLEST_ROW))
        for rows, area in zip(columns, side_by_side(inside, len(columns)), strict=True):
            for row, line in zip(rows, stacked(area, places, gap=0), strict=False):
                _draw_row(canvas, line, *row)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        draw_message(canvas, layout.info, _("How to play"), _(RULES))
        area = layout.rows(0, 4).inflate(0, -16)
        if not self.session.settings.by_ear:
            draw_position(canvas, area, EXAMPLE)
            return
        device, size = self.app.device, self.session.settings.size
        rows = _rows(Topic.BY_EAR, device, size)
        for row, line in zip(rows, stacked(area, len(rows), gap=0), strict=True):
            _draw_row(canvas, line, *row)
        for topic in (Topic.BY_EAR, Topic.PLAYING):
            canvas.notes += (
                sentences(pressed and f"{pressed}:", words)
                for pressed, words in _rows(topic, device, size)
            )

    def controls(self, layout: Layout) -> list[Control]:
        return [self.back_button(layout.row(5))]


def _rows(topic: Topic, device: Device, size: Size) -> list[tuple[str, str]]:
    """What to press, and what that does. The first is the heading, with nothing to press."""
    rows = [
        (
            " ".join(map(device.sign, action.buttons))
            if device.is_a_pad
            else action.listed_keys(size),
            _(action.meaning or action.label),
        )
        for action in TABLE
        if action.topic is topic
    ]
    return [("", _(topic.value)), *(row for row in rows if row[0])]


def _draw_row(canvas: Canvas, line: FRect, pressed: str, words: str) -> None:
    theme = canvas.theme
    if pressed:
        keys = FRect(line.topleft, (KEYS_WIDTH - 8, line.height))
        canvas.text(pressed, keys, SMALL, theme.accent, bold=True)
        canvas.text(words, inset(line, KEYS_WIDTH), SMALL)
    else:
        title = canvas.text(words, line, SMALL, theme.muted, bold=True)
        canvas.box(band(inset(line, title.width + 8, 8), line.height / 2, 1.2), theme.border, 0)
