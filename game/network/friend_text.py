"""What the window says about a friend at another screen."""

from game.network.terms import Act, Refusal
from game.text.catalogue import N_, phrase

NO_ANSWER = phrase(
    "Nobody answers at that link. Check that you are on the same Wi-Fi as your friend, and that "
    "their invitation is still open."
)
RULES_BROKEN = phrase("Your friend's game sent something against the rules, which was ignored.")

SAYINGS = {
    Act.HELLO: N_("Hello!"),
    Act.NICE: N_("Nice move!"),
    Act.OOPS: N_("Oops!"),
    Act.GOOD_GAME: N_("Good game!"),
    Act.DECLINE: N_("No, sorry."),
}
REFUSALS = {
    Refusal.WRONG_SECRET: N_("That link is mistyped or out of date. Ask your friend for theirs."),
    Refusal.SEAT_TAKEN: N_("Someone else already has the seat in that game."),
    Refusal.OTHER_VERSION: N_("Your friend has another version of the game. Use the same one."),
    Refusal.OTHER_BOARD: N_("Your friend's game is on a board of another size."),
    Refusal.BAD_NAME: N_("A name needs a letter or a sign, and no control characters."),
    Refusal.TURNED_AWAY: N_("Your friend has freed your seat. Ask them for a new invitation."),
    Refusal.MOVED: N_("You have opened this game somewhere else, and it goes on there."),
    Refusal.HOST_LEFT: N_("Your friend has left. To play on, you need a new invitation."),
}


def refused(refusal: Refusal) -> str:
    """For the visitor, after one that is final."""
    return phrase(REFUSALS[refusal])


def turned_down(refusal: Refusal) -> str:
    """For the host, about someone who was not let in."""
    is_mismatch = refusal in (Refusal.OTHER_VERSION, Refusal.OTHER_BOARD)
    return refused(refusal) if is_mismatch else ""
