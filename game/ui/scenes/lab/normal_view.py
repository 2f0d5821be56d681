"""Normal's influence map, and the lines that add up to one column's number."""

from game.lab import thinking_view_text
from game.players import normal, thinking_text
from game.players.thinking_text import ColumnLabel
from game.rules.bitboard import cell_at
from game.rules.columns import best_columns
from game.rules.lines import ScoredLine
from game.rules.position import Position, cells_of
from game.ui.board.geometry import Geometry
from game.ui.board.hole_marks import draw_map
from game.ui.board.view import Marks
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import below
from game.ui.figures.line_sums import LineSums
from game.ui.figures.tree import TIER_HEIGHT, Tier, draw_tree, tree_controls
from game.ui.scenes.lab.thinking_view import ThinkingPanel, ThinkingView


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
        columns = {c: ColumnLabel(str(c + 1), tone=each.tone) for c, each in self._labels.items()}
        return [Tier(self.position.mover, "", columns, self.open, self._column, self._best)]

    def open(self, column: int) -> None:
        if self.position.landing(column):
            self._column = column

    def aim(self, column: int) -> None:
        self.open(column)

    def mark(self, marks: Marks) -> None:
        marks.thoughts, marks.chosen_thought = self._labels, self._column

    def draw_on_board(self, canvas: Canvas, geometry: Geometry) -> None:
        draw_map(canvas, geometry, self._map, self._sums.picked_from(self._lines))
        hole = geometry.centre(self._column, self.position.height(self._column))
        canvas.sprite("ring", hole, geometry.cell, canvas.theme.accent_on_board)

    def draw_panel(self, canvas: Canvas, panel: ThinkingPanel) -> None:
        words = thinking_view_text.influence(self.position, self._column, self._best)
        panel.draw_words(canvas, *words)
        self._sums.draw(canvas, panel.notes, self._lines, self.position.mover)
        draw_tree(canvas, panel.figure, self._tiers, self.position.size.width)
        method = below(panel.figure, TIER_HEIGHT)
        canvas.paragraph(thinking_view_text.normals_method(), method)

    def controls(self, panel: ThinkingPanel) -> list[Control]:
        sums = self._sums.controls(panel.notes, self._lines, self.position.mover)
        return [*sums, *tree_controls(panel.figure, self._tiers, self.position.size.width)]
