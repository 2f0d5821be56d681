"""Finds, proves and rates the shipped puzzles, and writes assets/puzzles.txt.

They come from seeded games between plausible players, and each has exactly one answer. Its level
is found by letting Rival try it. Of each kind, only so many are kept at each level.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

from tqdm import trange

from game.coach.moments import WITHIN_SIGHT
from game.coach.reasons.facts import Idea
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import visible_plan
from game.engine.solver import Solver
from game.players.equipment import load_solver
from game.players.hard import Hard
from game.players.normal import Normal
from game.players.rival.skill import STRENGTHS
from game.practice.puzzles import DEEPEST_PUZZLE, PUZZLES_FILE, Puzzle
from game.practice.rating import SOLVED_AT_OWN_LEVEL
from game.rules.columns import best_columns, best_score, playable_scores
from game.rules.notation import parse_moves
from game.rules.position import Position
from game.rules.scores import moves_to_end, win_score
from tools import ROOT
from tools.harness.games import play_out
from tools.harness.solvers import rival_at, solves
from tools.harness.teachers import Casual, Child, Wavering

SHIPPED = ROOT / "assets" / PUZZLES_FILE
KEPT = 240  # The positions at the top of the file stay, whatever the seed: old saves name them.
FEWEST_DISCS, FEWEST_CHOICES, FEWEST_DEFENCE_CHOICES, MOST_WINNING_COLUMNS = 10, 5, 3, 2
ROUGH_STEPS = [50 / (tries + 3) for tries in range(24)]
FINE_STEPS = [2.0] * 20 + [1.0] * 100


class Found(NamedTuple):
    moves: str
    answer: int
    wins_in: int
    theme: str


def plausible_game(random: Random) -> Position:
    players = [Casual(random), Wavering(Normal(random), random), Wavering(Hard(random, 4), random)]
    opening = Position.after(random.choices(range(1, 6), k=2))
    return play_out(random.choice(players), random.choice(players), opening)


def beginners_game(random: Random) -> Position:
    return play_out(Child(random), Child(random))


def as_four(position: Position, solver: Solver) -> Found | None:
    return _as_fastest_win(position, solver) if position.winning_columns(position.mover) else None


def as_win(position: Position, solver: Solver) -> Found | None:
    """A forced block gives the answer away, which suits only the shortest."""
    longest = 2 if position.winning_columns(position.mover.other) else DEEPEST_PUZZLE
    if position.winning_columns(position.mover) or not _wins_within(position, longest, solver):
        return None
    return _as_fastest_win(position, solver)


def _as_fastest_win(position: Position, solver: Solver) -> Found | None:
    choices = len(position.legal_columns())
    if choices < FEWEST_CHOICES:
        return None
    scores = solver.column_scores(position)
    answer, *others = best_columns(scores)
    wins_in = moves_to_end(best_score(scores), position.holes_left)
    # A slower win is no failure, so many of them make a short puzzle gentle, and a long one dull.
    most_winning = choices - 1 if wins_in <= 2 else MOST_WINNING_COLUMNS
    if others or sum(score > 0 for score in playable_scores(scores).values()) > most_winning:
        return None
    if not (plan := visible_plan(position, best_score(scores), Lookahead(solver, None), answer)):
        return None
    theme = Idea.ZUGZWANG if plan.idea is Idea.GOOD_THREAT else plan.idea
    return Found(str(position), answer, wins_in, theme.value)


def as_block(position: Position, solver: Solver) -> Found | None:
    is_threatened = position.winning_columns(position.mover.other)
    return _as_only_hold(position, solver, FEWEST_CHOICES) if is_threatened else None


def as_defence(position: Position, solver: Solver) -> Found | None:
    is_threatened = position.winning_columns(position.mover.other)
    return None if is_threatened else _as_only_hold(position, solver, FEWEST_DEFENCE_CHOICES)


def _as_only_hold(position: Position, solver: Solver, fewest_choices: int) -> Found | None:
    legal = position.legal_columns()
    if len(legal) < fewest_choices or position.winning_columns(position.mover):
        return None
    holds = [each for each in legal if not _wins_within(position.play(each), WITHIN_SIGHT, solver)]
    if (
        len(holds) != 1
        or solver.scores_at_least(position.play(holds[0]), 1)
        or _wins_within(position, DEEPEST_PUZZLE, solver)
    ):
        return None
    return Found(str(position), holds[0], 0, "-")


def _wins_within(position: Position, moves: int, solver: Solver) -> bool:
    return solver.scores_at_least(position, max(win_score(position.holes_left, moves), 1))


class Kind(NamedTuple):
    """`room` is how many to keep at each level. The search ends after `games`, full or not."""

    game: Callable[[Random], Position]
    test: Callable[[Position, Solver], Found | None]
    games: int
    room: dict[int, int]


KINDS = {
    "fours": Kind(beginners_game, as_four, 5000, {2: 30, 3: 150, 4: 150, 5: 150}),
    "blocks": Kind(beginners_game, as_block, 3000, {6: 150, 7: 100}),
    "defences": Kind(
        plausible_game,
        as_defence,
        12000,
        dict.fromkeys(range(7, 11), 100) | dict.fromkeys(range(11, 22), 35),
    ),
    "wins": Kind(
        plausible_game,
        as_win,
        28000,
        dict.fromkeys(range(7, 26), 125) | dict.fromkeys(range(26, 31), 40),
    ),
}


class Notebook:
    """Answers that have been worked out, kept in a file so that a run can be resumed."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._path = path
        self._known = dict(map(json.loads, path.read_text().splitlines()))

    def recall(self, question: str, work: Callable[[], Any]) -> Any:
        if question not in self._known:
            self._known[question] = work()
            with self._path.open("a") as file:
                file.write(json.dumps([question, self._known[question]]) + "\n")
        return self._known[question]


class Maker:
    def __init__(self, seed: int, notebook: Notebook) -> None:
        self._seed, self._notebook = seed, notebook
        self._solver = load_solver(print, cores=1)
        self._seen: set[int] = set()

    def kept(self, positions: list[Position]) -> Iterator[tuple[Found, float]]:
        for position in positions:
            self._seen.add(position.key)
            found = as_win(position, self._solver)
            yield found, self._level(found)

    def new(self, name: str, share: float) -> Iterator[tuple[Found, float]]:
        room, answers = Counter(KINDS[name].room), Counter[tuple[int, int]]()
        for number in trange(round(share * KINDS[name].games), desc=name, disable=None):
            game = f"{self._seed} {name} {number}"
            for row in self._notebook.recall(game, partial(self._found_in, KINDS[name], game)):
                found = Found(*row)
                key, rough = parse_moves(found.moves).key, round(self._rough_level(found))
                if key in self._seen or not any(room[rough + step] for step in (-1, 0, 1)):
                    continue
                level = round(self._level(found))
                # Spread over the columns, so that always guessing the centre fails.
                if room[level] and answers[level, found.answer] < KINDS[name].room[level] / 5:
                    room[level] -= 1
                    answers[level, found.answer] += 1
                    self._seen.add(key)
                    yield found, self._level(found)
                    break  # One from each game, or neighbours would give each other away.
            if not room.total():
                return

    def _found_in(self, kind: Kind, game: str) -> list[Found]:
        positions = kind.game(Random(game)).history()[FEWEST_DISCS:-1]
        return [found for each in positions if (found := kind.test(each, self._solver))]

    def _rough_level(self, found: Found) -> float:
        return self._walk(found, mean(STRENGTHS), ROUGH_STEPS)

    def _level(self, found: Found) -> float:
        return self._walk(found, self._rough_level(found), FINE_STEPS)

    def _walk(self, found: Found, start: float, steps: list[float]) -> float:
        """Each failure calls a stronger Rival and each success a weaker one, by steps that balance
        where it solves as often as it should. This is where the later tries were made."""
        question = f"{self._seed} {found.moves} {len(steps)} tries"

        def walk() -> float:
            random, levels = Random(question), [start]
            puzzle = Puzzle(parse_moves(found.moves), found.wins_in)
            for step in steps:
                rival = rival_at(int(levels[-1] + random.random()), random, self._solver)
                surprise = SOLVED_AT_OWN_LEVEL - solves(puzzle, rival, self._solver)
                levels.append(min(max(levels[-1] + step * surprise, STRENGTHS[0]), STRENGTHS[-1]))
            return round(mean(levels[len(steps) // 3 :]), 1)

        return self._notebook.recall(question, walk)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the games, for a quick trial")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    parser.add_argument(
        "--progress",
        type=Path,
        default=ROOT / "build" / "puzzles.jsonl",
        help="resumes from here; delete it after a change to Rival or to this tool",
    )
    options = parser.parse_args()
    maker = Maker(options.seed, Notebook(options.progress))
    first_lines = SHIPPED.read_text().splitlines()[1 : KEPT + 1]
    rated = list(maker.kept([parse_moves(line.split()[0]) for line in first_lines]))
    new = [each for name in KINDS for each in maker.new(name, options.share)]
    rated += sorted(new, key=lambda each: each[1])
    lines = [f"{x.moves} {x.answer + 1} {x.wins_in} {level:.1f} {x.theme}" for x, level in rated]
    options.output.write_text("\n".join(["# MOVES ANSWERS WINS_IN LEVEL THEME", *lines, ""]))


if __name__ == "__main__":
    main()
