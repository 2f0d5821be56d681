"""What is one person's own: their game, tally, Learner, history, puzzles, course and progress."""

from collections.abc import Callable
from typing import NamedTuple

from game.database.database import READ_SECONDS
from game.engine.stop import StopSignal
from game.play.computer import Computer
from game.play.game import Game, Outcome
from game.play.match import Match
from game.play.seats import Person
from game.play.tally import Results, Tally
from game.players.learner.learning import Learned
from game.players.learner.memory import Memory
from game.players.learner.saved import Schooling
from game.players.rival.player_level import Ladder
from game.practice.course import Course
from game.practice.puzzles import PuzzleShelf
from game.profiles.history import History
from game.profiles.progress import Progress
from game.profiles.saves import Saves
from game.workers import Worker


class _Stored(NamedTuple):
    totals: Results
    meetings: Results
    resumable: Game | None
    ladder: dict[str, Outcome]


class Profile:
    """`match` is the game they began last in this run. `saved_game` is the one that they had left
    unfinished before it, until they continue that or begin another."""

    def __init__(
        self,
        person: Person,
        saves: Saves,
        computer: Computer,
        saving: Worker,
        warn: Callable[[str], None],
    ) -> None:
        self.person = person
        self.saves = saves
        self.match: Match | None = None
        self.saved_game: Game | None = None
        self.tally = Tally()
        self.ladder = Ladder()
        self.progress = Progress(saves, saving)
        self.history = History(saves.games, saving)
        self.puzzles = PuzzleShelf(saves.puzzles, saving, warn)
        self.course = Course(saves.course, saving, warn)
        self.equipment = computer.equipment.with_own_memory(self._recall, self._keep)
        self.schooling = Schooling(computer, saves.learner, saving, self.equipment)
        self._saving = saving
        self._has_been_read = self._has_been_offered = False
        self.schooling.recall()

    @property
    def is_behind(self) -> bool:
        """Whether the saves hold something of theirs that has not been taken in."""
        parts_are_behind = self.puzzles.is_behind or self.progress.is_behind
        return not self._has_been_read or self.saves.learner.is_outdated or parts_are_behind

    def catch_up(self) -> None:
        since_launch = self.tally.on_record_since_launch()

        def take(stored: _Stored | None) -> None:
            if stored is None:
                return
            # The saves have the games of this run too, as far as they had gone when it was asked.
            stored.totals.subtract(since_launch.levels)
            stored.meetings.subtract(since_launch.meetings)
            self.tally.before_launch = stored.totals
            self.tally.meetings_before_launch = stored.meetings
            self.ladder.take_in(stored.ladder)
            self.offer(stored.resumable)
            self._has_been_read = True
            self.schooling.refresh()
            self.history.refresh()
            self.puzzles.refresh()
            self.progress.load()

        self._saving.submit(self._read, take)

    def offer(self, saved: Game | None) -> None:
        """For Continue: once, since they may have put it away, and never a game of this run."""
        is_current = saved and self.match and self.match.game.origin == saved.origin
        if not (self._has_been_offered or is_current):
            self.saved_game = saved
        self._has_been_offered = True

    def let_go_of(self, game: Game) -> None:
        """It is being taken up afresh, perhaps by the other person in it."""
        if self.saved_game and self.saved_game.stands_as(game):
            self.saved_game = None
        if self.match and self.match.game.stands_as(game):
            self.match.close()
            self.match = None

    def save(self, game: Game) -> None:
        self._saving.submit(lambda _stop: self.saves.games.save(game))

    def take_change(self, before: Game, after: Game) -> None:
        self.save(after)
        self.tally.update(before, after)
        self.ladder.update(after)
        self.progress.update(before, after)

    def reseat(self, old: Person, new: Person) -> None:
        if self.person == old:
            self.person = new
        if self.match:
            self.match.reseat(old, new)
        if self.saved_game:
            self.saved_game = self.saved_game.reseated(old, new)
        self.tally.reseat(old, new)

    def _read(self, _stop: StopSignal) -> _Stored | None:
        games = self.saves.games
        return self.saves.database.if_usable(
            lambda: _Stored(
                games.totals(), games.meetings(), games.resumable(), games.ladder_results()
            )
        )

    def _recall(self) -> Memory:
        with self.saves.database.strictly(READ_SECONDS):
            return self.saves.learner.recall(keep=self.schooling.keep)

    def _keep(self, learned: Learned) -> None:
        self.schooling.take_in(learned)
