"""Rival: thirty levels, from one that a small child beats to nearly perfect."""

from typing import TYPE_CHECKING

from game.players.equipment import Equipment

if TYPE_CHECKING:
    from game.players.rival.choosing import Rival


def make(equipment: Equipment, strength: int) -> "Rival":
    # Imported late, since its search is a kernel and its levels are needed before the first frame.
    from game.players.rival.choosing import Rival
    from game.players.rival.skill import Skill

    return Rival(equipment.random, Skill.at(strength), lambda: equipment.solver)
