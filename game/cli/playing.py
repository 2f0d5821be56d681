"""`bot` and `match`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from tqdm import tqdm

from game.cli.saving import close_saves, open_saves
from game.cli.streams import complain, opened
from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.players.sitting import Sitting
from game.rules.notation import Line, read_lines
from game.rules.position import Colour, MoveError, Position
from game.session.series import series
from game.storage.learner import LearnerStore
from game.storage.record import Outcome


def bot(options: Namespace) -> int:
    saves, random = open_saves(options), Random(options.seed)
    try:
        with opened() as stream:
            for answer in _answers(read_lines(stream), options.name, random, saves.learner):
                print(answer, flush=True)
    finally:
        status = close_saves(saves)
    return status


def _answers(
    lines: Iterable[Line], opponent: Opponent, random: Random, store: LearnerStore
) -> Iterator[str]:
    """A player sits until it is shown a finished game, in which it is taken to be the loser."""
    equipment = Equipment(random, complain, store.recall, store.add)
    sitting = Sitting(opponent, equipment)
    sitting.sit_down()
    for line in lines:
        position = line.content
        if store.is_outdated:
            store.refresh(equipment.memory)
        if isinstance(position, MoveError):
            # ASCII, so that no terminal's encoding can refuse a character quoted from the line.
            answer = f"error line {line.number}: {position}"
            yield answer.encode("ascii", "backslashreplace").decode()
        elif position.is_over:
            sitting.finish(Ending.at(position), position.mover)
            sitting = Sitting(opponent, equipment)
            yield f"over {position.result.value}"
        else:
            yield str(sitting.decide(position, StopSignal()).column + 1)
    sitting.finish(Ending.at(Position()), Colour.YELLOW)


def match(options: Namespace) -> int:
    first, second = options.names
    games = islice(series(first, second, Random(options.seed), complain), options.games)
    bar = tqdm(games, total=options.games, unit="game", disable=None, delay=1, leave=False)
    results = Counter(game.outcome for game in bar)
    won, lost, drawn = (results[outcome] for outcome in Outcome)
    print(f"{won} wins, {drawn} draws, {lost} losses")
    return 0
