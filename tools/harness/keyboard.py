"""Plays in a real window with keys alone, and learns what has happened from its saves."""

from itertools import cycle
from pathlib import Path

from game.network.far import FarChannel
from game.network.invitations import Link, typed_invitation
from game.network.sockets import NearClient
from game.rules.position import Position
from tools.harness.friends import until, visitor_on
from tools.harness.xvfb import Display, first_row, latest_moves, wait_for


def todays_steps(saves: Path) -> tuple[list[str], int]:
    """The kind of each, and how many are done."""
    items, results = first_row(saves, "SELECT items, results FROM days") or ("", "")
    return [item.partition(":")[0] for item in items.split()], len(results)


def do_today(display: Display, saves: Path) -> None:
    """From a new player's menu. It asks for each answer, and plays the game to its end."""
    columns = cycle("1234567")

    def press_until_past(step: int, kind: str) -> None:
        """N goes on from the step before, and H twice shows an answer."""

        def keys() -> list[str]:
            if kind == "game":
                return [next(columns)] if latest_moves(saves) else ["n", "4"]
            if kind == "line":  # Its answer is shown already, and has to be played.
                return ["n", next(columns)]
            return ["n", "Return"] if kind == "idea" else ["n", "h", "h"]

        wait_for(lambda: todays_steps(saves)[1] > step or display.xdotool("key", *keys()), 120, 0.1)

    display.xdotool("key", "Tab", "Return")
    wait_for(lambda: todays_steps(saves)[0] or display.xdotool("key", "Return"), every=0.3)
    kinds, done = todays_steps(saves)
    while done < len(kinds):
        press_until_past(done, kinds[done])
        kinds, done = todays_steps(saves)


def host_a_friend(
    display: Display, saves: Path, invitation: str, relay: str, moves: str
) -> Position:
    """The window plays yellow against a visitor that has none. Gives what the visitor saw."""
    link = typed_invitation(invitation)
    visitor = visitor_on(NearClient(link) if isinstance(link, Link) else FarChannel(relay, link))

    def play_the_next_move() -> bool:
        played = latest_moves(saves)
        if played != moves and len(played) % 2 == 0:
            display.xdotool("key", moves[len(played)])
        elif visitor.is_my_turn and visitor.position.ply == len(played):
            visitor.play(int(moves[len(played)]) - 1)
        visitor.step(0)
        return visitor.position.ply == len(latest_moves(saves)) == len(moves)

    try:
        until(lambda: visitor.match, visitor)
        wait_for(play_the_next_move, every=0.1)
        return visitor.position
    finally:
        visitor.leave()
