"""The saved games, a page at a time."""

from game.database.save_queue import SaveQueue
from game.play.game import Game
from game.play.game_store import GameStore

GAMES_PER_PAGE = 8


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
