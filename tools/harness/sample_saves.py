"""Saves filled by real games against the Learner, for pictures and benchmarks."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from game.database.database import Database
from game.database.people import FIRST
from game.play.game import Game
from game.play.seats import Seats
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.roster import LEARNER, Opponent
from game.profiles.saves import Saves
from game.rules.position import Colour
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS


def fill_saves(
    folder: Path, games: int, teachers: tuple[str, ...] = ("Heuristic", "Depth 4")
) -> None:
    random, memory, saves = Random(1), Memory(), Saves(Database(folder, print))
    players = [TEACHERS[name](random) for name in teachers]
    first_day = datetime(2026, 1, 5, 18).astimezone()
    for number in range(games):
        position = play_out(players[number % len(players)], Learner(memory, random=random))
        started = first_day + timedelta(minutes=47 * number)
        game = Game(
            position,
            Seats(FIRST, Opponent(LEARNER)),
            Colour.YELLOW,
            started,
            used_hints=number % 7 == 0,
        )
        saves.games.save(game)
        if game.is_learner_loss:
            saves.learner.add(learn_from(position, memory))
