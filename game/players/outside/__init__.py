"""Somebody's own bot: a program that answers each line of moves with a column."""

import shlex
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from game.players.equipment import Equipment
from game.players.player import ComputerPlayer
from game.players.roster import Level, Opponent, UnknownOpponentError
from game.text.catalogue import N_

PREFIX = "run:"
MOVE_SECONDS = 10.0
# Not among the `LEVELS`, so no name that is saved or pasted can stand for a command.
OUTSIDE = Level(
    "run", N_("Somebody wrote me."), N_("I keep my thoughts to myself."), label=N_("Your bot")
)


@dataclass(frozen=True)
class OutsideOpponent(Opponent):
    """Its name leaves the command out. `echo` is handed what it writes to standard error."""

    command: tuple[str, ...] = ()
    move_seconds: float = MOVE_SECONDS
    echo: Callable[[str], object] | None = field(default=None, compare=False)

    @classmethod
    def running(cls, text: str) -> Self:
        """For the command line alone."""
        try:
            command = _split(text)
        except ValueError as error:
            raise UnknownOpponentError(f"cannot split {text!r}: {str(error).lower()}") from None
        if not command:
            raise UnknownOpponentError(f'{PREFIX} needs a command, as in "{PREFIX}python bot.py"')
        if not shutil.which(command[0]):
            hint = f"; try {PREFIX}python {text}" if command[0].endswith(".py") else ""
            raise UnknownOpponentError(f"there is no program {command[0]!r} to run{hint}")
        return cls(OUTSIDE, command=command)

    def player(self, equipment: Equipment) -> ComputerPlayer:
        from game.players.outside.bot import Bot

        return Bot(self.command, self.move_seconds, self.echo)


def _split(text: str) -> tuple[str, ...]:
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""  # There a backslash is part of a path.
    return tuple(words)
