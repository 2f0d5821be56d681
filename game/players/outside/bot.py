"""An outside program as a player. It is started for one game, and stopped after it."""

from collections.abc import Callable
from threading import Event

from game.engine.stop import StopSignal
from game.players.ending import BotFault, Cause, Ending, ForfeitError
from game.players.outside.program import Program
from game.players.player import ComputerPlayer, Decision
from game.rules.notation.characters import quoted
from game.rules.position import Colour, Position
from game.rules.size import Size
from game.text.catalogue import N_, phrase

LEAST_SECONDS_TO_LEAVE = 3.0
# For a bot that has had to be stopped before. Waiting in full would slow every game.
HURRIED_SECONDS = 0.3
STOPPED = N_(
    "{name} was stopped, since it was still running {seconds} s after its game. Anything that it "
    "was saving may be lost. It should exit when its input ends."
)


class Bot(ComputerPlayer):
    """`was_stopped` is shared by all the games of one command."""

    def __init__(
        self,
        name: str,
        start: Callable[[Size], Program],
        move_seconds: float,
        warn: Callable[[str], object],
        was_stopped: Event,
    ) -> None:
        self._name = name
        self._start = start
        self._move_seconds = move_seconds
        self._warn = warn
        self._was_stopped = was_stopped
        self._program: Program | None = None

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        try:
            self._program = self._program or self._start(position.size)
            answer = self._program.ask(str(position), self._move_seconds, stop)
            return Decision.of(_column_in(answer, position), {})
        except BaseException:
            self.close()  # Or an answer that came late would be taken for the next one.
            raise

    def finish(self, ending: Ending, colour: Colour) -> None:
        """Shows it a game that it lost, as `bot learner` expects, and gives it time to save."""
        if not self._program:
            return
        if ending.loser is colour:
            self._program.tell(str(ending.position))
        if self._was_stopped.is_set():
            seconds = LEAST_SECONDS_TO_LEAVE if ending.loser is colour else HURRIED_SECONDS
        elif ending.cause is Cause.LEFT:
            seconds = LEAST_SECONDS_TO_LEAVE
        else:
            seconds = max(LEAST_SECONDS_TO_LEAVE, self._move_seconds)
        if not self._program.let_leave(seconds):
            self._was_stopped.set()
            self._warn(phrase(STOPPED, name=self._name, seconds=f"{seconds:g}"))

    def close(self) -> None:
        program, self._program = self._program, None
        if program:
            program.kill()


def _column_in(answer: str, position: Position) -> int:
    width = position.size.width
    if answer == "0":
        raise ForfeitError(BotFault.COLUMN_ZERO, last_column=width)
    if answer not in [str(column + 1) for column in range(width)]:
        raise ForfeitError(BotFault.NONSENSE, quoted(answer[:40]), last_column=width)
    if not position.landing(int(answer) - 1):
        raise ForfeitError(BotFault.FULL_COLUMN, answer)
    return int(answer) - 1
