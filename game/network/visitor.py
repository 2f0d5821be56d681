"""The side that joins. It asks the host for each thing, and checks every answer with the rules."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from game.network import friend_text, messages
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
from game.network.messages import Deed, Message, Request, State
from game.network.terms import ANSWERS, REACTIONS, Act, Refusal, RefusalError
from game.play.game import STAMP_SEPARATOR, Game, Place
from game.play.match import Match
from game.play.tally import Score
from game.players.ending import Cause, Ending
from game.rules.position import Position

MOST_WAITING = 4  # Beyond that, reactions are dropped.
LONGEST_WAIT = 30  # For a host that lets us in, and says nothing.


class _Pending(NamedTuple):
    """An act, with the game and the position that it was meant for."""

    act: Act | None
    game: str | None
    position: Position


class Visitor(Friend):
    """`seat` is the key by which the host knows them again."""

    def __init__(self, channel: Channel, home: Home, place: Place, seat: str) -> None:
        super().__init__(channel, home)
        self._place = place
        self._seat = seat
        self._line = self._number = self._heard = 0
        self._until_resend = 0.0
        # Each is sent, again and again, until the host has heard it; and then the next.
        self._waiting: deque[_Pending] = deque()

    @property
    def position(self) -> Position:
        return self._pending_position(Act.MOVE) or super().position

    def do(self, act: Act, after: Position | None = None) -> None:
        is_behind = len(self._waiting) >= MOST_WAITING and act in REACTIONS
        if self.match is None or is_behind or self._pending(act) in self._waiting:
            return
        if act in ANSWERS and (not self.offer or self.offer.by is self.match.game.host_colour):
            return
        self._waiting.append(_Pending(act, self._key, after or self._position_meant_by(act)))
        self._hide_answered_offer()
        if len(self._waiting) == 1:
            self._send_next()

    def leave(self) -> None:
        if self.match:
            unheard = [*self._waiting, self._pending(Act.LEAVE)]
            for number, pending in enumerate(unheard, self._heard + 1):
                self._send(pending, number)
            self._keep_resignation(self.match)
        self.channel.close()

    def _keep_resignation(self, match: Match) -> None:
        """Saves a resignation that is still on its way, since we shall not hear the answer."""
        game = match.game
        at = self._pending_position(Act.RESIGN)
        if at and at.moves and not (at.is_over or game.outcome):
            ending = Ending(at, Cause.RESIGNATION, game.host_colour.other)
            match.follow(replace(game, position=at, early_ending=ending))

    @property
    def _key(self) -> str | None:
        return key_of(self.match.game) if self.match else None

    def _pending(self, act: Act | None) -> _Pending:
        return _Pending(act, self._key, self.position)

    def _pending_position(self, act: Act) -> Position | None:
        """The position sent with such an act in this game, if one is still on its way."""
        found = (each for each in self._waiting if each.act is act and each.game == self._key)
        return next((each.position for each in found), None)

    def _hide_answered_offer(self) -> None:
        """So that it cannot be answered twice."""
        is_theirs = self.offer and self.match and self.offer.by is not self.match.game.host_colour
        if is_theirs and any(pending.act in ANSWERS for pending in self._waiting):
            self.offer = None

    def _take(self, line: int, data: bytes) -> None:
        if self.channel.fault:
            return
        try:
            if (refusal := messages.read(data, Message).refusal) and refusal.is_final:
                raise RefusalError(refusal)
            state = messages.read(data, State)
            if state.number > self._number:
                self._take_state(state)
        except RefusalError as error:
            if error.refusal.is_final:
                self._give_up(error.refusal)
            elif error.refusal is Refusal.ILLEGAL:
                self.channel.remark = friend_text.RULES_BROKEN

    def _take_state(self, state: State) -> None:
        """Raises RefusalError if the rules do not allow it, and then nothing has changed."""
        told, match = self._game_in(state), self.match
        if match and not self._may_follow(match.game, told, state.offer):
            raise RefusalError(Refusal.ILLEGAL)
        if match is None or told.origin != match.game.origin:
            match = self._begin(told)
        self._follow(match, told)
        if self._waiting and state.heard > self._heard:
            self._waiting.popleft()
        self.match, self._number, self._heard = match, state.number, state.heard
        self.score, self.offer, self.said = Score(*state.score), state.offer, state.said
        self._hide_answered_offer()
        self._silence, self.channel.remark = 0, ""
        self._send_next()

    def _begin(self, told: Game) -> Match:
        """Under a new identity, so that it cannot replace a finished game in our saves."""
        copy = STAMP_SEPARATOR.join([told.origin, uuid4().hex])
        return self._home.begin(
            replace(told, identity=copy, position=told.position.rewound(0), early_ending=None)
        )

    def _follow(self, match: Match, told: Game) -> None:
        match.reseat(friend_in(match.game), friend_in(told))
        game, match.clock = match.game, told.clock
        is_taken_back = told.position.moves[: game.position.ply] != game.position.moves
        game = replace(game, position=told.position, early_ending=told.early_ending)
        match.follow(replace(game, used_undo=game.used_undo or is_taken_back, place=told.place))

    def _game_in(self, state: State) -> Game:
        """Raises RefusalError if no game could come to that state."""
        position, end, clock = messages.position_in(state), state.end, state.clock
        friend = friend_called(messages.name_in(state))
        game = Game.between(self._home.person(), state.colour, friend, self._home.now())
        identity = identity_of(state.game, state.colour)
        game = replace(game, position=position, identity=identity, place=self._place)
        if end and end.winner and position.moves and not position.is_over:
            is_time_up = clock and not clock.left(position.mover)
            is_timed_out = end.cause is Cause.TIME and is_time_up and end.winner != position.mover
            if is_timed_out or end.cause is Cause.RESIGNATION:
                game = replace(game, early_ending=Ending(position, end.cause, end.winner))
        if (
            end != end_of(game)
            or (clock and not clock.is_possible)
            or (state.offer and not may_offer(game, state.offer.act, state.offer.by))
            or (state.said and state.said.act not in (*REACTIONS, Act.DECLINE, Act.LEAVE))
        ):
            raise RefusalError(Refusal.ILLEGAL)
        return replace(game, clock=clock)

    def _may_follow(self, game: Game, told: Game, offer: Deed | None) -> bool:
        """Whether all that has changed is one move of theirs, after what we have sent or agreed."""
        own, position, ending = told.host_colour, told.position, told.early_ending
        asked = self._asked_in(game)
        if told.origin != game.origin:
            is_agreed = game.outcome and game.position in map(asked.get, (Act.REMATCH, Act.ACCEPT))
            if not is_agreed or own is game.host_colour or key_of(told) == key_of(game):
                return False
            asked, starts = {}, [game.position.rewound(0)]
        elif game.outcome:
            starts = [game.position] if told.ending == game.ending else []
        else:
            starts = [game.position, *(asked[x] for x in (Act.MOVE, Act.ACCEPT) if x in asked)]
            if Act.TAKE_BACK in asked and (back := before_last_move_of(own, asked[Act.TAKE_BACK])):
                starts.append(back)
        has_resigned = ending and ending.cause is Cause.RESIGNATION and ending.loser is own
        if has_resigned and Act.RESIGN not in asked and told.ending != game.ending:
            return False
        if offer and offer.by is own and asked.get(offer.act) != position:
            return False
        is_after_theirs = position.mover is own and position.rewound(position.ply - 1) in starts
        return told.minutes == game.minutes and (position in starts or is_after_theirs)

    def _asked_in(self, game: Game) -> dict[Act | None, Position]:
        """What the host may have acted on since its last state: our request, and our offer."""
        asked: dict[Act | None, Position] = {}
        if self._waiting and (sent := self._waiting[0]).game == key_of(game):
            asked[sent.act] = sent.position
        if self.offer and self.offer.by is game.host_colour:
            asked[self.offer.act] = game.position
        return asked

    def _keep_in_touch(self, seconds: float) -> None:
        channel = self.channel
        is_cut_off = self._line not in channel.lines or self._silence > channel.seconds_until_away
        self.is_away = is_cut_off or bool(channel.fault)
        self._until_resend -= seconds
        if self.match is None and self._silence > LONGEST_WAIT and not channel.fault:
            channel.fault = friend_text.NO_ANSWER
            channel.close()
        elif self._line != channel.last_line or self._until_resend <= 0:
            self._send_next()

    def _send_next(self) -> None:
        pending = self._waiting[0] if self._waiting else self._pending(None)
        self._send(pending, self._heard + bool(pending.act))

    def _send(self, pending: _Pending, number: int) -> None:
        request = Request(
            board=str(pending.position.size),
            seat=self._seat,
            name=self._own_name,
            game=pending.game,
            moves=messages.moves_of(pending.position),
            number=number,
            act=pending.act,
        )
        self._line, self._until_resend = self.channel.last_line, 1.5 * self.channel.beat
        self.channel.send(self._line, messages.written(request))

    def _give_up(self, refusal: Refusal) -> None:
        self.has_left = refusal is Refusal.HOST_LEFT
        self.channel.fault = friend_text.refused(refusal)
        self.channel.close()
