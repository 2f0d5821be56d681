"""The characters: a disc for a head, then eyes, a mouth and something to wear."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Surface

from game.rules.position import Colour
from game.ui.drawing import sprites
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.theme import WHITE, blend

# The middle of the head is this far below the middle of its picture, as a share of its size.
HEAD_DROP = 8 / 120


class Mood(Enum):
    RESTING = auto()
    BLINKING = auto()
    THINKING = auto()
    PLEASED = auto()
    WORRIED = auto()
    JOYFUL = auto()
    BEATEN = auto()


@dataclass(frozen=True)
class Character:
    """`outfit` names a sprite in `faces` that goes over the eyes and mouth, and `animal` one that
    goes under them. `eyes` and `mouth` are its look at rest. A person is a disc of one `side`."""

    colour: str
    outfit: str = ""
    eyes: str = "open"
    mouth: str = "smile"
    animal: str = ""
    side: Colour | None = None


_CHARACTERS = {
    "learner": Character("#4fd672", "learner"),
    "rival": Character("#ff9440", "rival", "keen", "smirk"),
    "easy": Character("#ff9fd0", "easy", "open", "tongue"),
    "normal": Character("#5cc8ff", "normal"),
    "hard": Character("#a67bff", "hard", "stern", "flat"),
    "perfect": Character("#d5def2", "perfect", "calm"),
    "run": Character("#4be8d2", "run", "open", "flat"),
    "coach": Character("#e3ac7e", "coach"),
}
_NEWCOMER = Character("#4be8d2")
_EXPRESSIONS = {
    Mood.THINKING: ("up", "pursed"),
    Mood.PLEASED: ("keen", "grin"),
    Mood.WORRIED: ("wide", "wobble"),
    Mood.JOYFUL: ("happy", "grin"),
    Mood.BEATEN: ("sad", "frown"),
}


def character_called(level_name: str) -> Character:
    return _CHARACTERS.get(level_name, _NEWCOMER)


@cached_picture
def portrait(character: Character, mood: Mood, size: int) -> Surface:
    resting = "closed" if mood is Mood.BLINKING else character.eyes, character.mouth
    eyes, mouth = _EXPRESSIONS.get(mood, resting)
    picture = _head(character.colour, size).copy()
    parts = character.animal, f"eyes-{eyes}", f"mouth-{mouth}", character.outfit
    for part in filter(None, parts):
        picture.blit(sprites.sprite(f"faces/{part}", size), (0, 0))
    return picture


@cached_picture
def _head(colour: str, size: int) -> Surface:
    light, dark = blend(colour, WHITE, 0.45), blend(colour, "#301050", 0.45)
    return sprites.render("faces/head", (size, size), colour=colour, light=light, dark=dark)
