"""Choosing the server through which a friend far away is played."""

from game.network.invitations import checked_relay
from game.text.catalogue import N_, _
from game.ui.scenes.scene import Shell
from game.ui.scenes.typing_in import TypingScene


class RelayScene(TypingScene):
    prompt = N_("Type the relay's address")

    def __init__(self, app: Shell) -> None:
        about = _(
            "A game far away passes through this server, which cannot read it. You and your "
            "friend must use the same one."
        )
        tip = _("Leave it empty for the public one")
        super().__init__(app, _("Relay server"), about, tip, app.session.settings.relay, self._take)

    def _take(self, text: str) -> None:
        self.session.preferences.change(relay=text.strip() and checked_relay(text))
        self.app.back()
