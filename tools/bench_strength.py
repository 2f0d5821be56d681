"""Plays the levels against each other from random four-move openings, each with both colours."""

import argparse
from itertools import pairwise
from random import Random

import checkout  # noqa: F401

from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.players.series import play_out
from game.rules.bitboard import WIDTH
from game.rules.position import Colour, Position

LADDER = ("easy", "normal", "hard", "perfect")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=150)
    options = parser.parse_args()
    random = Random(1)
    equipment = Equipment(random, print)
    openings = [Position.after(random.choices(range(WIDTH), k=4)) for _ in range(options.openings)]
    for names in pairwise(LADDER):
        weaker, stronger = (Opponent.named(name).player(equipment) for name in names)
        games = [(play_out(stronger, weaker, start), Colour.YELLOW) for start in openings]
        games += [(play_out(weaker, stronger, start), Colour.RED) for start in openings]
        points = sum(
            1 if game.winner is side else 0 if game.winner else 0.5 for game, side in games
        )
        print(f"{names[1]} scores {points / len(games):.1%} against {names[0]}", flush=True)


if __name__ == "__main__":
    main()
