"""Games won, lost and drawn."""

from collections import Counter
from typing import NamedTuple

from game.play.game import HUMAN, Game, Outcome
from game.play.seats import GUEST, Person, Seat
from game.rules.position import Colour

Results = Counter[tuple[str, Outcome]]


class Score(NamedTuple):
    won: int
    lost: int
    drawn: int

    @classmethod
    def of(cls, outcomes: Counter[Outcome]) -> "Score":
        return cls(*(outcomes[each] for each in Outcome))


class OnRecord(NamedTuple):
    """By level, and by the key of the other person."""

    levels: Results
    meetings: Results


class Tally:
    """One person's. Since launch, every game but practice counts; all time, those on record.

    By level, two people are the level HUMAN, at which a win is yellow's and a loss is red's win.
    """

    def __init__(self) -> None:
        self.before_launch: Results = Counter()
        self.meetings_before_launch: Results = Counter()
        self._finished: dict[str, Game] = {}

    def update(self, before: Game, after: Game) -> None:
        """Undoing out of a draw takes it off again."""
        if before.outcome:
            self._finished.pop(before.identity, None)
        if after.outcome and not after.is_practice:
            self._finished[after.identity] = after

    def reseat(self, old: Person, new: Person) -> None:
        """A guest who takes a removed player's seat does not take their score."""
        if new != GUEST:
            self._finished = {key: game.reseated(old, new) for key, game in self._finished.items()}

    def since_launch(self, *, two_players: bool) -> Score:
        games = (x for x in self._finished.values() if x.seats.are_both_people == two_players)
        return Score.of(Counter(map(_outcome_at_its_level, games)))

    def head_to_head(self, seat: Seat) -> Score:
        """Since launch, against that person or that level."""
        if isinstance(seat, Person):
            return self.beside(seat)[0]
        games = (game for game in self._finished.values() if level_name(game) == seat.level.name)
        return Score.of(Counter(map(_hosts_outcome, games)))

    def lifetime(self, level: str) -> Score:
        since = self.on_record_since_launch().levels
        return Score(*(self.before_launch[level, x] + since[level, x] for x in Outcome))

    def beside(self, seat: Seat) -> tuple[Score, Score]:
        """What goes beside a game against `seat`: since launch, and all time."""
        if not isinstance(seat, Person):
            return self.since_launch(two_players=False), self.lifetime(seat.level.name)
        games = (game for game in self._finished.values() if game.other_seat == seat)
        before, since = self.meetings_before_launch, self.on_record_since_launch().meetings
        return (
            Score.of(Counter(map(_hosts_outcome, games))),
            Score(*(before[seat.key, x] + since[seat.key, x] for x in Outcome)),
        )

    def on_record_since_launch(self) -> OnRecord:
        levels: Results = Counter()
        meetings: Results = Counter()
        for game in self._finished.values():
            if game.is_on_record:
                levels[level_name(game), _outcome_at_its_level(game)] += 1
                if isinstance(other := game.other_seat, Person):
                    meetings[other.key, _hosts_outcome(game)] += 1
        return OnRecord(levels, meetings)


def level_name(game: Game) -> str:
    other = game.other_seat
    return HUMAN if isinstance(other, Person) else other.level.name


def _hosts_outcome(game: Game) -> Outcome:
    return Outcome.for_side(game.player, game.position.result)


def _outcome_at_its_level(game: Game) -> Outcome:
    side = Colour.YELLOW if game.seats.are_both_people else game.player
    return Outcome.for_side(side, game.position.result)
