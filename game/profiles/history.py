"""The saved games, a page at a time, and those that are brought from elsewhere."""

from collections.abc import Callable
from typing import NamedTuple

from game.database.people import Person
from game.database.save_queue import Fetched, SaveQueue
from game.play.game import Game
from game.play.game_store import GameStore
from game.rules.position import Position

GAMES_PER_PAGE = 8


class BroughtBefore(NamedTuple):
    """The same `game`, if it is saved already, and earlier opponents' `names`, latest first."""

    game: Game | None = None
    names: tuple[str, ...] = ()


class History:
    """`games` is None until the first page has been read."""

    def __init__(self, store: GameStore, queue: SaveQueue) -> None:
        self.total = 0
        self.games: list[Game] | None = None
        self._store = store
        self._queue = queue
        self._page = 0

    def read_page(self, page: int) -> None:
        def read() -> tuple[int, list[Game]]:
            games = self._store.newest_first(page * GAMES_PER_PAGE, GAMES_PER_PAGE)
            return self._store.count(), games

        def show(answer: tuple[int, list[Game]]) -> None:
            if page == self._page:
                self.total, self.games = answer

        self._page = page
        self._queue.read(read, show)

    def look_up(self, moves: Position, then: Callable[[BroughtBefore], object]) -> None:
        store = self._store
        self._queue.read(lambda: BroughtBefore(store.kept(moves), (*store.other_names(),)), then)

    def together_with(self, other: Person) -> Fetched[list[Game]]:
        """Their last games at this screen, newest first."""
        games = Fetched(self._queue, lambda: self._store.played_here_with(other))
        games.refresh()
        return games

    def count_up(self, count: Callable[[list[Game]], int]) -> Fetched[int]:
        """Calls `count` with all their games, on the reading thread."""
        total = Fetched(self._queue, lambda: count(self._store.oldest_first()))
        total.refresh()
        return total

    def keep(self, game: Game) -> None:
        self._queue.write(self._store.keep, game)
