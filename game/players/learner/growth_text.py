"""The Learner's rank and habits in words."""

from game.players.learner.habits import Habit, Move, Shift
from game.players.learner.lesson_text import lesson_count
from game.players.learner.memory import Knowledge
from game.players.learner.ranks import Rank
from game.text import counts
from game.text.catalogue import N_, _, ngettext, pgettext, sentences
from game.text.formats import number

# When it seeks that kind of move, and when it shuns it.
_HABITS = {
    Move.CENTRE: (N_("Takes the centre column"), N_("Strays from the centre column")),
    Move.EDGE: (N_("Plays at the edges"), N_("Keeps away from the edges")),
    Move.ANSWER_ON_TOP: (
        N_("Answers on top of your disc"),
        N_("Avoids playing on top of your disc"),
    ),
    Move.STACK: (N_("Stacks its own discs"), N_("Avoids stacking its own discs")),
    Move.EXTEND_A_ROW: (N_("Builds along a row"), N_("Avoids building along a row")),
    Move.FORCE: (N_("Makes threats that you must block"), N_("Holds back from forcing you")),
    Move.LAY_A_THREAT: (N_("Lays threats for later"), N_("Avoids laying threats for later")),
    Move.WASTE_A_THREAT: (N_("Makes you block its waiting threats"), N_("Saves its own threats")),
    Move.CROSS_A_ROW: (N_("Gets in the way of your rows"), N_("Leaves your rows alone")),
    Move.STOP_A_THREE: (N_("Stops you from making three"), N_("Lets you make three")),
    Move.UNDER_A_THREAT: (
        N_("Likes the hole under your threat"),
        N_("Keeps out from under your threats"),
    ),
}


def promotion(rank: Rank) -> str:
    return _("Now {rank}!").format(rank=rank.title)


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


def habit_name(habit: Habit) -> str:
    sought, shunned = _HABITS[habit.move]
    return _(sought if habit.is_sought else shunned)


def shift_name(shift: Shift) -> str:
    return {
        Shift.NEW: pgettext("a habit", "new"),
        Shift.STRONGER: pgettext("a habit", "↑ stronger"),
        Shift.WEAKER: pgettext("a habit", "↓ weaker"),
    }[shift]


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
