"""What the Learner knows, in words."""

from game.players.learner.grounds import SprungTrap
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.players.learner.lesson_index import Family
from game.players.learner.memory import Knowledge
from game.players.learner.store import Source
from game.players.learner.traps import kind_of, trap_of
from game.rules.size import STANDARD, Size
from game.text import counts
from game.text.catalogue import _, capitalised, ngettext, sentences
from game.text.formats import date, number


def title(lesson: Lesson) -> str:
    return capitalised(kind_of(lesson).title)


def foresight(family: Family) -> str:
    deepest = family.lessons[-1].distance
    if deepest == 1:
        return _("Now blocks it")
    is_all_alike = family.lessons[0].distance == deepest
    text = _("Sees it {moves} ahead") if is_all_alike else _("Up to {moves} ahead")
    return text.format(moves=counts.moves(deepest))


def alike(count: int) -> str:
    return ngettext("{n} alike", "{n} alike", count).format(n=number(count))


def source(found: Source | None) -> str:
    if found and found.started:
        return _("You taught it this in your game of {date}.").format(date=date(found.started))
    if found and found.trainer:
        return _("{name} taught it this in training.").format(name=found.trainer.title)
    return ""


def other_board(lesson: Lesson, in_play: Size) -> str:
    board = lesson.carried_from(in_play)
    return _("It learned this on {board}.").format(board=board) if board else ""


def listing(lesson: Lesson, in_play: Size = STANDARD) -> str:
    game = on_board(str(lesson.game), lesson.carried_from(in_play))
    return _("wins within {distance}: {trap} (move {ply} of {game})").format(
        distance=lesson.distance, trap=trap_of(lesson).title, ply=lesson.ply, game=game
    )


def news(learned: Learned) -> tuple[str, str]:
    """A heading, and what goes under it."""
    lesson, count = learned.clearest_lesson, len(learned.lessons)
    board = other_board(lesson, learned.game.size) if lesson else ""
    if lesson and count:
        heading = ngettext("It learned a lesson", "It learned {n} lessons", count)
        return heading.format(n=count), sentences(f"{title(lesson)}.", board)
    heading = _("It will remember this game") if learned.states else _("It knew this game")
    if lesson is None:
        return heading, ""
    too_late = _("It saw this too late: {trap}.").format(trap=kind_of(lesson).title)
    return heading, sentences(too_late, board)


def growth(knowledge: Knowledge, learned: Learned) -> str:
    if not learned.states:
        text = _("It knows {states}: losing positions that it keeps out of.")
        return text.format(states=_states_on(learned.game.size, knowledge))
    text = _("It now knows {states} (+{gain}): losing positions that it will keep out of.")
    return text.format(states=_states_on(learned.game.size, knowledge), gain=len(learned.states))


def overview(knowledge: Knowledge, in_play: Size) -> str:
    """In the Learner's own voice."""
    if not knowledge.state_count:
        return learners_greeting(knowledge)
    offer = _("Pick a lesson! Its star is the move that beat me.") if knowledge.lessons else ""
    known = _("I keep out of {states}.").format(states=_states_on(in_play, knowledge))
    return sentences(offer, known)


def gain(lessons: int) -> str:
    if not lessons:
        return _("I found no new lesson.")
    return _("I learned {lessons} here!").format(lessons=lesson_count(lessons))


def _states_on(size: Size, knowledge: Knowledge) -> str:
    """The board is named if it knows some on another."""
    count = knowledge.states[size]
    return on_board(_state_count(count), size if count < knowledge.state_count else None)


def on_board(what: str, board: Size | None) -> str:
    return _("{what} on {board}").format(what=what, board=board) if board else what


def reset_warning(knowledge: Knowledge) -> str:
    return _("I will lose {lessons}, {states} and my habits for good. Your games are kept.").format(
        lessons=lesson_count(len(knowledge.lessons)),
        states=_state_count(knowledge.state_count),
    )


def boast(grounds: SprungTrap, source: Source | None) -> str:
    credit = ""
    if source and source.started:
        credit = _("It is your own trap: you taught it to me in our game of {date}.")
        credit = credit.format(date=date(source.started))
    elif source and source.trainer:
        credit = _("{name} taught it to me in training.")
        credit = credit.format(name=source.trainer.title)
    elif source and not grounds.carried_from:
        credit = _("I learned it from a game that I lost.")
    return sentences(grounds.remark(), credit)


def lesson_count(count: int) -> str:
    return ngettext("{n} lesson", "{n} lessons", count).format(n=number(count))


def _state_count(count: int) -> str:
    return ngettext("{n} lost state", "{n} lost states", count).format(n=number(count))


def way_up(knowledge: Knowledge) -> str:
    count, above = len(knowledge.lessons), knowledge.rank.next
    if above is None:
        return _("{lessons}: the highest rank").format(lessons=lesson_count(count))
    text = ngettext(
        "{lessons} · {n} more to {rank}", "{lessons} · {n} more to {rank}", above - count
    )
    return text.format(lessons=lesson_count(count), n=above - count, rank=above.title)


def standing(knowledge: Knowledge) -> str:
    return _("The Learner knows {lessons}, and its rank is {rank}.").format(
        lessons=lesson_count(len(knowledge.lessons)), rank=knowledge.rank.title
    )


def curve_caption(window: int) -> str:
    return _("Its score, averaged over up to {games}").format(games=counts.games(window))


def learners_greeting(knowledge: Knowledge) -> str:
    if not knowledge.state_count:
        return _("I know nothing yet. I learn by losing, so beat me, and watch what happens.")
    count = len(knowledge.lessons)
    taught = ngettext(
        "My losses have taught me {n} lesson so far.",
        "My losses have taught me {n} lessons so far.",
        count,
    )
    rank = _("My rank is {rank}.").format(rank=knowledge.rank.title)
    return sentences(taught.format(n=number(count)), rank)
