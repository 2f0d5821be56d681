from random import Random

import pytest

from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.players.series import play_out
from game.rules.position import Colour
from tools.harness.teachers import TEACHERS


@pytest.fixture(scope="session")
def schooled():
    """A memory after 120 games with either colour, its losses, and all the states it stored."""
    random, memory, losses, states = Random(1), Memory(), [], []
    teachers = [TEACHERS[name](random) for name in ("Heuristic", "Depth 4", "Depth 8")]
    for number in range(120):
        players = teachers[number % 3], Learner(memory, random=random)
        game = play_out(*(players[::-1] if number % 2 else players))
        if game.winner is Colour.moving_after(number):
            learned = learn_from(game, memory)
            assert learned.states, "every loss teaches at least one state"
            memory.knowledge()  # As the window asks for it after each loss.
            losses.append(game)
            states += learned.states
    return memory, losses, states
