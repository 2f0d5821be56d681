"""Where the computer's thinking happens."""

import operator
import threading
from collections.abc import Callable
from functools import partial

from game.engine import loading
from game.engine.loading import Kernel
from game.engine.stop import StopSignal
from game.play.move_sources import Sitting
from game.players.ending import Ending, Forfeit, ForfeitError
from game.players.equipment import Equipment
from game.players.outside import OUTSIDE
from game.players.player import Decision
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Job, TwoLaneWorker, Worker


class Computer:
    """The solver is only ever touched by `searching`, and a Learner's memory by `quick`. Opponents
    that use neither have `instant`, its side lane, so they never wait behind the compiler.
    `outside` waits for other programs, and its side lane, `reading`, for their files.

    Given a `worker`, it does everything there instead.
    """

    def __init__(
        self,
        equipment: Equipment,
        on_error: Callable[[Exception], None],
        worker: Worker | None = None,
    ) -> None:
        lanes = TwoLaneWorker("quick", on_error)
        self.equipment = equipment
        self.quick = worker or lanes
        self.searching = worker or Worker("searching", on_error)
        self.instant = worker or lanes.side
        waiting = TwoLaneWorker("outside", on_error)
        self.outside = worker or waiting
        self.reading = worker or waiting.side
        self._farewells: list[threading.Event] = []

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
        """One move, outside any game."""
        return self.ask_seated(Sitting(opponent, self.equipment), position, on_decision, on_failure)

    def ask_seated(
        self,
        sitting: Sitting,
        position: Position,
        on_decision: Callable[[Decision], object],
        on_failure: Callable[[], object],
        on_forfeit: Callable[[Forfeit], object] | None = None,
    ) -> Job:
        """With no `on_forfeit`, a forfeit is a failure."""

        def decide(stop: StopSignal) -> Callable[[], object]:
            try:
                return partial(on_decision, sitting.decide(position, stop))
            except ForfeitError as error:
                return partial(on_forfeit, error.forfeit) if on_forfeit else on_failure

        worker = self._worker_for(sitting)
        return worker.submit(decide, operator.call, on_failure, urgent=_searches(sitting))

    def dismiss(
        self, sitting: Sitting, ending: Ending, colour: Colour, then: Callable[[], object]
    ) -> None:
        """Tells the player how the game ended and closes it. `then` follows even a failure."""
        done = threading.Event()

        def finish(_stop: StopSignal) -> None:
            try:
                sitting.finish(ending, colour)
            finally:
                done.set()

        worker = self._worker_for(sitting)
        if sitting.has_player:
            self._farewells = [*(each for each in self._farewells if not each.is_set()), done]
        worker.submit(
            finish, lambda _answer: then(), then, urgent=_searches(sitting), essential=True
        )

    def close(self, seconds: float) -> None:
        """Stops every search, and gives the players that are leaving this long to do so."""
        self.searching.cancel_all()
        self.outside.cancel_all()
        self.quick.finish(seconds)
        if not all(done.is_set() for done in self._farewells):
            self.searching.finish(seconds)
        self.outside.finish(seconds)

    def _worker_for(self, sitting: Sitting) -> Worker:
        if _searches(sitting):
            return self.searching
        if sitting.opponent.level is OUTSIDE:
            return self.outside
        return self.instant if sitting.opponent.level.is_instant else self.quick


def is_warming_up(opponent: Opponent) -> bool:
    kernel = opponent.awaited_kernel
    return kernel is not None and not loading.is_loaded(kernel)


def _searches(sitting: Sitting) -> bool:
    return sitting.opponent.level.kernel is not None


def _load(kernel: Kernel, _stop: StopSignal) -> None:
    loading.load(kernel)
