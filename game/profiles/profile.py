"""What is one person's own: their game, tally, Learner, history, practice and progress."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.coach.coach import Coach
from game.coach.moments import teachable_errors
from game.coach.review import Review
from game.database.people import Person
from game.database.save_queue import Fetched, SaveQueue
from game.lab.free_board import FreeBoard
from game.play.game import Game
from game.play.match import Match
from game.play.seats import Seats
from game.play.sides import Sides
from game.play.tally import Record, Tally
from game.players.learner.lesson import Lesson
from game.players.learner.saved import SavedLearner
from game.players.learner.store import Source
from game.players.rival.player_level import PlayerLevel
from game.players.roster import LEARNER, Opponent
from game.practice.cards import Card
from game.practice.puzzles import puzzles_from
from game.practice.run import Run
from game.profiles.history import History
from game.profiles.progress import Progress
from game.profiles.saves import Saves, today_of
from game.profiles.trophies import Trophy, won_by_practice
from game.rules.position import Position
from game.rules.size import SIZES, STANDARD, Size


class MenuData(NamedTuple):
    saved_game: Game | None
    rival_wins: defaultdict[Size, list[bool]]
    placement: int | None
    records: defaultdict[Size, Record]


class Profile:
    """`match` is the game they began last in this run. `saved_game` is the one that they had left
    unfinished before it, until they continue that or begin another."""

    def __init__(
        self,
        person: Person,
        saves: Saves,
        queue: SaveQueue,
        learner: SavedLearner,
        coach: Coach,
        warn: Callable[[str], None],
        now: Callable[[], datetime],
    ) -> None:
        self.person = person
        self.saves = saves
        self.learner = learner
        self.match: Match | None = None
        self.saved_game: Game | None = None
        self.tally = Tally(Fetched(queue, saves.games.records))
        self.levels = {size: PlayerLevel() for size in SIZES}
        self.progress = Progress(saves.games, queue, self.tally.record.refresh)
        self._free_boards: dict[Size, FreeBoard] = {}
        self.history = History(saves.games, queue)
        self.today = today_of(saves, queue, self.levels[STANDARD], warn, now)
        self.practice = self.today.practice
        self.puzzles, self.course, self.openings = self.practice
        self._trophies_before_today: list[Trophy] | None = None
        self._queue = queue
        self._coach = coach

    @property
    def game_to_continue(self) -> Game | None:
        return self.match.game if self.match and self.match.game.is_resumable else self.saved_game

    @property
    def practice_trophies(self) -> list[Trophy]:
        return won_by_practice(self.today)

    @property
    def trophies_won_today(self) -> list[Trophy]:
        """The practice trophies won since Today was begun in this run."""
        before = self._trophies_before_today
        return [x for x in self.practice_trophies if before is not None and x not in before]

    def free_board(self, size: Size) -> FreeBoard:
        """Their analysis board. A pasted game of another size stays on it until it is cleared."""
        board = self._free_boards.get(size)
        if board is None or (board.position.size != size and not board.position.moves):
            self._free_boards[size] = FreeBoard(Position(size=size))
        return self._free_boards[size]

    def begin_today(self) -> Run:
        if self._trophies_before_today is None or not self.today.day().plan.results:
            self._trophies_before_today = self.practice_trophies
        return self.today.begin(self._coach)

    def read_start(self) -> MenuData:
        games = self.saves.games
        return MenuData(
            games.resumable(), games.rival_wins(), self.saves.days.placement(), games.records()
        )

    def load(self, start: MenuData | None = None) -> None:
        if start:
            self._take_in(start)
        else:
            self._queue.read(self.read_start, self._take_in)
        self.today.load()
        self.learner.recall()

    def let_go_of(self, game: Game) -> None:
        """Drops any copy of a game that is being taken up, perhaps by the other person in it."""
        if self.saved_game and self.saved_game.stands_as(game):
            self.saved_game = None
        if self.match and self.match.game.stands_as(game):
            self.match.close()
            self.match = None

    def save(self, game: Game) -> None:
        self._queue.write(self.saves.games.save, game)

    def take_change(self, before: Game, after: Game) -> None:
        self.save(after)
        self.tally.update(before, after)
        if before.counts_for_progress or after.counts_for_progress:
            self.progress.refresh()
        if after.moves_rivals_level:
            self.levels[after.size].record(after.stamp, after.outcome)
        if after.outcome and after.size == STANDARD:
            self.today.take_game(after)
            self.review(after)

    def reseat(self, old: Person, new: Person) -> None:
        if self.person == old:
            self.person = new
        if self.match:
            self.match.reseat(old, new)
        if self.saved_game:
            self.saved_game = self.saved_game.reseated(old, new)
        self.tally.reseat(old, new)

    def review(self, game: Game) -> Review:
        """On the standard board, once the review is complete, their mistakes become puzzles and
        cards, and the game is assessed."""
        review = Review.of(game, self._coach)

        def keep_findings() -> None:
            moves = review.moves_by(game.host_colour)
            self.puzzles.add_own(puzzles_from(moves))
            if error := review.opening_error():
                self.openings.add(Card.before(error))
            assess = partial(self.progress.assess, game, review)
            self._coach.remark_later(teachable_errors(moves), then=assess)

        if review.sides.you and not game.is_practice and game.size == STANDARD:
            self._coach.study_later(review.unanswered, then=keep_findings)
        return review

    def review_of_lesson(self, lesson: Lesson) -> Review:
        """A review of the game that taught it."""
        source, teacher = self.learner.source_of(lesson) or Source(), lesson.example.mover.other
        sides = Sides(teacher, LEARNER.title) if source.started else Sides()
        if source.trainer:
            sides = Sides(seats=Seats.with_first_as(teacher, source.trainer, Opponent(LEARNER)))
        return Review(lesson.game, sides, self._coach, source.invented_moves)

    def _take_in(self, start: MenuData) -> None:
        saved, rival_wins, placement, self.tally.record.answer = start
        for size, level in self.levels.items():
            level.take_in(rival_wins[size], placement if size == STANDARD else None)
        if not (saved and self.match and self.match.game.origin == saved.origin):
            self.saved_game = saved
