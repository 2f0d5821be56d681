"""What the opponents thought of each column."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.players.player import Decision, Judgement, Rating
from game.players.roster import Level
from game.text.catalogue import N_, _
from game.text.formats import percent


class Tone(Enum):
    GOOD = auto()
    NEUTRAL = auto()
    BAD = auto()


# A label of one or two very short lines, and the same in the first person.
_LABELS = {
    Judgement.WINS_NOW: (N_("wins\nnow"), N_("I win now")),
    Judgement.WINS: (N_("wins\nin {n}"), N_("I win in {n}")),
    Judgement.DRAWS: (N_("draw"), N_("I draw")),
    Judgement.LOSES: (N_("loses\nin {n}"), N_("I lose in {n}")),
    Judgement.BLOCKS: (N_("blocks\na four"), N_("I block a four")),
    Judgement.GIVES_A_WIN: (N_("gives\na win"), N_("I give you a four")),
    Judgement.KNOWN_LOST: (N_("lost\nin {n}"), N_("I lose in {n}")),
    Judgement.UNKNOWN: ("?", "?"),
    Judgement.CHANCE: (N_("1 in {n}\nchance"), N_("1 chance in {n}")),
}
_NUMBERS: dict[Judgement, Callable[[int], str]] = {
    Judgement.INFLUENCE: str,
    Judgement.BALANCE: "{:+}".format,
    Judgement.LIKING: percent,
}
_TONES = {
    **dict.fromkeys((Judgement.WINS_NOW, Judgement.WINS, Judgement.BLOCKS), Tone.GOOD),
    **dict.fromkeys((Judgement.LOSES, Judgement.GIVES_A_WIN, Judgement.KNOWN_LOST), Tone.BAD),
}


class ColumnLabel(NamedTuple):
    """`weight`, from 0 to 1, says how its column compares with the others."""

    headline: str
    detail: str = ""
    tone: Tone = Tone.NEUTRAL
    weight: float | None = None

    @classmethod
    def of(cls, rating: Rating) -> "ColumnLabel":
        headline, _break, detail = _label(rating, is_own=False).partition("\n")
        return cls(headline, detail, _TONES.get(rating.judgement, Tone.NEUTRAL), rating.weight)


def labels(ratings: Mapping[int, Rating]) -> dict[int, ColumnLabel]:
    return {column: ColumnLabel.of(rating) for column, rating in ratings.items()}


def own_labels(decision: Decision) -> dict[int, tuple[str, float | None]]:
    """In the first person, each with its weight."""
    return {c: (_label(x, is_own=True), x.weight) for c, x in decision.ratings.items()}


def _label(rating: Rating, *, is_own: bool) -> str:
    if figure := _NUMBERS.get(rating.judgement):
        return figure(rating.number)
    label, own_label = _LABELS[rating.judgement]
    return _(own_label if is_own else label).format(n=rating.number)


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
