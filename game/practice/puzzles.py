"""Puzzles: those that come with the game, those in a player's own moves, and their saved tries."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game import paths
from game.coach.coach import Coach
from game.coach.grades import GradedMove
from game.coach.moments import WITHIN_REACH, WITHIN_SIGHT, importance
from game.coach.reasons.facts import Idea
from game.database.owner import Owner
from game.database.rows import position_of, whole_number
from game.engine.stop import wait_for_the_frame
from game.practice.exercise import Exercise, Goal, Verdict
from game.rules.position import Position
from game.text.catalogue import Plural

PUZZLES_FILE = "puzzles.txt"
DEEPEST_PUZZLE = 7
_BAD_PUZZLES = Plural("{n} saved puzzle cannot be read.", "{n} saved puzzles cannot be read.")
_BAD_ATTEMPTS = Plural(
    "{n} try at a puzzle cannot be read.", "{n} tries at puzzles cannot be read."
)


@dataclass(frozen=True)
class Puzzle:
    """The side to move wins in `wins_in` moves; at 0, it has only to avoid a loss.

    Only one that comes with the game has `answers`, as digits, and a `level`: that of the Rival
    which usually solves it.
    """

    position: Position
    wins_in: int
    answers: str = ""
    level: float = 0
    theme: Idea | None = None

    @property
    def is_own(self) -> bool:
        return not self.answers

    def exercise(self, coach: Coach, on_verdict: Callable[[Verdict], object]) -> Exercise:
        """A short puzzle of their own is strict: a slower win may be the mistake they made."""
        goal = Goal.FASTEST_WIN if self.wins_in else Goal.AVOID_LOSS
        is_strict = self.is_own and self.wins_in <= WITHIN_SIGHT
        return Exercise(self.position, coach, goal, on_verdict=on_verdict, is_strict=is_strict)


def read_shipped() -> list[Puzzle]:
    """Each line is `MOVES ANSWERS WINS_IN LEVEL THEME`. A defence has `-` for its theme."""
    with paths.asset_rows(PUZZLES_FILE) as rows:
        if not rows:
            raise ValueError("there are no puzzles")
        return [_shipped(*row) for row in rows]


@cache  # Every player who opens the puzzles would otherwise hold their own 4 MB of them.
def _shipped(*row: str) -> Puzzle:
    wait_for_the_frame()
    moves, answers, wins_in, level, theme = row
    return Puzzle(position_of(moves), int(wins_in), answers, float(level), _theme_called(theme))


def _theme_called(name: str) -> Idea | None:
    return None if name == "-" else Idea(name)


def puzzles_from(moves: Sequence[GradedMove]) -> list[Puzzle]:
    """Missed wins and short blunders; and, even in a lost game, a missed block or escape."""
    # By length and hole, so that one that was overlooked turn after turn counts once.
    found: dict[tuple[int, int], Puzzle] = {}
    for move in moves:
        if not (importance(move) or move.misses_block or _misses_the_escape(move)):
            continue
        if move.best_score > 0 and move.moves_left_at_best <= DEEPEST_PUZZLE:
            wins_in = move.moves_left_at_best
        elif move.score < 0 and move.moves_left <= WITHIN_SIGHT:
            wins_in = 0
        else:
            continue
        holes = sum(map(move.before.landing, move.best_columns))
        found.setdefault((wins_in, holes), Puzzle(move.before, wins_in))
    return list(found.values())


def _misses_the_escape(move: GradedMove) -> bool:
    """The longest defence is the only one that does not lose soon."""
    return move.hurries_a_loss and all(
        (each.moves_left > WITHIN_REACH) == (each.score == move.best_score)
        for each in move.all_tries
    )


class Attempt(NamedTuple):
    key: int
    verdict: Verdict


class PuzzleStore:
    """One person's own puzzles, and their tries at all puzzles."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def own(self) -> list[Puzzle]:
        query = "SELECT rowid, moves, wins_in FROM own_puzzles WHERE player = :me ORDER BY rowid"
        return self._owner.rows(_BAD_PUZZLES, query, _puzzle_of)

    def add_own(self, puzzles: Sequence[Puzzle]) -> None:
        rows = [(each.position.key, str(each.position), each.wins_in) for each in puzzles]
        insert = "INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?, ?)"
        self._owner.write(lambda file, me: file.executemany(insert, [(*x, me) for x in rows]))

    def drop_own(self, positions: Sequence[Position]) -> None:
        delete = "DELETE FROM own_puzzles WHERE moves = ? AND player = ?"
        self._owner.write(
            lambda file, me: file.executemany(delete, [(str(x), me) for x in positions])
        )

    def attempts(self) -> list[Attempt]:
        rows = self._owner.scan("puzzle_attempts", "key, is_solved, was_nudged", "player = :me")
        return self._owner.database.readable(_BAD_ATTEMPTS, rows, _attempt_of)

    def add_attempt(self, attempt: Attempt) -> None:
        key, verdict = attempt
        row = key, verdict is not Verdict.FAILED, verdict is Verdict.NUDGED
        insert = (
            "INSERT INTO puzzle_attempts (key, is_solved, was_nudged, player) VALUES (?, ?, ?, ?)"
        )
        self._owner.write(lambda file, me: file.execute(insert, (*row, me)))


def _puzzle_of(moves: str, wins_in: int) -> Puzzle:
    position = position_of(moves)
    if position.is_over:
        raise ValueError("there is no move to find")
    return Puzzle(position, whole_number(wins_in, 0, position.size.area // 2))


def _attempt_of(key: int, is_solved: int, was_nudged: int) -> Attempt:
    success = Verdict.NUDGED if was_nudged else Verdict.SOLVED
    return Attempt(
        operator.index(key), success if whole_number(is_solved, 0, 1) else Verdict.FAILED
    )
