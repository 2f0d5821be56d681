"""Waiting to be let into a friend's game."""

from pygame import FRect

from game.network.invitations import Invitation, Link
from game.play.game import Place
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button
from game.ui.scenes.friends.join import JoinScene
from game.ui.scenes.friends.meeting import MeetingScene
from game.ui.scenes.scene import Shell


class JoiningScene(MeetingScene):
    title = N_("Join a game")

    def __init__(self, app: Shell, invitation: Invitation) -> None:
        super().__init__(app, Place.NEAR if isinstance(invitation, Link) else Place.FAR)
        self._invitation = invitation

    @property
    def invitation(self) -> str:
        return str(self._invitation)

    def connect(self) -> None:
        self.friends.join(self._invitation)

    def words(self) -> tuple[str, str]:
        return _("Joining..."), _("One moment")

    def way_on(self) -> Button:
        """Sending a mistyped code again would only use up its tries."""
        return Button(
            do.INVITE_AGAIN, FRect(), self._retype, label=_("Type it again"), primary=True
        )

    def _retype(self) -> None:
        self.app.back()
        self.app.open(JoinScene(self.app, self.invitation))
