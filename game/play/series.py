"""One game after another between two computer players."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import repeat
from random import Random

from game.play.computer import Computer
from game.play.game import Game
from game.play.match import Match
from game.players.equipment import Equipment
from game.players.rival.player_level import Ladder
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Worker

LONGEST_OPENING = 30
_TRIES_FOR_A_NEW_OPENING = 20


class Series:
    """Hosted by the first player, who starts every other game. A Rival that adapts does so from
    scratch. `on_end` gets each game that is played to its end."""

    def __init__(
        self,
        players: tuple[Opponent, Opponent],
        equipment: tuple[Equipment, Equipment],
        computer: Computer,
        on_end: Callable[[Game], object] = lambda _game: None,
    ) -> None:
        self.players = players
        self.games_begun = 0
        self._equipment = equipment
        self._computer = computer
        self._on_end = on_end
        self._ladders = Ladder(), Ladder()

    def next_match(self, opening: Position) -> Match:
        colour = Colour.moving_after(self.games_begun)
        self.games_begun += 1
        first, second = map(Ladder.matched, reversed(self._ladders), self.players)
        game = Game.between(first, colour, second, datetime.now(), opening)
        equipment = dict(zip((colour, colour.other), self._equipment, strict=True))
        return Match(game, self._computer, self._take, equipment)

    def _take(self, _before: Game, game: Game) -> None:
        if game.outcome:
            for ladder, colour in zip(self._ladders, (game.player, game.player.other), strict=True):
                ladder.record(game, colour)
            self._on_end(game)


def series(
    first: Opponent,
    second: Opponent,
    random: Random,
    warn: Callable[[str], None],
    opening_moves: int = 0,
) -> Iterator[Game]:
    """With nobody watching. Each player has a scratch memory of its own."""
    equipment = Equipment(random, warn), Equipment(random, warn)
    computer = on_this_thread(equipment[0])
    games = Series((first, second), equipment, computer)
    for opening in paired_openings(opening_moves, random):
        match = games.next_match(opening)
        match.resume()
        settle(computer)
        yield match.game


def paired_openings(moves: int, random: Random) -> Iterator[Position]:
    """Each twice running, so that it is played with both colours. Any pair of players gets the
    same ones from the same seed, and none comes again while new ones are easy to find."""
    if not moves:
        yield from repeat(Position())
    own, seen = Random(random.random()), set[Position]()
    while True:
        tries = (_random_opening(moves, own) for _ in range(_TRIES_FOR_A_NEW_OPENING))
        opening = next((each for each in tries if each not in seen), _random_opening(moves, own))
        seen.add(opening)
        yield from (opening, opening)


def _random_opening(moves: int, random: Random) -> Position:
    position = Position()
    while position.ply < moves:
        columns = {*position.legal_columns()} - {*position.winning_columns(position.mover)}
        position = position.play(random.choice(sorted(columns))) if columns else Position()
    return position


def on_this_thread(equipment: Equipment) -> Computer:
    """It works only in `settle`, and its errors are raised there."""
    return Computer(equipment, _raise, Worker("series", _raise))


def settle(computer: Computer) -> None:
    while not computer.quick.is_idle:
        computer.quick.run_pending()
        computer.quick.deliver()


def _raise(error: Exception) -> None:
    raise error
