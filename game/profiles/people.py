"""The people who share this computer, and which of them is playing."""

from collections.abc import Callable

from game.play.seats import GUEST, BadNameError, NameFault, Person, checked_name
from game.profiles.preferences import Preferences
from game.profiles.profile import Profile
from game.workers import Worker


class Household:
    """Until the saves have been read, `people` holds only a stand-in for whoever is playing."""

    def __init__(
        self,
        first: Profile,
        open_profile: Callable[[Person], Profile],
        preferences: Preferences,
        saving: Worker,
    ) -> None:
        self.profile = first
        self.profiles = [first]
        self.people = [first.person]
        self.is_known = False
        self._open_profile = open_profile
        self._preferences = preferences
        self._saving = saving

    @property
    def current(self) -> Person:
        return self.profile.person

    @property
    def guests(self) -> list[Person]:
        """Who could take the other seat at this screen."""
        return [*(person for person in self.people if person != self.current), GUEST]

    @property
    def guest(self) -> Person:
        key = self._preferences.settings.guest
        return next((person for person in self.guests if person.key == key), GUEST)

    def take_in(self, people: list[Person], stand_in: Person, real: Person) -> None:
        """As the saves have them. Whoever has played in this run stays, even if they are gone."""
        self._reseat(stand_in, real)
        for person in people:
            self._reseat(person, person)
        missing = [profile.person for profile in self.profiles if profile.person not in people]
        self.people, self.is_known = people + missing, True

    def profile_of(self, person: Person) -> Profile:
        profile = next((each for each in self.profiles if each.person == person), None)
        if profile is None:
            profile = self._open_profile(person)
            self.profiles.append(profile)
            profile.catch_up()
        return profile

    def switch_to(self, person: Person) -> None:
        """The one who takes over from a guest's seat leaves that seat to the one before."""
        if person == self.guest:
            self._preferences.change(guest=self.current.key, guest_starts=False)
        if self.profile.match:
            self.profile.match.pause()
        self.profile = self.profile_of(person)
        self._preferences.change(player=person.key)

    def invite(self, guest: Person) -> None:
        if guest != self.guest:
            self._preferences.change(guest=guest.key, guest_starts=False)

    def add(self, name: str) -> Person:
        """Raises BadNameError, as does `rename`."""
        person = Person.new(self._free_name(name))
        self.people.append(person)
        store = self.profile.saves.of(person).people
        self._saving.submit(lambda _stop: store.add_me())
        return person

    def rename(self, person: Person, name: str) -> None:
        renamed = Person(person.key, self._free_name(name, besides=person))
        store = self.profile_of(person).saves.people
        self._saving.submit(lambda _stop: store.rename_me(renamed.name))
        self.people[self.people.index(person)] = renamed
        self._reseat(person, renamed)

    def can_remove(self, person: Person) -> bool:
        return person in self.people and len(self.people) > 1

    def remove(self, person: Person) -> None:
        """With all that is theirs. In a game with another person, a guest takes their place."""
        if not self.can_remove(person):
            return
        profile = self.profile_of(person)
        if profile.match:
            profile.match.close()
        self._saving.submit(lambda _stop: profile.saves.people.remove_me())
        self.people.remove(person)
        self.profiles.remove(profile)
        if profile is self.profile:
            self.switch_to(self.people[0])
        self._reseat(person, GUEST)

    def _free_name(self, text: str, besides: Person | None = None) -> str:
        name = checked_name(text)
        if any(person.is_called(name) for person in self.people if person != besides):
            raise BadNameError(NameFault.TAKEN)
        return name

    def _reseat(self, old: Person, new: Person) -> None:
        for profile in self.profiles:
            profile.reseat(old, new)
