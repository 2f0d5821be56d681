"""The rules and the keys."""

from pygame import FRect

from game.rules.position import Position
from game.ui.canvas import BODY, TITLE, Canvas
from game.ui.controls import Control
from game.ui.diagrams import draw_position
from game.ui.layout import Layout, band, inset, stacked
from game.ui.panels import draw_message
from game.ui.scenes.pages import HEADING_HEIGHT, list_area
from game.ui.scenes.scene import Scene

RULES = (
    "Take turns to drop a disc into a column. It falls to the lowest free hole. Yellow starts.\n\n"
    "Four of your discs in a row win: across, up or diagonally. A full board with no four is a "
    "draw.\n\nThe Learner starts naive and remembers each way you beat it. After any game, the "
    "review shows where it turned."
)
KEYS = (
    ("1 to 7", "Drop a disc in that column"),
    ("← →", "Aim; Enter, Space or ↓ drops the disc"),
    ("U, Ctrl+Z", "Undo"),
    ("Y, Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("N, S", "New game, settings"),
    ("T", "Show the computer's thinking"),
    ("E", "Show every column's outcome"),
    ("O, D", "Change the opponent, or Hard's depth"),
    ("← →, Home, End", "Step through a review: ? is a mistake, ?? a blunder"),
    ("Ctrl+C, Ctrl+V", "Copy a reviewed game, or paste one to review"),
    ("Tab, arrows", "Move between buttons; Enter presses one"),
    ("M, F11, F1", "Mute, full screen, this page"),
    ("Esc", "Back; a game can be continued later"),
)
EXAMPLE = Position.after((1, 2, 2, 3, 3, 4, 3, 4, 4, 6, 4))


class HelpScene(Scene):
    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        canvas.text("Keys", band(layout.stage, 0, HEADING_HEIGHT - 10), TITLE, bold=True)
        canvas.card(list_area(layout))
        lines = stacked(list_area(layout).inflate(-44, -28), len(KEYS), gap=0)
        for (keys, meaning), line in zip(KEYS, lines, strict=True):
            canvas.text(
                keys,
                FRect(line.topleft, (160, line.height)),
                BODY + 1,
                canvas.theme.accent,
                bold=True,
            )
            canvas.text(meaning, inset(line, 170), BODY + 1)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        draw_message(canvas, layout.info, "How to play", RULES)
        draw_position(canvas, layout.row(0).union(layout.row(4)).inflate(0, -16), EXAMPLE)

    def controls(self, layout: Layout) -> list[Control]:
        return [self.back_button(layout.row(5))]
