"""What the coach says while it is too early to be sure. Here a score of 0 means "not known"."""

import re

from oracle import makes_four

from claims.sentences import read_sentence


def _loses(it, columns):
    return all(it.scores[int(digit) - 1] < 0 for digit in re.findall(r"\d", columns))


def _none_loses(it, count):
    losses = (score for score in it.scores.values() if score < 0)
    return all(it.moves_to_win(score, it.before) > int(count) for score in losses)


def _is_sensible(it):
    """It is no claim of fact, but a column that is seen to lose is never the one to try."""
    return it.score >= 0 or it.moves_to_win(it.score, it.before) > 5


SENTENCES = {
    r"It is too early to be sure who wins\.": lambda it: "grade" not in it.said,
    r"It is too early to grade this move\.": lambda it: it.said["grade"] == "ungraded",
    r"Column {column} blocks a four\.": lambda it: makes_four(it.before, it.column, it.other),
    r"Try column {column}: every other one loses\.": lambda it: _loses(
        it, " ".join(str(column + 1) for column in it.scores if column != it.column)
    ),
    r"Columns? ([\d, and]+) loses?\.": _loses,
    r"No column loses within (\d+) moves\.": _none_loses,
    r"I would try column {column}\.": _is_sensible,
}


def read_early_sentence(it, sentence):
    for words, is_true in SENTENCES.items():
        if found := re.fullmatch(words.replace("{column}", str(it.column + 1)), sentence):
            it.source = sentence
            it.expect(is_true(it, *found.groups()), "a short search bears it out")
            return
    read_sentence(it, sentence)
