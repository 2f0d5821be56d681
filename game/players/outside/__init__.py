"""Somebody's own bot: a program that answers each line of moves with a column."""

import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from threading import Event
from typing import Self

from game.players.equipment import Equipment
from game.players.player import ComputerPlayer
from game.players.roster import Level, Opponent, UnknownOpponentError
from game.rules.size import Size
from game.text.catalogue import N_

PREFIX = "run:"
BOARD_VARIABLE = "CONNECT_FOUR_BOARD"  # Tells a bot the size, such as 8x7.
MOVE_SECONDS = 10.0
# Not among the `LEVELS`, so no name that is saved or pasted can stand for a command.
OUTSIDE = Level(
    "run", N_("Somebody wrote me."), N_("I keep my thoughts to myself."), label=N_("Your bot")
)


@dataclass(frozen=True)
class OutsideOpponent(Opponent):
    """Its name leaves the command out. `echo` is handed what it writes to standard error, and
    `warn` any message about it that is no forfeit."""

    as_typed: str = ""
    command: tuple[str, ...] = ()
    environment: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    move_seconds: float = MOVE_SECONDS
    echo: Callable[[str], object] | None = field(default=None, compare=False)
    warn: Callable[[str], object] = field(default=lambda _message: None, compare=False)
    _was_stopped: Event = field(default_factory=Event, compare=False)

    @classmethod
    def running(cls, text: str) -> Self:
        """For the command line alone."""
        from game.players.outside.command import split, users_environment

        try:
            words = split(text)
        except ValueError as error:
            raise UnknownOpponentError(f"cannot split {text!r}: {str(error).lower()}") from None
        if not words:
            raise UnknownOpponentError(f'{PREFIX} needs a command, as in "{PREFIX}python bot.py"')
        # By its whole path, or Windows would look beside our own Python before it looks on PATH.
        if not (program := shutil.which(words[0])):
            hint = f"; try {PREFIX}python {text}" if words[0].endswith(".py") else ""
            raise UnknownOpponentError(f"there is no program {words[0]!r} to run{hint}")
        command, environment = (program, *words[1:]), users_environment()
        return cls(OUTSIDE, as_typed=PREFIX + text, command=command, environment=environment)

    def player(self, equipment: Equipment) -> ComputerPlayer:
        from game.players.outside.bot import Bot
        from game.players.outside.program import Program

        def start(size: Size) -> Program:
            return Program(self.command, {**self.environment, BOARD_VARIABLE: str(size)}, self.echo)

        return Bot(self.as_typed, start, self.move_seconds, self.warn, self._was_stopped)
