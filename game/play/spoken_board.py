"""The board in words, for someone who cannot see it. Rows count from the bottom."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.position import Cell, Colour
from game.rules.size import STANDARD, Size
from game.text.catalogue import _, ngettext, sentences

MOST_MOVES_TOLD = 3  # More than this at once are a new position.


@dataclass(frozen=True)
class SpokenBoard:
    """`discs` are in the order in which they came, though that may be a guess unless it
    `has_last_move`. `aim` is the column under the held disc."""

    discs: tuple[tuple[Cell, Colour], ...] = ()
    fours: tuple[Sequence[Cell], ...] = ()
    aim: int | None = None
    has_last_move: bool = True
    size: Size = STANDARD

    def follows(self, before: "SpokenBoard | None") -> bool:
        """Whether it is that board, perhaps with more discs."""
        return before is not None and bool(before.discs) and {*before.discs} <= {*self.discs}

    def news_since(self, before: "SpokenBoard | None") -> str:
        """Empty if no disc has come or gone."""
        if before is None or before.size != self.size:
            return self.summary()
        if not self.discs:
            return self.summary() if before.discs else ""
        gone = [each for each in before.discs if each not in self.discs]
        new = [each for each in self.discs if each not in before.discs]
        if len(gone) + len(new) > MOST_MOVES_TOLD:
            return self.summary()
        taken = (_("Taken back: {disc}").format(disc=_disc(*each)) for each in reversed(gone))
        if gone and not new and self.has_last_move:
            return sentences(*taken, self.last_move())
        return sentences(*taken, *(_disc(*each) for each in new), self._fours() if new else "")

    def summary(self) -> str:
        size = "" if self.size == STANDARD else size_in_words(self.size)
        if not self.discs:
            return sentences(size, _("The board is empty."))
        words = ngettext("{n} disc on the board.", "{n} discs on the board.", len(self.discs))
        last = self.last_move() if self.has_last_move else self._fours()
        return sentences(size, words.format(n=len(self.discs)), last)

    def last_move(self) -> str:
        if not (self.discs and self.has_last_move):
            return self.summary()
        return sentences(_("Last move: {disc}").format(disc=_disc(*self.discs[-1])), self._fours())

    def column(self, column: int) -> str:
        """From the bottom up."""
        stack = [colour for cell, colour in sorted(self.discs) if cell.column == column]
        holes = ", ".join(map(_hole, stack)) or _hole(None)
        return _("Column {n}: {words}.").format(n=column + 1, words=holes)

    def row(self, row: int) -> str:
        """From the left."""
        discs = dict(self.discs)
        holes = [discs.get(Cell(column, row)) for column in range(self.size.width)]
        words = ", ".join(map(_hole, holes if any(holes) else [None]))
        return _("Row {n}: {words}.").format(n=row + 1, words=words)

    def whole(self) -> str:
        if not self.discs:
            return self.summary()
        return sentences(*map(self.column, range(self.size.width)), self._fours())

    def _fours(self) -> str:
        words = _("Four in a row, from {first} to {last}.")
        return sentences(
            *(words.format(first=place(four[0]), last=place(four[-1])) for four in self.fours)
        )


def size_in_words(size: Size) -> str:
    return _("{width} columns, {height} rows.").format(width=size.width, height=size.height)


def place(cell: Cell) -> str:
    return _("column {column}, row {row}").format(column=cell.column + 1, row=cell.row + 1)


def _disc(cell: Cell, colour: Colour) -> str:
    return _("{colour}, {place}.").format(colour=colour.title, place=place(cell))


def _hole(colour: Colour | None) -> str:
    return colour.title if colour else _("empty")
