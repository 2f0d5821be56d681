"""The side that invites. It keeps the game and the clock, and tells the visitor all of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hmac import compare_digest
from operator import add
from uuid import uuid4

from game.coach.coach import Coach
from game.network import messages
from game.network.channel import Channel
from game.network.friend import (
    Friend,
    Home,
    before_last_move_of,
    end_of,
    friend_called,
    friend_in,
    identity_of,
    key_of,
    may_offer,
)
from game.network.friend_text import turned_down
from game.network.messages import Deed, Message, Moment, Request, State
from game.network.moment import find_moment
from game.network.terms import REACTIONS, Act, Refusal, RefusalError
from game.play.clock import Clock
from game.play.game import Game, Place
from game.play.match import Match
from game.play.seats import guests_name
from game.play.tally import Score
from game.players.ending import Cause, Ending
from game.rules.position import Colour, Position
from game.rules.size import Size

SHORTEST_BEAT = 0.2


def new_game(home: Home, colour: Colour, place: Place, minutes: int, size: Size) -> Game:
    """Its other seat is for whoever accepts the invitation."""
    game = Game.between(home.person(), colour, friend_called(""), home.now(), Position(size=size))
    identity = identity_of(uuid4().hex, colour)
    return replace(game, identity=identity, place=place, clock=Clock.of(minutes))


class Host(Friend):
    """`waiting_game` begins, or goes on, once somebody is in the other seat."""

    def __init__(self, channel: Channel, home: Home, coach: Coach, game: Game) -> None:
        super().__init__(channel, home)
        self.waiting_game = game
        self._coach = coach
        self._seat = ""
        self._number = self._heard = 0
        self._last_old_line = 0  # Those up to it came by an invitation that has been withdrawn.
        self._until_beat = 0.0
        self._clock_when_heard = game.clock
        self._moment: Moment | None = None

    def do(self, act: Act, after: Position | None = None) -> None:
        if match := self.match:
            with suppress(RefusalError):  # The friend was quicker.
                self._apply(
                    match, match.game.host_colour, act, after or self._position_meant_by(act)
                )
            self._send_state()

    def invite_again(self) -> None:
        """Frees the seat. The old link or code no longer works."""
        if self.match:
            game = self.match.game
            self.waiting_game = self._game_after(game) if game.outcome else game
        self._refuse(self.channel.seated_line, Refusal.TURNED_AWAY)
        self.match = self.offer = self.said = None
        self.is_away = self.has_left = False
        self._seat, self._heard, self.channel.seated_line = "", 0, 0
        self.channel.renew()
        self._last_old_line = self.channel.last_line

    def leave(self) -> None:
        self._refuse(self.channel.seated_line, Refusal.HOST_LEFT)
        self.channel.close()

    def _take(self, line: int, data: bytes) -> None:
        channel = self.channel
        try:
            request = messages.read(data, Request)
            match = self._seat_for(request, line)
        except RefusalError as error:
            self._refuse(line, error.refusal)
            if line != channel.seated_line:
                channel.remark = turned_down(error.refusal)
                channel.hang_up(line)
            return
        is_new_line = line != channel.seated_line
        if self.has_left and not is_new_line and request.number < self._heard:
            return  # It was sent before they left.
        if is_new_line and channel.seated_line:
            self._refuse(channel.seated_line, Refusal.MOVED)
            channel.hang_up(channel.seated_line)
        has_returned = self.is_away or is_new_line
        channel.seated_line, self._silence, self._clock_when_heard = line, 0, match.clock
        self.is_away = self.has_left = request.act is Act.LEAVE
        before = match.game
        self._change(match, match.end_if_out_of_time)
        if request.act and request.number > self._heard:
            self._heard = request.number
            self._send_state(self._apply_request(match, request, request.act))
        elif has_returned or match.game is not before:
            self._send_state()

    def _seat_for(self, request: Request, line: int) -> Match:
        if line <= self._last_old_line:
            raise RefusalError(Refusal.TURNED_AWAY)
        if not self.match:
            return self._seat_newcomer(request)
        if not compare_digest(request.seat, self._seat):
            raise RefusalError(Refusal.SEAT_TAKEN)
        if line < self.channel.seated_line:
            raise RefusalError(Refusal.MOVED)
        return self.match

    def _seat_newcomer(self, request: Request) -> Match:
        friend, game = friend_called(messages.name_in(request)), self.waiting_game
        if guests_name(friend) != guests_name(game.other_seat):
            self.score = Score(0, 0, 0)
        person = self._home.person()
        match = self._home.begin(game.facing(friend).reseated(person, person))
        # A game that goes on still has the name, and the place, with which it was left.
        match.reseat(friend_in(match.game), friend)
        match.follow(replace(match.game, place=game.place))
        self.match, self._seat, self._moment, self.channel.remark = match, request.seat, None, ""
        return match

    def _apply_request(self, match: Match, request: Request, act: Act) -> Refusal | None:
        try:
            if request.game != key_of(match.game):
                raise RefusalError(Refusal.STALE)
            colour = match.game.host_colour.other
            self._apply(match, colour, act, messages.position_in(request))
        except RefusalError as error:
            return error.refusal
        return None

    def _apply(self, match: Match, by: Colour, act: Act, position: Position) -> None:
        """For either side. Raises RefusalError, and then nothing has changed."""
        game = match.game
        asked = self.offer.act if self.offer and self.offer.by is not by else None
        if act is Act.MOVE:
            self._move(match, by, position)
        elif act in REACTIONS:
            self.said = Deed(act, by, self._number)
        elif act is Act.LEAVE or (act is Act.DECLINE and asked):
            self.offer, self.said = None, Deed(act, by, self._number)
        elif act is Act.RESIGN and game.position.moves and not game.outcome:
            ending = Ending(game.position, Cause.RESIGNATION, by.other)
            self._change(match, partial(match.end, ending))
        elif act is Act.ACCEPT and asked is Act.TAKE_BACK:
            self._take_back(match, by.other, position)
        elif position != game.position:
            raise RefusalError(Refusal.STALE)
        elif act in (Act.ACCEPT, Act.REMATCH) and asked is Act.REMATCH:
            self.match = self._home.begin(self._game_after(game))
            self.offer = self.said = self._moment = None
            self._clock_when_heard = self.match.clock
        elif may_offer(game, act, by) and not asked:
            self.offer, self.said = Deed(act, by), None
        else:
            raise RefusalError(Refusal.ILLEGAL)

    def _take_back(self, match: Match, asker: Colour, meant: Position) -> None:
        game = match.game
        if meant != before_last_move_of(asker, game.position):
            raise RefusalError(Refusal.STALE)
        self._change(match, partial(match.follow, replace(game, position=meant, used_undo=True)))

    def _move(self, match: Match, by: Colour, after: Position) -> None:
        game = match.game
        if game.outcome or game.position.mover is not by:
            raise RefusalError(Refusal.OUT_OF_TURN)
        if not after.moves or after.rewound(after.ply - 1) != game.position:
            raise RefusalError(Refusal.STALE)
        self._change(match, partial(match.follow, replace(game, position=after)))

    def _change(self, match: Match, change: Callable[[], None]) -> None:
        """Any change to the game ends an offer, and may end the game."""
        before = match.game
        change()
        if match.game is before:
            return
        self.offer, self._clock_when_heard = None, match.clock
        if outcome := match.game.outcome:
            self.score = Score(*map(add, self.score, Score.of([outcome])))
            find_moment(match.game, self._coach, partial(self._take_moment, match))

    def _take_moment(self, match: Match, moment: Moment) -> None:
        if match is self.match:
            self._moment = moment
            self._send_state()

    def _game_after(self, game: Game) -> Game:
        colour, size = game.host_colour.other, game.size
        return new_game(self._home, colour, game.place, game.minutes, size).facing(game.other_seat)

    def _keep_in_touch(self, seconds: float) -> None:
        match, channel = self.match, self.channel
        if match is None or self.is_away:
            return
        if channel.seated_line not in channel.lines or self._silence > channel.seconds_until_away:
            # They may have been gone since they were last heard, so that time is given back.
            self.is_away, match.clock = True, self._clock_when_heard
            return
        before = match.game
        if match.is_players_turn:  # The friend's time runs out only when they are heard.
            self._change(match, match.end_if_out_of_time)
        self._until_beat -= seconds
        if self._until_beat <= 0 or match.game is not before:
            self._send_state()

    def _send_state(self, refusal: Refusal | None = None) -> None:
        if not (match := self.match):
            return
        game, clock, (won, lost, drawn) = match.game, match.clock, self.score
        self._number += 1
        state = State(
            board=str(game.size),
            refusal=refusal,
            number=self._number,
            heard=self._heard,
            name=self._own_name,
            game=key_of(game),
            moves=messages.moves_of(game.position),
            colour=game.host_colour.other,
            end=end_of(game),
            score=(lost, won, drawn),
            clock=clock,
            offer=self.offer,
            said=self.said,
            moment=self._moment,
        )
        self.channel.send(self.channel.seated_line, messages.written(state))
        left = clock.left(game.position.mover) if clock and not game.outcome else float("inf")
        self._until_beat = min(self.channel.beat, max(left, SHORTEST_BEAT))

    def _refuse(self, line: int, refusal: Refusal) -> None:
        self.channel.send(line, messages.written(Message(refusal=refusal)))
