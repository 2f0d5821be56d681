"""What people, opponents and colours are called."""

from game.play.seats import FIRST, GUEST, Person, Seat
from game.play.sides import Sides
from game.players.roster import LEVELS, Level, Opponent
from game.rules.position import Colour
from game.text.catalogue import _, pgettext
from game.wording import N_

LONGEST_SHOWN = 24
LONGEST_IN_A_SENTENCE = 12
_LEVEL_TITLES = {
    "learner": N_("Learner"),
    "rival": N_("Rival"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "perfect": N_("Perfect"),
    "run": N_("Your bot"),
}


def level_title(level: Level) -> str:
    return _(_LEVEL_TITLES.get(level.name) or level.name.capitalize())


def opponent_title(opponent: Opponent) -> str:
    title = level_title(opponent.level)
    if opponent.number is None:
        return title
    return _("{level} {number}").format(level=title, number=opponent.number)


def person_name(person: Person, longest: int = LONGEST_SHOWN) -> str:
    """In quotes if it could be taken for one of the game's own names."""
    if person == GUEST:
        return _("Guest")
    if is_unnamed(person):
        return _("Player 1")
    name = person.name
    if name in (_("Guest"), _("Player 1"), you(), *map(level_title, LEVELS)):
        return _("“{name}”").format(name=name)
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def is_unnamed(person: Person) -> bool:
    return person.name == FIRST.name


def seat_name(seat: Seat) -> str:
    """Cut short if it would crowd out the words round it."""
    if isinstance(seat, Person):
        return person_name(seat, LONGEST_IN_A_SENTENCE)
    return opponent_title(seat)


def colour_name(colour: Colour) -> str:
    return _("Yellow") if colour is Colour.YELLOW else _("Red")


def you() -> str:
    return pgettext("in place of a name", "You")


def side_name(sides: Sides, colour: Colour) -> str:
    if colour is sides.player:
        return you()
    if sides.seats:
        return seat_name(sides.seats.of(colour))
    return sides.opponent or colour_name(colour)


def side_label(sides: Sides, colour: Colour) -> str:
    """Beside a disc. In a family, "You" would not say whose game this is."""
    seat = sides.seats.of(colour) if sides.seats else None
    if isinstance(seat, Person) and not is_unnamed(seat):
        return seat_name(seat)
    return side_name(sides, colour)
