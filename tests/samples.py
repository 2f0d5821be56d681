"""Positions for the tests: named ones, and seeded random ones."""

from random import Random

from game.rules.position import Position

DRAW = "252343112174325715725625357411347643466667"
RED_WINS_WITH_THE_LAST_DISC = "211131416572345677654327654322345677654321"
OPEN_THREE_WIN = "4433552"


def random_game(random):
    position = Position()
    while not position.is_over:
        position = position.play(random.choice(position.legal_columns()))
    return position


def quiet_positions(seed, count, fewest_discs, most_discs):
    """Unfinished games in which the mover cannot win at once."""
    random, found = Random(seed), []
    while len(found) < count:
        position, discs = Position(), random.randint(fewest_discs, most_discs)
        while position.ply < discs:
            children = map(position.play, position.legal_columns())
            quiet = [c for c in children if not c.is_over and not c.winning_columns(c.mover)]
            position = random.choice(quiet) if quiet else Position()
        found.append(position)
    return found


def unfinished_positions(seed, games):
    random = Random(seed)
    return [position for _ in range(games) for position in random_game(random).history()[:-1]]


def mirror(position):
    return Position.after(6 - column for column in position.moves)
