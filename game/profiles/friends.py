"""Invites a friend, or joins one, for whoever is playing. Nothing touches the network till then."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from importlib import import_module
from typing import TYPE_CHECKING
from uuid import uuid4

from game.coach.coach import Coach
from game.network.invitations import (
    PUBLIC_RELAY,
    Address,
    AddressError,
    Invitation,
    Link,
    typed_invitation,
)
from game.play.game import Game, Place
from game.profiles.matches import Matches
from game.profiles.people import People
from game.profiles.settings import Preferences
from game.rules.position import Colour
from game.text.catalogue import phrase
from game.workers import Job, Workers

if TYPE_CHECKING:
    from game.network.channel import Channel
    from game.network.friend import Friend, Home
    from game.network.host import Host

GOODBYE_SECONDS = 0.3
# Importing these takes half a second, so a worker does it when they are first needed.
_MODULES = {Place.NEAR: "near_server", Place.FAR: "far"}


class Friends:
    """`current` is None for a moment after `invite` or `join`. It is the `host` too, if this
    window invited. `listen` comes from the arguments."""

    def __init__(
        self,
        people: People,
        matches: Matches,
        preferences: Preferences,
        coach: Coach,
        workers: Workers,
        now: Callable[[], datetime],
    ) -> None:
        self.current: Friend | None = None
        self.host: Host | None = None
        self.listen: Address | None = None
        self._people = people
        self._matches = matches
        self._preferences = preferences
        self._coach = coach
        self._workers = workers
        self._now = now
        self._job: Job | None = None
        self._last_channel: Channel | None = None

    @property
    def relay(self) -> str:
        return self._preferences.settings.relay or PUBLIC_RELAY

    @property
    def is_in_a_game(self) -> bool:
        match = self.current and self.current.match
        return bool(match and not match.game.outcome)

    def invitation_in(self, text: str) -> Invitation:
        """Raises AddressError if there is none, or if it is our own."""
        invitation = typed_invitation(text)
        if self.host and str(invitation) == self.host.channel.invitation:
            raise AddressError(phrase("That is your own invitation. Send it to your friend."))
        return invitation

    def invite(self, place: Place, game: Game | None = None, address: int = 0) -> None:
        """To that game, or to a new one as yellow. `address` is an index into `own_addresses`."""

        def host() -> "Friend":
            from game.network.host import Host, new_game

            channel: Channel
            if place is Place.NEAR:
                from game.network.near_server import NearServer

                channel = NearServer(self.listen, address)
            else:
                from game.network.far import FarChannel

                channel = FarChannel(self.relay)
            home, settings = self._home(), self._preferences.settings
            first = game or new_game(home, Colour.YELLOW, place, settings.clock, settings.size)
            self.host = Host(channel, home, self._coach, replace(first, place=place))
            return self.host

        self._open(place, host)

    def join(self, invitation: Invitation) -> None:
        place = Place.NEAR if isinstance(invitation, Link) else Place.FAR

        def visit() -> "Friend":
            from game.network.visitor import Visitor

            channel: Channel
            if isinstance(invitation, Link):
                from game.network.sockets import NearClient

                channel = NearClient(invitation)
            else:
                from game.network.far import FarChannel

                channel = FarChannel(self.relay, invitation)
            return Visitor(channel, self._home(), place, self._seat_for(invitation))

        self._open(place, visit)

    def step(self, seconds: float) -> bool:
        """Says whether there may be something new to show."""
        return self.current is not None and self.current.step(seconds)

    def leave(self) -> None:
        if self._job:
            self._job.cancel()
        if friend := self.current:
            self.current, self.host, self._last_channel = None, None, friend.channel
            friend.leave()

    def close(self) -> None:
        self.leave()
        if self._last_channel:
            self._last_channel.is_closed.wait(GOODBYE_SECONDS)

    def _open(self, place: Place, make: Callable[[], "Friend"]) -> None:
        self.leave()
        last = self._last_channel

        def prepare(_stop: object) -> None:
            for module in (_MODULES[place], "host", "visitor"):
                import_module(f"game.network.{module}")
            if last:
                last.is_closed.wait(GOODBYE_SECONDS)  # It may have the port.

        def take(_nothing: None) -> None:
            self.current = make()

        self._job = self._workers.imports.submit(prepare, take)

    def _home(self) -> "Home":
        from game.network.friend import Home

        return Home(lambda: self._people.current, self._matches.with_a_friend, self._now)

    def _seat_for(self, invitation: Invitation) -> str:
        """The key to our seat. It survives a restart, and differs for each invitation."""
        if not self._preferences.settings.seat_key:
            self._preferences.change(seat_key=uuid4().hex)
        secret = invitation.secret if isinstance(invitation, Link) else invitation
        parts = self._preferences.settings.seat_key, self._people.current.key, secret
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:32]
