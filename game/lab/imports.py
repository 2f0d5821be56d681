"""Reading what has been pasted or dropped. It is for a worker: a disk may be slow."""

from dataclasses import dataclass
from pathlib import Path

from game.rules.notation.documents import read_document, with_line_number
from game.rules.notation.readings import (
    Reading,
    UnknownMoverError,
    WordsError,
    counts_from_zero,
)
from game.rules.notation.sizes import OtherSizeError
from game.rules.position import MoveError, Position
from game.rules.size import OFFERED, STANDARD, Size
from game.text import counts
from game.text.catalogue import _, capitalised, ngettext, phrase, sentences, translated

MOST_KIB = 64

# A board on which either side could be to move: the game for each, by that side's name.
OpenBoard = dict[str, Reading]


@dataclass(frozen=True)
class Refusal:
    """A text `is_foreign` if it does not even begin as a game."""

    cause: MoveError | str
    is_foreign: bool = False

    def words(self, file: str | None) -> str:
        words = _("Cannot open {file}: {cause}.") if file else _("Cannot read that text: {cause}.")
        example = (
            _("Try moves such as 4453, or a board drawn row by row.") if self.is_foreign else ""
        )
        return sentences(words.format(file=file, cause=translated(self.cause)), example)


@dataclass(frozen=True)
class ImportedGames:
    """At least one game. They may have been read `from_zero`, if the text seemed to need that.
    `errors` are those of the lines that were left out."""

    games: list[Reading | OpenBoard]
    from_zero: bool
    errors: list[MoveError | str]

    @property
    def needs_a_choice(self) -> bool:
        return self.from_zero or len(self.games) > 1


@dataclass(frozen=True)
class UnsureSize:
    """The games as they read on each board that fits. `cause` is why the `chosen` board does not.

    There is no `cause` if that board fits too, or if the text names another size itself.
    """

    candidates: dict[Size, ImportedGames]
    chosen: Size
    cause: MoveError | str | None

    @property
    def question(self) -> tuple[str, str]:
        """A heading and its text."""
        if self.cause is None and self.chosen in self.candidates:
            return _("This fits more than one board"), _("Choose the board that it was played on.")
        lost = _("If a row or a column was lost on the way, cancel and copy it again.")
        cause = f"{capitalised(translated(self.cause))}." if self.cause else ""
        words = sentences(cause, _("Choose the board that it was played on."), lost * (not cause))
        return _("This does not fit {size}").format(size=self.chosen), words


Found = ImportedGames | UnsureSize | Refusal


class _TextOnBoard:
    """A text as it reads on one board."""

    def __init__(self, data: bytes, size: Size) -> None:
        lines = read_document(data, size=size)
        self._from_zero = counts_from_zero(lines)
        if self._from_zero:
            lines = read_document(data, columns_from=0, size=size)
        self._games: list[Reading | OpenBoard] = []
        self._faults: list[tuple[int, MoveError]] = []
        for number, content, is_invented, notes in lines:
            if isinstance(content, UnknownMoverError):
                self._games.append(content.readings)
            elif isinstance(content, MoveError):
                self._faults.append((number, content))
            else:
                self._games.append(Reading(content, is_invented, notes))
        # A game's fault comes first, as the rest may be only the words round it.
        self._faults.sort(key=lambda fault: isinstance(fault[1], WordsError))
        self.errors = [with_line_number(*fault) for fault in self._faults]

    @property
    def other_sizes(self) -> list[Size]:
        """Those that the text itself shows or states."""
        misfits = (error for _line, error in self._faults if isinstance(error, OtherSizeError))
        return sorted({size for error in misfits for size in error.sizes})

    @property
    def found(self) -> ImportedGames | Refusal:
        # One good line among bad ones is likelier to be a scrap of something else than a game.
        if self._faults and len(self._games) < 2:
            _number, first = self._faults[0]
            return Refusal(self.errors[0], first.move == 1 or isinstance(first, WordsError))
        return ImportedGames(self._games, self._from_zero, self.errors)

    @property
    def every_game(self) -> ImportedGames | None:
        """The games, if every line that was left out is only words."""
        is_whole = all(isinstance(error, WordsError) for _line, error in self._faults)
        return found if is_whole and isinstance(found := self.found, ImportedGames) else None


def read_text(text: str, chosen: Size = STANDARD) -> Found:
    return _read(text.encode(errors="replace"), chosen)


def read_file(path: Path, chosen: Size) -> Found:
    try:
        if not path.is_file():  # A pipe or a device would never end.
            return Refusal(phrase("it is not a file"))
        with path.open("rb") as file:
            return _read(file.read((MOST_KIB << 10) + 1), chosen)
    except OSError as error:
        return Refusal(error.strerror or "")


def _read(data: bytes, chosen: Size) -> Found:
    """On the chosen board if it fits. Another is taken unasked only if the text leaves no doubt."""
    if len(data) > MOST_KIB << 10:
        return Refusal(phrase("it is larger than {n} KiB", n=MOST_KIB))
    own = _TextOnBoard(data, chosen)
    if games := own.every_game:
        # Moves from elsewhere are likely to be the standard board's, whichever is chosen.
        usual = None if chosen == STANDARD else _TextOnBoard(data, STANDARD).every_game
        return UnsureSize({chosen: games, STANDARD: usual}, chosen, None) if usual else games
    named = own.other_sizes
    others = {size: _TextOnBoard(data, size) for size in named or OFFERED if size != chosen}
    candidates = {size: games for size, each in others.items() if (games := each.every_game)}
    size, *other_fits = candidates or named or [chosen]
    # Any other size may be one of the window's boards that has lost a row or a column.
    is_certain = size in named and size in OFFERED and not other_fits
    if is_certain and (candidates or isinstance(own.found, Refusal)):
        return others[size].found
    if not candidates:
        return own.found
    if not named and isinstance(own.found, ImportedGames):
        candidates = {chosen: own.found} | candidates
    return UnsureSize(candidates, chosen, None if named else own.errors[0])


def as_written(game: Reading | OpenBoard) -> Position:
    """Where either side could be to move, the first one's game."""
    return game.position if isinstance(game, Reading) else next(iter(game.values())).position


def choice_among(imported: ImportedGames) -> tuple[str, str]:
    """A heading and its text."""
    count, left_out = len(imported.games), ""
    if imported.errors:
        left_out = ngettext(
            "{n} line is left out ({cause}).",
            "{n} lines are left out ({cause}).",
            len(imported.errors),
        ).format(n=len(imported.errors), cause=translated(imported.errors[0]))
    if imported.from_zero:
        offer = _(
            "This seems to count its columns from 0 to {last}, as programs often do. "
            "The board shows it read that way."
        ).format(last=as_written(imported.games[0]).size.width - 1)
        return _("Columns from 0?"), sentences(offer, left_out)
    return counts.games(count), sentences(_("Choose the one to open."), left_out)
