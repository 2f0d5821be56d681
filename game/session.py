"""One run of the game: its people, their games, and the workers behind them."""

import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from game.coach.coach import Analyst
from game.coach.match_hints import Adviser
from game.coach.review import Review
from game.notices import Notices
from game.play.computer import Computer
from game.play.game import Game, parse_opponent
from game.play.match import Match
from game.play.seats import LAST_CHOSEN, Person, Seat
from game.play.tally import Tally
from game.players.equipment import Equipment
from game.players.learner.lesson import Lesson
from game.players.learner.saved import Schooling
from game.players.rival.player_level import Ladder
from game.players.roster import Level, Opponent
from game.practice.course import Course
from game.practice.puzzles import PuzzleShelf
from game.profiles.autosave import SAVE_WAIT_SECONDS, Keeper
from game.profiles.history import History
from game.profiles.matches import Matchmaker
from game.profiles.people import Household
from game.profiles.preferences import Preferences
from game.profiles.profile import Profile
from game.profiles.progress import Progress
from game.profiles.reviews import review_of_game, review_of_lesson, sides_of
from game.profiles.saves import Saves
from game.profiles.settings import Settings
from game.rules.position import Colour, Position
from game.workers import YieldingWorker

__all__ = ["SAVE_WAIT_SECONDS", "STUDY_WAIT_SECONDS", "Session", "sides_of"]

# The longest that closing waits for the Learner, whose study can be redone.
STUDY_WAIT_SECONDS = 0.2


class Session:
    """Used from one thread. Without `start_threads`, jobs run only when `settle` is called.

    `match`, `tally`, `schooling`, `history`, `puzzles`, `course`, `ladder` and `progress` are
    those of whoever is playing.
    """

    def __init__(
        self,
        saves_folder: Path,
        random: Random,
        now: Callable[[], datetime] = lambda: datetime.now().astimezone(),
        person: Person = LAST_CHOSEN,
    ) -> None:
        self.notices = Notices(saves_folder)
        self._saves = Saves(saves_folder, self.notices.tell)
        self._saving = YieldingWorker("saving", self.notices.report)
        spare_cores = (os.cpu_count() or 1) - 1  # The window needs one to itself.
        equipment = Equipment(random, self.notices.tell, cores=spare_cores)
        self.computer = Computer(equipment, self.notices.report)
        computer = self.computer
        self._workers = (self._saving, computer.quick, computer.searching, computer.outside)
        self.analyst = Analyst(self.computer)
        self._preferences = Preferences(self._saves.settings, self._saving)

        first = self._open_profile(person)
        self.computer.equipment = first.equipment
        if person != LAST_CHOSEN:
            self._saving.submit(lambda _stop: first.saves.people.add_me())
        self.household = Household(first, self._open_profile, self._preferences, self._saving)
        self._matchmaker = Matchmaker(self.household, self._preferences, computer, now, self.review)
        self._keeper = Keeper(self.household, self._preferences, self._saving, now)
        self._keeper.open()

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def match(self) -> Match:
        """The game that they began last, or else the one that they can continue."""
        return self.household.profile.match or self._matchmaker.first_match(self.chosen_seat)

    @property
    def tally(self) -> Tally:
        return self.household.profile.tally

    @property
    def schooling(self) -> Schooling:
        return self.household.profile.schooling

    @property
    def history(self) -> History:
        return self.household.profile.history

    @property
    def puzzles(self) -> PuzzleShelf:
        return self.household.profile.puzzles

    @property
    def course(self) -> Course:
        return self.household.profile.course

    @property
    def ladder(self) -> Ladder:
        return self.household.profile.ladder

    @property
    def progress(self) -> Progress:
        return self.household.profile.progress

    @property
    def is_saving(self) -> bool:
        return self._saves.database.fault is None

    @property
    def is_idle(self) -> bool:
        return all(worker.is_idle for worker in self._workers)

    @property
    def chosen_opponent(self) -> Opponent | None:
        opponent = parse_opponent(self.settings.opponent)
        return opponent and self.as_set(opponent.level)

    @property
    def chosen_seat(self) -> Seat:
        """Who the next game is against."""
        return self.chosen_opponent or self.household.guest

    @property
    def other_seat_starts(self) -> bool:
        return self.settings.computer_starts if self.chosen_opponent else self.settings.guest_starts

    @property
    def game_to_continue(self) -> Game | None:
        match, saved = self.household.profile.match, self.household.profile.saved_game
        return match.game if match and match.game.is_resumable else saved

    def as_set(self, level: Level) -> Opponent:
        """With the depth or the strength that it would play at now."""
        settings = self.settings
        picked = settings.rival_level if settings.rival_picker == self.household.current.key else 0
        return self.ladder.matched(Opponent(level, settings.depth, picked or None))

    def start_threads(self) -> None:
        for worker in self._workers:
            worker.start()
        self.computer.warm_up()

    def deliver(self) -> bool:
        """Takes in the workers' answers. Says whether there were any."""
        had_answers = sum(worker.deliver() for worker in self._workers) > 0
        self._keeper.keep_up()
        if had_answers and self.is_saving:
            self.notices.withdraw(self._saves.database.fault_warning)
        return had_answers

    def settle(self) -> None:
        while not self.is_idle:
            for worker in self._workers:
                worker.run_pending()
            self.deliver()

    def close(self) -> None:
        self._matchmaker.close()
        self.computer.close(STUDY_WAIT_SECONDS)
        self._keeper.close()

    def change_settings(self, **changes: Any) -> None:
        self._preferences.change(**changes)

    def override_settings(self, **changes: Any) -> None:
        self._preferences.override(**changes)

    def choose_opponent(self, opponent: Opponent) -> None:
        self.change_settings(opponent=opponent.level.name, depth=opponent.depth)
        if opponent.level.has_strengths:
            picker = self.household.current.key
            self.change_settings(rival_level=opponent.picked or 0, rival_picker=picker)

    def swap_starter(self) -> None:
        setting = "computer_starts" if self.chosen_opponent else "guest_starts"
        self.change_settings(**{setting: not self.other_seat_starts})

    def read_people(self) -> None:
        self._keeper.read_people()

    def new_chosen_game(self) -> Match:
        colour = Colour.RED if self.other_seat_starts else Colour.YELLOW
        return self._matchmaker.begin(self._matchmaker.game_against(self.chosen_seat, colour))

    def new_game(
        self,
        opponent: Opponent | None,
        *,
        computer_starts: bool,
        opening: Position | None = None,
        invented_moves: int = 0,
    ) -> Match:
        """The game before it stays in the history as it is."""
        colour = Colour.RED if computer_starts and opponent else Colour.YELLOW
        other = opponent or self.household.guest
        game = self._matchmaker.game_against(other, colour, opening, invented_moves)
        return self._matchmaker.begin(game)

    def rematch(self, match: Match) -> Match:
        """The same seats again. People take turns to start; practice begins where it did."""
        return self._matchmaker.rematch(match)

    def take_up(self, game: Game) -> Match:
        """An unfinished game, from Continue or the history. It becomes the one to continue."""
        return self._matchmaker.take_up(game)

    def practice(
        self, opponent: Opponent, start: Position, player: Colour, invented_moves: int = 0
    ) -> Match:
        """A game from `start` that leaves the current one, and the tally, alone."""
        game = self._matchmaker.game_against(opponent, player, start, invented_moves)
        return self._matchmaker.practise(game)

    def adviser(self, match: Match) -> Adviser:
        return Adviser(match, self.analyst, lambda: self.settings)

    def review(self, game: Game) -> Review:
        return review_of_game(game, self.household.profile, self.analyst)

    def review_of_lesson(self, lesson: Lesson) -> Review:
        return review_of_lesson(lesson, self.household.profile, self.analyst)

    def _open_profile(self, person: Person) -> Profile:
        saves = self._saves.of(person)
        return Profile(person, saves, self.computer, self._saving, self.notices.tell)
