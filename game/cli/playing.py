"""`bot` and `match`."""

from argparse import Namespace
from collections import Counter
from random import Random

from tqdm import trange

from game import paths
from game.cli.streams import complain, opened
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.learner.learning import learn_from
from game.players.roster import LEARNER
from game.players.series import play_out
from game.rules.notation import read_lines
from game.rules.position import Colour, MoveError
from game.storage.games import Outcome
from game.storage.saves import Saves


def bot(options: Namespace) -> int:
    store = Saves(paths.saves_folder(options.saves), complain).learner
    equipment = Equipment(Random(options.seed), complain, store.recall)
    player = options.name.player(equipment)
    with opened() as stream:
        for line in read_lines(stream):
            position = line.content
            if isinstance(position, MoveError):
                # ASCII, so that no terminal's encoding can refuse a character quoted from the line.
                answer = f"error line {line.number}: {position}"
                answer = answer.encode("ascii", "backslashreplace").decode()
            elif position.is_over:
                if position.winner and options.name.level is LEARNER:
                    store.add(learn_from(position, equipment.memory))
                answer = f"over {position.result.value}"
            else:
                answer = str(player.decide(position, StopSignal()).column + 1)
            print(answer, flush=True)
    return 0


def match(options: Namespace) -> int:
    random = Random(options.seed)
    equipment = [Equipment(random, complain) for _ in options.names]
    first, second = (name.player(own) for name, own in zip(options.names, equipment, strict=True))
    results: Counter[Outcome] = Counter()
    for number in trange(options.games, unit="game", disable=None, delay=1, leave=False):
        colour = Colour.moving_after(number)
        game = play_out(first, second) if colour is Colour.YELLOW else play_out(second, first)
        results[Outcome.for_side(colour, game.result)] += 1
        loser = int(game.winner is colour)
        if game.winner and options.names[loser].level is LEARNER:
            learn_from(game, equipment[loser].memory)
    won, lost, drawn = (results[outcome] for outcome in Outcome)
    print(f"{won} wins, {drawn} draws, {lost} losses")
    return 0
