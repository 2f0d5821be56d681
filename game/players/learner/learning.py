"""Learning from a lost game, by two rules. A state with the teacher to move is lost if

1. the teacher has a move that wins; or
2. the teacher has a move after which every reply leads to a state already known to be lost.
"""

from dataclasses import dataclass, field

from game.players.learner.lesson import DEEPEST_LESSON, Lesson, shape_of
from game.players.learner.memory import LostState, Memory
from game.players.learner.ranks import Rank
from game.rules.bitboard import cell_at
from game.rules.position import Position


@dataclass
class Learned:
    """What one game added to the memory, and the deepest trap in it that was known already.

    `trainer` names the opponent that won it, if that was in training.
    """

    game: Position
    states: list[LostState] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    old_lesson: Lesson | None = None
    trainer: str | None = None
    promotion: Rank | None = None

    @property
    def clearest_lesson(self) -> Lesson | None:
        """The one to show: the shortest new trap, rather than the plain four that ended it."""
        traps = (lesson for lesson in self.lessons if lesson.distance > 1)
        return next(traps, None) or next(iter(self.lessons), self.old_lesson)


def learn_from(game: Position, memory: Memory) -> Learned:
    """Walks back through the winner's moves for as long as the rules hold, and picks up
    their style."""
    if not game.winner:
        raise ValueError("only a game that somebody won has anything to teach")
    learned = Learned(game)
    history, rank, known = game.history(), memory.rank, None
    for ply in range(game.ply, 0, -2):
        before, after = history[ply - 1], history[ply]
        if proof := memory.prove(before, memory.study_effort):
            distance: int | None = proof.distance
            known = before
        else:
            distance = 1 if after.winner else memory.distance_by_replies(after, memory.study_effort)
            lesson = _lesson_in(after, game, memory) if distance else None
            if lesson and (kept := memory.add_lesson(lesson)):
                learned.lessons.append(kept)
        if distance is None:
            break
        if state := memory.add_state(before, distance):
            learned.states.append(state)
    learned.old_lesson = memory.lesson_behind(known, memory.study_effort) if known else None
    learned.promotion = memory.rank if memory.rank > rank else None
    memory.style.add(game)
    return learned


def _lesson_in(after: Position, game: Position, memory: Memory) -> Lesson | None:
    """The shape of the teacher's last move, if it won or lessons alone prove every reply lost."""
    played = after.last_cell
    assert played is not None
    discs, longest = 0, 0
    if after.winner:
        discs = sum(cell_at(*cell) for cell in after.winning_lines()[0])
    for reply in after.legal_columns():
        proof = memory.prove(after.play(reply), memory.study_effort)
        if proof is None or proof.distance >= DEEPEST_LESSON:
            return None
        discs, longest = discs | proof.discs, max(longest, proof.distance)
    return Lesson(shape_of(discs & ~cell_at(*played), played), longest + 1, game, after.ply)
