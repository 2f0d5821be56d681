"""Hints, and what best play brings."""

from game.coach.coach import Wait
from game.coach.hints import Hint, Reason
from game.coach.outlook import Outlook
from game.play.names import colour_name
from game.rules.position import Colour
from game.text.catalogue import _, sentences
from game.text.counts import in_moves


def hint_text(hint: Hint) -> str:
    wins = _("It wins in {moves}.") if hint.score > 0 else ""
    lost = _("Best play still beats you in {moves}.") if hint.score < 0 else ""
    parts = {
        Reason.WINS_NOW: [_("Column {column} wins now.")],
        Reason.BLOCKS: [_("Column {column} blocks a four."), wins, lost],
        Reason.TWO_THREATS: [
            _("Column {column} makes two threats at once. Only one can be blocked.")
        ],
        Reason.ONLY_MOVE: [_("Column {column} is the only move that does not lose."), wins],
        Reason.WINS_LATER: [_("Column {column} wins in {moves}, whatever the defence.")],
        Reason.DRAWS: [_("Column {column} keeps the draw. No move can force a win.")],
        Reason.HOLDS_OUT: [_("Column {column} holds out longest."), lost],
    }[hint.reason]
    return sentences(*parts).format(column=hint.column + 1, moves=in_moves(hint.moves))


def outlook_heading(outlook: Outlook) -> str:
    if outlook.winner is None:
        return _("It is a draw")
    wins = _("{name} wins in {moves}")
    return wins.format(name=colour_name(outlook.winner), moves=in_moves(outlook.moves))


def has_won(winner: Colour | None) -> str:
    return _("{name} has won").format(name=colour_name(winner)) if winner else _("A draw")


def why_no_scores(wait: Wait) -> str:
    return {
        Wait.FAILED: _("The coach could not analyse this position."),
        Wait.WARMING_UP: warming_up(),
        Wait.ANALYSING: _("Analysing..."),
    }[wait]


def warming_up() -> str:
    return _("The engine is warming up. On the very first launch, this takes a few seconds.")
