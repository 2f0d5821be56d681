"""An outside program as a player. It is started for one game, and stopped after it."""

from collections.abc import Callable, Sequence

from game.engine.stop import StopSignal
from game.players.ending import BotFault, Ending, ForfeitError
from game.players.outside.program import Program
from game.players.player import ComputerPlayer, Decision
from game.rules.notation.characters import quoted
from game.rules.position import Colour, Position

# To leave by itself once its input has ended. One that lost may have a lesson to save.
SECONDS_TO_LEAVE, SECONDS_TO_STUDY = 0.3, 3.0


class Bot(ComputerPlayer):
    def __init__(
        self, command: Sequence[str], move_seconds: float, echo: Callable[[str], object] | None
    ) -> None:
        self._command = command
        self._move_seconds = move_seconds
        self._echo = echo
        self._program: Program | None = None

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        try:
            self._program = self._program or Program(self._command, self._echo)
            answer = self._program.ask(str(position), self._move_seconds, stop)
            return Decision.of(_column_in(answer, position), {})
        except BaseException:
            self.close()  # Or an answer that came late would be taken for the next one.
            raise

    def finish(self, ending: Ending, colour: Colour) -> None:
        """It is shown only its losses, as `bot learner` expects."""
        if self._program and ending.loser is colour:
            self._program.tell(str(ending.position))
            self._program.let_leave(SECONDS_TO_STUDY)
        elif self._program:
            self._program.let_leave(SECONDS_TO_LEAVE)

    def close(self) -> None:
        program, self._program = self._program, None
        if program:
            program.kill()


def _column_in(answer: str, position: Position) -> int:
    if answer == "0":
        raise ForfeitError(BotFault.COLUMN_ZERO)
    if answer not in [*"1234567"]:
        raise ForfeitError(BotFault.NONSENSE, quoted(answer[:40]))
    if not position.landing(int(answer) - 1):
        raise ForfeitError(BotFault.FULL_COLUMN, answer)
    return int(answer) - 1
