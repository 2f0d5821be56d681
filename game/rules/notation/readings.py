"""What the reader makes of a text: a position, and anything about it that was a judgement."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.position import MoveError, Position
from game.text.catalogue import _, ngettext, sentences, translated


class MalformedMovesError(MoveError):
    """Text that is not a list of columns."""


class ColumnZeroError(MalformedMovesError):
    """A column 0, where they were taken to count from 1."""


class MalformedBoardError(MalformedMovesError):
    """Text that is meant as a board, and is not one."""


@dataclass(frozen=True)
class Note(ABC):
    """Something that a person should know of how a text was read."""

    @abstractmethod
    def words(self) -> str: ...

    def words_in_the_window(self) -> str:
        return self.words()


@dataclass(frozen=True)
class TakenAsScore(Note):
    taken: Position
    other: Position

    def words(self) -> str:
        words = _("Read as {taken} and then a score. If it is all moves, write {other}.")
        return words.format(taken=self.taken, other=self.other)


@dataclass(frozen=True)
class NumbersTakenAsMoves(Note):
    taken: Position
    other: Position

    def words(self) -> str:
        words = _("Read as {taken}. If some of those are move numbers, write {other}.")
        return words.format(taken=self.taken, other=self.other)


class RowsTakenAsGames(Note):
    def words(self) -> str:
        return _(
            "Each line was read as a game. If they are the numbered moves of one game, "
            "put a dot after each number."
        )


class RowsTakenAsOneGame(Note):
    def words(self) -> str:
        return _("The lines were read as the moves of one game.")


class LabelsTakenAsMoves(Note):
    """In a pipe, the line before a board is answered before the board arrives."""

    def words(self) -> str:
        return _(
            "The line before was read as moves. If it numbers this board's columns, "
            "ignore its answer."
        )


@dataclass(frozen=True)
class LinesIgnored(Note):
    count: int

    def words(self) -> str:
        words = ngettext("{n} other line was ignored.", "{n} other lines were ignored.", self.count)
        return words.format(n=self.count)


@dataclass(frozen=True)
class FoundInText(Note):
    taken: Position

    def words(self) -> str:
        return _("Read as {taken}; the words round it were ignored.").format(taken=self.taken)


@dataclass(frozen=True)
class StartingSide(Note):
    """The side, by its name in the text, that started on a board, and so is yellow."""

    name: str
    other: str
    is_guess: bool

    def words(self) -> str:
        return self._words(_('Otherwise, add a line "{other} to move".').format(other=self.other))

    def words_in_the_window(self) -> str:
        return self._words(_('The "Set up" button in Analysis can change that.'))

    def _words(self, remedy: str) -> str:
        if not self.is_guess:
            words = _("{name} started, so those discs are shown as yellow.")
        elif self.name == "yellow":
            words = _("{name} was taken to have started, which is a guess.")
        else:
            words = _("{name} was taken to have started, which is a guess, and is shown as yellow.")
        sentence = words.format(name=translated(self.name))
        return sentences(sentence[:1].upper() + sentence[1:], remedy if self.is_guess else "")


class Reading(NamedTuple):
    """If the text gave only a board, the order of the moves `is_invented`."""

    position: Position
    is_invented: bool = False
    notes: tuple[Note, ...] = ()

    @property
    def invented_moves(self) -> int:
        return self.position.ply if self.is_invented else 0

    @property
    def notice(self) -> str:
        """What the window says of how it was read."""
        return sentences(*(note.words_in_the_window() for note in self.notes))


@dataclass(frozen=True)
class Line:
    """A position, or what was wrong with it, and the number of the line on which it began."""

    number: int
    content: Position | MoveError
    is_invented: bool = False
    notes: tuple[Note, ...] = ()
