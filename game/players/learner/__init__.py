"""The Learner: it starts naive, and learns only from the games that it loses."""

from typing import TYPE_CHECKING

from game.players.learner.choosing import Learner

if TYPE_CHECKING:
    from game.players.equipment import Equipment


def make(equipment: "Equipment", depth: int) -> Learner:
    return Learner(equipment.memory, equipment.random, equipment.keep)
