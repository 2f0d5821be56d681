"""Saying a sentence about either side to someone who may be one of them.

Where a sentence names a side, it gives both wordings in brackets: `[{other} has|You have] a four.`
The second is used if the side that the first one names is "you".
"""

import re

from game.play.sides import Sides
from game.rules.position import Colour

COLOURS = Sides()  # Nobody is "you".

_CHOICE = re.compile(r"\[([^\[|]*)\|([^\]]*)\]")


def addressed(words: str, sides: Sides, /, **values: object) -> str:
    """Fills in translated words. Each value that is a `Colour` stands for that side."""
    named = {slot: value for slot, value in values.items() if isinstance(value, Colour)}
    yours = [f"{{{slot}}}" for slot, colour in named.items() if colour is sides.you]

    def choose(choice: re.Match[str]) -> str:
        return choice[2] if any(slot in choice[1] for slot in yours) else choice[1]

    # The names go in last, so that nothing in one is taken for a mark.
    names = {slot: _name(sides, colour) for slot, colour in named.items()}
    return _CHOICE.sub(choose, words).format(**values | names)


def _name(sides: Sides, colour: Colour) -> str:
    if sides.you is None:
        return colour.title
    computer = sides.seats.computer(colour) if sides.seats else None
    # "Rival 10 wins" would read as ten wins.
    return computer.level.title if computer else sides.name(colour)
