"""Begins the matches of whoever is playing, and passes their changes on to those who keep them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from game.coach.take_back import take_back
from game.database.people import GUEST, Person
from game.play.clock import Clock
from game.play.fairness import NO_HELP, Steps
from game.play.game import Game
from game.play.match import Match
from game.play.move_sources import on_this_machine, with_a_friend
from game.play.seats import Seat, guest_called
from game.players.roster import Opponent
from game.profiles.next_game import NextGame
from game.profiles.people import People
from game.profiles.profile import Profile
from game.profiles.settings import Preferences
from game.rules.position import Colour, Position
from game.rules.size import STANDARD
from game.workers import Workers


class Matches:
    """Each person has one match, and there is one more for practice."""

    def __init__(
        self,
        people: People,
        preferences: Preferences,
        workers: Workers,
        now: Callable[[], datetime],
    ) -> None:
        self.next_game = NextGame(people, preferences)
        self._people = people
        self._preferences = preferences
        self._workers = workers
        self._now = now
        self._practice: Match | None = None

    @property
    def current(self) -> Match:
        """The game that they began last, or else their saved one, or else a new one."""
        profile = self._people.profile
        return profile.match or self._make_current(
            profile.saved_game or self._game_against(self.next_game.seat, Colour.YELLOW)
        )

    def new_chosen_game(self, steps: Steps = NO_HELP) -> Match:
        colour = Colour.RED if self.next_game.other_seat_starts else Colour.YELLOW
        return self._begin(self._game_against(self.next_game.seat, colour).at_steps(steps))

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
        other = opponent or self._people.guest
        return self._begin(self._game_against(other, colour, opening, invented_moves))

    def against_rival(self, *, rival_starts: bool) -> Match:
        """Today's game. If they have left such a game unfinished, it is that one."""
        game = self._people.profile.game_to_continue
        if game and game.computer and game.computer.adapts and game.size == STANDARD:
            return self.take_up(game)
        return self.new_game(
            Opponent.named("rival"), computer_starts=rival_starts, opening=Position(size=STANDARD)
        )

    def practice(
        self, other: Seat, start: Position, colour: Colour, invented_moves: int = 0
    ) -> Match:
        """A game from `start` that leaves the current one, and the tally, alone."""
        return self._practise(self._game_against(other, colour, start, invented_moves))

    def bring(self, moves: Position, colour: Colour, name: str, earlier: Game | None) -> Game:
        """Keeps a game that they played elsewhere, in place of the `earlier` account of it."""
        profile, when = self._people.profile, earlier.started if earlier else self._now()
        if earlier and earlier.host_colour is not colour and moves.size == STANDARD:
            # Those mistakes were not theirs.
            theirs = [each for each in moves.history() if each.mover is not colour]
            profile.puzzles.drop_own(theirs)
            profile.openings.drop_added(theirs)
        game = Game.brought(profile.person, colour, guest_called(name), when, moves)
        profile.history.keep(game)
        return game

    def with_a_friend(self, game: Game) -> Match:
        """Begins that game, or continues their saved copy of it."""
        known = self._people.profile.game_to_continue
        return self.take_up(known) if known and known.origin == game.origin else self._begin(game)

    def rematch(self, match: Match) -> Match:
        """The same seats and help again. Undo brings back an unfinished game that this replaced,
        even after several rematches in a row."""
        game, wiped, again = match.game, match.wiped, self._game_after(match)
        if wiped:
            match.discard()
        elif game.position.moves and not game.outcome:
            wiped = replace(game, clock=match.clock)
        new = self._practise(again) if game.is_practice else self._begin(again)
        new.wiped = wiped
        return new

    def undo(self, match: Match) -> Match:
        """Brings back the game that a rematch replaced, or takes back a lost game or a move."""
        if wiped := match.wiped:
            match.discard()
            return self.take_up(wiped)
        if match.can_take_back:
            take_back(match)
        else:
            match.undo()
        return match

    def take_up(self, game: Game) -> Match:
        """An unfinished game, from Continue or History. It becomes the one to continue."""
        if game.outcome:
            raise ValueError("that game is over")
        game = replace(game, is_abandoned=False)
        if game.is_practice:
            return self._practise(game)
        match = self._people.profile.match
        if match and match.game.is_resumable and match.game.stands_as(game):
            match.wiped = None  # It may have been played on since, from History.
            return match
        for profile in self._people.profiles:
            profile.let_go_of(game)
        return self._begin(game)

    def close(self) -> None:
        for match in (self._practice, *(profile.match for profile in self._people.profiles)):
            if match:
                match.close()

    def _game_after(self, match: Match) -> Game:
        """People take turns to start; practice begins where it did."""
        game, other = match.game, match.chosen_opponent or match.game.other_seat
        if game.is_practice:
            again = self._game_against(other, game.host_colour, match.opening, game.invented_moves)
        else:
            takes_turns = game.seats.are_both_people and game.position.moves
            colour = game.host_colour.other if takes_turns else game.host_colour
            again = self._game_against(other, colour, game.position.rewound(0))
        return again.at_steps(game.steps)

    def _game_against(
        self, other: Seat, colour: Colour, start: Position | None = None, invented_moves: int = 0
    ) -> Game:
        """Whoever is playing has `colour`."""
        profile = self._people.profile
        start = start or Position(size=self._preferences.settings.size)
        if isinstance(other, Opponent):
            other = other.matched_to(profile.levels[start.size].strength)
        game = Game.between(profile.person, colour, other, self._now(), start)
        clock = Clock.of(self._preferences.settings.clock) if game.seats.are_both_people else None
        return replace(game, invented_moves=invented_moves, clock=clock)

    def _begin(self, game: Game) -> Match:
        """Abandons the game that they could have continued."""
        profile = self._people.profile
        if profile.match:
            profile.match.abandon()
        if profile.saved_game:
            self._match_for(profile.saved_game).abandon()
        match = self._make_current(game)
        if game.position.moves:
            profile.save(game)
        return match

    def _practise(self, game: Game) -> Match:
        if self._practice:
            self._practice.close()
        self._practice = self._match_for(replace(game, is_practice=True, clock=None))
        return self._practice

    def _make_current(self, game: Game) -> Match:
        profile = self._people.profile
        profile.match, profile.saved_game = self._match_for(game), None
        return profile.match

    def _match_for(self, game: Game) -> Match:
        profile = self._people.profile
        if game.is_remote:
            return Match(game, with_a_friend(game.host_colour), profile.take_change)
        sources = on_this_machine(self._workers, dict.fromkeys(Colour, profile.learner.equipment))
        return Match(game, sources, partial(self._take_change, profile))

    def _take_change(self, profile: Profile, before: Game, after: Game) -> None:
        profile.take_change(before, after)
        if isinstance(guest := after.other_seat, Person):
            self._take_change_between_people(before, after, guest)

    def _take_change_between_people(self, before: Game, after: Game, guest: Person) -> None:
        if guest == self._people.guest and after.position.ply > before.position.ply:
            self._preferences.change(guest_starts=after.host_colour is Colour.YELLOW)
        if guest != GUEST and (before.outcome or after.outcome):
            theirs = self._people.profile_of(guest)
            theirs.tally.update(before.hosted_by(guest), after.hosted_by(guest))
