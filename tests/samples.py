"""Positions for the tests: named ones, and seeded random ones."""

from random import Random

from game.rules.position import Position
from game.rules.size import STANDARD

DRAW = "252343112174325715725625357411347643466667"
RED_WINS_WITH_THE_LAST_DISC = "211131416572345677654327654322345677654321"
OPEN_THREE_WIN = "4433552"


def random_game(random, size=STANDARD):
    position = Position(size=size)
    while not position.is_over:
        position = position.play(random.choice(position.legal_columns()))
    return position


def quiet_positions(seed, count, fewest_discs, most_discs, size=STANDARD):
    """Unfinished games in which the mover cannot win at once."""
    random, found = Random(seed), []
    while len(found) < count:
        position, discs = Position(size=size), random.randint(fewest_discs, most_discs)
        while position.ply < discs:
            children = map(position.play, position.legal_columns())
            quiet = [c for c in children if not c.is_over and not c.winning_columns(c.mover)]
            position = random.choice(quiet) if quiet else Position(size=size)
        found.append(position)
    return found


def unfinished_positions(seed, games, size=STANDARD):
    random = Random(seed)
    return [position for _ in range(games) for position in random_game(random, size).history()[:-1]]


def mirror(position):
    return Position.after((position.size.width - 1 - c for c in position.moves), position.size)
