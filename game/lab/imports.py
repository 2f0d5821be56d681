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
from game.rules.position import MoveError, Position
from game.text import counts
from game.text.catalogue import _, ngettext, phrase, sentences, translated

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
        example = _("Try moves such as 4453, or a board of six rows.") if self.is_foreign else ""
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


def read_text(text: str) -> ImportedGames | Refusal:
    return _read(text.encode(errors="replace"))


def read_file(path: Path) -> ImportedGames | Refusal:
    try:
        if not path.is_file():  # A pipe or a device would never end.
            return Refusal(phrase("it is not a file"))
        with path.open("rb") as file:
            return _read(file.read((MOST_KIB << 10) + 1))
    except OSError as error:
        return Refusal(error.strerror or "")


def _read(data: bytes) -> ImportedGames | Refusal:
    if len(data) > MOST_KIB << 10:
        return Refusal(phrase("it is larger than {n} KiB", n=MOST_KIB))
    lines = read_document(data)
    if from_zero := counts_from_zero(lines):
        lines = read_document(data, columns_from=0)
    games: list[Reading | OpenBoard] = []
    faults: list[tuple[int, MoveError]] = []
    for number, content, is_invented, notes in lines:
        if isinstance(content, UnknownMoverError):
            games.append(content.readings)
        elif isinstance(content, MoveError):
            faults.append((number, content))
        else:
            games.append(Reading(content, is_invented, notes))
    # A game's fault comes first, as the rest may be only the words round it.
    faults.sort(key=lambda fault: isinstance(fault[1], WordsError))
    errors = [with_line_number(*fault) for fault in faults]
    # One good line among bad ones is likelier to be a scrap of something else than a game.
    if faults and len(games) < 2:
        _number, first = faults[0]
        return Refusal(errors[0], is_foreign=first.move == 1 or isinstance(first, WordsError))
    return ImportedGames(games, from_zero, errors)


def as_written(game: Reading | OpenBoard) -> Position:
    """An open board's first side is yellow."""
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
            "This seems to count its columns from 0 to 6, as programs often do. "
            "The board shows it read that way."
        )
        return _("Columns from 0?"), sentences(offer, left_out)
    heading = counts.games(count)
    return heading, sentences(_("Choose the one to open."), left_out)
