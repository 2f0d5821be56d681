"""The saved games, a page at a time."""

from game.engine.stop import StopSignal
from game.play.game import Game
from game.play.game_store import GameStore
from game.workers import Job, Worker

GAMES_PER_PAGE = 8


class History:
    """`games` is None until the first page has been read."""

    def __init__(self, store: GameStore, saving: Worker) -> None:
        self.total = 0
        self.games: list[Game] | None = None
        self._store = store
        self._saving = saving
        self._job: Job | None = None
        self._page: int | None = None

    def refresh(self) -> None:
        if self._page is not None:
            self.read_page(self._page)

    def read_page(self, page: int) -> None:
        self._page = page

        def read(_stop: StopSignal) -> tuple[int, list[Game]]:
            games = self._store.newest_first(page * GAMES_PER_PAGE, GAMES_PER_PAGE)
            return self._store.count(), games

        def show(answer: tuple[int, list[Game]]) -> None:
            self.total, self.games = answer

        if self._job:
            self._job.cancel()
        self._job = self._saving.submit(read, show)
