"""Bringing a game in, and setting up a board."""

from game.coach.outlook_text import has_won
from game.lab.board_editor import BoardEditor
from game.lab.imports import MOST_KIB, ImportedGames, ImportFault, Refusal
from game.rules.notation import note_text
from game.rules.notation.readings import Reading
from game.rules.position import Colour
from game.rules.retracing import Flaw
from game.text import counts
from game.text.catalogue import _, ngettext, sentences, translated


def refusal(fact: Refusal, file: str | None) -> str:
    cause = {
        ImportFault.NOT_A_FILE: _("it is not a file"),
        ImportFault.TOO_LONG: _("it is larger than {n} KiB").format(n=MOST_KIB),
        ImportFault.NO_MOVES: _("there are no moves in it"),
    }.get(fact.fault, translated(fact.cause))
    words = _("Cannot open {file}: {cause}.") if file else _("Cannot read that text: {cause}.")
    example = _("Try moves such as 4453, or a board of six rows.") if fact.is_foreign else ""
    return sentences(words.format(file=file, cause=cause), example)


def notes_on(reading: Reading) -> str:
    return sentences(*(note_text.note(each, is_in_the_window=True) for each in reading.notes))


def choice(imported: ImportedGames) -> tuple[str, str]:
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


def state_of(draft: BoardEditor) -> tuple[str, str]:
    """A heading and its text, in the colours that are on the board."""
    if draft.flaw:
        return _("No game gets here"), _flaw(draft.flaw)
    if draft.starter is None:
        return "", ""
    position, is_swapped = draft.ways[draft.starter], draft.starter is Colour.RED
    mover = position.mover.other if is_swapped else position.mover
    swap = _("Red started. Whoever starts is yellow in this game, so the colours will swap.")
    text = swap if is_swapped else _("A real game can reach this board.")
    if position.is_over:
        return has_won(mover.other if position.winner else None), text
    return _("{name} to move").format(name=mover.title), text


def _flaw(flaw: Flaw) -> str:
    return {
        Flaw.FLOATING: _("A disc has nothing under it."),
        Flaw.COUNTS: _("The sides take turns, so neither can be more than one disc ahead."),
        Flaw.TWO_WINNERS: _("Both sides have four in a row, but a game ends at the first."),
        Flaw.PLAYED_ON: _("The game was already won before the last disc was played."),
        Flaw.NO_ORDER: _("The discs cannot have been dropped in turns to stack up like this."),
    }[flaw]
