"""Hard's tree, the line that it expects, and the sum at a leaf."""

from functools import partial

from pygame import FRect

from game.lab import thinking_view_text
from game.lab.explorers import SearchExplorer
from game.lab.search_tree import Fate, Node
from game.players.roster import Opponent
from game.rules.position import Position
from game.ui.board.geometry import Geometry
from game.ui.board.hole_marks import draw_lines
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import band, bottom_band, inset, stacked
from game.ui.figures.line_sums import SUMS_HEIGHT, LineSums
from game.ui.figures.panels import draw_meter
from game.ui.figures.tree import Tier, draw_tree, tree_controls
from game.ui.scenes.choosers import Choose, dial_for
from game.ui.scenes.lab.thinking_view import ThinkingPanel, ThinkingView
from game.workers import Worker


class HardView(ThinkingView):
    def __init__(self, position: Position, hard: Opponent, worker: Worker, choose: Choose) -> None:
        super().__init__(position)
        self._hard, self._choose = hard, choose
        self._search = SearchExplorer(position, hard.depth, worker)
        self._sums = LineSums()

    @property
    def _node(self) -> Node | None:
        return self._search.nodes[-1] if self._search.nodes else None

    @property
    def board(self) -> Position:
        return self._node.position if self._node else self.position

    @property
    def _tiers(self) -> list[Tier]:
        line, summary = self._search.line, self._search.summary
        return [
            Tier(
                node.position.mover,
                thinking_view_text.role(node),
                thinking_view_text.branches(node, numbers_them=False),
                partial(self._open_from, depth),
                line[depth] if depth < len(line) else None,
                summary.choices if summary and not depth else node.best_columns,
                faint=[c for c, x in node.children.items() if x.fate in (Fate.CUT, Fate.UNSAFE)],
            )
            for depth, node in enumerate(self._search.nodes)
            if node.children
        ]

    def open(self, column: int) -> None:
        if self._node and column in self._node.children:
            self._open_from(len(self._search.line), column)

    def close_one(self) -> None:
        self._search.open(self._search.line[:-1])

    def stop(self) -> None:
        self._search.stop()

    def mark(self, marks: Marks) -> None:
        if node := self._node:
            is_ordered = node.fate is Fate.SEARCHED and bool(self._search.line)
            marks.thoughts = thinking_view_text.branches(node, numbers_them=is_ordered)
            marks.chosen_thought = self._next_best
            if node.lines:
                marks.numbers = {}  # The lines would cross them out.

    def draw_on_board(self, canvas: Canvas, geometry: Geometry) -> None:
        position = self.board
        for column in self._search.expected:
            square = geometry.square(column, position.height(column))
            canvas.sprite("dot", square.center, 0.8 * geometry.cell, canvas.theme.card)
            canvas.disc(position.mover, square.center, 0.92 * geometry.cell, opacity=0.3)
            canvas.sprite("ghost", square.center, geometry.cell, canvas.theme.disc(position.mover))
            position = position.play(column)
            number = str(position.ply - self.position.ply)
            canvas.label(number, square, 0.34 * geometry.cell)
        if self._node:
            draw_lines(canvas, geometry, self._sums.picked_from(self._node.lines))

    def draw_panel(self, canvas: Canvas, panel: ThinkingPanel) -> None:
        node, search = self._node, self._search
        if node is None:
            is_cold = self._hard.is_warming_up
            panel.draw_waiting(canvas, has_failed=search.has_failed, is_warming_up=is_cold)
            return
        own = self.position.mover
        if search.line:
            panel.draw_words(canvas, *thinking_view_text.opened(node, own))
        else:
            panel.draw_words(canvas, *thinking_view_text.root(node, search.summary))
        draw_tree(canvas, panel.figure, self._tiers, self.position.size.width)
        if node.fate is Fate.COUNTED:
            self._sums.draw(canvas, panel.notes, node.lines, own)
        elif search.summary:
            effort = thinking_view_text.effort(search.summary)
            _draw_effort(canvas, band(panel.notes, 0, SUMS_HEIGHT), effort)

    def controls(self, panel: ThinkingPanel) -> list[Control]:
        node, best = self._node, self._next_best
        terms: list[Control] = []
        if node and node.fate is Fate.COUNTED:
            terms = self._sums.controls(panel.notes, node.lines, self.position.mover)
        dial = bottom_band(panel.notes, 32)
        follow = partial(self.open, best or 0)
        return [
            *terms,
            *dial_for(self._hard, dial, self._choose),
            *tree_controls(panel.figure, self._tiers, self.position.size.width),
            Button(do.FOLLOW, panel.button, follow, enabled=best is not None, primary=True),
        ]

    @property
    def _next_best(self) -> int | None:
        """Off the line that it expects, the move that settled the open node's value."""
        node = self._node
        if node is None or self._search.expected:
            return next(iter(self._search.expected), None)
        values = {c: child.value.points for c, child in node.children.items() if child.value}
        best = max if node.maximises else min
        return best(values, key=values.__getitem__) if values else next(iter(node.children), None)

    def _open_from(self, depth: int, column: int) -> None:
        self._search.open((*self._search.line[:depth], column))


def _draw_effort(canvas: Canvas, area: FRect, rows: list[tuple[str, str, int]]) -> None:
    canvas.card(area)
    most = max(count for _label, _words, count in rows)
    for (label, words, count), row in zip(rows, stacked(area.inflate(-20, -12), 2, 2), strict=True):
        line = band(row, 0, 20)
        taken = canvas.text(words, inset(line, 100), BODY, None, "right", bold=True)
        canvas.text(label, inset(line, 0, taken.width + 6), SMALL, canvas.theme.muted)
        draw_meter(canvas, band(row, 21, 7), count / most)
