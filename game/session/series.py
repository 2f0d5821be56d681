"""Games between two computer players, with nobody watching."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import count
from random import Random

from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.rules.position import Colour
from game.session.computer import Computer
from game.session.ladder import Ladder
from game.session.match import Match
from game.session.worker import Worker
from game.storage.record import Game


def series(
    first: Opponent, second: Opponent, random: Random, warn: Callable[[str], None]
) -> Iterator[Game]:
    """Hosted by `first`, who starts every other game. Each has a scratch memory of its own,
    and a Rival that adapts does so from scratch."""
    own, others = Equipment(random, warn), Equipment(random, warn)
    computer = on_this_thread(own)
    firsts, seconds = Ladder(), Ladder()
    for number in count():
        colour = Colour.moving_after(number)
        game = Game.between(seconds.matched(first), colour, firsts.matched(second), datetime.now())
        match = Match(
            game, computer, lambda _before, _after: None, {colour: own, colour.other: others}
        )
        match.resume()
        settle(computer)
        firsts.record(match.game, colour)
        seconds.record(match.game, colour.other)
        yield match.game


def on_this_thread(equipment: Equipment) -> Computer:
    """It works only in `settle`, and its errors are raised there."""
    return Computer(equipment, _raise, Worker("series", _raise))


def settle(computer: Computer) -> None:
    while not computer.quick.is_idle:
        computer.quick.run_pending()
        computer.quick.deliver()


def _raise(error: Exception) -> None:
    raise error
