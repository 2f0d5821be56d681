"""The Learner's remarks in simple words. What is in `voice_text` is short enough as it is."""

from game.players.learner.grounds import EveryMoveLost, SprungTrap
from game.players.player import Grounds
from game.text.catalogue import _


def remark(grounds: Grounds) -> str:
    if isinstance(grounds, SprungTrap):
        return _("Got you! I learned that trick by losing.")
    if isinstance(grounds, EveryMoveLost):
        return _("Uh-oh. I can see a way for you to win.")
    return _("I will not fall for that again!")


def new_lesson() -> str:
    return _("You taught me a new trick!")


def walkthrough(replies: int) -> list[str]:
    """For each step of a lesson: the shape, the move, each reply, and the moral."""
    return [
        _("Look at the bright discs."),
        _("The star is the move that beat me."),
        *[_("I try to get away, but I lose.")] * replies,
        _("Now I know this trick!"),
    ]
