"""The people who share this computer, and which of them is playing."""

from collections.abc import Callable, Collection
from dataclasses import astuple, replace

from game.database.people import (
    GUEST,
    BadNameError,
    NameFault,
    Person,
    checked_name,
    free_face,
    removal_of,
)
from game.database.save_queue import SaveQueue
from game.profiles.profile import Profile
from game.profiles.settings import Preferences, Values


class People:
    """`profile` is that of whoever is playing, and `profiles` all that this run has opened.

    A removed player is only `leaving` until the game closes, and whole in the saves. They are
    among those `known`, but not among `everyone`. `on_taken_away` is called when another copy of
    the game has removed whoever was playing.
    """

    def __init__(
        self,
        first: Profile,
        open_profile: Callable[[Person], Profile],
        preferences: Preferences,
        queue: SaveQueue,
    ) -> None:
        self.profile = first
        self.profiles = [first]
        self.known = [first.person]
        self.leaving: set[Person] = set()
        self.on_taken_away: Callable[[], object] = lambda: None
        self._open_profile = open_profile
        self._preferences = preferences
        self._queue = queue

    @property
    def current(self) -> Person:
        return self.profile.person

    @property
    def everyone(self) -> list[Person]:
        return [person for person in self.known if person not in self.leaving]

    @property
    def guests(self) -> list[Person]:
        """Who could take the other seat at this screen."""
        return [*(person for person in self.everyone if person != self.current), GUEST]

    @property
    def guest(self) -> Person:
        key = self._preferences.settings.guest
        return next((person for person in self.guests if person.key == key), GUEST)

    def take_in(self, stored: list[Person], removed: Collection[str] = ()) -> None:
        """Whoever has played in this run stays unless their key is `removed`, even if the saves
        no longer have them."""
        for person in stored:
            self._reseat(person, person)
        missing = [each.person for each in self.profiles if each.person not in stored]
        self.known = stored + missing
        gone = [person for person in missing if person.key in removed]
        if all(person in gone for person in self.everyone):
            self.leaving.clear()  # Somebody has to stay.
        for person in gone:
            if len(self.known) > 1:
                was_playing = person == self.current
                self._forget(person)
                if was_playing:
                    self.on_taken_away()
                    self.profile.saves.database.warn(removal_of(person))

    def refresh(self) -> None:
        """Another copy of the game may have added, changed or removed some."""
        saves, when_asked = self.profile.saves, self._details()

        def read() -> tuple[list[Person], set[str], dict[str, Values]]:
            return saves.people.everyone(), saves.people.removed_keys(), saves.settings.choices()

        def take(found: tuple[list[Person], set[str], dict[str, Values]]) -> None:
            stored, removed, choices = found
            if self._details() != when_asked:
                self.refresh()  # It may lack a change of this run's.
            elif saves.database.is_saving:
                self._preferences.take_in_choices(choices)
                self.take_in(stored, removed)

        self._queue.read(read, take)

    def profile_of(self, person: Person) -> Profile:
        profile = next((each for each in self.profiles if each.person == person), None)
        if profile is None:
            profile = self._open_profile(person)
            self.profiles.append(profile)
            profile.load()
        return profile

    def switch_to(self, person: Person) -> None:
        """If the guest takes over and has chosen no guest, the two of them swap seats."""
        if person == self.guest and not self._preferences.of(person).guest:
            self._preferences.change_for(person, guest=self.current.key)
        if self.profile.match:
            self.profile.match.pause()
        self.profile = self.profile_of(person)
        self._preferences.switch_to(person)
        self._preferences.change(player=person.key)

    def invite(self, guest: Person) -> None:
        if guest != self.guest:
            self._preferences.change(guest=guest.key, guest_starts=False)

    def add(self, name: str) -> Person:
        """Raises BadNameError, as does `rename`."""
        person = Person.new(self._free_name(name), free_face(self.known))
        self.known.append(person)
        self._queue.write(self.profile_of(person).saves.people.add_me)
        self.refresh()  # Another copy of the game may have taken the name.
        return person

    def rename(self, person: Person, name: str) -> None:
        name = self._free_name(name, besides=person)
        if self._update(person, name=name):
            self._queue.write(self.profile_of(person).saves.people.rename_me, name)

    def change_face(self, person: Person, face: str) -> None:
        if self._update(person, face=face):
            self._queue.write(self.profile_of(person).saves.people.change_my_face, face)

    def latest(self, person: Person) -> Person:
        """With the name and the face that they have now."""
        return next((each for each in self.known if each == person), person)

    def can_remove(self, person: Person) -> bool:
        return person in self.everyone and len(self.everyone) > 1

    def remove(self, person: Person) -> None:
        if self.can_remove(person):
            self.leaving.add(person)
            if person == self.current:
                self.switch_to(self.everyone[0])
            self.refresh()  # Another copy of the game may have removed the others.

    def undo_removal(self, person: Person) -> None:
        self.leaving.discard(person)

    def finish_removals(self) -> None:
        """Erases those who are leaving. In a game with another person, a guest takes their seat."""
        for person in [each for each in self.known if each in self.leaving]:
            self._queue.write(self.profile_of(person).saves.people.remove_me)
            self._forget(person)

    def _forget(self, person: Person) -> None:
        profile = self.profile_of(person)
        if profile.match:
            profile.match.close()
        self.known.remove(person)
        self.leaving.discard(person)
        self.profiles.remove(profile)
        if profile is self.profile:
            self.switch_to(self.everyone[0])
        self._reseat(person, GUEST)

    def _update(self, person: Person, **changes: str) -> bool:
        """Says whether they are still there: another copy of the game may have removed them."""
        if person not in self.known:
            self.profile.saves.database.warn(removal_of(person))
            return False
        changed = replace(self.latest(person), **changes)
        self.known[self.known.index(person)] = changed
        self._reseat(person, changed)
        return True

    def _details(self) -> list[tuple[str, ...]]:
        """Comparing the people themselves would miss a change of name or face."""
        return [astuple(person) for person in self.known]

    def _free_name(self, text: str, besides: Person | None = None) -> str:
        name = checked_name(text)
        for person in self.known:
            if person != besides and person.is_called(name):
                raise BadNameError(NameFault.LEAVING if person in self.leaving else NameFault.TAKEN)
        return name

    def _reseat(self, old: Person, new: Person) -> None:
        for profile in self.profiles:
            profile.reseat(old, new)
