"""What the opponents thought of each column, and what they say."""

from collections.abc import Callable, Mapping

from game.play.game_text import date
from game.play.names import opponent_title
from game.players.learner.choosing import AvoidedLoss, EveryMoveLost, ForesawLoss, SprungTrap
from game.players.learner.growth_text import rank_name
from game.players.learner.lesson_text import trap_name
from game.players.learner.memory import Knowledge
from game.players.learner.store import Source
from game.players.learner.traps import kind_of
from game.players.player import Decision, Thought
from game.players.ratings import Judgement, Rating
from game.players.roster import Level
from game.text.catalogue import _, ngettext, sentences
from game.text.counts import number, percent
from game.wording import N_

# One or two very short lines.
_LABELS = {
    Judgement.WINS_NOW: N_("wins\nnow"),
    Judgement.WINS: N_("wins\nin {n}"),
    Judgement.DRAWS: N_("draw"),
    Judgement.LOSES: N_("loses\nin {n}"),
    Judgement.BLOCKS: N_("blocks\na four"),
    Judgement.GIVES_A_WIN: N_("gives\na win"),
    Judgement.KNOWN_LOST: N_("lost\nin {n}"),
    Judgement.CHANCE: N_("1 in {n}\nchance"),
}
_OWN_LABELS = {
    Judgement.WINS_NOW: N_("I win now"),
    Judgement.WINS: N_("I win in {n}"),
    Judgement.DRAWS: N_("I draw"),
    Judgement.LOSES: N_("I lose in {n}"),
    Judgement.BLOCKS: N_("I block a four"),
    Judgement.GIVES_A_WIN: N_("I give you a four"),
    Judgement.KNOWN_LOST: N_("I lose in {n}"),
    Judgement.CHANCE: N_("1 chance in {n}"),
}
_NUMBERS: dict[Judgement, Callable[[int], str]] = {
    Judgement.INFLUENCE: str,
    Judgement.BALANCE: "{:+}".format,
    Judgement.LIKING: percent,
}


def rating_label(rating: Rating) -> str:
    return _label(rating, _LABELS)


def labels(ratings: Mapping[int, Rating]) -> dict[int, Thought]:
    return {column: Thought.of(rating) for column, rating in ratings.items()}


def own_labels(decision: Decision) -> dict[int, tuple[str, float | None]]:
    """In the first person, each with its weight. A player from outside may have worded its own."""
    if not decision.ratings:
        thoughts = decision.thoughts.items()
        return {c: (sentences(each.headline, each.detail), each.weight) for c, each in thoughts}
    return {c: (_label(x, _OWN_LABELS), x.weight) for c, x in decision.ratings.items()}


def _label(rating: Rating, words: Mapping[Judgement, str]) -> str:
    if figure := _NUMBERS.get(rating.judgement):
        return figure(rating.number)
    return _(words[rating.judgement]).format(n=rating.number)


def why_i_played(column: int) -> str:
    return _("Why I just played column {column}").format(column=column + 1)


def about_the_ratings(decision: Decision, level: Level) -> str:
    ratings = decision.ratings
    if [each.judgement for each in ratings.values()] == [Judgement.BLOCKS]:
        return _("I saw your four, and looked no further.")
    if decision.column in ratings and ratings[decision.column].judgement is Judgement.BLOCKS:
        return _("I had to block your four.")
    weights = {column: each.weight for column, each in ratings.items() if each.weight is not None}
    if level.has_strengths and weights.get(decision.column, 1) < 1:
        hunch = _("I rated column {column} higher, but I followed a hunch.")
        return hunch.format(column=max(weights, key=weights.__getitem__) + 1)
    return _(level.thinking)


def every_move_lost(_grounds: EveryMoveLost) -> str:
    return _("Every move I have is one I know to be lost.")


def avoided_loss(grounds: AvoidedLoss) -> str:
    if grounds.lesson is None:
        kept_out = _("I kept out of column {column}: I have lost from that very position.")
        return kept_out.format(column=grounds.avoided + 1)
    chose = _("I chose column {column}, because I have lost to {trap} before.")
    if not grounds.is_same_kind:
        chose = _("I chose column {column}, because I saw a shape that once beat me.")
    return chose.format(column=grounds.chosen + 1, trap=trap_name(kind_of(grounds.lesson)))


def foresaw_loss(grounds: ForesawLoss) -> str:
    text = _("I kept out of column {column}: you could have forced me into a trap that I know.")
    return text.format(column=grounds.avoided + 1)


def sprung_trap(grounds: SprungTrap) -> str:
    if grounds.trap is None:
        return _("Got you, with a shape that once beat me!")
    return _("Got you, with {trap}!").format(trap=trap_name(grounds.trap))


def boast(grounds: SprungTrap, source: Source | None) -> str:
    credit = _("I learned it from a game that I lost.") if source else ""
    if source and source.started:
        credit = _("It is your own trap: you taught it to me in our game of {date}.")
        credit = credit.format(date=date(source.started))
    elif source and source.trainer:
        credit = _("{name} taught it to me in training.")
        credit = credit.format(name=opponent_title(source.trainer))
    return sentences(sprung_trap(grounds), credit)


def learners_greeting(knowledge: Knowledge) -> str:
    if not knowledge.state_count:
        return _("I know nothing yet. I learn by losing, so beat me, and watch what happens.")
    count = len(knowledge.lessons)
    taught = ngettext(
        "My losses have taught me {n} lesson so far.",
        "My losses have taught me {n} lessons so far.",
        count,
    )
    rank = _("My rank is {rank}.").format(rank=rank_name(knowledge.rank))
    return sentences(taught.format(n=number(count)), rank)
