"""Reading the value of one argument."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from math import inf
from typing import TypeVar

from game import languages
from game.play.series import LONGEST_OPENING
from game.players.outside import PREFIX, OutsideOpponent
from game.players.roster import LEARNER, Opponent, UnknownOpponentError

Value = TypeVar("Value")


def explained(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """Keeps a ValueError's message, which argparse would replace with "invalid value"."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def positive_count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def opening_length(text: str) -> int:
    if text not in map(str, range(LONGEST_OPENING + 1)):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {LONGEST_OPENING}")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < inf:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def symbol(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("give a disc as the board draws it, such as X, or its colour")
    return text


def language(text: str) -> str:
    if code := languages.closest([text]):
        return code
    choices = ", ".join(languages.available())
    raise ArgumentTypeError(f"there is no translation called {text!r}; choose from {choices}")


def contestant(text: str) -> Opponent:
    if _is_a_command(text):
        return OutsideOpponent.running(text.lstrip()[len(PREFIX) :])
    try:
        return Opponent.named(text)
    except UnknownOpponentError as error:
        hint = f', or "{PREFIX}COMMAND" for a bot of your own' * ("choose from" in str(error))
        raise UnknownOpponentError(f"{error}{hint}") from None


def built_in(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """For an opponent that cannot be an outside bot."""

    def convert(text: str) -> Value:
        if _is_a_command(text):
            raise ValueError(f"{PREFIX}COMMAND plays only in match, learner train and --watch")
        return parse(text)

    return explained(convert)


def trainer(text: str) -> Opponent:
    try:
        opponent = contestant(text)
    except UnknownOpponentError as error:
        raise UnknownOpponentError(str(error).replace(f"from {LEARNER.name}, ", "from ")) from None
    if opponent.level.learns:
        raise ValueError("the Learner cannot train against itself; choose another opponent")
    return opponent


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2026-03-01") from None


def _is_a_command(text: str) -> bool:
    return text.lstrip().lower().startswith(PREFIX)
