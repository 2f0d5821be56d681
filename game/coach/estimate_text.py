"""What the coach says while it is too early to be sure: only what its search has proved."""

from game.coach.address import COLOURS
from game.coach.estimate import MOVES_AHEAD, Estimate
from game.coach.reasons import reason_text
from game.coach.short_text import Tip
from game.play.sides import Sides
from game.text.catalogue import N_, _, ngettext, sentences
from game.text.counts import in_moves
from game.text.formats import column_list


def advice(estimate: Estimate) -> str:
    """For an estimate with no proved win."""
    losing, column = estimate.losing, estimate.column + 1
    if _blocks(estimate):
        proved = _("Column {column} blocks a four.")
    elif len(losing) == len(estimate.position.legal_columns()) - 1:
        proved = _("Try column {column}: every other one loses.")
    elif losing:
        loses = ngettext("Column {columns} loses.", "Columns {columns} lose.", len(losing))
        proved = sentences(loses, _("I would try column {column}."))
    else:
        proved = sentences(_("No column loses within {moves}."), _("I would try column {column}."))
    return sentences(_("It is too early to be sure who wins."), proved).format(
        column=column, columns=column_list(losing), moves=in_moves(MOVES_AHEAD)
    )


def short_advice(estimate: Estimate) -> Tip:
    words = N_("Block here!") if _blocks(estimate) else N_("I am not sure yet. Try here!")
    return Tip(words, (estimate.column,))


def remark(estimate: Estimate, column: int, sides: Sides = COLOURS) -> str:
    """On the move that was played."""
    why = estimate.slip(column)
    reason = reason_text.reason(why, sides) if why else ""
    return sentences(_("It is too early to grade this move."), reason)


def short_remark(estimate: Estimate, column: int) -> Tip:
    """On the board before the move."""
    if not estimate.slip(column):
        return Tip(N_("Too early for me to tell!"), (column,))
    return Tip(N_("Play here, not on a cross!"), (estimate.column,), (column,))


def _blocks(estimate: Estimate) -> bool:
    position = estimate.position
    return estimate.column in position.winning_columns(position.mover.other)
