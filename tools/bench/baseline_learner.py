"""A baseline for the Learner: it only avoids, and likes the centre."""

from random import Random

from game.engine.stop import StopSignal
from game.players.learner.lesson import Lesson, placements
from game.players.learner.memory import Memory
from game.players.player import ComputerPlayer, Decision
from game.rules.position import Position
from game.rules.size import Size


class OneGapLesson(Lesson):
    def placements(self, size: Size) -> tuple[tuple[int, int], ...]:
        return placements(self.shape, size)


class BaselineMemory(Memory):
    def add_lesson(self, lesson: Lesson) -> Lesson | None:
        narrow = OneGapLesson(lesson.shape, lesson.distance, lesson.game, lesson.ply)
        return super().add_lesson(narrow)


class BaselineLearner(ComputerPlayer):
    def __init__(self, memory: Memory, random: Random) -> None:
        self._memory = memory

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        columns = [column for column in position.size.centre_first if position.landing(column)]
        if wins := position.winning_columns(position.mover):
            return Decision.of(min(wins, key=columns.index), {})
        distances = {}
        for column in columns:
            if (distance := self._memory.recognise(position.play(column))) is None:
                return Decision.of(column, {})
            distances[column] = distance
        return Decision.of(max(columns, key=distances.__getitem__), {})
