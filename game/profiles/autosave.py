"""Keeps a running game in step with saves that can be held, full or replaced at any moment."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from game.database.database import BUSY_SECONDS, UnusableError
from game.engine.stop import StopSignal
from game.play.seats import Person
from game.profiles.people import Household
from game.profiles.preferences import Preferences
from game.profiles.profile import Profile
from game.profiles.saves import Saves
from game.profiles.settings import Settings
from game.workers import Worker

GLANCE_SECONDS = 0.02  # All that the first frame will wait for another program.
RETRY_SECONDS = 0.5
SAVE_WAIT_SECONDS = 10


class _Shared(NamedTuple):
    settings: Settings
    people: list[Person]
    me: Person


class Keeper:
    def __init__(
        self,
        household: Household,
        preferences: Preferences,
        saving: Worker,
        now: Callable[[], datetime],
    ) -> None:
        self._household = household
        self._preferences = preferences
        self._saving = saving
        self._now = now
        self._database = household.profile.saves.database
        self._last_try: datetime | None = None

    def open(self) -> None:
        """Reads what the first frame shows, if that can be done at once, and the rest later."""
        profile = self._household.profile
        with suppress(UnusableError), self._database.strictly(GLANCE_SECONDS, quietly=True):
            resumable = profile.saves.games.resumable()
            profile.ladder.take_in(profile.saves.games.ladder_results())
            self._take_shared(profile, _read_shared(profile.saves, profile.person))
            profile.offer(resumable)
        self._catch_up()
        self._saving.submit(self._check)

    def keep_up(self) -> None:
        """Called often. While anything is unsaved or unread, it tries again now and then."""
        household = self._household
        is_behind = not household.is_known or any(each.is_behind for each in household.profiles)
        if not (is_behind or self._database.fault) or not self._saving.is_idle:
            self._last_try = None
        elif self._last_try is None:
            self._last_try = self._now()
        elif abs((self._now() - self._last_try).total_seconds()) >= RETRY_SECONDS:
            self._last_try = None
            self._saving.submit(self._retry)
            self._catch_up()

    def read_people(self) -> None:
        """Another copy of the game may have added some."""
        profile, names_when_asked = self._household.profile, self._names()

        def read(_stop: StopSignal) -> _Shared | None:
            return self._database.if_usable(lambda: _read_shared(profile.saves, profile.person))

        def take(shared: _Shared | None) -> None:
            if shared and self._names() == names_when_asked:
                self._take_shared(profile, shared)

        self._saving.submit(read, take)

    def close(self) -> None:
        self._saving.submit(lambda _stop: self._database.flush(BUSY_SECONDS))
        self._saving.finish(SAVE_WAIT_SECONDS)

    def _names(self) -> list[tuple[str, str]]:
        """With their keys. Comparing the people themselves would miss a change of name."""
        return [(person.key, person.name) for person in self._household.people]

    def _catch_up(self) -> None:
        if not self._household.is_known:
            self.read_people()
        for profile in self._household.profiles:
            if profile.is_behind:
                profile.catch_up()

    def _take_shared(self, profile: Profile, shared: _Shared) -> None:
        if not self._household.is_known:
            self._preferences.take_in(shared.settings)
        self._household.take_in(shared.people, profile.person, shared.me)

    def _check(self, _stop: StopSignal) -> None:
        self._database.if_usable(self._database.check)

    def _retry(self, _stop: StopSignal) -> None:
        self._database.flush()
        self._database.read(lambda _file: None)  # Finds out whether a fault has passed.


def _read_shared(saves: Saves, stand_in: Person) -> _Shared:
    return _Shared(saves.settings.load(), saves.people.everyone(), saves.people.me() or stand_in)
