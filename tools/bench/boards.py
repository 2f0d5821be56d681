"""How long a player waits on each of the window's boards, and from when Perfect is perfect."""

import argparse
from collections import defaultdict
from random import Random
from statistics import median

from game.cli import reports
from game.engine.stop import StopSignal
from game.players.equipment import Equipment, load_solver
from game.players.player import ComputerPlayer, Decision
from game.players.roster import Opponent
from game.players.sureness import Sureness
from game.rules.position import Colour, Position
from game.rules.size import OFFERED, Size
from tools.bench.measuring import report, seconds_for
from tools.harness.games import play_as
from tools.harness.teachers import TEACHERS


class Watched(ComputerPlayer):
    def __init__(self, player: ComputerPlayer, seconds: list[float]) -> None:
        self.decisions: list[Decision] = []
        self._player, self._seconds = player, seconds

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        def decide() -> None:
            self.decisions.append(self._player.decide(position, stop))

        self._seconds.append(seconds_for(decide))
        return self.decisions[-1]


def measure(size: Size, games: int) -> None:
    """On one core, with a new solver for each game, and nothing worked out ahead."""
    random, seconds, runs = Random(1), defaultdict[str, list[float]](list), list[list[int | None]]()
    for number in range(games):
        colour = Colour.moving_after(number)
        other = TEACHERS[random.choice(("Casual", "Heuristic", "Depth 4", "Depth 8"))](random)
        for name in ("hard:12", "rival:30", "perfect"):
            player = Opponent.named(name).player(Equipment(random, print, cores=1))
            watched = Watched(player, seconds[name])
            game = play_as(watched, other, colour, Position(size=size))
        grounds = (each.grounds for each in watched.decisions)
        runs.append([each.since for each in grounds if isinstance(each, Sureness)])
        solver = load_solver(print, cores=1)
        turns = (at for at in game.history()[:-1] if at.mover is not colour)
        seconds["a hint"] += [seconds_for(reports.on_position, at, solver) for at in turns]
    for name, each in seconds.items():
        report(f"{size}, {name}", each)
    if since := sorted(run[-1] for run in runs if run and run[-1]):
        lapses = sum(len({*run} - {None}) > 1 for run in runs)
        print(
            f"{size}: Perfect ended {len(since)} of {games} games perfect, since move {since[0]} to"
            f" {since[-1]}, median {median(since):g}; in {lapses} it had to count again"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", nargs="+", type=Size.parse, default=OFFERED)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    Opponent.named("hard").player(Equipment(Random(), print))  # Loading is not a wait of a move.
    load_solver(print)
    for size in options.boards:
        measure(size, options.games)


if __name__ == "__main__":
    main()
