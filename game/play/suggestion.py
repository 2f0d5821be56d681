"""The steps of help that two people's last games together call for."""

from collections.abc import Sequence

from game.play.fairness import NO_HELP, Step, Steps
from game.play.game import Game
from game.play.seats import Seat, seat_name
from game.rules.position import Outcome
from game.text.catalogue import _

WINS_IN_A_ROW = 3


def last_steps(newest_first: Sequence[Game]) -> Steps:
    return newest_first[0].steps if newest_first else NO_HELP


def suggested_steps(newest_first: Sequence[Game], steps: Steps) -> Steps:
    """When one of them has won the last three at `steps`, the winner has a step less. If the
    winner has none, the loser has one more."""
    finished = [game for game in newest_first if game.outcome][:WINS_IN_A_ROW]
    outcomes = [game.outcome for game in finished if game.steps == steps]
    if outcomes.count(Outcome.WON) == WINS_IN_A_ROW:
        return Steps(*_evened(steps.host, steps.guest))
    if outcomes.count(Outcome.LOST) == WINS_IN_A_ROW:
        return Steps(*reversed(_evened(steps.guest, steps.host)))
    return steps


def offer(host: Seat, guest: Seat, steps: Steps, suggested: Steps) -> str:
    """Empty if they are the same."""
    for seat, now, then in zip((host, guest), steps, suggested, strict=True):
        if then != now:
            words = _("More help for {name}?") if then > now else _("Less help for {name}?")
            return words.format(name=seat_name(seat))
    return ""


def _evened(winner: Step, loser: Step) -> tuple[Step, Step]:
    return (Step(winner - 1), loser) if winner else (winner, Step(min(loser + 1, Step.COLUMNS)))
