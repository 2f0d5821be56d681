"""Where the computer's thinking happens."""

from collections.abc import Callable
from functools import partial

from game.engine import loading
from game.engine.loading import Kernel
from game.engine.stop import StopSignal
from game.players.equipment import Equipment
from game.players.player import Decision
from game.players.roster import LEARNER, Opponent
from game.rules.position import Position
from game.session.worker import Job, Worker


class Computer:
    """Two workers, so that a quick opponent never waits behind the compiler or a deep search.

    The solver is only ever touched by `searching`, and the Learner's memory by `quick`.
    """

    def __init__(self, equipment: Equipment, on_error: Callable[[Exception], None]) -> None:
        self.equipment = equipment
        self.quick = Worker("quick", on_error)
        self.searching = Worker("searching", on_error)

    def warm_up(self) -> None:
        for kernel in Kernel:
            self.searching.submit(partial(_load, kernel))

    def ask(
        self,
        opponent: Opponent,
        position: Position,
        on_decision: Callable[[Decision], object],
        on_failure: Callable[[], object],
    ) -> Job:
        def decide(stop: StopSignal) -> Decision:
            return opponent.player(self.equipment).decide(position, stop)

        worker = self.searching if opponent.level.kernel else self.quick
        return worker.submit(decide, on_decision, on_failure, urgent=worker is self.searching)


def is_warming_up(opponent: Opponent) -> bool:
    """The Learner names no kernel, as it needs none until it has a lesson."""
    kernel = Kernel.PROOF if opponent.level is LEARNER else opponent.level.kernel
    return kernel is not None and not loading.is_loaded(kernel)


def _load(kernel: Kernel, _stop: StopSignal) -> None:
    loading.load(kernel)
