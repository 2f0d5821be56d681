"""A game with a friend at another screen, and its end. The coach is off until then."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.network import friend_text
from game.network.terms import Act
from game.play import game_text
from game.play.match import Match
from game.play.seats import seat_name
from game.play.sides import Sides
from game.rules.position import Colour
from game.text.catalogue import N_, _, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, IconButton, PictureButton, in_a_row, shortcut
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import GAP, GamePanel, Layout, band, bottom_band, inset
from game.ui.figures import speech
from game.ui.figures.panels import draw_turn
from game.ui.figures.scoreboard import Scoreboard
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.friends.join import JoinScene
from game.ui.scenes.friends.questions import Questions
from game.ui.scenes.friends.reactions import Reactions
from game.ui.scenes.game_end import GameEnd
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from game.network.friend import Friend

REACTIONS_HEIGHT, STATUS_HEIGHT = 72, 44
GREETING_PLIES = 2


class FriendGameScene(DroppingScene):
    """One for each game. It takes over the discs of the `last`, to let them fall out."""

    title = N_("Game")
    first_focus = (do.BOARD.name, do.NEW_GAME.name)

    def __init__(
        self, meeting: Scene, friend: "Friend", match: Match, last: "FriendGameScene | None"
    ) -> None:
        super().__init__(meeting.app, friend.position)
        self._aim.is_careful = True
        self.friend, self.match = friend, match
        self._meeting = meeting
        self._scoreboard = Scoreboard()
        self._end: GameEnd | None = None
        self._questions = Questions(self, friend, self._own)
        self._seen: tuple[object, ...] = ()
        self._reactions = Reactions(friend, self._own)
        self.app.speaker.play("spill" if last else "award")
        if last:
            self.motion = last.motion
            self.motion.spill()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._scoreboard.is_moving or self._reactions.is_moving

    @property
    def takes_moves(self) -> bool:
        return self.friend.is_my_turn

    @property
    def _own(self) -> Colour:
        return self.match.game.host_colour

    @property
    def _name(self) -> str:
        return seat_name(self.match.game.other_seat)

    @property
    def _is_connected(self) -> bool:
        return not self.friend.is_away

    def follow_friend(self) -> None:
        """Nothing may happen to the game behind another scene, with the clock running."""
        game, offer = self.match.game, self.friend.offer
        before, self._seen = self._seen, (game.position, game.outcome, offer)
        if self.app.scene is self or self.friend.match is not self.match or self._seen == before:
            return
        if not self._end:
            self.app.back_to(self)
        elif offer and offer.by is not self._own:
            self.session.notices.reply(_("{name} would like a rematch.").format(name=self._name))

    def play(self, column: int) -> bool:
        self._questions.drop_confirmation()
        is_played = self.friend.play(column)
        self.motion.follow(self.friend.position)
        return is_played

    def step(self, seconds: float) -> None:
        friend, game = self.friend, self.match.game
        self.motion.follow(friend.position)
        super().step(seconds)
        self._reactions.step(seconds)
        self._questions.step()
        if self._end:
            self._end.study()
        elif game.outcome and self.motion.has_caught_up:
            self._end = GameEnd(self.app, game)
            self._questions.drop_confirmation()
        is_still = self.session.settings.reduced_motion
        self._scoreboard.step(seconds, self._moods(), self.match.clock, is_still=is_still)

    def marks(self, canvas: Canvas) -> Marks:
        if self._end:
            return Marks(confetti=self._end.confetti)
        return self.aimed_marks(self.profile.person)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if self._end:
            self._end.draw_result(canvas, layout)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, panel, score = self.match.game, layout.game_panel, self.friend.score
        lit = game.winner if self._end else self.motion.shown.mover
        place = friend_text.place_name(game.place)
        self._scoreboard.draw_seats(canvas, panel.scoreboard, game, place, score, lit)
        room = _above_reactions(panel)
        if self._questions.is_open:
            self._questions.draw(canvas, panel, room)
            return
        if not game.outcome and self._is_connected:
            room.height -= STATUS_HEIGHT
            mover = self.motion.shown.mover
            words = canvas.note(game_text.turn(Sides.of(game), mover))
            draw_turn(canvas, band(room, room.height + 6, STATUS_HEIGHT - 8), words, mover)
        if words := self._reactions.friends_words:
            speech.draw_speech(canvas, panel, room, words)
        elif note := friend_text.situation(
            self.friend, game, is_host=bool(self.session.friends.host)
        ):
            speech.draw_coachs_card(canvas, room, *note)
        elif self._end:
            canvas.card(room)
            self._end.draw_coach(canvas, room.inflate(-24, -16))
        elif self.motion.shown.ply < GREETING_PLIES:
            board = friend_text.unusual_board(game.size)
            words = sentences(board, _("Let's play! No hints for either of us."))
            speech.draw_speech(canvas, panel, room, words)

    def controls(self, layout: Layout) -> list[Control]:
        return self.buttons(layout) if self._end else super().controls(layout)

    def buttons(self, layout: Layout) -> list[Control]:
        panel = layout.game_panel
        return [
            *self._questions.controls(_above_reactions(panel)),
            *in_a_row(panel.tools, self._tools()),
            *self._reactions.controls(bottom_band(panel.speech, REACTIONS_HEIGHT)),
            *self._exits(panel.exits),
        ]

    def _tools(self) -> list[Control]:
        """They have yet to be given their places."""
        friend, host, nowhere = self.friend, self.session.friends.host, FRect()
        tools: list[Control] = []
        if self._end:
            review = self._end.open_review
            tools.append(IconButton(do.REVIEW, nowhere, review, "analysis", label=_("Review")))
        else:
            ask, has_moved = (
                partial(friend.do, Act.TAKE_BACK),
                friend.position.ply > (self._own is Colour.RED),
            )
            take_back = IconButton(do.UNDO, nowhere, ask, "undo", label=_("Take back"))
            take_back.enabled = has_moved and self._is_connected and not friend.offer
            resign = IconButton(do.RESIGN, nowhere, self._ask_to_resign, "flag")
            resign.enabled = bool(friend.position.moves) and self._is_connected
            tools += [take_back, resign]
        if host:
            again = IconButton(do.INVITE_AGAIN, nowhere, host.invite_again, "invite")
            if self._is_connected:
                again.on_use = partial(self._ask_to_turn_away, host.invite_again)
                again.label = _("Turn away")
            tools.append(again)
        elif friend.is_away:
            join = partial(self.visit, JoinScene)
            tools.append(IconButton(do.JOIN, nowhere, join, "invite", label=_("Join")))
        return tools

    def _exits(self, area: FRect) -> list[Control]:
        is_asking = self._questions.is_open  # Going back then answers no.
        leave = Button(
            do.LEAVE if is_asking else do.BACK, area, self._ask_to_leave, label=_("Leave")
        )
        visit, square = partial(self.visit, SettingsScene), FRect(area.topleft, [area.height] * 2)
        if not self._end:
            leave.area = inset(area, square.width + GAP)
            return [PictureButton(do.SETTINGS, square, visit, icon="icons/settings"), leave]
        third, offer = area.width / 3, self.friend.offer
        again = Button(
            do.NEW_GAME, inset(area, 0, third + GAP), partial(self.friend.do, Act.REMATCH)
        )
        again.label, again.primary = _("Rematch"), True
        again.enabled = self._is_connected and not (offer and offer.by is self._own)
        again.shows_key = leave.shows_key = False
        leave.area = inset(area, 2 * third)
        return [again, leave, shortcut(do.SETTINGS, visit)]

    def _ask_to_resign(self) -> None:
        cost = _("{name} wins this game.").format(name=self._name)
        self._questions.confirm(_("Resign?"), cost, partial(self.friend.do, Act.RESIGN))

    def _ask_to_turn_away(self, turn_away: Callable[[], object]) -> None:
        cost = _("Their invitation stops working, and you get a new one.")
        self._questions.confirm(_("Turn {name} away?").format(name=self._name), cost, turn_away)

    def _ask_to_leave(self) -> None:
        leave = partial(self.app.back_past, self._meeting)
        cost = _("To play again, you need a new invitation.")
        if self.match.game.is_resumable:
            cost = _("The game is kept. Continue invites them again.")
        if self.friend.has_left or self.friend.channel.fault:
            leave()
        else:
            self._questions.confirm(_("Leave this game?"), cost, leave)

    def _moods(self) -> dict[Colour, Mood]:
        asleep = {self._own.other: Mood.BLINKING} if self.friend.is_away else {}
        return (self._end.moods if self._end else {}) | asleep | self._reactions.moods


def _above_reactions(panel: GamePanel) -> FRect:
    return band(panel.speech, 0, panel.speech.height - REACTIONS_HEIGHT - GAP)
