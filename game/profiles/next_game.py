"""What the menu has chosen for the next game."""

from game.play.game import parse_opponent
from game.play.seats import Seat
from game.players.roster import Level, Opponent
from game.profiles.people import People
from game.profiles.settings import Preferences


class NextGame:
    def __init__(self, people: People, preferences: Preferences) -> None:
        self._people = people
        self._preferences = preferences

    @property
    def opponent(self) -> Opponent | None:
        opponent = parse_opponent(self._preferences.settings.opponent)
        return opponent and self.as_set(opponent.level)

    @property
    def seat(self) -> Seat:
        """Who it is against."""
        return self.opponent or self._people.guest

    @property
    def other_seat_starts(self) -> bool:
        settings = self._preferences.settings
        return settings.computer_starts if self.opponent else settings.guest_starts

    def as_set(self, level: Level) -> Opponent:
        """With the depth or the strength that it would play at now."""
        settings, profile = self._preferences.settings, self._people.profile
        picked = settings.rival_level or None
        return Opponent(level, settings.depth, picked).matched_to(
            profile.levels[settings.size].strength
        )

    def choose(self, opponent: Opponent) -> None:
        self._preferences.change(opponent=opponent.level.name, depth=opponent.depth)
        if opponent.level.has_strengths:
            self._preferences.change(rival_level=opponent.picked or 0)

    def swap_starter(self) -> None:
        setting = "computer_starts" if self.opponent else "guest_starts"
        self._preferences.change(**{setting: not self.other_seat_starts})
