"""The Learner's rank, habits and training in words."""

from game.lab.training import Training
from game.play.game import Game, Outcome
from game.play.names import colour_name
from game.players.learner.habits import Habit, Move, Shift
from game.players.learner.memory import Knowledge
from game.players.learner.ranks import Rank
from game.text import counts
from game.text.catalogue import _, ngettext, pgettext
from game.wording import N_

_RANKS = {
    Rank.BEGINNER: N_("Beginner"),
    Rank.PUPIL: N_("Pupil"),
    Rank.APPRENTICE: N_("Apprentice"),
    Rank.CHALLENGER: N_("Challenger"),
    Rank.EXPERT: N_("Expert"),
    Rank.MASTER: N_("Master"),
}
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


def rank_name(rank: Rank) -> str:
    return _(_RANKS[rank])


def promotion(rank: Rank) -> str:
    return _("Now {rank}!").format(rank=rank_name(rank))


def way_up(knowledge: Knowledge) -> str:
    count, above = len(knowledge.lessons), knowledge.rank.next
    if above is None:
        return _("{lessons}: the highest rank").format(lessons=counts.lessons(count))
    text = ngettext(
        "{lessons} · {n} more to {rank}", "{lessons} · {n} more to {rank}", above - count
    )
    return text.format(lessons=counts.lessons(count), n=above - count, rank=rank_name(above))


def standing(knowledge: Knowledge) -> str:
    return _("The Learner knows {lessons}, and its rank is {rank}.").format(
        lessons=counts.lessons(len(knowledge.lessons)), rank=rank_name(knowledge.rank)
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


def training_status(training: Training) -> str:
    played = len(training.results)
    if training.is_running:
        total = played + training.games_left
        return counts.game_out_of(min(played + 1, total), total)
    if not played:
        return _("Ready to train")
    text = _("Stopped after {games}") if training.games_left else _("Trained for {games}")
    return text.format(games=counts.games(played))


def training_gain(training: Training) -> str:
    count = training.lessons_learned
    if not count:
        return ""
    text = ngettext("It has learned {n} lesson here.", "It has learned {n} lessons here.", count)
    return text.format(n=counts.number(count))


def training_result(game: Game) -> str:
    text = _("It won, as {colour}") if game.outcome is Outcome.WON else _("It lost, as {colour}")
    if game.outcome is Outcome.DRAWN:
        text = _("It drew, as {colour}")
    return text.format(colour=colour_name(game.player))
