"""Begins the matches of whoever is playing, and passes their changes on to those who keep them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from game.play.computer import Computer
from game.play.game import Game
from game.play.match import Match
from game.play.seats import GUEST, Seat
from game.players.roster import Opponent
from game.profiles.people import Household
from game.profiles.preferences import Preferences
from game.profiles.profile import Profile
from game.rules.position import Colour, Position


class Matchmaker:
    """Each person has one match, and there is one more for practice. `on_end` gets each game that
    is played to its end."""

    def __init__(
        self,
        household: Household,
        preferences: Preferences,
        computer: Computer,
        now: Callable[[], datetime],
        on_end: Callable[[Game], object],
    ) -> None:
        self._household = household
        self._preferences = preferences
        self._computer = computer
        self._now = now
        self._on_end = on_end
        self._practice: Match | None = None

    def game_against(
        self, other: Seat, colour: Colour, start: Position | None = None, invented_moves: int = 0
    ) -> Game:
        """Whoever is playing has `colour`."""
        profile = self._household.profile
        if isinstance(other, Opponent):
            other = profile.ladder.matched(other)
        game = Game.between(profile.person, colour, other, self._now(), start)
        return replace(game, invented_moves=invented_moves)

    def first_match(self, other: Seat) -> Match:
        """For somebody who has none yet: their saved game, or else a new one against `other`."""
        return self._make_current(
            self._household.profile.saved_game or self.game_against(other, Colour.YELLOW)
        )

    def begin(self, game: Game) -> Match:
        """In place of the game that they could have continued."""
        profile = self._household.profile
        if profile.match:
            profile.match.abandon()
        if profile.saved_game:
            self._match_for(profile.saved_game).abandon()
        match = self._make_current(game)
        if game.position.moves:
            profile.save(game)
        return match

    def practise(self, game: Game) -> Match:
        if self._practice:
            self._practice.close()
        self._practice = self._match_for(replace(game, is_practice=True))
        return self._practice

    def rematch(self, match: Match) -> Match:
        game, other = match.game, match.chosen_opponent or match.game.other_seat
        if game.is_practice:
            again = self.game_against(other, game.player, match.opening, game.invented_moves)
            return self.practise(again)
        takes_turns = game.seats.are_both_people and game.position.moves
        colour = game.player.other if takes_turns else game.player
        return self.begin(self.game_against(other, colour))

    def take_up(self, game: Game) -> Match:
        if game.position.is_over:
            raise ValueError("that game is over")
        game = replace(game, is_abandoned=False)
        if game.is_practice:
            return self.practise(game)
        match = self._household.profile.match
        if match and match.game.is_resumable and match.game.stands_as(game):
            return match
        for profile in self._household.profiles:
            profile.let_go_of(game)
        return self.begin(game)

    def close(self) -> None:
        for match in (self._practice, *(profile.match for profile in self._household.profiles)):
            if match:
                match.close()

    def _make_current(self, game: Game) -> Match:
        profile = self._household.profile
        profile.match, profile.saved_game = self._match_for(game), None
        return profile.match

    def _match_for(self, game: Game) -> Match:
        profile = self._household.profile
        equipment = dict.fromkeys(Colour, profile.equipment)
        return Match(game, self._computer, partial(self._take_change, profile), equipment)

    def _take_change(self, profile: Profile, before: Game, after: Game) -> None:
        if after.seats.are_both_people:
            self._take_change_between_people(before, after)
        profile.take_change(before, after)
        if after.position.is_over:
            self._on_end(after)

    def _take_change_between_people(self, before: Game, after: Game) -> None:
        guest = after.guest
        if guest == self._household.guest and after.position.ply > before.position.ply:
            self._preferences.change(guest_starts=after.player is Colour.YELLOW)
        if guest != GUEST and (before.outcome or after.outcome):
            # Before the game is saved, or a tally that is only now being read would count it twice.
            theirs = self._household.profile_of(guest)
            theirs.tally.update(before.hosted_by(guest), after.hosted_by(guest))
