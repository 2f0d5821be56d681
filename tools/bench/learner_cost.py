"""Times the Learner's moves and its learning after very many losses, beside a baseline."""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random

from game.engine.stop import StopSignal
from game.players.hard import Hard
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.rules.size import STANDARD, Size
from tools.bench.baseline_learner import BaselineLearner, BaselineMemory
from tools.bench.measuring import report, seconds_for
from tools.harness.games import play_as, play_out
from tools.harness.teachers import TEACHERS, Careful

KNOWN_TO_BE_SLOW = "444467536"


def opening(random: Random, size: Size) -> Position:
    return Position.after(random.choices(range(size.width), k=2), size)


def won_games(random: Random, size: Size) -> Iterator[Position]:
    """Between teachers, as `bot` takes them: the Learner itself soon loses too seldom."""
    teachers = [make(random) for make in TEACHERS.values()]
    while True:
        start = opening(random, size)
        if (game := play_out(*random.choices(teachers, k=2), start)).winner:
            yield game


def study(game: Position, memory: Memory) -> None:
    """All that follows a loss in the window: lessons, style, and what Memory shows."""
    learn_from(game, memory)
    memory.knowledge()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--losses", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=150, help="how many more are timed")
    parser.add_argument("--board", type=Size.parse, default=STANDARD)
    options = parser.parse_args()
    random, memory, control, stop = Random(1), Memory(), BaselineMemory(), StopSignal()
    for game in islice(won_games(random, options.board), options.losses):
        learn_from(game, memory)
        learn_from(game, control)
    print(f"{len(memory.knowledge().lessons)} lessons after {options.losses} losses")

    learner, peer = Learner(memory, random=random), BaselineLearner(control, random)
    turns, studies, peer_studies = [parse_moves(KNOWN_TO_BE_SLOW)], [], []
    for number in range(options.games):
        colour, teacher = Colour.moving_after(number), Careful(Hard(random, 8), random)
        game = play_as(learner, teacher, colour, opening(random, options.board))
        turns += [turn for turn in game.history()[:-1] if turn.mover is colour]
    report("A move", [seconds_for(learner.decide, turn, stop) for turn in turns])
    report("  peer: the baseline", [seconds_for(peer.decide, turn, stop) for turn in turns])
    for game in islice(won_games(random, options.board), options.games):
        studies.append(seconds_for(study, game, memory))
        peer_studies.append(seconds_for(learn_from, game, control))
    report("Learning from a loss", studies)
    report("  peer: lessons alone", peer_studies)


if __name__ == "__main__":
    main()
