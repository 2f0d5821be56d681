"""A board that is being set up disc by disc, in any order."""

from functools import partial
from typing import NamedTuple

from game.engine.stop import StopSignal
from game.play.game_text import has_won
from game.rules.bitboard import cell_at
from game.rules.notation.boards import shown_as_yellow
from game.rules.notation.readings import Reading
from game.rules.position import Cell, Colour, Position
from game.rules.retracing import Board, BoardFlaw, UnreachableBoardError, retrace_either
from game.rules.size import Size
from game.text.catalogue import _, phrase
from game.workers import LatestJob, Worker

Stacks = tuple[tuple[Colour, ...], ...]
# A game that reaches the board, for each of its colours that can have started.
GamesByStarter = dict[Colour, Position]


class _Snapshot(NamedTuple):
    stacks: Stacks
    size: Size


class BoardEditor:
    """`stacks` are its columns, from the bottom up."""

    def __init__(self, start: Position, worker: Worker) -> None:
        self._snapshots = [_snapshot_of(start)]
        self._chosen_starter = Colour.YELLOW
        self._check: LatestJob[GamesByStarter | BoardFlaw] = LatestJob(worker)
        self._check.answer = {Colour.YELLOW: start}
        self._recheck()

    @property
    def stacks(self) -> Stacks:
        return self._snapshots[-1].stacks

    @property
    def size(self) -> Size:
        return self._snapshots[-1].size

    @property
    def discs(self) -> dict[Cell, Colour]:
        stacks = enumerate(self.stacks)
        return {Cell(c, row): colour for c, stack in stacks for row, colour in enumerate(stack)}

    @property
    def can_undo(self) -> bool:
        return len(self._snapshots) > 1

    @property
    def is_checking(self) -> bool:
        """Until that is done, `flaw` and `ways` are those of the board before."""
        return self._check.is_waiting

    @property
    def flaw(self) -> BoardFlaw | None:
        return self._check.answer if isinstance(self._check.answer, BoardFlaw) else None

    @property
    def ways(self) -> GamesByStarter:
        return self._check.answer if isinstance(self._check.answer, dict) else {}

    @property
    def starter(self) -> Colour | None:
        return (
            self._chosen_starter
            if self._chosen_starter in self.ways
            else next(iter(self.ways), None)
        )

    @property
    def is_unchanged(self) -> bool:
        return self._snapshots[-1] == self._snapshots[0] and self.starter is Colour.YELLOW

    def count(self, colour: Colour) -> int:
        return sum(stack.count(colour) for stack in self.stacks)

    def reading(self) -> Reading | None:
        if self.is_checking or self.starter is None:
            return None
        position = self.ways[self.starter]
        swap = shown_as_yellow(phrase("red"))
        return Reading(position, bool(position.moves), (swap,) * (self.starter is Colour.RED))

    def drop(self, column: int, colour: Colour) -> bool:
        """Says whether there was room."""
        stack = self.stacks[column]
        if len(stack) < self.size.height:
            self._put(column, (*stack, colour))
        return len(stack) < self.size.height

    def swap(self, cell: Cell) -> None:
        stack = self.stacks[cell.column]
        self._put(cell.column, (*stack[: cell.row], stack[cell.row].other, *stack[cell.row + 1 :]))

    def erase(self, cell: Cell) -> None:
        """Those above it fall."""
        stack = self.stacks[cell.column]
        self._put(cell.column, stack[: cell.row] + stack[cell.row + 1 :])

    def replace(self, position: Position) -> None:
        self._snapshots.append(_snapshot_of(position))
        self._chosen_starter = Colour.YELLOW  # Yellow starts every `Position`.
        self._recheck()

    def undo(self) -> None:
        if self.can_undo:
            self._snapshots.pop()
            self._recheck()

    def swap_starter(self) -> None:
        self._chosen_starter = self._chosen_starter.other

    def _put(self, column: int, stack: tuple[Colour, ...]) -> None:
        stacks = (*self.stacks[:column], stack, *self.stacks[column + 1 :])
        self._snapshots.append(_Snapshot(stacks, self.size))
        self._recheck()

    def _recheck(self) -> None:
        discs = self.discs.items()
        board = Board(*(sum(cell_at(*cell) for cell, x in discs if x is each) for each in Colour))
        self._check.ask(partial(_ways_to, board, self.size))


def _ways_to(board: Board, size: Size, _stop: StopSignal) -> GamesByStarter | BoardFlaw:
    try:
        found = retrace_either(board, size)
    except UnreachableBoardError as error:
        return error.flaw
    return {Colour.YELLOW if start == board else Colour.RED: game for start, game in found}


def _snapshot_of(position: Position) -> _Snapshot:
    moves = list(enumerate(position.moves))
    stacks = tuple(
        tuple(Colour.moving_after(ply) for ply, played in moves if played == column)
        for column in range(position.size.width)
    )
    return _Snapshot(stacks, position.size)


def state_of(editor: BoardEditor) -> tuple[str, str]:
    """A heading and its text, in the colours that are on the board."""
    if editor.flaw:
        return _("No game gets here"), _flaw(editor.flaw)
    if editor.starter is None:
        return "", ""
    position, is_swapped = editor.ways[editor.starter], editor.starter is Colour.RED
    mover = position.mover.other if is_swapped else position.mover
    swap = _("Red started. Whoever starts is yellow in this game, so the colours will swap.")
    text = swap if is_swapped else _("A real game can reach this board.")
    if position.is_over:
        return has_won(mover.other if position.winner else None), text
    return _("{name} to move").format(name=mover.title), text


def _flaw(flaw: BoardFlaw) -> str:
    return {
        BoardFlaw.FLOATING: _("A disc has nothing under it."),
        BoardFlaw.COUNTS: _("The sides take turns, so neither can be more than one disc ahead."),
        BoardFlaw.TWO_WINNERS: _("Both sides have four in a row, but a game ends at the first."),
        BoardFlaw.PLAYED_ON: _("The game was already won before the last disc was played."),
        BoardFlaw.NO_ORDER: _("The discs cannot have been dropped in turns to stack up like this."),
    }[flaw]
