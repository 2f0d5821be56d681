"""The game that plays itself behind Learn and Lab."""

from itertools import chain, repeat
from random import Random

from game.play.series import Series, random_opening
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.rules.position import Position
from game.workers import Worker, Workers

RANDOM_OPENING_MOVES = 4


class Demo:
    """Normal against itself. After the first game, each opens with a few random moves."""

    def __init__(self, opening: Position, worker: Worker, random: Random) -> None:
        normal, equipment = Opponent.named("normal"), Equipment(random, lambda _warning: None)
        openings = chain(
            [opening], map(random_opening, repeat(RANDOM_OPENING_MOVES), repeat(random))
        )
        workers = Workers.all_in_one(worker)
        self._series = Series((normal, normal), (equipment, equipment), workers, openings)
        self._hidden = 0  # Discs of the opening that have yet to be shown.

    @property
    def position(self) -> Position:
        position = self._series.position
        return position.rewound(position.ply - self._hidden) if self._hidden else position

    def advance(self) -> None:
        """Shows one more move, or starts again once the game is over."""
        if self._hidden:
            self._hidden -= 1
        elif self._series.position.is_over:
            self._series.next_game()
            self._hidden = RANDOM_OPENING_MOVES
        else:
            self._series.advance()
