"""How long a player waits: for each opponent's move, and for the coach.

The peer is BitBully with its 12-disc book, on the same positions.
"""

import argparse
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from statistics import mean

from game.engine.solver import Solver
from game.engine.stop import StoppedError, StopSignal
from game.players.easy import Easy
from game.players.equipment import load_solver, solver_maker
from game.players.hard import Hard
from game.players.perfect import Perfect
from game.players.player import ComputerPlayer
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.rules.position import Position
from tools.bench.measuring import percentile, report, seconds_for
from tools.harness.games import play_out
from tools.harness.openings import random_opening
from tools.harness.teachers import TEACHERS, Wavering

try:
    import bitbully
except ModuleNotFoundError:
    bitbully = None


def varied_games(count: int) -> list[Position]:
    random = Random(1)
    players = [Easy(random), Wavering(Perfect(random, load_solver(print)), random)]
    players += [TEACHERS[name](random) for name in ("Casual", "Heuristic", "Depth 4", "Hard")]
    return [play_out(random.choice(players), random.choice(players)) for _ in range(count)]


def time_moves(
    label: str, games: list[Position], make: Callable[[], Callable[[Position], object]]
) -> None:
    """Each game gets a fresh thinker, and it sees only one side's turns, as in real play."""
    seconds = []
    for game in games:
        for first in (0, 1):
            think = make()
            seconds += [seconds_for(think, position) for position in game.history()[first:-1:2]]
    report(label, seconds)


def search_waits(games: list[Position]) -> None:
    def deciding(player: ComputerPlayer) -> Callable[[Position], object]:
        return lambda position: player.decide(position, StopSignal())

    def rival(strength: int) -> Callable[[Position], object]:
        solver = load_solver(print)
        return deciding(Rival(Random(1), Skill.at(strength), lambda: solver))

    def review(game: Position) -> None:
        solver = load_solver(print)
        for position in reversed(game.history()[:-1]):
            solver.column_scores(position)

    time_moves("Hard, depth 8", games, lambda: deciding(Hard(Random(1), 8)))
    time_moves("Hard, depth 12", games[::3], lambda: deciding(Hard(Random(1), 12)))
    time_moves("Perfect's move", games, lambda: deciding(Perfect(Random(1), load_solver(print))))
    for strength in (10, 20, 30):
        time_moves(f"Rival's move, level {strength}", games, partial(rival, strength))
    time_moves("All columns", games, lambda: load_solver(print).column_scores)
    if bitbully:
        peer = bitbully.BitBully()

        def peer_columns() -> Callable[[Position], object]:
            peer.reset_transposition_table()
            return lambda position: peer.score_all_moves(
                bitbully.Board.from_moves(list(position.moves))
            )

        time_moves("  peer: BitBully, all columns", games, peer_columns)
    report("A whole game's review", [seconds_for(review, game) for game in games])


def slowest_waits(label: str, positions: list[Position]) -> None:
    """Each position meets a new solver, whose tables are not even allocated. The solvers take
    turns, so that a drift in the machine's speed touches all alike."""
    make, timings = solver_maker(print), defaultdict[str, list[float]](list)
    peer = bitbully.BitBully() if bitbully else None
    for position in positions:
        perfect, solver = Perfect(Random(1), make(helper=make())), make(helper=make())
        timings["Perfect's move"].append(seconds_for(perfect.decide, position, StopSignal()))
        timings["all columns"].append(seconds_for(solver.column_scores, position))
        timings["the same on one core"].append(seconds_for(make().column_scores, position))
        if peer:
            peer.reset_transposition_table()
            board = bitbully.Board.from_moves(list(position.moves))
            timings["peer: BitBully"].append(seconds_for(peer.score_all_moves, board))
    for name, seconds in timings.items():
        p98 = percentile(seconds, 0.98)
        slowest = mean(sorted(seconds)[-len(seconds) // 50 :])
        figures = f"p98 {1000 * p98:5.0f}  mean of the slowest 2% {1000 * slowest:5.0f}"
        print(
            f"{label + ', ' + name:46} {figures}  worst {1000 * max(seconds):5.0f} ms", flush=True
        )


def middle_positions(games: list[Position], seed: int) -> dict[str, list[Position]]:
    """Of 8 to 18 discs."""
    random = Random(seed)
    played = {at.key: at for game in games for at in game.history()[8:19] if not at.is_over}
    return {
        "Random play": [random_opening(random, random.randint(8, 18)) for _ in range(500)],
        "From the games": random.sample(list(played.values()), min(500, len(played))),
    }


def stopping_waits() -> None:
    solver, seconds = Solver(), []

    def search(stop: StopSignal) -> None:
        with suppress(StoppedError):
            solver.score(Position.after([0]), stop)

    for _ in range(50):
        stop = StopSignal()
        thread = threading.Thread(target=search, args=(stop,))
        thread.start()
        time.sleep(0.03)
        seconds.append(seconds_for(lambda s=stop, t=thread: (s.set(), t.join())))
    report("Stopping a search", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1, help="for the 500 positions")
    parser.add_argument("--only-slowest", action="store_true")
    options = parser.parse_args()
    games = varied_games(options.games)
    for label, positions in middle_positions(games, options.seed).items():
        slowest_waits(label, positions)
    if options.only_slowest:
        return
    search_waits(games)
    stopping_waits()


if __name__ == "__main__":
    main()
