"""An open invitation: a QR code and a link nearby, or a code far away."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.network import friend_text
from game.network.qr_code import Squares, qr_code
from game.play.clock import allowance
from game.play.game import Game, Place
from game.play.game_text import pairing
from game.text import counts
from game.text.catalogue import N_, _, sentences, translated
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button
from game.ui.drawing.canvas import Canvas
from game.ui.figures.friends import draw_qr_code
from game.ui.scenes.friends.join import JoinScene, name_button
from game.ui.scenes.friends.meeting import MeetingScene
from game.ui.scenes.scene import Shell
from game.ui.system import clipboard
from game.workers import LatestJob

SECONDS_TO_WONDER = 30


class InviteScene(MeetingScene):
    """To `game`, or to a new one. `announce` gets each new invitation, or else a fault."""

    title = N_("Invitation")

    def __init__(
        self,
        app: Shell,
        place: Place,
        game: Game | None = None,
        announce: Callable[[str, str], object] = lambda _invitation, _fault: None,
    ) -> None:
        super().__init__(app, place)
        self._game = game
        self._announce = announce
        self._announced = "", ""
        self._address = 0
        self._qr_code: LatestJob[Squares] = LatestJob(self.session.workers.imports)

    @property
    def invitation(self) -> str:
        host = self.friends.host
        return host.channel.invitation if host and not self.fault else ""

    @property
    def about(self) -> str:
        game = self.friends.host.waiting_game if self.friends.host else None
        if game and game.position.moves:
            return f"{pairing(game)} · {counts.moves(game.position.ply)}"
        return allowance(game.minutes) if game else ""

    def connect(self) -> None:
        if self.friends.host:
            self._game = self.friends.host.waiting_game
        self.friends.invite(self.place, self._game, self._address)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._take_invitation()

    def follow_friend(self) -> None:
        self._take_invitation()
        super().follow_friend()

    def words(self) -> tuple[str, str]:
        banner = _("Scan to play") if self.place is Place.NEAR else _("Your code")
        host = self.friends.host
        if not (host and self.invitation):
            return banner, _("One moment")
        if remark := host.channel.remark:
            return banner, translated(remark)
        if self.seconds > SECONDS_TO_WONDER:
            return banner, friend_text.what_to_check(self.place)
        board = friend_text.unusual_board(host.waiting_game.size)
        return banner, sentences(friend_text.how_to_invite(self.place, self.invitation), board)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        squares = None if self._qr_code.is_waiting else self._qr_code.answer
        if self.invitation and squares:
            draw_qr_code(canvas, area.inflate(area.height - area.width, 0), squares)
        else:
            super().draw_picture(canvas, area)

    def buttons(self) -> list[Button]:
        buttons, nowhere = super().buttons(), FRect()
        if self.invitation:
            label = _("Copy the link") if self.place is Place.NEAR else _("Copy the code")
            buttons.append(Button(do.COPY, nowhere, self._copy, label=label, primary=True))
            buttons += name_button(self.app, nowhere)
        if self.friends.host and len(self.friends.host.channel.addresses) > 1:
            buttons.append(Button(do.NEXT_ADDRESS, nowhere, self._next_address, icon="icons/swap"))
        if self.place is Place.FAR:
            join = partial(self.visit, JoinScene)
            buttons.append(Button(do.JOIN, nowhere, join, icon="icons/invite"))
        return buttons

    def _take_invitation(self) -> None:
        invitation = self.invitation
        if (invitation, self.fault) != self._announced:
            self._announced = invitation, self.fault
            self._announce(*self._announced)
            if invitation and self.place is Place.NEAR:
                self._qr_code.ask(lambda _stop: qr_code(invitation))

    def _copy(self) -> None:
        try:
            clipboard.copy(self.invitation)
            self.session.notices.reply(_("Copied. Send it to your friend."))
        except clipboard.TransferError as error:
            self.session.notices.reply(str(error))

    def _next_address(self) -> None:
        self._address += 1
        self.start()
