"""Tunes the solver's move-ordering weights on positions that it generates, and prints them.

Each round nudges every weight at random, both ways, and steps towards the side that searched
fewer nodes (SPSA). Copy the result into game/engine/ordering.py if the check at the end improves.
"""

import argparse
from math import exp, log
from random import Random

from tqdm import trange

from game.engine.ordering import Weights
from game.engine.solver import Solver
from game.rules.position import Position
from tools.harness.openings import random_opening

NUDGE, STEP, POSITIONS_A_ROUND = 0.3, 0.12, 12


def effort(weights: list[float], positions: list[Position]) -> float:
    """Nodes, with the hardest positions counting for less than their full size."""
    solver = Solver(table_bytes=4 << 20, weights=Weights(*map(round, weights)))
    total = 0.0
    for position in positions:
        before = solver.nodes
        solver.score(position)
        total += (solver.nodes - before) ** 0.7
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, weights = Random(options.seed), list(map(float, Weights()))

    def sample(count: int) -> list[Position]:
        return [random_opening(random, random.randint(9, 16)) for _ in range(count)]

    def scaled(signs: list[int], amount: float) -> list[float]:
        return [weight * exp(sign * amount) for weight, sign in zip(weights, signs, strict=True)]

    for _ in trange(options.rounds):
        positions, signs = sample(POSITIONS_A_ROUND), random.choices((-1, 1), k=len(weights))
        gain = log(
            effort(scaled(signs, -NUDGE), positions) / effort(scaled(signs, NUDGE), positions)
        )
        weights = scaled(signs, STEP * gain)
    unseen = sample(400)
    print(Weights(*map(round, weights)))
    print(
        f"effort on unseen positions: {effort(weights, unseen) / effort([*Weights()], unseen):.1%}"
    )


if __name__ == "__main__":
    main()
