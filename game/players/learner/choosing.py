"""How the Learner plays: it takes a win, keeps out of known lost states, and likes the centre."""

from game.engine.stop import StopSignal
from game.players.learner.memory import Memory
from game.players.learner.naming import describe
from game.players.player import Decision, Thought, Tone
from game.rules.bitboard import CENTRE_FIRST
from game.rules.position import Position


class Learner:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        wins = position.winning_columns(position.mover)
        columns = [column for column in CENTRE_FIRST if position.landing(column)]
        lost = {
            column: distance
            for column in columns
            if (distance := self._memory.lost_in(position.play(column)))
        }
        thoughts = {
            column: Thought("lost", f"in {distance}", Tone.BAD) for column, distance in lost.items()
        }
        thoughts |= dict.fromkeys(wins, Thought("wins", "now", Tone.GOOD))
        unknown = [column for column in columns if column not in thoughts]
        thoughts |= dict.fromkeys(unknown, Thought("?", "unknown"))
        if wins:
            return Decision(min(wins, key=CENTRE_FIRST.index), thoughts)
        if not unknown:
            longest = max(columns, key=lost.__getitem__)
            return Decision(longest, thoughts, "Every move I have is one I know to be lost.")
        if columns[0] in lost:
            return Decision(unknown[0], thoughts, self._remark(position, unknown[0], columns[0]))
        return Decision(unknown[0], thoughts)

    def _remark(self, position: Position, chosen: int, avoided: int) -> str:
        lesson = self._memory.lesson_behind(position.play(avoided))
        if lesson is None:
            return f"I kept out of column {avoided + 1}: I have lost from that very position."
        return f"I chose column {chosen + 1}, because I have lost to {describe(lesson)} before."
