"""How the Learner plays: it takes a win, keeps out of known lost states, and likes the centre."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.learner.learning import Learned, learn_from
from game.players.learner.lesson import Lesson
from game.players.learner.memory import Memory
from game.players.player import ComputerPlayer, Decision, Grounds
from game.players.ratings import Judgement, Rating
from game.rules.bitboard import CENTRE_FIRST
from game.rules.position import Colour, Position


@dataclass(frozen=True)
class EveryMoveLost(Grounds):
    """It knows each of its moves to be lost."""


@dataclass(frozen=True)
class AvoidedLoss(Grounds):
    """With no `lesson`, it has lost from the very position that `avoided` leads to."""

    chosen: int
    avoided: int
    lesson: Lesson | None


class Learner(ComputerPlayer):
    """What a lost game adds to `memory` also goes to `keep`."""

    def __init__(self, memory: Memory, keep: Callable[[Learned], object] | None = None) -> None:
        self._memory = memory
        self._keep = keep

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        wins = position.winning_columns(position.mover)
        columns = [column for column in CENTRE_FIRST if position.landing(column)]
        lost = {
            column: distance
            for column in columns
            if (distance := self._memory.lost_in(position.play(column)))
        }
        ratings = {column: Rating(Judgement.KNOWN_LOST, moves) for column, moves in lost.items()}
        ratings |= dict.fromkeys(wins, Rating(Judgement.WINS_NOW))
        unknown = [column for column in columns if column not in ratings]
        ratings |= dict.fromkeys(unknown, Rating(Judgement.UNKNOWN))
        if wins:
            return Decision.of(min(wins, key=CENTRE_FIRST.index), ratings)
        if not unknown:
            return Decision.of(max(columns, key=lost.__getitem__), ratings, EveryMoveLost())
        chosen, favourite = unknown[0], columns[0]
        if favourite not in lost:
            return Decision.of(chosen, ratings)
        lesson = self._memory.lesson_behind(position.play(favourite))
        return Decision.of(chosen, ratings, AvoidedLoss(chosen, favourite, lesson))

    def finish(self, ending: Ending, colour: Colour) -> None:
        if ending.loser is colour:
            learned = learn_from(ending.position, self._memory)
            if self._keep:
                self._keep(learned)
