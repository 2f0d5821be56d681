"""Learners that have been taught something."""

from random import Random

from game.engine.stop import StopSignal
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.rules.notation import parse_moves
from game.rules.position import Position

PLAIN_FOURS = ("1212121", "1122334", "12233434474")  # Upward, across and diagonal.


def decide(memory, moves, seed=0):
    return Learner(memory, random=Random(seed)).decide(_position(moves), StopSignal())


def taught(*games):
    memory = Memory()
    for moves in games:
        learn_from(_position(moves), memory)
    return memory


def _position(moves):
    return moves if isinstance(moves, Position) else parse_moves(moves)
