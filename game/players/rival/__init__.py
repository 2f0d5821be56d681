"""Rival: thirty levels, from one that a small child beats to nearly perfect."""

from game.players.equipment import Equipment
from game.players.player import ComputerPlayer
from game.players.rival.skill import Skill


def make(equipment: Equipment, strength: int) -> ComputerPlayer:
    # Imported late, since its search is a kernel and its levels are needed before the first frame.
    from game.players.rival.choosing import Rival

    return Rival(equipment.random, Skill.at(strength), lambda: equipment.solver)
