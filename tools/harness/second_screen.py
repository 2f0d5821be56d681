"""A friend for the window to play: another copy of the game, with no window of its own."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from game.network.invitations import Address, typed_invitation
from game.network.terms import Act
from game.play.game import Place
from game.session import Session
from tools.harness.driver import Driver

PAUSE_SECONDS, PATIENCE_SECONDS = 0.003, 30


class SecondScreen:
    def __init__(self, game: Driver, saves: Path, name: str) -> None:
        self.session = Session(saves, Random(1), player_name=name)
        self.session.friends.listen = Address("127.0.0.1", 0)
        self.game = game

    @property
    def friend(self):
        return self.session.friends.current

    def step(self) -> None:
        """Its coach never runs, so that it costs the window nothing."""
        self.session.preferences.override(relay=self.game.session.settings.relay)
        self.session.workers.imports.run_pending()
        self.session.deliver()
        self.session.friends.step(PAUSE_SECONDS)

    def until(self, is_so: Callable[[], object]) -> None:
        """Runs both sides, slowly enough for the network's threads to keep up."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.step() or not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{self.game.scene}: {self.game.text}")
            time.sleep(PAUSE_SECONDS)
            self.game.wait(0)

    def catch_up(self, seconds: float = 0.8) -> None:
        """Lets the discs land, without either side seeming to be away."""
        for _ in range(4):
            self.game.wait(seconds / 4)
            self.step()
        self.until(self._is_in_step)

    def invitation(self) -> str:
        """The window's, once it has one."""
        friends = self.game.session.friends
        self.until(lambda: friends.host and friends.host.channel.invitation)
        self.game.wait(0.4)
        return friends.host.channel.invitation

    def join(self) -> None:
        self.session.friends.join(typed_invitation(self.invitation()))
        self.until(self._is_in_step)
        self.catch_up()

    def invite(self, place: Place) -> str:
        self.session.friends.invite(place)
        self.until(lambda: self.friend and self.friend.channel.invitation)
        return self.friend.channel.invitation

    def do(self, act: Act) -> None:
        window = self.game.session.friends.current
        before = window.offer, window.said, window.match.game
        self.friend.do(act)
        self.until(lambda: (window.offer, window.said, window.match.game) != before)
        self.catch_up()

    def play(self, columns: str) -> None:
        """Each by the side whose turn it is."""
        for column in columns:
            if not self.friend.play(int(column) - 1):
                self.game.press(column, then_wait=0)
            self.until(self._is_in_step)
            self.game.wait(0.1)
        self.catch_up()

    def _is_in_step(self) -> bool:
        sides = self.friend, self.game.session.friends.current
        if not all(side and side.match and not side.is_away for side in sides):
            return False
        if any(getattr(side, "_waiting", None) for side in sides):  # A visitor is not heard yet.
            return False
        seen = {(x.position, x.match.position, x.match.game.result, x.offer) for x in sides}
        return len(seen) == 1


@contextmanager
def second_screen(game: Driver, name: str = "Benedict") -> Iterator[SecondScreen]:
    with tempfile.TemporaryDirectory() as folder:
        other = SecondScreen(game, Path(folder), name)
        try:
            yield other
        finally:
            other.session.close()
