"""What has gone wrong, and what the player can do about it."""

from game.database.faults import (
    ChangeRefused,
    FoundEmpty,
    Kept,
    NotSaving,
    Obstacle,
    RowsSkipped,
    SetAside,
    Unusable,
)
from game.error_log import Lack
from game.notices import Mishap
from game.play.seats import NameFault
from game.players.equipment import BookUnusable
from game.text import counts
from game.text.catalogue import _, ngettext, sentences, translated


def obstacle(cause: Unusable) -> str:
    return {
        Obstacle.NEWER_FILE: _("the saves are from a newer version of the game"),
        Obstacle.FOLDER: _("the saves folder cannot be used ({detail})"),
        Obstacle.DISK_FULL: _("the disk is full"),
        Obstacle.READ_ONLY: _("the saves are read-only"),
        Obstacle.CANNOT_OPEN: _("the saves file cannot be opened or created; is it read-only?"),
        Obstacle.HELD: _("another program is holding the saves"),
        Obstacle.DISK_ERROR: _("the disk refused the data, and may be full"),
        Obstacle.STUCK_DAMAGED: _("the saves are damaged and cannot be moved aside"),
        Obstacle.OTHER: _("the saves cannot be used ({detail})"),
    }[cause.obstacle].format(detail=cause.detail)


def not_saving(fault: NotSaving) -> str:
    return _("Not saving: {reason}.").format(reason=obstacle(fault.cause))


def set_aside(fault: SetAside) -> str:
    if not (fault.games or fault.lessons):
        afresh = _("Your saves were damaged, so new ones begin. The old file: {name}")
        return afresh.format(name=fault.name)
    return _(
        "Your saves were damaged. {games} and {lessons} were rescued. The old file: {name}"
    ).format(
        games=counts.games(fault.games), lessons=counts.lessons(fault.lessons), name=fault.name
    )


def found_empty(_fault: FoundEmpty) -> str:
    return _("Your saves file was damaged: it had been cut to 0 bytes. New saves begin.")


def rows_skipped(fault: RowsSkipped) -> str:
    n = fault.count
    unreadable = {
        Kept.GAME: ngettext("{n} saved game cannot be read.", "{n} saved games cannot be read.", n),
        Kept.LOST_STATE: ngettext(
            "{n} of the Learner's lost states cannot be read.",
            "{n} of the Learner's lost states cannot be read.",
            n,
        ),
        Kept.LESSON: ngettext(
            "{n} of the Learner's lessons cannot be read.",
            "{n} of the Learner's lessons cannot be read.",
            n,
        ),
        Kept.LOSS: ngettext(
            "{n} of the Learner's losses cannot be read.",
            "{n} of the Learner's losses cannot be read.",
            n,
        ),
        Kept.PUZZLE: ngettext(
            "{n} saved puzzle cannot be read.", "{n} saved puzzles cannot be read.", n
        ),
        Kept.ATTEMPT: ngettext(
            "{n} try at a puzzle cannot be read.", "{n} tries at puzzles cannot be read.", n
        ),
        Kept.EXERCISE: ngettext(
            "{n} solved exercise cannot be read.", "{n} solved exercises cannot be read.", n
        ),
    }[fault.kind]
    kept = ngettext(
        "It is skipped, and stays in the file.", "They are skipped, and stay in the file.", n
    )
    return sentences(unreadable.format(n=counts.number(n)), kept)


def change_refused(fault: ChangeRefused) -> str:
    refused = _("One change could not be saved ({detail}). Saving goes on without it.")
    return refused.format(detail=fault.detail)


def book_unusable(fault: BookUnusable) -> str:
    slow = _("Opening moves will be slow, though still exact: {cause}.")
    return slow.format(cause=translated(fault.cause))


def mishap(fault: Mishap) -> str:
    if fault.lack is Lack.MEMORY:
        return _("There is not enough memory. Close some other programs, and start the game again.")
    if fault.lack is Lack.VISUAL_C_RUNTIME:
        return _(
            "The engine cannot load. It needs Microsoft's Visual C++ Redistributable (x64): "
            "install that, and start the game again."
        )
    logged = _("Details are in {log}, beside your saves.").format(log=fault.log)
    summary = _("Something went wrong ({error}).").format(error=fault.summary)
    return sentences(summary, logged if fault.log else "")


def bad_name(fault: NameFault) -> str:
    return {
        NameFault.EMPTY: _("A name needs at least one letter or sign."),
        NameFault.NOT_ONE_LINE: _("A name cannot hold a line break or a control character."),
        NameFault.NOT_TEXT: _("That name has bytes in it that are not text."),
        NameFault.TAKEN: _("Another player has that name."),
    }[fault]
