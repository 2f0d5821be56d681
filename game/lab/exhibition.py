"""Two computer players being watched, a move at a time. Nothing of it is saved."""

from game.play.computer import Computer
from game.play.game import Game
from game.play.series import Series, paired_openings
from game.play.standings import Standings
from game.players.equipment import Equipment
from game.players.learner.memory import Memory
from game.players.roster import Opponent
from game.rules.position import Position

RANDOM_MOVES = 2


class Exhibition:
    """A Learner here begins with a copy of the memory in `equipment`. While `varies_openings`,
    each pair of games starts from the same few random moves."""

    def __init__(
        self,
        players: tuple[Opponent, Opponent],
        computer: Computer,
        equipment: Equipment,
        *,
        varies_openings: bool,
    ) -> None:
        self.standings = Standings()
        self.last_game: Game | None = None
        self._openings = paired_openings(RANDOM_MOVES if varies_openings else 0, equipment.random)
        scratch = _with_a_scratch_memory(equipment), _with_a_scratch_memory(equipment)
        self._series = Series(players, scratch, computer, self._take)
        self.match = self._series.next_match(next(self._openings))

    @property
    def game_number(self) -> int:
        return self._series.games_begun

    @property
    def position(self) -> Position:
        return self.match.position

    def advance(self) -> None:
        """Asks for one more move, or sets up the next game."""
        if not self.match.game.outcome:
            self.match.step()
        elif not self.match.is_concluding:
            self.match = self._series.next_match(next(self._openings))

    def rest(self) -> None:
        """Lets the players go. They come back if it advances again."""
        self.match.close()

    def _take(self, game: Game) -> None:
        self.last_game = game
        self.standings.add(game)


def _with_a_scratch_memory(equipment: Equipment) -> Equipment:
    def copy() -> Memory:
        memory = Memory()
        memory.become(equipment.memory)
        return memory

    return equipment.with_own_memory(copy, keep=lambda _learned: None)
