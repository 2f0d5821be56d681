"""One run of the game: its settings, its match, and the workers behind them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from game.players.equipment import Equipment
from game.players.learner.memory import Memory
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.session.coach.analyst import Analyst
from game.session.coach.moments import puzzles_from
from game.session.coach.puzzles import PuzzleShelf
from game.session.coach.review import Review
from game.session.coach.words import Sides
from game.session.computer import Computer
from game.session.history import History
from game.session.match import Match
from game.session.notices import Notices
from game.session.schooling import Schooling
from game.session.tally import Tally
from game.session.worker import Worker
from game.storage.games import Game, parse_opponent
from game.storage.saves import Saves

# The longest that closing waits: for the Learner, whose study can be redone, and for a slow disk.
STUDY_WAIT_SECONDS, SAVE_WAIT_SECONDS = 0.2, 10


class Session:
    """Used from one thread. Without `start_threads`, jobs run only when `settle` is called."""

    def __init__(
        self,
        saves_folder: Path,
        random: Random,
        now: Callable[[], datetime] = lambda: datetime.now().astimezone(),
    ) -> None:
        self.notices = Notices(saves_folder)
        self._now = now
        self._saves = Saves(saves_folder, self.notices.tell)
        self._saving = Worker("saving", self.notices.report)
        equipment = Equipment(random, self.notices.tell, self._recall)
        self.computer = Computer(equipment, self.notices.report)
        self._workers = (self._saving, self.computer.quick, self.computer.searching)

        self.settings = self._saves.settings.load()
        self.tally = Tally()
        self.analyst = Analyst(self.computer)
        self.schooling = Schooling(self.computer, self._saves.learner, self._saving)
        self.history = History(self._saves.games, self._saving)
        self.puzzles = PuzzleShelf(self._saves.puzzles, self._saving, self.notices.tell)
        saved = self._saves.games.resumable()
        self.match = self._match(saved or self._game(self.chosen_opponent, Colour.YELLOW))

        self._saving.submit(lambda _stop: self._saves.database.check())
        self._saving.submit(
            lambda _stop: self._saves.games.totals(), self.tally.before_launch.update
        )
        self.schooling.recall()

    @property
    def is_saving(self) -> bool:
        return self._saves.database.fault is None

    @property
    def is_idle(self) -> bool:
        return all(worker.is_idle for worker in self._workers)

    @property
    def chosen_opponent(self) -> Opponent | None:
        opponent = parse_opponent(self.settings.opponent)
        return opponent and replace(opponent, depth=self.settings.depth)

    def start_threads(self) -> None:
        for worker in self._workers:
            worker.start()
        self.computer.warm_up()

    def deliver(self) -> bool:
        """Takes in the workers' answers. Says whether there were any."""
        return sum(worker.deliver() for worker in self._workers) > 0

    def settle(self) -> None:
        while not self.is_idle:
            for worker in self._workers:
                worker.run_pending()
            self.deliver()

    def close(self) -> None:
        self.computer.searching.cancel_all()
        self.computer.quick.wait_until_done(STUDY_WAIT_SECONDS)
        self._saving.submit(lambda _stop: self._saves.database.flush())
        self._saving.wait_until_done(SAVE_WAIT_SECONDS)

    def change_settings(self, **changes: Any) -> None:
        changed = {k: value for k, value in changes.items() if value != getattr(self.settings, k)}
        self.settings = replace(self.settings, **changed)
        if changed:
            self._saving.submit(lambda _stop: self._saves.settings.save(changed))

    def choose_opponent(self, opponent: Opponent) -> None:
        self.change_settings(opponent=opponent.level.name, depth=opponent.depth)

    def new_game(
        self, opponent: Opponent | None, *, computer_starts: bool, opening: Position | None = None
    ) -> Match:
        """The game before it stays in the history as it is."""
        self.match.abandon()
        player = Colour.RED if computer_starts and opponent else Colour.YELLOW
        self.match = self._match(self._game(opponent, player, opening))
        if self.match.position.moves:
            self._save(self.match.game)
        return self.match

    def rematch(self, match: Match) -> Match:
        """The same sides again; for a practice game, from the same position."""
        game, opponent = match.game, match.chosen_opponent
        if game.is_practice and opponent:
            match.abandon()
            return self.practice(opponent, match.opening, game.player)
        return self.new_game(opponent, computer_starts=game.player is Colour.RED)

    def practice(self, opponent: Opponent, start: Position, player: Colour) -> Match:
        """A game from `start` that leaves the current one, and the tally, alone."""
        return self._match(replace(self._game(opponent, player, start), is_practice=True))

    def review(self, game: Game) -> Review:
        """Once it is complete, the player's mistakes in it become puzzles."""
        review = Review(game.position, sides_of(game), self.analyst)

        def collect_puzzles() -> None:
            self.puzzles.add_own(puzzles_from(review.moves_by(game.player)))

        if game.opponent and not game.is_practice:
            self.analyst.study_later(review.unanswered, then=collect_puzzles)
        return review

    def _game(
        self, opponent: Opponent | None, player: Colour, start: Position | None = None
    ) -> Game:
        return Game(start or Position(), opponent, player, self._now())

    def _match(self, game: Game) -> Match:
        return Match(game, self.computer, self._take_change)

    def _take_change(self, before: Game, after: Game) -> None:
        self._save(after)
        self.tally.update(before, after)
        if after.is_learner_loss:
            self.schooling.learn(after.position)
        if after.position.is_over:
            self.review(after)

    def _save(self, game: Game) -> None:
        self._saving.submit(lambda _stop: self._saves.games.save(game))

    def _recall(self) -> Memory:
        return self._saves.learner.recall(keep=self.schooling.keep)


def sides_of(game: Game) -> Sides:
    return Sides(game.player, game.opponent.title) if game.opponent else Sides()
