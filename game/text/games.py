"""Whose turn it is, how a game ended, and how it is listed."""

from datetime import datetime

from game.rules.position import Colour
from game.session.coach.words import Sides
from game.storage.record import Game, Outcome
from game.storage.seats import Seat
from game.text import counts
from game.text.catalogue import _, pgettext
from game.text.names import seat_name, side_name


def turn(sides: Sides, mover: Colour) -> str:
    if mover is sides.player:
        return _("Your turn")
    return _("{name} to play").format(name=side_name(sides, mover))


def result(sides: Sides, winner: Colour | None) -> str:
    if winner is None:
        return _("A draw")
    if winner is sides.player:
        return _("You win!")
    return _("{name} wins").format(name=side_name(sides, winner))


def against(seat: Seat) -> str:
    return _("against {name}").format(name=seat_name(seat))


def pairing(game: Game) -> str:
    if not game.seats.are_both_people:
        return _("You v {name}").format(name=seat_name(game.other_seat))
    yellow, red = map(seat_name, game.seats)
    return _("{yellow} v {red}").format(yellow=yellow, red=red)


def listed_result(game: Game) -> str:
    winner = game.position.winner
    if winner and game.seats.are_both_people:
        return _("{name} won").format(name=seat_name(game.seats.of(winner)))
    return outcome_name(game.outcome) if game.outcome else _("Unfinished")


def outcome_name(outcome: Outcome) -> str:
    return {Outcome.WON: _("Won"), Outcome.LOST: _("Lost"), Outcome.DRAWN: _("Drawn")}[outcome]


def details(game: Game) -> str:
    notes = (
        (game.used_hints, pgettext("a game's note", "hints")),
        (game.used_undo, pgettext("a game's note", "undo")),
        (game.is_practice, pgettext("a game's note", "practice")),
        (game.is_mixed, pgettext("a game's note", "opponent changed")),
        (game.preset_moves and not game.is_practice, pgettext("a game's note", "set-up board")),
    )
    return " · ".join(
        [counts.moves(game.position.ply), *(note for applies, note in notes if applies)]
    )


def why_off_record(game: Game) -> str:
    if game.is_practice or game.is_on_record:
        return ""
    if game.is_mixed:
        return _("Left out of your record and your level: the opponent changed.")
    return _("Left out of your record and your level: it began from a set-up board.")


def date(when: datetime) -> str:
    return when.strftime(pgettext("when a game began", "%d %b %Y, %H:%M"))
