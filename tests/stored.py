"""Games to save, and ways to reach into the saves file behind the game's back."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from game.database.database import SAVES_FILE
from game.database.people import FIRST
from game.play.game import Game
from game.play.seats import Seats
from game.players.learner.learning import learn_from
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour

WHEN = datetime(2026, 3, 1, 12, tzinfo=UTC)


def a_game(moves, opponent="normal", colour=Colour.YELLOW, **details):
    seats = Seats.with_first_as(colour, FIRST, Opponent.named(opponent))
    return Game(parse_moves(moves), seats, colour, WHEN, **details)


def moved_on(game, moves):
    return replace(game, position=parse_moves(moves))


def listed(store):
    return [str(game.position) for game in store.games.oldest_first()]


def teach(store, *games):
    memory = store.learner.recall()
    for moves in games:
        store.learner.add(learn_from(parse_moves(moves), memory))
    return memory


def execute(saves, statement):
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file, file:
        file.text_factory = bytes
        return file.execute(statement).fetchall()


def write_version(saves, version):
    saves.mkdir(exist_ok=True)
    script = Path(__file__).with_name("database") / f"version-{version}.sql"
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        file.executescript(script.read_text("utf-8"))


@contextmanager
def held(saves, how="EXCLUSIVE"):
    """As another program would hold it."""
    with closing(sqlite3.connect(saves / SAVES_FILE, isolation_level=None)) as file:
        file.execute(f"BEGIN {how}")
        yield


def contents(file):
    """Its version, tables and rows."""
    with closing(sqlite3.connect(file)) as saved:
        return saved.execute("PRAGMA user_version").fetchone(), [*saved.iterdump()]
