"""Normal's influence map, and the lines that add up to one column's number."""

from pygame import FRect

from game.lab import thinking_view_text
from game.players import normal, thinking_text
from game.rules.bitboard import cell_at
from game.rules.columns import best_columns
from game.rules.lines import ScoredLine
from game.rules.position import Position, cells_of
from game.text.catalogue import _
from game.ui.board.geometry import Geometry
from game.ui.board.hole_marks import draw_map
from game.ui.controls.widgets import (
    Control,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import (
    band,
    bottom_band,
)
from game.ui.figures.line_sums import LineSums, draw_line_values
from game.ui.figures.tree import NODE_HEIGHT, Tier, draw_tree, tree_controls
from game.ui.scenes.lab.thinking_view import Areas, ThinkingView


class NormalView(ThinkingView):
    def __init__(self, position: Position) -> None:
        super().__init__(position)
        influence = normal.influence_map(position)
        self._best = best_columns(influence)
        self._column = self._best[0]
        self._labels = thinking_text.labels(normal.ratings_of(influence))
        self._map = {
            cell: normal.line_influence(position, cell_at(*cell))
            for cell in cells_of(position.empty)
        }
        self._sums = LineSums()

    @property
    def _lines(self) -> list[ScoredLine]:
        return normal.lines_behind(self.position, self.position.landing(self._column))

    @property
    def _tiers(self) -> list[Tier]:
        return [
            Tier(self.position.mover, _("ME"), self._labels, self.aim, self._column, self._best)
        ]

    def aim(self, column: int) -> None:
        if self.position.landing(column):
            self._column = column

    def words(self) -> tuple[str, str]:
        return thinking_view_text.influence(self.position, self._column, self._best)

    def draw_on_board(self, canvas: Canvas, geometry: Geometry) -> None:
        draw_map(canvas, geometry, self._map, self._sums.picked_from(self._lines))
        hole = geometry.centre(self._column, self.position.height(self._column))
        canvas.sprite("ring", hole, geometry.cell, canvas.theme.accent_on_board)

    def draw(self, canvas: Canvas, areas: Areas) -> None:
        sums, tier = _sums_and_tier(areas)
        self._sums.draw(canvas, sums, self._lines, self.position.mover)
        draw_tree(canvas, tier, self._tiers, self.position.size.width)
        with canvas.read_as(thinking_view_text.normals_method()):
            draw_line_values(canvas, areas.notes, self.position.mover)

    def controls(self, areas: Areas) -> list[Control]:
        sums, tier = _sums_and_tier(areas)
        return [
            *self._sums.controls(sums, self._lines, self.position.mover),
            *tree_controls(tier, self._tiers, self.position.size.width),
        ]


def _sums_and_tier(areas: Areas) -> tuple[FRect, FRect]:
    tier = bottom_band(areas.tree, NODE_HEIGHT)
    return band(areas.tree, 4, areas.tree.height - NODE_HEIGHT - 22), tier
