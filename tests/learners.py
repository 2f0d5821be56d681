"""Learners that have been taught something."""

from random import Random

from game.engine.stop import StopSignal
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.rules.notation import parse_moves

PLAIN_FOURS = ("1212121", "1122334", "12233434474")  # Upward, across and diagonal.


def decide(memory, moves, seed=0):
    return Learner(memory, random=Random(seed)).decide(parse_moves(str(moves)), StopSignal())


def taught(*games):
    memory = Memory()
    for moves in games:
        learn_from(parse_moves(str(moves)), memory)
    return memory
