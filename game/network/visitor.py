"""The side that joins. It asks the host for each thing, and checks every answer with the rules."""

from collections import deque
from dataclasses import replace

from game.network import friend_text, messages
from game.network.channel import Channel
from game.network.friend import (
    Friend,
    Home,
    before_last_move_of,
    end_of,
    friend_called,
    identity_of,
    key_of,
)
from game.network.messages import Message, Request, State
from game.network.terms import Act, Refusal, RefusalError
from game.play.game import Game, Place
from game.play.match import Match
from game.play.tally import Score
from game.players.ending import Cause, Ending
from game.rules.position import Colour, Outcome, Position

MOST_WAITING = 4
LONGEST_WAIT = 30  # For a host that lets us in, and says nothing.


class Visitor(Friend):
    """`seat` is the key by which the host knows them again."""

    def __init__(self, channel: Channel, home: Home, place: Place, seat: str) -> None:
        super().__init__(channel, home)
        self._place = place
        self._seat = seat
        self._line = self._number = self._heard = 0
        self._until_call = 0.0
        # Each is sent, again and again, until the host has heard it; and then the next.
        self._waiting: deque[tuple[Act, Position]] = deque()
        # What the host may do only because we have asked for it, or agreed to it.
        self._agreed: set[Act] = set()
        self._taken_back_to: Position | None = None

    @property
    def position(self) -> Position:
        moves = (after for act, after in reversed(self._waiting) if act is Act.MOVE)
        return next(moves, super().position)

    def do(self, act: Act, after: Position | None = None) -> None:
        match, position, offer = self.match, after or self.position, self.offer
        if match is None or (len(self._waiting) >= MOST_WAITING and act is not Act.MOVE):
            return
        own = match.game.host_colour
        deed, by = (offer.act, offer.by) if offer and act is Act.ACCEPT else (act, own)
        self._agreed.add(deed)
        if deed is Act.TAKE_BACK:
            self._taken_back_to = before_last_move_of(by, position)
        self._waiting.append((act, position))
        if len(self._waiting) == 1:
            self._call()

    def leave(self) -> None:
        if self._waiting:
            self._call()
            self._heard += 1
        self._waiting = deque([(Act.LEAVE, self.position)])
        if self.match:
            self._call()
        self.channel.close()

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
        """Raises RefusalError for one that the rules do not allow, and then nothing has changed."""
        told, match = self._game_in(state), self.match
        if match is None or told.origin != match.game.origin:
            if match and not self._is_rematch(match.game, told):
                raise RefusalError(Refusal.ILLEGAL)
            match = self._begin(told)
        elif not self._may_follow(match.game, told):
            raise RefusalError(Refusal.ILLEGAL)
        elif self._waiting and state.heard > self._heard:
            self._waiting.popleft()
        game, match.clock = match.game, state.clock
        is_asking = any(act is Act.TAKE_BACK for act, _position in self._waiting)
        if told.position != game.position and not is_asking:
            self._taken_back_to = None
        is_taken_back = told.position.moves[: game.position.ply] != game.position.moves
        game = replace(game, position=told.position, early_ending=told.early_ending)
        used_undo = game.used_undo or (is_taken_back and match is self.match)
        match.follow(replace(game.facing(told.other_seat), used_undo=used_undo, place=told.place))
        self.match, self._number, self._heard = match, state.number, state.heard
        self.score, self.offer, self.said = Score(*state.score), state.offer, state.said
        self._silence, self.channel.remark = 0, ""
        self._call()

    def _game_in(self, state: State) -> Game:
        position, end = messages.position_after(state.moves), state.end
        friend = friend_called(messages.name_in(state))
        game = Game.between(self._home.person(), state.colour, friend, self._home.now())
        identity = identity_of(state.game, state.colour)
        game = replace(game, position=position, identity=identity, place=self._place)
        if end and end.winner and position.moves and not position.is_over:
            is_timed_out = (
                end.cause is Cause.TIME and state.clock and end.winner is not position.mover
            )
            if is_timed_out or end.cause is Cause.RESIGNATION:
                game = replace(game, early_ending=Ending(position, end.cause, end.winner))
        if end != end_of(game) or (state.clock and not state.clock.is_possible):
            raise RefusalError(Refusal.ILLEGAL)
        return replace(game, clock=state.clock)

    def _begin(self, told: Game) -> Match:
        self._waiting.clear()
        self._agreed, self._taken_back_to = set(), None
        match = self._home.begin(replace(told, position=Position(), early_ending=None))
        known, position = match.position, told.position
        is_one_ahead = known.moves and known.moves[:-1] == position.moves
        if is_one_ahead and position.mover is told.host_colour and not told.outcome:
            self._waiting.append((Act.MOVE, known))  # Our last move never reached them.
        return match

    def _is_rematch(self, game: Game, told: Game) -> bool:
        is_agreed = game.outcome is not None and Act.REMATCH in self._agreed
        is_swapped = told.host_colour is not game.host_colour
        their_first_move = told.position.ply == 1 and told.host_colour is Colour.RED
        is_new = not told.position.moves or (their_first_move and told.outcome is not Outcome.LOST)
        return is_agreed and is_swapped and is_new

    def _may_follow(self, game: Game, told: Game) -> bool:
        """Whether all that has changed is one move of theirs, after what we have sent or agreed."""
        own, position, ending = game.host_colour, told.position, told.early_ending
        if game.outcome:
            return told.ending == game.ending
        if told.minutes != game.minutes:
            return False
        has_resigned = ending and ending.cause is Cause.RESIGNATION and ending.loser is own
        if has_resigned and Act.RESIGN not in self._agreed:
            return False
        starts = {game.position, self.position, self._taken_back_to}
        is_their_move = position.ply > 0 and position.mover is own
        return position in starts or (
            is_their_move and position.rewound(position.ply - 1) in starts
        )

    def _keep_in_touch(self, seconds: float) -> None:
        channel = self.channel
        is_cut_off = self._line not in channel.lines or self._silence > channel.patience
        self.is_away = is_cut_off or bool(channel.fault)
        self._until_call -= seconds
        if self.match is None and self._silence > LONGEST_WAIT and not channel.fault:
            channel.fault = friend_text.NO_ANSWER
            channel.close()
        elif self._line != channel.last_line or self._until_call <= 0:
            self._call()

    def _call(self) -> None:
        act, position = self._waiting[0] if self._waiting else (None, self.position)
        request = Request(
            seat=self._seat,
            name=self._own_name,
            game=key_of(self.match.game) if self.match else None,
            moves=messages.moves_of(position),
            number=self._heard + bool(act),
            act=act,
        )
        self._line, self._until_call = self.channel.last_line, 1.5 * self.channel.beat
        self.channel.send(self._line, messages.written(request))

    def _give_up(self, refusal: Refusal) -> None:
        self.has_left = refusal is Refusal.HOST_LEFT
        self.channel.fault = friend_text.refused(refusal)
        self.channel.close()
