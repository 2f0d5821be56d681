"""The people who share this computer, and which of them is playing."""

from collections.abc import Callable, Collection

from game.database.people import GUEST, BadNameError, NameFault, Person, checked_name, removal_of
from game.database.save_queue import SaveQueue
from game.profiles.profile import Profile
from game.profiles.settings import Preferences


class People:
    """`profile` is that of whoever is playing, and `profiles` all that this run has opened.

    `on_taken_away` is called when another copy of the game has removed whoever was playing.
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
        self.everyone = [first.person]
        self.on_taken_away: Callable[[], object] = lambda: None
        self._open_profile = open_profile
        self._preferences = preferences
        self._queue = queue

    @property
    def current(self) -> Person:
        return self.profile.person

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
        self.everyone = stored + missing
        for person in missing:
            if person.key in removed and self.can_remove(person):
                was_playing = person == self.current
                self._let_go_of(person)
                if was_playing:
                    self.on_taken_away()
                    self.profile.saves.database.warn(removal_of(person))

    def refresh(self) -> None:
        """Another copy of the game may have added, renamed or removed some."""
        saves, names_when_asked = self.profile.saves, self._names()

        def take(found: tuple[list[Person], set[str]]) -> None:
            if self._names() != names_when_asked:
                self.refresh()  # It may lack a change of this run's.
            elif saves.database.is_saving:
                self.take_in(*found)

        self._queue.read(lambda: (saves.people.everyone(), saves.people.removed()), take)

    def profile_of(self, person: Person) -> Profile:
        profile = next((each for each in self.profiles if each.person == person), None)
        if profile is None:
            profile = self._open_profile(person)
            self.profiles.append(profile)
            profile.load()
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
        self.everyone.append(person)
        self._queue.write(self.profile_of(person).saves.people.add_me)
        self.refresh()  # Another copy of the game may have taken the name.
        return person

    def rename(self, person: Person, name: str) -> None:
        renamed = Person(person.key, self._free_name(name, besides=person))
        if person not in self.everyone:  # Another copy of the game has removed them meanwhile.
            self.profile.saves.database.warn(removal_of(person))
            return
        self._queue.write(self.profile_of(person).saves.people.rename_me, renamed.name)
        self.everyone[self.everyone.index(person)] = renamed
        self._reseat(person, renamed)

    def can_remove(self, person: Person) -> bool:
        return person in self.everyone and len(self.everyone) > 1

    def remove(self, person: Person) -> None:
        """With all that is theirs. In a game with another person, a guest takes their place."""
        if self.can_remove(person):
            self._queue.write(self.profile_of(person).saves.people.remove_me)
            self._let_go_of(person)
            self.refresh()  # Another copy of the game may have removed the others.

    def _let_go_of(self, person: Person) -> None:
        profile = self.profile_of(person)
        if profile.match:
            profile.match.close()
        self.everyone.remove(person)
        self.profiles.remove(profile)
        if profile is self.profile:
            self.switch_to(self.everyone[0])
        self._reseat(person, GUEST)

    def _names(self) -> list[tuple[str, str]]:
        """With their keys. Comparing the people themselves would miss a change of name."""
        return [(person.key, person.name) for person in self.everyone]

    def _free_name(self, text: str, besides: Person | None = None) -> str:
        name = checked_name(text)
        if any(person.is_called(name) for person in self.everyone if person != besides):
            raise BadNameError(NameFault.TAKEN)
        return name

    def _reseat(self, old: Person, new: Person) -> None:
        for profile in self.profiles:
            profile.reseat(old, new)
