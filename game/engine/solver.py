"""Exact scores for any position."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

import numpy as np
import numpy.typing as npt

from game.engine import context, table
from game.engine.book import Book
from game.engine.exact_search import bound_score
from game.engine.moves import safe_moves
from game.engine.ordering import Weights
from game.engine.pairing import NO_FLOOR, claimed_cells, pairing_floor
from game.engine.reach import MOST_HOLES_TRIED, WAIT_NODES, is_always_in_reach
from game.engine.sharing import share
from game.engine.stop import OverBudgetError, StopSignal, wait_for_the_frame
from game.engine.unsafe import WORD_BYTES
from game.rules.bitboard import threat_cells
from game.rules.columns import ColumnScores
from game.rules.position import Position
from game.rules.scores import loss_score, win_score
from game.rules.size import STANDARD, Size

TABLE_BYTES = 64 << 20
TABLE_BYTES_WITH_BOOK = 16 << 20  # No search that the book leaves can fill more.
_MOST_REMEMBERED = 4096
_QUICK_FROM_DISCS = 18  # From here on, a search is over before a thread is worth starting.


class Solver:
    """Keeps what it has found from one question to the next. For one thread at a time.

    Scores are for the side to move. Each method raises StoppedError once `stop` is set.
    A `helper` takes a share of `column_scores`, on a second core.
    """

    def __init__(
        self,
        book: Book | None = None,
        table_bytes: int = TABLE_BYTES,
        weights: Weights | None = None,
        helper: "Solver | None" = None,
    ) -> None:
        if table_bytes < table.SMALLEST_BYTES:
            raise ValueError(f"table_bytes must be at least {table.SMALLEST_BYTES}")
        self._book = book
        self._helper = helper
        self._remembered: dict[tuple[Size, int], int] = {}
        self._table_bytes = table_bytes
        self._table: npt.NDArray[np.int64] | None = None
        self._context = np.array([0] * context.FIRST_WEIGHT + [*(weights or Weights())], np.int64)
        self._context[context.NODE_LIMIT] = sys.maxsize
        self._context_address = self._context.ctypes.data

    @property
    def nodes(self) -> int:
        """How many positions it has searched so far."""
        return int(self._context[context.NODE_COUNT])

    @contextmanager
    def budget(self, nodes: int) -> Iterator[None]:
        """Within this block, searching more than `nodes` positions raises OverBudgetError."""
        outer = int(self._context[context.NODE_LIMIT])
        self._context[context.NODE_LIMIT] = min(outer, self.nodes + nodes)
        try:
            yield
        finally:
            self._context[context.NODE_LIMIT] = outer

    def score(self, position: Position, stop: StopSignal | None = None) -> int:
        """Closes in on the score with yes-or-no searches, starting from a draw (MTD(f))."""
        known = self._known_or_remembered(position)
        if known is not None:
            return known
        lower, upper = loss_score(position.holes_left, 0), win_score(position.holes_left, 0)
        if book := self._book_for(position):
            lower = book.floor(position)
        guess = 0
        while lower < upper:
            target = max(guess, lower + 1)
            guess = self._search(position, target, stop)
            if guess >= target:
                lower = guess
            else:
                upper = guess
        self._remember(position, lower)
        return lower

    def scores_at_least(
        self, position: Position, target: int, stop: StopSignal | None = None
    ) -> bool:
        """One yes-or-no search: much quicker than the exact score."""
        known = self._known_or_remembered(position)
        if known is not None:
            return known >= target
        return self._search(position, target, stop) >= target

    def column_scores(self, position: Position, stop: StopSignal | None = None) -> ColumnScores:
        """The mover's score for playing each column; None where it cannot be played."""
        children = {column: position.play(column) for column in position.legal_columns()}
        has_budget = self._context[context.NODE_LIMIT] != sys.maxsize
        if self._helper and position.ply < _QUICK_FROM_DISCS and not has_budget:
            self._score_together(children.values(), self._helper, stop)
        return tuple(
            -self.score(children[column], stop) if column in children else None
            for column in range(position.size.width)
        )

    def scores_in_time(
        self, position: Position, stop: StopSignal | None = None
    ) -> ColumnScores | None:
        """As `column_scores`, or None if that would keep a player waiting.

        The table keeps what was found, so a second try gets further.
        """
        if is_always_in_reach(position.size):
            return self.column_scores(position, stop)
        if position.holes_left <= MOST_HOLES_TRIED:
            with suppress(OverBudgetError), self.budget(WAIT_NODES):
                return self.column_scores(position, stop)
        return None

    def known_score(self, position: Position) -> int | None:
        """The score if it needs no search: the game ends within two moves, or the book has it."""
        wait_for_the_frame()  # Every question starts here.
        if position.winner:
            return loss_score(position.holes_left, 0)
        if not position.holes_left:
            return 0
        if position.urgent_threats(position.mover):
            return win_score(position.holes_left, 1)
        _threats, moves = _threats_and_safe_moves(position.board)
        if not moves:
            return loss_score(position.holes_left, 1)
        return book.score(position) if (book := self._book_for(position)) else None

    def pairing(self, position: Position) -> tuple[int, int] | None:
        """If the side that has just moved cannot lose by `engine.pairing`: its least score, and
        the cells that it gets by answering in the same column."""
        discs, occupied, holes = position.waiter_discs, position.occupied, position.size.holes
        has_last = position.holes_left % 2 == 0
        threats = position.threats(position.mover.other)
        floor, *_ = pairing_floor(discs, position.mover_discs, occupied, threats, has_last, holes)
        if floor == NO_FLOOR:
            return None
        claimed, _applies = claimed_cells(occupied, threats, has_last, holes)
        return floor, claimed

    def _book_for(self, position: Position) -> Book | None:
        return self._book if position.size == STANDARD else None

    def _known_or_remembered(self, position: Position) -> int | None:
        known = self.known_score(position)
        return self._remembered.get(_memo_key(position)) if known is None else known

    def _remember(self, position: Position, score: int) -> None:
        if len(self._remembered) >= _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        self._remembered[_memo_key(position)] = score

    def _score_together(
        self, positions: Iterable[Position], helper: "Solver", stop: StopSignal | None
    ) -> None:
        """Leaves their scores remembered, and the helper's nodes counted."""
        unknown = {
            _memo_key(each): each for each in positions if self._known_or_remembered(each) is None
        }
        if len(unknown) < 2:
            return
        helped_before = helper.nodes
        try:
            share([*unknown.values()], (self, helper), lambda solver, at: solver.score(at, stop))
        finally:
            self._context[context.NODE_COUNT] += helper.nodes - helped_before
            for key, position in unknown.items():
                if key in helper._remembered:
                    self._remember(position, helper._remembered.pop(key))

    def _search(self, position: Position, target: int, stop: StopSignal | None) -> int:
        stop = stop or StopSignal()
        if self._context[context.HOLES] != position.size.holes:
            self._start_table(position.size)
        self._context[context.LATE_PLIES] = table.late_plies(position.holes_left)
        self._context[context.STOP_ADDRESS] = stop.address
        bound = bound_score(
            position.mover_discs,
            position.occupied,
            *_threats_and_safe_moves(position.board),
            target,
            self._context_address,
        )
        stop.check()
        if self.nodes > self._context[context.NODE_LIMIT]:
            raise OverBudgetError
        return bound

    def _start_table(self, size: Size) -> None:
        self._context[context.HOLES] = size.holes
        self._table = np.zeros(self._table_bytes // WORD_BYTES, np.int64)
        late, early = table.bucket_counts(self._table_bytes)
        self._context[context.TABLE_ADDRESS] = self._table.ctypes.data
        self._context[context.LATE_BUCKETS] = late
        self._context[context.EARLY_BUCKETS] = early


def _memo_key(position: Position) -> tuple[Size, int]:
    return position.size, position.key


@lru_cache(maxsize=4)  # One score takes several searches, and each asks again.
def _threats_and_safe_moves(board: tuple[int, int, Size]) -> tuple[int, int]:
    mover, occupied, size = board
    threats = threat_cells(mover ^ occupied, occupied, size.holes)
    return threats, safe_moves(occupied, threats, size.holes)
