"""Finds and proves the shipped puzzles, and writes assets/puzzles.txt and their themes.

They come from seeded games between plausible players. A puzzle has exactly one fastest win
among at least five playable columns, and its first move is not a forced block.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tqdm import tqdm

from game.coach.reasons.facts import Idea
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import visible_plan
from game.engine.solver import Solver
from game.players.hard import Hard
from game.players.normal import Normal
from game.practice.puzzle_selector import OWN, SETS
from game.practice.puzzles import PUZZLES_FILE, THEMES_FILE
from game.rules.columns import best_columns, best_score, playable_scores
from game.rules.notation import parse_moves
from game.rules.position import Position
from game.rules.scores import moves_to_end, win_score
from tools import ROOT
from tools.harness.games import play_out
from tools.harness.teachers import Casual, Wavering

DEPTHS = [number for number in SETS if number != OWN]
FEWEST_DISCS, FEWEST_CHOICES, MOST_WINNING_COLUMNS = 10, 5, 2


def plausible_game(random: Random) -> Position:
    players = [Casual(random), Wavering(Normal(random), random), Wavering(Hard(random, 4), random)]
    opening = Position.after(random.choices(range(1, 6), k=2))
    return play_out(random.choice(players), random.choice(players), opening)


def as_puzzle(position: Position, solver: Solver) -> tuple[int, int] | None:
    """Its depth and its answer, if it makes a good puzzle."""
    if (
        len(position.legal_columns()) < FEWEST_CHOICES
        or position.winning_columns(position.mover)
        or position.winning_columns(position.mover.other)
        or not solver.scores_at_least(position, win_score(position.ply, DEPTHS[-1]))
    ):
        return None
    scores = solver.column_scores(position)
    winning = [score for score in playable_scores(scores).values() if score > 0]
    if len(best_columns(scores)) > 1 or not 0 < len(winning) <= MOST_WINNING_COLUMNS:
        return None
    return moves_to_end(best_score(scores), position.ply), best_columns(scores)[0]


def find_puzzles(random: Random, per_depth: int) -> list[str]:
    solver, seen = Solver(), set()
    found: dict[int, list[tuple[Position, int]]] = defaultdict(list)
    bar = tqdm(total=per_depth * len(DEPTHS))
    while bar.n < bar.total:
        for position in plausible_game(random).history()[FEWEST_DISCS:-1]:
            puzzle = None if position.key in seen else as_puzzle(position, solver)
            if puzzle is None:
                continue
            depth, answer = puzzle
            # Spread over the columns, so that always guessing the centre fails.
            is_common = sum(each == answer for _, each in found[depth]) > per_depth / 6
            if len(found[depth]) < per_depth and not is_common:
                found[depth].append((position, answer))
                seen.add(position.key)
                bar.update()
                break  # One from each game, or neighbours would give each other away.
    return [
        f"{position} {answer + 1} {depth}"
        for depth in DEPTHS
        for position, answer in sorted(found[depth], key=lambda each: each[0].ply)
    ]


def theme_lines(puzzles: list[str]) -> Iterator[str]:
    solver = Solver()
    for moves, answer, _depth in map(str.split, puzzles):
        position = parse_moves(moves)
        look = Lookahead(solver, None)
        idea = visible_plan(position, solver.score(position), look, int(answer) - 1).idea
        yield f"{moves} {(Idea.ZUGZWANG if idea is Idea.GOOD_THREAT else idea).value}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--per-depth", type=int, default=40)
    parser.add_argument("--output", type=Path, default=ROOT / "assets" / PUZZLES_FILE)
    options = parser.parse_args()
    puzzles = find_puzzles(Random(options.seed), options.per_depth)
    options.output.write_text("\n".join(["# MOVES ANSWERS WINS_IN", *puzzles, ""]))
    themes = options.output.with_name(THEMES_FILE)
    themes.write_text("\n".join(["# MOVES THEME", *theme_lines(puzzles), ""]))


if __name__ == "__main__":
    main()
