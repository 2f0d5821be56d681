"""Plays the levels against each other from random four-move openings, each with both colours."""

import argparse
from itertools import pairwise
from random import Random
from statistics import mean

from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.rules.position import Colour
from tools.harness.games import play_as, points
from tools.harness.openings import blind_opening

LADDER = ("easy", "normal", "hard", "perfect")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=150)
    options = parser.parse_args()
    random = Random(1)
    equipment = Equipment(random, print)
    openings = [blind_opening(random, 4) for _ in range(options.openings)]
    for names in pairwise(LADDER):
        weaker, stronger = (Opponent.named(name).player(equipment) for name in names)
        score = mean(
            points(play_as(stronger, weaker, side, at), side) for side in Colour for at in openings
        )
        print(f"{names[1]} scores {score:.1%} against {names[0]}", flush=True)


if __name__ == "__main__":
    main()
