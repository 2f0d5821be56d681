"""Checks what the coach says against a plain grid. It shares no code with the game.

`said` is one object from `hint --json` or `review --json`. `score` takes a tuple of columns,
counted from 0, of a game that is not over, and gives the mover's exact score. A review's objects do
not name their position, so they need `game`: its moves, at least up to the one remarked on.

For the window's words, `said` also has `you`, a colour. The other side is then called Ana.
"""

import re

from claims.early import read_early_sentence
from claims.reading import Reading, UnreadableError
from claims.sentences import read_sentence


def claims_in(said, score, game="", size=(7, 6)):
    """Every claim that the object makes, true or false."""
    reading = Reading(said, score, size)
    try:
        reading.set_out(game)
        sentences = re.split(r"(?<=\.) ", said["text"])
        if said["reason"] == "too-early":
            for sentence in sentences:
                read_early_sentence(reading, sentence)
            return reading.claims
        reading.check_fields()
        for sentence in sentences:
            read_sentence(reading, sentence)
        reading.check_whole()
    except UnreadableError:
        pass  # It is on the list as false, and what follows from it cannot be judged.
    return reading.claims


def false_claims(said, score, game="", size=(7, 6)):
    return [claim for claim in claims_in(said, score, game, size) if not claim.is_true]
