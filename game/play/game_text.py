"""Whose turn it is, how a game ended, and how it is listed."""

from game.play.game import Game, Place
from game.play.seats import Seat, seat_name
from game.play.sides import Sides
from game.players.ending import Cause
from game.rules.position import Colour, Outcome
from game.rules.size import STANDARD, Size
from game.text import counts
from game.text.catalogue import _, pgettext


def turn(sides: Sides, mover: Colour) -> str:
    if mover is sides.you:
        return _("Your turn")
    return _("{name} to play").format(name=sides.name(mover))


def result(sides: Sides, winner: Colour | None) -> str:
    if winner is None:
        return _("A draw")
    if winner is sides.you:
        return _("You win!")
    opponent = sides.seats.computer(winner) if sides.seats and sides.you else None
    # "Rival 10 wins" would read as ten wins.
    name = opponent.level.title if opponent else sides.name(winner)
    return _("{name} wins").format(name=name)


def early_ending(game: Game) -> str:
    """Empty if the board shows why the game is over."""
    ending, sides = game.early_ending, Sides.of(game)
    if ending is None or ending.loser is None:
        return ""
    is_you = ending.loser is sides.you
    words = {
        Cause.RESIGNATION: _("You resigned.") if is_you else _("{name} resigned."),
        Cause.TIME: _("You ran out of time.") if is_you else _("{name} ran out of time."),
    }
    return words.get(ending.cause, "").format(name=sides.name(ending.loser))


def against(seat: Seat) -> str:
    return _("against {name}").format(name=seat_name(seat))


def with_board(words: str, size: Size) -> str:
    """The standard board goes without saying."""
    return words if size == STANDARD else f"{words} · {size}"


def pairing(game: Game) -> str:
    return _("v {name}").format(name=seat_name(game.other_seat))


def listed_result(game: Game) -> str:
    """The host's. A name here would crowd out the result."""
    results = {Outcome.WON: _("Won"), Outcome.LOST: _("Lost"), Outcome.DRAWN: _("Drawn")}
    return results[game.outcome] if game.outcome else _("Unfinished")


def outcome_heading(outcome: Outcome) -> str:
    return {
        Outcome.WON: pgettext("a count of games", "Won"),
        Outcome.LOST: pgettext("a count of games", "Lost"),
        Outcome.DRAWN: pgettext("a count of games", "Drawn"),
    }[outcome]


def details(game: Game) -> str:
    opponent = game.computer
    is_picked = opponent and opponent.level.has_strengths and not opponent.adapts
    cause = game.early_ending and game.early_ending.cause
    notes = (
        (game.place is Place.NEAR, pgettext("a game's note", "nearby")),
        (game.place is Place.FAR, pgettext("a game's note", "far away")),
        (cause is Cause.RESIGNATION, pgettext("a game's note", "resigned")),
        (cause is Cause.TIME, pgettext("a game's note", "out of time")),
        (game.is_brought, pgettext("a game's note", "played elsewhere")),
        (is_picked, pgettext("a game's note", "fixed level")),
        (game.is_helped, pgettext("a game's note", "with help")),
        (game.used_hints, pgettext("a game's note", "hints")),
        (game.used_undo, pgettext("a game's note", "undo")),
        (game.is_practice, pgettext("a game's note", "practice")),
        (game.is_mixed, pgettext("a game's note", "opponent changed")),
        (game.preset_moves and not game.is_practice, pgettext("a game's note", "set-up board")),
    )
    return " · ".join(
        [
            with_board(counts.moves(game.position.ply), game.size),
            *(note for applies, note in notes if applies),
        ]
    )


def why_off_record(game: Game) -> str:
    if game.is_practice:
        return ""
    if game.is_on_record:
        return _("Games with help have a score of their own.") if game.is_helped else ""
    if game.is_mixed:
        return _("Not in your record: the opponent changed.")
    return _("Not in your record: the board was set up.")


def has_won(winner: Colour | None) -> str:
    return _("{name} has won").format(name=winner.title) if winner else _("A draw")


def why_level_stays(game: Game) -> str:
    """Empty unless the game is against Rival, or may have begun so, and will not count."""
    opponent = game.computer
    if opponent is None or game.is_practice:
        return ""
    if game.is_mixed or game.previous_opponent:
        return _("New opponent: your level and record stay put.")
    if not opponent.level.has_strengths:
        return ""
    causes = (
        (not opponent.adapts, _("Your level stays put, as you picked this one.")),
        (game.preset_moves, _("Your level stays put, as the board was set up.")),
        (game.used_hints, _("Your level stays put after help from the coach.")),
        (game.used_undo, _("Your level stays put, as you used undo.")),
        (game.outcome is Outcome.DRAWN, _("Your level stays put after a draw.")),
    )
    return next((words for applies, words in causes if applies), "")


def why_no_trophy(game: Game) -> str:
    """The coach's switches stay on from game to game, so their cost is told at once."""
    if not (game.computer and game.is_on_record and game.size == STANDARD):
        return ""
    if game.used_hints:
        return _("With the coach's help, this game earns no trophy.")
    is_missing_out = game.used_undo and game.outcome is Outcome.WON
    return _("After an undo, this game earns no trophy.") if is_missing_out else ""
