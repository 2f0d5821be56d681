"""Wires one run of the game together. It needs no window."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from game.coach.coach import Coach
from game.database.database import Database
from game.database.faults import UnusableError
from game.database.people import FIRST, Person
from game.database.save_queue import SaveQueue
from game.database.schema import version_of
from game.engine import loading
from game.engine.loading import Kernel
from game.engine.stop import StopSignal
from game.notices import Notices
from game.players.equipment import Equipment
from game.players.learner.saved import SavedLearner
from game.profiles.friends import Friends
from game.profiles.matches import Matches
from game.profiles.people import People
from game.profiles.profile import Profile
from game.profiles.saves import Saves
from game.profiles.settings import Preferences, Settings, SettingsStore
from game.text.catalogue import N_, phrase
from game.workers import Workers

GLANCE_SECONDS = 0.2  # All that the first frame will wait for another program.
RETRY_SECONDS = 0.5
# The longest that closing waits for the Learner, whose study can be redone.
STUDY_WAIT_SECONDS = 0.2


class Session:
    """Used from one thread. Without `start_threads`, jobs run only when `settle` is called.

    It `is_waiting` while the saves cannot be read at launch, and must not be played on until then.
    """

    def __init__(
        self,
        saves_folder: Path,
        random: Random,
        now: Callable[[], datetime] = lambda: datetime.now().astimezone(),
        player_name: str | None = None,
    ) -> None:
        self.is_waiting = True
        self.notices = Notices(saves_folder)
        self.workers = Workers.separate(self.notices.report)
        self.database = Database(saves_folder, self.notices.tell)
        spare_cores = (os.cpu_count() or 1) - 1  # The window needs one to itself.
        self.equipment = Equipment(random, self.notices.tell, cores=spare_cores)
        self.coach = Coach(self.workers.solver, self.equipment)
        self._queue = SaveQueue(self.database, self.workers.saving, self.workers.reading)
        self.preferences = Preferences(SettingsStore(self.database), self._queue)
        self._now, self._last_retry = now, now()
        # FIRST only stands in until the saves say who is playing.
        first = self._profile_of(Person.new(player_name) if player_name else FIRST, player_name)
        self.people = People(first, lambda x: self._profile_of(x, x), self.preferences, self._queue)
        self.matches = Matches(self.people, self.preferences, self.workers, now)
        self.friends = Friends(
            self.people, self.matches, self.preferences, self.coach, self.workers, now
        )
        self.next_game = self.matches.next_game
        self._saving_state = self._state_of_saving()
        self._open_saves()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def profile(self) -> Profile:
        """Of whoever is playing."""
        return self.people.profile

    @property
    def is_saving(self) -> bool:
        return self.database.is_saving

    def play_without_saving(self) -> None:
        self.database.leave_alone()
        self._open_saves()

    def start_threads(self) -> None:
        for worker in self.workers:
            worker.start()
        for kernel in Kernel:
            self.workers.solver.submit(partial(_load, kernel))

    def deliver(self) -> bool:
        """Takes in the workers' answers, and says whether there were any. Called at every step."""
        had_answers = self.workers.deliver()
        if self.is_waiting and self.is_saving:
            self._open_saves()
        if abs((self._now() - self._last_retry).total_seconds()) >= RETRY_SECONDS:
            self._last_retry = self._now()
            self._retry()
        if self.is_saving:
            self.notices.withdraw(self.database.fault_warning)
        # Saving has resumed, or a change was refused: the file is not as it was last read.
        before, self._saving_state = self._saving_state, self._state_of_saving()
        if self.is_saving and self._saving_state != before:
            self.refresh()
        return had_answers

    def refresh(self) -> None:
        """Takes in what another copy of the game may have changed."""
        if not self.is_waiting:
            self.people.refresh()
            self.profile.tally.record.refresh()
            self.profile.today.load()

    def settle(self) -> None:
        self.workers.settle()

    def close(self) -> str | None:
        """Gives the reason if a change was lost, unless the player has been told already."""
        told = len(self.database.refusals)
        self.friends.close()
        self.matches.close()
        self.workers.stop_thinking(STUDY_WAIT_SECONDS)
        self.people.finish_removals()
        self._queue.close()
        self.workers.bots.finish()  # A bot may be saving, and has a limit of its own.
        if self.database.has_changes_waiting:
            lost = N_("The latest changes were not saved: {reason}.")
            return phrase(lost, reason=self.database.fault)
        return next(iter(self.database.refusals[told:]), None)

    def _state_of_saving(self) -> tuple[bool, int]:
        return self.is_saving, len(self.database.refusals)

    def _profile_of(self, person: Person, who: Person | str | None) -> Profile:
        saves = Saves(self.database, who)
        learner = SavedLearner(saves.learner, self._queue, self.workers.learner, self.equipment)
        warn = self.notices.tell
        return Profile(person, saves, self._queue, learner, self.coach, warn, self._now)

    def _open_saves(self) -> None:
        """Reads what the first frame shows, and leaves the rest to the workers."""
        profile, saves = self.profile, self.profile.saves
        try:
            self.database.read(version_of, GLANCE_SECONDS)
            settings, choices = saves.settings.load(), saves.settings.choices()
            start = profile.read_start()
            if profile.person != FIRST and saves.people.me() is None:
                saves.people.add_me()  # Now, so that two windows given one new name agree on it.
            me = saves.people.me_or(profile.person)
            everyone = saves.people.everyone()
        except UnusableError:
            return
        self.is_waiting, profile.person = False, me
        self.preferences.take_in(settings)
        self.preferences.take_in_choices(choices)
        self.preferences.switch_to(me)
        self.people.take_in(everyone)
        profile.load(start)
        self._queue.read(self.database.check)
        self._queue.write(saves.people.finish_erasing)

    def _retry(self) -> None:
        self._queue.retry()
        for profile in self.people.profiles if self.is_saving else ():
            profile.learner.refresh()


def _load(kernel: Kernel, _stop: StopSignal) -> None:
    loading.load(kernel)
