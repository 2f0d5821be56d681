"""The Learner's lessons in words."""

from game.play.game_text import date
from game.play.names import opponent_title
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.players.learner.lesson_index import Family
from game.players.learner.memory import Knowledge
from game.players.learner.store import Source
from game.players.learner.traps import Trap, kind_of, trap_of
from game.text import counts
from game.text.catalogue import _, ngettext, sentences
from game.wording import N_

_TRAPS = {
    Trap.STACKED_FOUR: N_("four stacked in a column"),
    Trap.ROW_FOUR_AT_AN_END: N_("four in a row, finished at one end"),
    Trap.ROW_FOUR_IN_A_GAP: N_("four in a row, by filling a gap"),
    Trap.DIAGONAL_FOUR_AT_THE_TOP: N_("a diagonal four, finished at the top"),
    Trap.DIAGONAL_FOUR_IN_THE_UPPER_GAP: N_("a diagonal four, finished in its upper gap"),
    Trap.DIAGONAL_FOUR_IN_THE_LOWER_GAP: N_("a diagonal four, finished in its lower gap"),
    Trap.DIAGONAL_FOUR_AT_THE_BOTTOM: N_("a diagonal four, finished at the bottom"),
    Trap.OPEN_ROW: N_("an open-ended three in a row"),
    Trap.OPEN_ROW_BY_A_GAP: N_("an open-ended three in a row, by filling a gap"),
    Trap.OPEN_DIAGONAL: N_("an open-ended diagonal three"),
    Trap.OPEN_DIAGONAL_BY_A_GAP: N_("an open-ended diagonal three, by filling a gap"),
    Trap.FORK_ACROSS: N_("two threats at once, both across"),
    Trap.FORK_DIAGONAL: N_("two threats at once, both diagonal"),
    Trap.FORK_UPWARD: N_("two threats at once, both upward"),
    Trap.FORK_ACROSS_AND_DIAGONAL: N_("two threats at once, across and diagonal"),
    Trap.FORK_ACROSS_AND_UPWARD: N_("two threats at once, across and upward"),
    Trap.FORK_DIAGONAL_AND_UPWARD: N_("two threats at once, diagonal and upward"),
    Trap.FORK_EVERY_WAY: N_("two threats at once, across and diagonal and upward"),
    Trap.STACKED_THREATS: N_("one threat right on top of another"),
    Trap.FORCING_ACROSS: N_("a forcing threat, across, with more to follow"),
    Trap.FORCING_DIAGONAL: N_("a forcing threat, diagonal, with more to follow"),
    Trap.FORCING_UPWARD: N_("a forcing threat, upward, with more to follow"),
    Trap.QUIET: N_("a quiet move that prepares a trap"),
    Trap.NO_SAFE_COLUMN: N_("a move that leaves no safe column"),
    Trap.ROW_FOUR: N_("four side by side"),
    Trap.DIAGONAL_FOUR: N_("a diagonal four"),
}


def trap_name(trap: Trap) -> str:
    return _(_TRAPS[trap])


def title(lesson: Lesson) -> str:
    name = trap_name(kind_of(lesson))
    return name[:1].upper() + name[1:]


def foresight(family: Family) -> str:
    deepest = family.lessons[-1].distance
    if deepest == 1:
        return _("Now blocks it")
    is_all_alike = family.lessons[0].distance == deepest
    text = _("Sees it {moves} ahead") if is_all_alike else _("Sees up to {moves} ahead")
    return text.format(moves=counts.moves(deepest))


def alike(count: int) -> str:
    return ngettext("{n} alike", "{n} alike", count).format(n=counts.number(count))


def source(found: Source | None) -> str:
    if found and found.started:
        return _("You taught it this in your game of {date}.").format(date=date(found.started))
    if found and found.trainer:
        return _("{name} taught it this in training.").format(name=opponent_title(found.trainer))
    return ""


def listing(lesson: Lesson) -> str:
    return _("wins within {distance}: {trap} (move {ply} of {game})").format(
        distance=lesson.distance, trap=trap_name(trap_of(lesson)), ply=lesson.ply, game=lesson.game
    )


def news(learned: Learned) -> tuple[str, str]:
    """A heading, and what goes under it."""
    lesson, count = learned.clearest_lesson, len(learned.lessons)
    if lesson and count:
        heading = ngettext("It learned a lesson", "It learned {n} lessons", count)
        return heading.format(n=count), f"{title(lesson)}."
    heading = _("It will remember this game") if learned.states else _("It knew this game")
    if lesson is None:
        return heading, ""
    return heading, _("It saw this too late: {trap}.").format(trap=trap_name(kind_of(lesson)))


def growth(knowledge: Knowledge, learned: Learned) -> str:
    if not learned.states:
        return _known_states(knowledge)
    text = _("It now knows {states} (+{gain}): losing positions that it will keep out of.")
    return text.format(states=counts.lost_states(knowledge.state_count), gain=len(learned.states))


def overview(knowledge: Knowledge) -> str:
    offer = _("Pick a lesson to watch it; the star is the move that beat it.")
    return sentences(
        offer if knowledge.lessons else "",
        _known_states(knowledge) if knowledge.state_count else "",
    )


def _known_states(knowledge: Knowledge) -> str:
    text = _("It knows {states}: losing positions that it keeps out of.")
    return text.format(states=counts.lost_states(knowledge.state_count))


def reset_warning(knowledge: Knowledge) -> str:
    return _(
        "It will lose {lessons}, {states} and its habits for good. Your games are kept."
    ).format(
        lessons=counts.lessons(len(knowledge.lessons)),
        states=counts.lost_states(knowledge.state_count),
    )
