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
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
)
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    band,
    bottom_band,
    inset,
    stacked,
)
from game.ui.figures.line_sums import LineSums
from game.ui.figures.panels import draw_meter
from game.ui.figures.tree import MOST_TIERS, Tier, draw_tree, tree_controls
from game.ui.scenes.choosers import Choose, dial_for
from game.ui.scenes.lab.thinking_view import Areas, ThinkingView, waiting_words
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
    def numbers_discs(self) -> bool:
        return not (self._node and self._node.lines)  # The lines would cross them out.

    @property
    def _tiers(self) -> list[Tier]:
        mover, nodes = self.position.mover, self._search.nodes
        tiers = [self._tier(depth, node) for depth, node in enumerate(nodes) if node.children]
        for depth in range(len(tiers), min(self._hard.depth, MOST_TIERS)):
            tiers.append(Tier(mover.other if depth % 2 else mover, thinking_view_text.role(depth)))
        return tiers

    def _tier(self, depth: int, node: Node) -> Tier:
        line, summary = self._search.line, self._search.summary
        shows_order = node.fate is Fate.SEARCHED and depth == len(line) > 0
        return Tier(
            node.position.mover,
            thinking_view_text.role(depth),
            thinking_view_text.branches(node, numbers_them=shows_order),
            partial(self._open, depth),
            line[depth] if depth < len(line) else None,
            summary.choices if summary and not depth else node.best_columns,
            faint=[c for c, x in node.children.items() if x.fate in (Fate.CUT, Fate.UNSAFE)],
        )

    def close_one(self) -> None:
        self._search.open(self._search.line[:-1])

    def stop(self) -> None:
        self._search.stop()

    def words(self) -> tuple[str, str]:
        node, search = self._node, self._search
        if node is None:
            return waiting_words(
                has_failed=search.has_failed, is_warming_up=self._hard.is_warming_up
            )
        if search.line:
            return thinking_view_text.opened(node, self.position.mover)
        return thinking_view_text.root(node, search.summary)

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

    def draw(self, canvas: Canvas, areas: Areas) -> None:
        node, summary = self._node, self._search.summary
        draw_tree(canvas, areas.tree, self._tiers, self.position.size.width)
        if node and node.fate is Fate.COUNTED:
            self._sums.draw(canvas, _over_the_dial(areas), node.lines, self.position.mover)
        elif summary:
            _draw_effort(canvas, _over_the_dial(areas), thinking_view_text.effort(summary))

    def controls(self, areas: Areas) -> list[Control]:
        node, controls = (
            self._node,
            tree_controls(areas.tree, self._tiers, self.position.size.width),
        )
        if node and node.fate is Fate.COUNTED:
            controls += self._sums.controls(_over_the_dial(areas), node.lines, self.position.mover)
        return [
            *controls,
            *dial_for(self._hard, bottom_band(areas.notes, ROW_HEIGHT), self._choose),
        ]

    def next_step(self, area: FRect) -> list[Control]:
        best = self._next_best
        follow = partial(self._open, len(self._search.line), best or 0)
        return [Button(do.FOLLOW, area, follow, enabled=best is not None, primary=True)]

    @property
    def _next_best(self) -> int | None:
        """Off the line that it expects, the move that settled the open node's value."""
        node = self._node
        if node is None or self._search.expected:
            return next(iter(self._search.expected), None)
        values = {c: child.value.points for c, child in node.children.items() if child.value}
        best = max if node.maximises else min
        return best(values, key=values.__getitem__) if values else next(iter(node.children), None)

    def _open(self, depth: int, column: int) -> None:
        self._search.open((*self._search.line[:depth], column))


def _over_the_dial(areas: Areas) -> FRect:
    return band(areas.notes, 0, areas.notes.height - ROW_HEIGHT - GAP)


def _draw_effort(canvas: Canvas, area: FRect, rows: list[tuple[str, str, int]]) -> None:
    canvas.card(area)
    most = max(count for _label, _words, count in rows)
    for (label, words, count), row in zip(rows, stacked(area.inflate(-20, -12), 2, 2), strict=True):
        line = band(row, 0, 20)
        taken = canvas.text(words, inset(line, 100), BODY, None, "right", bold=True)
        canvas.text(label, inset(line, 0, taken.width + 6), SMALL)
        draw_meter(canvas, band(row, 21, 7), count / most)
