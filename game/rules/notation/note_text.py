"""What the window says of how a text was read."""

from game.rules.notation.readings import Reading
from game.text.catalogue import sentences


def notes_on(reading: Reading) -> str:
    return sentences(*(note.words_in_the_window() for note in reading.notes))
