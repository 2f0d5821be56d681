"""A game with a friend at another screen, and its end. The coach is off until then."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.network import friend_text
from game.network.terms import Act
from game.play import game_text
from game.play.match import Match
from game.play.seats import seat_name
from game.play.sides import Sides
from game.rules.position import Colour
from game.text.catalogue import _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, IconButton, PictureButton, shortcut
from game.ui.drawing.canvas import BODY, HEADING, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    below,
    bottom_band,
    inset,
    side_by_side,
)
from game.ui.figures import speech
from game.ui.figures.panels import draw_turn
from game.ui.figures.scoreboard import Scoreboard
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.friends.reactions import Reactions
from game.ui.scenes.game_end import GameEnd
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from game.network.friend import Friend

REACTIONS_HEIGHT, STATUS_HEIGHT = 62, 44
GREETING_PLIES = 2


class _Question(NamedTuple):
    """With no `heading`, it is the friend who asks."""

    heading: str
    text: str
    yes: Callable[[], object]
    no: Callable[[], object]


class FriendGameScene(DroppingScene):
    """One for each game. It takes over the discs of the `last`, to let them fall out."""

    first_focus = (do.BOARD.name, do.NEW_GAME.name)

    def __init__(
        self, meeting: Scene, friend: "Friend", match: Match, last: "FriendGameScene | None"
    ) -> None:
        super().__init__(meeting.app, friend.position)
        self.friend, self.match = friend, match
        self._meeting = meeting
        self._scoreboard = Scoreboard()
        self._end: GameEnd | None = None
        self._own_question: _Question | None = None
        self._reactions = Reactions(friend, self._own)
        self._was_asked = False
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

    @property
    def _question(self) -> _Question | None:
        offer, answer = self.friend.offer, self.friend.do
        if self._own_question or not (offer and offer.by is not self._own and self._is_connected):
            return self._own_question
        text = _("Another game?") if offer.act is Act.REMATCH else _("May I take back my move?")
        return _Question("", text, partial(answer, Act.ACCEPT), partial(answer, Act.DECLINE))

    def play(self, column: int) -> bool:
        is_played, self._own_question = self.friend.play(column), None
        self.motion.follow(self.friend.position)
        return is_played

    def step(self, seconds: float) -> None:
        friend, game = self.friend, self.match.game
        self.motion.follow(friend.position)
        super().step(seconds)
        self._reactions.step(seconds)
        was_asked, self._was_asked = self._was_asked, self._question is not None
        if self._was_asked and not (was_asked or self._own_question):
            self.app.speaker.play("press")
        if self._end:
            self._end.study()
        elif game.outcome and self.motion.has_caught_up:
            self._end, self._own_question, self.focus.name = GameEnd(self.app, game), None, None
        is_still = self.session.settings.reduced_motion
        self._scoreboard.step(seconds, self._moods(), self.match.clock, is_still=is_still)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(confetti=self._end.confetti) if self._end else self.aimed_marks()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if self._end:
            self._end.draw_result(canvas, layout)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, panel, (won, lost, drawn) = self.match.game, layout.game_panel, self.friend.score
        lit = game.winner if self._end else self.motion.shown.mover
        place = friend_text.place_name(game.place)
        caption = _("{place} · {n} drawn").format(place=place, n=drawn) if drawn else place
        self._scoreboard.draw_seats(canvas, panel.scoreboard, game, caption, (won, lost), lit)
        room = band(panel.speech, 0, panel.speech.height - REACTIONS_HEIGHT - GAP)
        if question := self._question:
            room = band(room, 0, room.height - ROW_HEIGHT - GAP)
            if question.heading:
                _draw_note(canvas, room, question.heading, question.text)
            else:
                speech.draw_speech(canvas, panel, room, question.text)
            return
        if not game.outcome and self._is_connected:
            room.height -= STATUS_HEIGHT
            mover = self.motion.shown.mover
            words = game_text.turn(Sides.of(game), mover)
            draw_turn(canvas, band(room, room.height + 6, STATUS_HEIGHT - 8), words, mover)
        if words := self._reactions.friends_words:
            speech.draw_speech(canvas, panel, room, words)
        elif note := friend_text.situation(self.friend, self._name, is_over=bool(game.outcome)):
            _draw_note(canvas, room, *note)
        elif self._end:
            canvas.card(room)
            self._end.draw_coach(canvas, room.inflate(-24, -16))
        elif self.motion.shown.ply < GREETING_PLIES:
            speech.draw_speech(canvas, panel, room, _("Let's play! No hints for either of us."))

    def controls(self, layout: Layout) -> list[Control]:
        return self.buttons(layout) if self._end else super().controls(layout)

    def buttons(self, layout: Layout) -> list[Control]:
        panel = layout.game_panel
        row, answers = bottom_band(panel.speech, REACTIONS_HEIGHT), list[Control]()
        if question := self._question:
            left, right = side_by_side(band(row, -GAP - ROW_HEIGHT, ROW_HEIGHT), 2)
            answers = [
                Button(do.AGREE, left, question.yes, primary=not (question.heading or self._end)),
                Button(do.BACK, right, question.no, label=_("No")),
            ]
        tools = self._tools()
        for tool, area in zip(tools, side_by_side(panel.tools, len(tools)), strict=True):
            tool.area = area
        return [*answers, *tools, *self._reactions.controls(row), *self._exits(panel.exits)]

    def _tools(self) -> list[Control]:
        """They have yet to be given their places."""
        friend, tools = self.friend, list[Control]()

        def add(
            action: do.Action, use: Callable[[], object], icon: str, label: str = ""
        ) -> Control:
            tools.append(IconButton(action, FRect(), use, icon, label=label))
            return tools[-1]

        if self._end:
            add(do.REVIEW, self._end.open_review, "analysis", _("Review"))
        else:
            has_moved = friend.position.ply > (self._own is Colour.RED)
            take_back = add(do.UNDO, partial(friend.do, Act.TAKE_BACK), "undo", _("Take back"))
            take_back.enabled = has_moved and self._is_connected and not friend.offer
            resign = add(do.RESIGN, self._ask_to_resign, "flag")
            resign.enabled = bool(friend.position.moves) and not friend.channel.fault
        if host := self.session.friends.host:
            if self._is_connected:
                turn_away = (
                    _("Turn {name} away?"),
                    _("Their invitation stops working, and you get a new one."),
                )
                add(
                    do.INVITE_AGAIN,
                    partial(self._ask, *turn_away, host.invite_again),
                    "invite",
                    _("Turn away"),
                )
            else:
                add(do.INVITE_AGAIN, host.invite_again, "invite")
        return tools

    def _exits(self, area: FRect) -> list[Control]:
        action = do.LEAVE if self._question else do.BACK  # Going back then answers no.
        leave = Button(action, inset(area, area.height + GAP), self._ask_to_leave, label=_("Leave"))
        visit, square = partial(self.visit, SettingsScene), FRect(area.topleft, [area.height] * 2)
        if not self._end:
            return [PictureButton(do.SETTINGS, square, visit, icon="icons/settings"), leave]
        third, offer = area.width / 3, self.friend.offer
        ask = partial(self.friend.do, Act.REMATCH)
        again = Button(
            do.NEW_GAME, inset(area, 0, third + GAP), ask, label=_("Rematch"), primary=True
        )
        again.enabled = self._is_connected and not (offer and offer.by is self._own)
        again.shows_key = leave.shows_key = False
        leave.area = inset(area, 2 * third)
        return [again, leave, shortcut(do.SETTINGS, visit)]

    def _ask_to_resign(self) -> None:
        self._ask(_("Resign?"), _("{name} wins this game."), partial(self.friend.do, Act.RESIGN))

    def _ask_to_leave(self) -> None:
        leave = partial(self.app.back_past, self._meeting)
        if self.friend.has_left or self.friend.channel.fault:
            leave()
        elif self._end:
            self._ask(_("Leave {name}?"), _("To play again, you need a new invitation."), leave)
        else:
            self._ask(
                _("Leave {name}?"), _("The game is kept. Continue invites them again."), leave
            )

    def _ask(self, heading: str, text: str, yes: Callable[[], object]) -> None:
        def close() -> None:
            self._own_question, self.focus.name = None, None

        def agree() -> None:
            close()
            yes()

        name = self._name
        self._own_question = _Question(
            heading.format(name=name), text.format(name=name), agree, close
        )
        self.focus.name = do.BACK.name

    def _moods(self) -> dict[Colour, Mood]:
        asleep = {self._own.other: Mood.BLINKING} if self.friend.is_away else {}
        return (self._end.moods if self._end else {}) | asleep | self._reactions.moods


def _draw_note(canvas: Canvas, area: FRect, heading: str, text: str) -> None:
    theme, inside = canvas.theme, area.inflate(-28, -16)
    canvas.box(area, theme.card, speech.RADIUS, theme.accent, line=2)
    canvas.text(heading, band(inside, 0, 32), HEADING, theme.accent, bold=True)
    canvas.paragraph(text, below(inside, 34), BODY + 4, theme.text)
