"""How the Learner plays: it takes a win or springs a trap, keeps out of known lost states, and
otherwise follows its style."""

from collections.abc import Callable
from math import exp
from random import Random

from game.engine.stop import StopSignal
from game.players.ending import Cause, Ending
from game.players.learner.grounds import AvoidedLoss, EveryMoveLost, ForesawLoss, SprungTrap
from game.players.learner.learning import Learned, learn_from
from game.players.learner.lesson import Lesson
from game.players.learner.memory import QUICK_EFFORT, Memory, Win
from game.players.learner.traps import kind_of, trap_on
from game.players.player import ComputerPlayer, Decision, Grounds, Judgement, Rating
from game.rules.position import Colour, Position


class Learner(ComputerPlayer):
    """What a lost game adds to `memory` also goes to `keep`."""

    def __init__(
        self, memory: Memory, random: Random, keep: Callable[[Learned], object] | None = None
    ) -> None:
        self._memory = memory
        self._random = random
        self._keep = keep

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        # A quick look is enough for the labels. The column that it means to play gets a full one.
        lost = {
            column: distance
            for column in position.legal_columns()
            if (distance := self._memory.recognise(position.play(column), QUICK_EFFORT))
        }
        if win := self._memory.win_to_take(position):
            return self._take(win, position, lost)
        return self._follow_style(position, lost)

    def finish(self, ending: Ending, colour: Colour) -> None:
        if ending.cause is Cause.FOUR and ending.loser is colour:  # No other loss teaches it.
            learned = learn_from(ending.position, self._memory)
            if self._keep:
                self._keep(learned)

    def _take(self, win: Win, position: Position, lost: dict[int, int]) -> Decision:
        if fours := position.winning_columns(position.mover):
            ratings = _lost_ratings(lost) | dict.fromkeys(fours, Rating(Judgement.WINS_NOW))
            return Decision.of(win.column, ratings)
        ratings = _lost_ratings(lost) | {win.column: Rating(Judgement.WINS, win.distance)}
        return Decision.of(win.column, ratings, self._trap_in(position, win))

    def _follow_style(self, position: Position, lost: dict[int, int]) -> Decision:
        """Its favourite of the columns that are not lost. `lost` gains those that it rules out."""
        liking = self._memory.style.liking(position, self._random)
        columns = [*filter(position.landing, position.size.centre_first)]
        columns.sort(key=lambda each: -liking[each])
        for column in columns:
            if distance := lost.get(column) or self._memory.lost_in(position.play(column)):
                lost[column] = distance
                continue
            shares = _shares({each: liking[each] for each in columns if each not in lost})
            # Its losses explain the move if they ruled out its favourite, or all the others.
            grounds = None
            if lost and (column != columns[0] or len(shares) == 1):
                avoided = next(each for each in columns if each in lost)
                grounds = self._why_not(avoided, position.play(avoided), column)
            return Decision.of(column, _lost_ratings(lost) | shares, grounds)
        # A block looks like having seen the four, though it loses just as soon.
        blocks = position.winning_columns(position.mover.other)
        longest = max(columns, key=lambda column: (lost[column], column in blocks))
        return Decision.of(longest, _lost_ratings(lost), EveryMoveLost())

    def _why_not(self, avoided: int, board: Position, chosen: int) -> Grounds:
        if lesson := self._memory.lesson_behind(board):
            is_same_kind = _can_spring(lesson, board)
            return AvoidedLoss(
                chosen, avoided, lesson, is_same_kind, lesson.carried_from(board.size)
            )
        if self._memory.has_lost_from(board):
            return AvoidedLoss(chosen, avoided, None)
        lesson = self._memory.lesson_foreseen(board)
        return ForesawLoss(avoided, lesson.carried_from(board.size) if lesson else None)

    def _trap_in(self, position: Position, win: Win) -> SprungTrap | None:
        lesson = self._memory.lesson_behind(position)
        if lesson is None:
            return None
        trap = trap_on(position.play(win.column))
        same_kind = trap if trap is kind_of(lesson) else None
        return SprungTrap(lesson, same_kind, lesson.carried_from(position.size))


def _can_spring(lesson: Lesson, board: Position) -> bool:
    """Whether the side to move has a trap of the kind that the lesson is named for."""
    if lesson.example.winner:
        return True
    replies = map(board.play, board.legal_columns())
    return any(not reply.is_over and trap_on(reply) is kind_of(lesson) for reply in replies)


def _lost_ratings(distances: dict[int, int]) -> dict[int, Rating]:
    return {column: Rating(Judgement.KNOWN_LOST, moves) for column, moves in distances.items()}


def _shares(liking: dict[int, float]) -> dict[int, Rating]:
    most = max(liking.values())
    odds = {column: exp(value - most) for column, value in liking.items()}
    return {
        column: Rating(Judgement.LIKING, round(100 * each / sum(odds.values())), each)
        for column, each in odds.items()
    }
