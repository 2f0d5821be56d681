"""The captions of "Show me"."""

from game.coach.reasons.facts import Showing
from game.coach.reasons.steps import Event, Step
from game.text.catalogue import N_, _
from game.text.formats import column_list

_CAPTIONS = {
    Event.START: N_("{other} to play."),
    Event.SUPPOSE: N_("Suppose {name} plays column {column}."),
    Event.INSTEAD: N_("That is why {name} plays column {column} instead."),
    Event.FOUR: N_("{name} makes four in a row."),
    Event.BOARD_FULL: N_("The board is full, and nobody has four: a draw."),
    Event.BLOCKS_ONE_OF_TWO: N_("{name} blocks one threat, but cannot block both."),
    Event.CANNOT_BLOCK: N_("{name} plays column {column}. No block would have helped."),
    Event.NO_SAFE_MOVE: N_("{name} has no safe move left, and must play under a threat."),
    Event.TWO_THREATS: N_("{name} now threatens four in columns {holes} at once."),
    Event.STACKED_THREATS: N_("{name} threatens four in column {hole}, and again right above."),
    Event.BLOCKS: N_("{name} has to block in column {column}."),
    Event.THREATENS: N_("{name} threatens four in column {hole}."),
    Event.WAITING_THREAT: N_("{name} makes a threat in column {hole}, row {row}, for later."),
    Event.SAME_COLUMN: N_("{name} answers in the same column."),
    Event.QUIET: N_("{name} plays column {column}."),
}


def caption(step: Step) -> str:
    position, holes = step.position, step.holes
    return _(_CAPTIONS[step.event]).format(
        name=position.mover.other.title,
        other=position.mover.title,
        column=position.moves and position.moves[-1] + 1,
        holes=column_list([hole.column for hole in holes]),
        hole=holes and holes[0].column + 1,
        row=holes and holes[0].row + 1,
    )


def badge(showing: Showing) -> str:
    return {
        Showing.ONE_MOVE: _("The move that matters"),
        Showing.FORCED: _("After disc 1, the rest is forced"),
        Showing.EXAMPLE: _("One example of how it goes"),
        Showing.OTHERWISE: _("What could happen otherwise"),
    }[showing]
