"""Typing a friend's link or code, and waiting to be let in."""

from game.network.invitations import EXAMPLE_CODE, Invitation, Link
from game.play.game import Place
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.layout import Layout
from game.ui.scenes.friends.meeting import MeetingScene, name_button
from game.ui.scenes.scene import Shell
from game.ui.scenes.typing_in import TypingScene


class JoinScene(TypingScene):
    prompt, confirmation = N_("Type the code or the link"), N_("Join")

    def __init__(self, app: Shell, text: str = "") -> None:
        about = _(
            "Your friend's screen shows it, once they have chosen Nearby or Far away. You can "
            "paste it too.\n\nA code looks like {code}."
        ).format(code=EXAMPLE_CODE)
        super().__init__(app, _("Join a game"), about, text, self._take)

    def controls(self, layout: Layout) -> list[Control]:
        *typing, cancel = super().controls(layout)
        return [*typing, *name_button(self.app, layout.row(4)), cancel]

    def _take(self, text: str) -> None:
        self.app.join(self.session.friends.invitation_in(text))


class JoiningScene(MeetingScene):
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

    def controls(self, layout: Layout) -> list[Control]:
        controls = super().controls(layout)
        if self.fault:
            controls.insert(
                1, Button(do.JOIN, layout.row(3), self._retype, label=_("Type it again"))
            )
        return controls

    def _retype(self) -> None:
        self.app.back()
        self.app.open(JoinScene(self.app, self.invitation))
