"""What best play brings, or why the coach cannot say yet."""

from game.coach.coach import Wait
from game.coach.grades import Outlook
from game.rules.position import Colour
from game.text.catalogue import _
from game.text.counts import in_moves


def outlook_heading(outlook: Outlook) -> str:
    if outlook.winner is None:
        return _("It is a draw")
    wins = _("{name} wins in {moves}")
    return wins.format(name=outlook.winner.title, moves=in_moves(outlook.moves))


def has_won(winner: Colour | None) -> str:
    return _("{name} has won").format(name=winner.title) if winner else _("A draw")


def why_no_scores(wait: Wait) -> str:
    return {
        Wait.FAILED: _("The coach could not analyse this position."),
        Wait.WARMING_UP: warming_up(),
        Wait.ANALYSING: _("Analysing..."),
    }[wait]


def warming_up() -> str:
    return _("The engine is warming up. On the very first launch, this takes a few seconds.")
