"""Games won, lost and drawn: counting them, and putting that in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from game.database.people import GUEST, Person
from game.database.save_queue import Fetched
from game.play.game import Game
from game.play.game_text import with_board
from game.play.seats import Seat, seat_name
from game.rules.position import Outcome
from game.rules.size import Size
from game.text.catalogue import _
from game.text.formats import number


class Score(NamedTuple):
    won: int
    lost: int
    drawn: int

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Score":
        return cls(*map([*outcomes].count, Outcome))


class Record(NamedTuple):
    """How the saved games on record ended: by level, and by the key of the other person.
    Those that were `helped` are counted apart, by that key too."""

    by_level: Counter[tuple[str, Outcome]]
    by_person: Counter[tuple[str, Outcome]]
    helped: Counter[tuple[str, Outcome]]

    @classmethod
    def empty(cls) -> "Record":
        return cls(Counter(), Counter(), Counter())


class Tally:
    """One person's. Since launch, every game at this screen counts, except practice. On record
    are only the whole games. It covers every board, unless it came from `on`."""

    def __init__(self, record: Fetched[defaultdict[Size, Record]]) -> None:
        self.record = record
        self._finished: dict[str, Game] = {}
        self._size: Size | None = None

    def on(self, size: Size) -> "Tally":
        """For reading that board's scores alone."""
        part = copy(self)
        part._size = size
        return part

    @property
    def is_loaded(self) -> bool:
        return self.record.answer is not None

    def update(self, before: Game, after: Game) -> None:
        """Undoing out of a result takes it off again. Call it once the change is on its way to
        the saves."""
        if before.outcome or after.outcome:
            self.record.refresh()
        if before.outcome:
            self._finished.pop(before.identity, None)
        if after.outcome and not (after.is_practice or after.is_remote):
            self._finished[after.identity] = after

    def reseat(self, old: Person, new: Person) -> None:
        """A guest who takes a removed player's seat does not take their score."""
        if new != GUEST:
            self._finished = {key: game.reseated(old, new) for key, game in self._finished.items()}

    def since_launch(self, against: Seat | None = None, *, helped: bool = False) -> Score:
        """Against that person or that level, or else against anyone."""
        games = [*self._games()]
        if isinstance(against, Person):
            games = [x for x in games if (x.other_seat, x.is_helped) == (against, helped)]
        elif against:
            games = [x for x in games if x.computer and x.computer.level is against.level]
        return Score.of(Outcome.for_side(game.host_colour, game.result) for game in games)

    def lifetime(self, level: str) -> Score:
        return Score(*(sum(each.by_level[level, x] for each in self._records()) for x in Outcome))

    def on_record(self, against: Seat, *, helped: bool = False) -> Score:
        if not isinstance(against, Person):
            return self.lifetime(against.level.name)
        counts = [each.helped if helped else each.by_person for each in self._records()]
        return Score(*(sum(each[against.key, x] for each in counts) for x in Outcome))

    def _games(self) -> Iterator[Game]:
        return (game for game in self._finished.values() if self._size in (None, game.size))

    def _records(self) -> Iterator[Record]:
        by_size = self.record.answer.items() if self.record.answer else ()
        return (record for size, record in by_size if self._size in (None, size))


def all_time(tally: Tally, size: Size, host: Person, other: Seat) -> str:
    score = tally.on(size).on_record(other)
    if not any(score):
        return with_board(_("No record yet"), size) if tally.is_loaded else _("Loading...")
    if isinstance(other, Person):
        words = _("{host}: {won} · {guest}: {lost} · Draws: {drawn}")
        return _filled(words, score, host=seat_name(host), guest=seat_name(other))
    words = _("Your record on {board}:\n{won} won · {lost} lost · {drawn} drawn")
    return _filled(words, score, board=str(size))


def _filled(text: str, score: Score, **words: str) -> str:
    won, lost, drawn = map(number, score)
    return text.format(won=won, lost=lost, drawn=drawn, **words)
