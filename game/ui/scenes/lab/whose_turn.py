"""A pasted board on which either side could be to move."""

from collections.abc import Callable

from pygame import FRect

from game.lab.imports import OpenBoard, as_written
from game.rules.notation.readings import Reading
from game.rules.position import Colour, cells_of
from game.text.catalogue import N_, _, capitalised, translated
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import (
    Control,
)
from game.ui.drawing.canvas import HEADING, Canvas, Point
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    Layout,
    band,
    on_top_of,
    side_by_side,
)
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell

DISC_SIZE, SIDES_HEIGHT = 104, 180


class WhoseTurnScene(BoardScene):
    title = N_("Whose turn?")

    def __init__(
        self, app: Shell, board: OpenBoard, on_choice: Callable[[Reading], object]
    ) -> None:
        super().__init__(app, as_written(board))
        self._board, self._on_choice = board, on_choice
        self._names = dict(zip(Colour, board, strict=True))

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(rings_last_move=False)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        geometry = self.geometry(layout)
        draw_banner(canvas, geometry.lane, _("Whose turn?"), [])
        for colour in Colour:
            for cell in cells_of(self.motion.shown.discs(colour)):
                self._draw_symbol(canvas, colour, geometry.centre(*cell), geometry.cell)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _(
            "Both sides have the same number of discs, so either could be next. "
            "Choose the one that moves now."
        )
        area = layout.above(on_top_of(layout.exits, SIDES_HEIGHT))
        draw_speaker(canvas, area, "coach", _("The board does not say"), words, Mood.THINKING)

    def controls(self, layout: Layout) -> list[Control]:
        sides = TileGroup(do.TO_MOVE, self._choose, self._paint_side)
        places = side_by_side(on_top_of(layout.exits, SIDES_HEIGHT), len(Colour), gap=12)
        return [
            *(
                sides.tile(colour, place, colour.value, self._title(colour))
                for colour, place in zip(Colour, places, strict=True)
            ),
            self.back_button(layout.exits, N_("Cancel")),
        ]

    def _title(self, colour: Colour) -> str:
        return capitalised(translated(self._names[colour]).strip("'"))

    def _paint_side(self, colour: Colour, canvas: Canvas, area: FRect) -> None:
        centre = area.centerx, area.top + 72
        canvas.disc(colour, centre, DISC_SIZE)
        self._draw_symbol(canvas, colour, centre, DISC_SIZE)
        canvas.label(self._title(colour), band(area.inflate(-12, 0), 134, 32), HEADING)

    def _draw_symbol(self, canvas: Canvas, colour: Colour, centre: Point, size: float) -> None:
        """A disc that was written as X or 1 says so."""
        if len(symbol := self._names[colour]) <= 2:
            if canvas.has_shapes:
                canvas.sprite("dot", centre, size * 0.6, canvas.theme.disc(colour))
            area = FRect(0, 0, size, size).move_to(center=centre)
            canvas.label(symbol, area, size * 0.42, canvas.theme.on_disc(colour))

    def _choose(self, colour: Colour) -> None:
        self.app.back()
        self._on_choice(self._board[self._names[colour]])
