"""What the window says about a friend at another screen."""

from typing import TYPE_CHECKING

from game.network.terms import Act, Refusal
from game.play.game import Game, Place
from game.play.seats import seat_name
from game.rules.size import STANDARD, Size
from game.text.catalogue import N_, _, phrase, translated

if TYPE_CHECKING:
    from game.network.friend import Friend

NO_ANSWER = phrase(
    "Nobody answers at that link. Check that you are on the same Wi-Fi as your friend, and that "
    "their invitation is still open."
)
RULES_BROKEN = phrase("Your friend's game sent something against the rules, which was ignored.")
BOARD_SIZE = N_("The board is {width} by {height}.")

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
    Refusal.OTHER_BOARD: N_("Your friend's game has a size of board that yours cannot play."),
    Refusal.BAD_NAME: N_("A name needs a letter or a sign, and no control characters."),
    Refusal.TURNED_AWAY: N_("Your friend has freed your seat. Ask them for a new invitation."),
    Refusal.MOVED: N_("You have opened this game somewhere else, and it goes on there."),
    Refusal.HOST_LEFT: N_("Your friend has left. To play on, you need a new invitation."),
}


def refused(refusal: Refusal) -> str:
    """For the visitor, after a final refusal."""
    return phrase(REFUSALS[refusal])


def turned_down(refusal: Refusal) -> str:
    """For the host, about someone who was not let in."""
    is_mismatch = refusal in (Refusal.OTHER_VERSION, Refusal.OTHER_BOARD)
    return refused(refusal) if is_mismatch else ""


def place_name(place: Place) -> str:
    return {Place.NEAR: _("Nearby"), Place.FAR: _("Far away")}.get(place) or _("Here")


def unusual_board(size: Size) -> str:
    """Empty for the standard board."""
    return "" if size == STANDARD else _(BOARD_SIZE).format(width=size.width, height=size.height)


def how_to_invite(place: Place, invitation: str) -> str:
    if place is Place.FAR:
        return _("Tell your friend this code. They choose “A friend”, then “Join a game”.")
    if invitation.startswith(("http://127.", "http://localhost", "http://[::1]")):
        return _("This link works only on this computer. For a phone, be on a Wi-Fi network.")
    return _("Your friend points their phone's camera at the code, or opens the link.")


def what_to_check(place: Place) -> str:
    if place is Place.FAR:
        return _("Nobody yet? Check that your friend has the whole code, and the same relay.")
    return _(
        "Nobody yet? Check that you are both on the same Wi-Fi, that it is not a guest network, "
        "and that your firewall lets the game in. Try another address, if you have one."
    )


def situation(friend: "Friend", game: Game, *, is_host: bool) -> tuple[str, str] | None:
    """A heading and its text, if the game is held up."""
    name = seat_name(game.other_seat)
    if friend.has_left:
        text = _("To play again, you need a new invitation.")
        if game.is_resumable:
            text = _("The game is kept. To play on, one of you invites the other again.")
        return _("{name} has left").format(name=name), text
    if friend.channel.fault:
        return _("Not connected"), translated(friend.channel.fault)
    if friend.is_away:
        text = _("The connection is lost. If they have closed the game, join their new invitation.")
        if is_host and game.place is Place.NEAR:
            text = _("The connection is lost. Opening the same link brings them back.")
        elif is_host:
            text = _("The connection is lost. If they have closed the game, invite them again.")
        return _("Waiting for {name}").format(name=name), text
    if friend.offer:
        return _("You have asked"), _("Waiting for {name} to answer.").format(name=name)
    if friend.channel.remark == RULES_BROKEN:
        return _("One moment"), translated(RULES_BROKEN)
    return None
