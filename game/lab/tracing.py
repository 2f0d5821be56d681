"""Runs Hard's own search with a log, and reads the tree from that. It imports the kernel."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine import search_log
from game.engine.census import minimax_census
from game.engine.depth_search import DECIDED, column_values
from game.engine.evaluation import ONE_DISC, THREE_DISCS, TWO_DISCS
from game.engine.search_log import SearchLog, Visit
from game.engine.stop import StopSignal
from game.lab.search_tree import Bound, Fate, Node, SearchSummary, Value
from game.players.hard import choices
from game.rules.columns import best_score, playable_scores
from game.rules.lines import all_lines, open_lines
from game.rules.position import Position
from game.rules.scores import outcome

_LINE_VALUES = (0, ONE_DISC, TWO_DISCS, THREE_DISCS)
_FATES = {
    search_log.FULL: Fate.FULL,
    search_log.WINS_NEXT: Fate.WINS_NEXT,
    search_log.NO_SAFE_MOVE: Fate.NO_SAFE_MOVE,
    search_log.REMEMBERED: Fate.REMEMBERED,
    search_log.COUNTED: Fate.COUNTED,
    search_log.SEARCHED: Fate.SEARCHED,
}


def summary(position: Position, depth: int, stop: StopSignal) -> SearchSummary:
    log = SearchLog(())
    values = column_values(position, depth, stop, log)
    columns = choices(position, values, stop)
    line = [columns[0]]
    while (node := tree(position, depth, line, stop).along(line)[-1]).children:
        blocks = node.position.winning_columns(node.position.mover.other)
        line.append(max(node.best_columns or node.children, key=blocks.__contains__))
    # A column that makes four is looked at, but not searched.
    positions = log.positions + len(position.winning_columns(position.mover))
    return SearchSummary(
        tuple(columns), tuple(line), positions, *minimax_census(position, depth, stop)
    )


def tree(
    position: Position, depth: int, line: Sequence[int], stop: StopSignal, *, maximises: bool = True
) -> Node:
    """Opened along `line`."""
    return _TreeBuilder(position, depth, line, stop).root(maximises=maximises)


class _TreeBuilder:
    def __init__(
        self, position: Position, depth: int, line: Sequence[int], stop: StopSignal
    ) -> None:
        self._start, self._depth, self._line, self._stop = position, depth, line, stop
        self._log = SearchLog(line)
        self._values = column_values(position, depth, stop, self._log)

    def root(self, *, maximises: bool) -> Node:
        start, sign = self._start, 1 if maximises else -1
        root = Node(start, maximises, Fate.SEARCHED, _value(sign * best_score(self._values)))
        visited = self._visited(root)
        children = {
            column: visited.get(column) or _child(root, column, Fate.FOUR, _value(sign * points))
            for column, points in playable_scores(self._values).items()
        }
        return replace(root, children=children)

    def _visited(self, parent: Node) -> dict[int, Node]:
        moves, children = parent.position.ply - self._start.ply, {}
        for column, visit in self._log.visits_after(moves).items():
            child = _child(parent, column, _FATES[visit.how], _value_of(visit, parent))
            is_open = self._is_open(child)
            children[column] = self._opened(child, visit) if is_open else child
        return children

    def _is_open(self, node: Node) -> bool:
        played = node.position.moves[self._start.ply :]
        return played == tuple(self._line[: len(played)])

    def _opened(self, node: Node, visit: Visit) -> Node:
        position, moves = node.position, node.position.ply - self._start.ply
        if node.fate is Fate.COUNTED:
            return replace(
                node, lines=tuple(open_lines(position, all_lines(position.size), _LINE_VALUES))
            )
        if node.fate is Fate.REMEMBERED:
            rest = self._line[moves:]
            again = tree(position, self._depth - moves, rest, self._stop, maximises=node.maximises)
            return replace(node, children=again.children)
        if node.fate is Fate.WINS_NEXT:
            return _with_its_four(node)
        children = self._visited(node)
        for column in position.legal_columns():
            after = position.play(column)
            if column not in children and after.urgent_threats(after.mover):
                children[column] = _with_its_four(_child(node, column, Fate.UNSAFE))
            elif column not in children:
                children[column] = _child(node, column, Fate.CUT)
        node = replace(node, children=children)
        limit = _value(visit.beta if node.maximises else -visit.beta)
        return replace(node, elsewhere=limit) if node.cut_columns else node


def _child(parent: Node, column: int, fate: Fate, value: Value | None = None) -> Node:
    return Node(parent.position.play(column), not parent.maximises, fate, value)


def _with_its_four(node: Node) -> Node:
    fours = node.position.winning_columns(node.position.mover)
    return replace(node, children={c: _child(node, c, Fate.FOUR, node.value) for c in fours})


def _value(points: int, bound: Bound = Bound.EXACT) -> Value:
    return Value(points, outcome(points) if abs(points) >= DECIDED else 0, bound)


def _value_of(visit: Visit, parent: Node) -> Value:
    points = -visit.value if parent.maximises else visit.value
    may_be_a_bound = visit.how in (search_log.SEARCHED, search_log.REMEMBERED)
    if not may_be_a_bound or visit.alpha < visit.value < visit.beta:
        return _value(points)
    is_too_good_for_its_mover = visit.value >= visit.beta
    return _value(
        points, Bound.AT_MOST if is_too_good_for_its_mover == parent.maximises else Bound.AT_LEAST
    )
