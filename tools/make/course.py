"""Finds and proves the course's examples and exercises, and writes assets/course.txt.

They come from seeded games between plausible players: of those that fit, the emptiest boards. An
exercise's best columns are exactly those that keep the result, and every other has a reason.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tqdm import tqdm

from game.coach.grades import GradedMove
from game.coach.reasons.explainer import Explainer
from game.coach.reasons.facts import Explanation, Idea
from game.players.equipment import load_solver
from game.practice.chapters import Chapter
from game.practice.exercise import Goal
from game.practice.syllabus import COURSE_FILE, EXAMPLE
from game.rules.bitboard import ACROSS, FALLING, RISING, UP, line_starts
from game.rules.columns import playable_scores
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.size import STANDARD
from game.rules.threats import is_under, own_rows
from tools import ROOT
from tools.make.puzzles import plausible_game

Test = Callable[[Explanation], object]
FEWEST_DISCS = 4


@dataclass(frozen=True)
class Wanted:
    """With no `goal` it is the chapter's example. `moves` names the position outright."""

    goal: Goal | None
    kind: str = ""
    test: Test = lambda _why: True
    moves: str = ""


def as_colour(colour: Colour, test: Test = lambda _why: True) -> Test:
    return lambda why: why.move.before.mover is colour and test(why)


def along(direction: int) -> Test:
    return lambda why: line_starts(why.cells, direction) and why.cells.bit_count() == 4


def in_a_gap(why: Explanation) -> bool:
    hole = why.move.before.landing(why.move.column)
    return why.cells.bit_count() == 4 and hole not in (
        why.cells & -why.cells,
        1 << why.cells.bit_length() - 1,
    )


def wins_in(*lengths: int) -> Test:
    return lambda why: why.move.score > 0 and why.move.moves_left in lengths


def is_seven(why: Explanation) -> bool:
    """A row and a slant that share the corner of the 7."""
    lower = why.plan.threats & -why.plan.threats
    rows = line_starts(why.cells, ACROSS)
    return (
        why.cells.bit_count() == 7
        and rows << 3 * ACROSS == lower
        and line_starts(why.cells, RISING)
    )


def has_poison(why: Explanation) -> bool:
    return len(why.columns) >= len(why.move.best_columns)


def has_threat_waiting(*lengths: int) -> Test:
    """With the column under it there to be spoiled."""

    def test(why: Explanation) -> bool:
        before, plan = why.move.before, why.plan
        is_waiting = plan.threats & before.threats(plan.winner) & own_rows(plan.winner, STANDARD)
        tempts = any(is_under(before, column, plan.winner) for column in before.legal_columns())
        return is_waiting and tempts and wins_in(*lengths)(why)

    return test


def on_own_row(*lengths: int) -> Test:
    return lambda why: (
        wins_in(*lengths)(why) and why.plan.threats & own_rows(why.plan.winner, STANDARD)
    )


def follows(*lengths: int) -> Test:
    def test(why: Explanation) -> bool:
        before = why.move.before
        is_answer = before.moves[-1] == why.move.column and before.mover is Colour.RED
        return is_answer and not why.columns and wins_in(*lengths)(why)

    return test


def avoids_waste(why: Explanation) -> bool:
    before = why.move.before
    tempts = any(is_under(before, column, before.mover) for column in before.legal_columns())
    return tempts and wins_in(2, 3, 4)(why) and why.plan and why.plan.finish is Idea.ZUGZWANG


YELLOW, RED = Colour
FASTEST, WIN, KEEP, SAFE = Goal.FASTEST_WIN, Goal.WIN, Goal.KEEP_THE_RESULT, Goal.AVOID_LOSS
SYLLABUS = {
    Chapter.RULES: [
        Wanted(None, moves="223344"),
        *(Wanted(FASTEST, "four", along(way)) for way in (UP, ACROSS, RISING, FALLING)),
        Wanted(FASTEST, "four", in_a_gap),
    ],
    Chapter.BLOCKING: [
        Wanted(None, moves="41424"),
        *(Wanted(SAFE, "block", along(way)) for way in (UP, ACROSS, RISING, FALLING)),
        Wanted(SAFE, "block", in_a_gap),
    ],
    Chapter.OPEN_THREES: [
        Wanted(None, moves="4433"),
        *[Wanted(FASTEST, "open-three")] * 2,
        Wanted(FASTEST, "open-three", lambda why: not line_starts(why.cells, ACROSS)),
        *[Wanted(SAFE, "stops-open-three")] * 3,
    ],
    Chapter.DOUBLE_THREATS: [
        Wanted(None, "double", lambda why: why.cells.bit_count() == 7),
        *[Wanted(FASTEST, "double")] * 4,
        *[Wanted(SAFE, "stops-double")] * 2,
    ],
    Chapter.SEVEN: [
        Wanted(None, "stacked", is_seven),
        *[Wanted(FASTEST, "stacked")] * 3,
        Wanted(FASTEST, "stacked", is_seven),
        *[Wanted(SAFE, "stops-stacked")] * 2,
    ],
    Chapter.CHAINS: [
        Wanted(None, "chain", wins_in(3)),
        *(Wanted(FASTEST, "chain", wins_in(length)) for length in (3, 3, 3, 4, 4)),
        Wanted(SAFE, "stops-chain", lambda why: len(why.plan.columns) == 3),
    ],
    Chapter.POISON: [
        Wanted(None, "avoids-poison", lambda why: why.move.score >= 0),
        *[Wanted(SAFE, "avoids-poison", has_poison)] * 3,
        *[Wanted(WIN, "", avoids_waste)] * 2,
    ],
    Chapter.SET_UPS: [
        Wanted(None, "set-up", wins_in(3)),
        *(Wanted(FASTEST, "set-up", wins_in(length)) for length in (3, 3, 3, 4, 4)),
    ],
    Chapter.ZUGZWANG: [
        Wanted(None, "zugzwang", has_threat_waiting(4)),
        *(
            Wanted(WIN, "zugzwang", has_threat_waiting(*each))
            for each in ([2], [3], [4], [5, 6], [6, 7])
        ),
    ],
    Chapter.ODD_AND_EVEN: [
        Wanted(None, "good-threat", as_colour(YELLOW, wins_in(5, 6))),
        *(
            Wanted(WIN, "good-threat", as_colour(colour, wins_in(*lengths)))
            for lengths in (range(3, 6), range(4, 10), range(7, 12))
            for colour in Colour
        ),
    ],
    Chapter.SAME_COLUMN: [
        Wanted(None, "follow-up", follows(5, 6)),
        *(Wanted(WIN, "follow-up", follows(length, length + 1)) for length in (5, 5, 7, 8)),
    ],
    Chapter.OPENING_AS_YELLOW: [
        Wanted(None, moves="44"),
        *(Wanted(KEEP, moves=moves) for moves in ("-", "42", "4444")),
        Wanted(KEEP, "centre", as_colour(YELLOW)),
        Wanted(KEEP, "stops-open-three", as_colour(YELLOW)),
    ],
    Chapter.OPENING_AS_RED: [
        Wanted(None, moves="445"),
        *(Wanted(KEEP, moves=moves) for moves in ("424", "443", "2", "344")),
    ],
    Chapter.CONVERTING: [
        Wanted(None, "zugzwang", has_threat_waiting(8)),
        *(Wanted(WIN, "", as_colour(colour, wins_in(5, 6))) for colour in Colour),
        *(Wanted(WIN, "zugzwang", as_colour(colour, on_own_row(8, 9))) for colour in Colour),
        *(Wanted(WIN, "zugzwang", as_colour(colour, on_own_row(10, 11, 12))) for colour in Colour),
    ],
}


class Finder:
    def __init__(self, random: Random, games: int) -> None:
        self._solver = load_solver(print)
        self._explainer = Explainer(self._solver)
        self._taken: set[int] = set()
        self._games_used: set[int] = set()
        found = {}
        for number in tqdm(range(games)):
            for position in reversed(plausible_game(random).history()[FEWEST_DISCS:-1]):
                if position.key not in found:
                    found[position.key] = number, self._hint(position)
        self._hints = sorted(found.values(), key=lambda each: each[1].move.before.ply)

    def line_for(self, chapter: Chapter, wanted: Wanted, answers_so_far: list[str]) -> str:
        why = self._hint(parse_moves(wanted.moves)) if wanted.moves else None
        why = why or next(self._fitting(wanted, answers_so_far), None)
        if why is None:
            raise SystemExit(f"Nothing fits {wanted} in {chapter}. Try more games.")
        self._taken.add(why.move.before.key)
        answers_so_far.append(_digits(why.move.best_columns))
        goal = wanted.goal.value if wanted.goal else EXAMPLE
        return f"{why.move.before} {answers_so_far[-1]} {chapter.value} {goal}"

    def _hint(self, position: Position) -> Explanation:
        return self._explainer.hint(position, self._solver.column_scores(position))

    def _fitting(self, wanted: Wanted, answers_so_far: list[str]) -> Iterator[Explanation]:
        """One from each game, and no answer twice running, so that none gives another away."""
        for game, why in self._hints:
            if (
                wanted.kind in ("", why.kind)
                and game not in self._games_used
                and why.move.before.key not in self._taken
                and _digits(why.move.best_columns) not in answers_so_far[-2:]
                and (why.idea in (Idea.FOUR, Idea.BLOCK) or not _has_to_block(why.move.before))
                and wanted.test(why)
                and (wanted.goal is None or self._is_fair(why.move, wanted.goal))
            ):
                self._games_used.add(game)
                yield why

    def _is_fair(self, best: GradedMove, goal: Goal) -> bool:
        moves = [GradedMove(best.before, c, best.scores) for c in playable_scores(best.scores)]
        wrong = [move for move in moves if move.column not in best.best_columns]
        if best.score < 0 or len(wrong) < len(best.best_columns):
            return False
        return all(
            not move.keeps_outcome and not goal.is_met_by(move) and self._has_reason(move, goal)
            for move in wrong
        )

    def _has_reason(self, move: GradedMove, goal: Goal) -> bool:
        """Against a quick win, that a try forces nothing is reason enough."""
        why = self._explainer.refutation(move, only_the_defence=goal is FASTEST)
        return goal is FASTEST or why.idea is not Idea.NONE


def _has_to_block(position: Position) -> bool:
    return bool(position.urgent_threats(position.mover.other))


def _digits(columns: list[int]) -> str:
    return "".join(str(column + 1) for column in columns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--output", type=Path, default=ROOT / "assets" / COURSE_FILE)
    options = parser.parse_args()
    finder, lines = Finder(Random(options.seed), options.games), ["# MOVES ANSWERS CHAPTER GOAL"]
    for chapter, wants in SYLLABUS.items():
        answers: list[str] = []
        lines += [finder.line_for(chapter, wanted, answers) for wanted in wants]
    options.output.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
