"""A simulated student who does Today: one of Rival's levels, with a memory that fades."""

from random import Random
from typing import NamedTuple

from game.engine.stop import StopSignal
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.practice.card_exercise import CardExercise
from game.practice.exercise import Stage
from game.practice.plan import Item, Kind
from game.practice.run import Run
from game.session import Session

# Assumed, not measured on people. A move includes the wait for the reply.
READING_SECONDS, IDEA_SECONDS = 6, 45
MOVE_SECONDS = {Kind.LINE: 3, Kind.CARD: 4, Kind.GAME: 7}
PUZZLE_MOVE_SECONDS = 8
# The chance of recalling a move halves in so many days. Each recall on a later day stretches that.
FIRST_HALF_LIFE, STRETCH = 3, 3


class Memory(NamedTuple):
    half_life: float
    day: int


class Student:
    """After a wrong try it takes the nudge and tries again, and then it asks for the answer."""

    def __init__(self, session: Session, level: int, random: Random) -> None:
        self.seconds = 0.0
        self.results: list[tuple[Item, bool]] = []
        self._session = session
        self._random = random
        self._skill = Skill.at(level)
        self._memories: dict[int, Memory] = {}

    def do_today(self) -> float:
        """Gives the minutes that it took."""
        session, self.seconds = self._session, 0
        session.profile.today.prepare()
        session.settle()
        run = session.profile.begin_today()
        while item := run.item:
            if run.exercise:
                self._solve(run)
            elif item.kind is Kind.GAME:
                self._play_rival()
            else:
                self.seconds += IDEA_SECONDS
                run.conclude(went_well=True)
            self.results.append((item, run.plan.results[run.index]))
            run.advance()
        session.settle()
        return self.seconds / 60

    def _rival(self) -> Rival:
        return Rival(self._random, self._skill, lambda: self._session.equipment.solver)

    def _solve(self, run: Run) -> None:
        exercise, rival = run.exercise, self._rival()
        recalled = self._recall(exercise, run.item.kind)
        exercise.resume()
        self.seconds += 2 * READING_SECONDS
        self._session.settle()
        while exercise.stage is not Stage.SOLVED:
            if exercise.stage is not Stage.LOOKING:
                exercise.ask_for_help()
                self.seconds += READING_SECONDS
            elif exercise.advised_columns:
                exercise.play(exercise.advised_columns[0])
                self.seconds += MOVE_SECONDS[Kind.LINE]
            else:
                exercise.play(self._choose(exercise, rival, recalled=recalled))
                self.seconds += MOVE_SECONDS.get(run.item.kind, PUZZLE_MOVE_SECONDS)
            self._session.settle()

    def _choose(self, exercise, rival: Rival, *, recalled: bool) -> int:
        if recalled and isinstance(exercise, CardExercise):
            return exercise.card.answers[0]
        return rival.decide(exercise.position, StopSignal()).column

    def _recall(self, exercise, kind: Kind) -> bool:
        if kind not in (Kind.LINE, Kind.CARD):
            return False
        day, key = self._session.profile.today.date_now().toordinal(), exercise.start.key
        old = self._memories.get(key)
        recalled = bool(old) and self._random.random() < 0.5 ** ((day - old.day) / old.half_life)
        half_life = old.half_life * STRETCH ** (day > old.day) if recalled else FIRST_HALF_LIFE
        self._memories[key] = Memory(half_life, day)
        return recalled

    def _play_rival(self) -> None:
        session, rival = self._session, self._rival()
        match = session.matches.against_rival(rival_starts=session.profile.today.rival_starts)
        match.resume()
        session.settle()
        while not match.position.is_over:
            match.play(rival.decide(match.position, StopSignal()).column)
            self.seconds += MOVE_SECONDS[Kind.GAME]
            session.settle()
