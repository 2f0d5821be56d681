"""Reading what has been pasted or dropped. It is for a worker: a disk may be slow."""

from dataclasses import dataclass
from pathlib import Path

from game.rules.notation.documents import read_document
from game.rules.notation.readings import Reading
from game.rules.position import MoveError
from game.text import counts
from game.text.catalogue import _, ngettext, phrase, sentences, translated

MOST_KIB = 64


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

    games: list[Reading]
    from_zero: bool
    errors: list[MoveError]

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
    document = read_document(data)
    if from_zero := document.counts_from_zero:
        document = read_document(data, columns_from=0)
    games, errors = document.games, document.errors
    # One good line among bad ones is likelier to be a scrap of something else than a game.
    if errors and len(games) < 2:
        return Refusal(errors[0], is_foreign=errors[0].move == 1)
    if not games:
        return Refusal(phrase("there are no moves in it"), is_foreign=True)
    return ImportedGames(games, from_zero, errors)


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
