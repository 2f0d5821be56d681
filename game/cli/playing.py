"""`bot`, `match` and `learner train`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from tqdm import tqdm

from game.cli.saving import close_saves, open_saves
from game.cli.streams import CommandError, complain, opened
from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.players.sitting import Sitting
from game.rules.notation import Line, read_lines
from game.rules.position import Colour, MoveError, Position
from game.session.ladder import Ladder
from game.session.series import on_this_thread, series, settle
from game.session.training import Training
from game.storage.learner import LearnerStore
from game.storage.record import Outcome
from game.storage.saves import Saves
from game.text.catalogue import _
from game.text.growth import standing


def bot(options: Namespace) -> int:
    saves, random = open_saves(options), Random(options.seed)
    ladder = Ladder()
    if options.name.adapts:
        ladder.take_in(saves.games.ladder_results())
    opponent = ladder.matched(options.name)
    try:
        with opened() as stream:
            for answer in _answers(read_lines(stream), opponent, random, saves.learner):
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
    _print_score((game.outcome for game in games), options.games)
    return 0


def train(options: Namespace) -> int:
    saves = open_saves(options)
    try:
        _print_score(_training_results(options, saves), options.games)
        if sys.stderr.isatty():
            complain(standing(saves.learner.recall().knowledge()))
    finally:
        status = close_saves(saves)
    return status


def _training_results(options: Namespace, saves: Saves) -> Iterator[Outcome]:
    store = saves.learner
    pupil = Equipment(Random(options.seed), complain, store.recall, store.add)
    computer = on_this_thread(pupil)
    training = Training(options.name, computer, pupil)
    for _game in range(options.games):
        store.refresh(pupil.memory)
        if saves.database.fault:
            raise CommandError(_("training has stopped, since nothing learned could be kept"))
        training.start(1)
        settle(computer)
        yield training.results[-1]


def _print_score(outcomes: Iterable[Outcome | None], games: int) -> None:
    results = Counter(
        tqdm(outcomes, total=games, unit="game", disable=None, delay=0.2, leave=False)
    )
    won, lost, drawn = (results[outcome] for outcome in Outcome)
    print(f"{won} wins, {drawn} draws, {lost} losses")
