"""Typing a friend's link or code."""

from functools import partial

from pygame import FRect

from game.network.invitations import EXAMPLE_CODE
from game.play.seats import is_unnamed
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.scenes.profiles.player import ask_for_name
from game.ui.scenes.scene import Shell
from game.ui.scenes.typing_in import TypingScene


def name_button(app: Shell, area: FRect) -> list[Button]:
    """For a player whom a friend would see with no name."""
    person, label = app.session.people.current, _("Give your name")
    button = Button(do.RENAME, area, partial(ask_for_name, app, person), label=label, icon="person")
    return [button] if is_unnamed(person) else []


class JoinScene(TypingScene):
    prompt, confirmation = N_("Type the code or the link"), N_("Join")

    def __init__(self, app: Shell, text: str = "") -> None:
        about = _(
            "It is on your friend's screen, once they choose Nearby or Far away. You can paste it."
        )
        tip = _("A code looks like {code}").format(code=EXAMPLE_CODE)
        super().__init__(app, _("Join a game"), about, tip, text, self._take)

    def extras(self, area: FRect) -> list[Control]:
        return [*name_button(self.app, area)]

    def _take(self, text: str) -> None:
        self.app.join(self.session.friends.invitation_in(text))
