"""Games in and out of the window: the clipboard, and dropped files."""

import io
from pathlib import Path

import pygame

from game.rules.notation import read_one_game
from game.rules.position import MoveError, Position


class TransferError(Exception):
    """The message is fit to show to a person."""


def copy(game: Position) -> None:
    try:
        pygame.scrap.put_text(str(game))
    except (pygame.error, NotImplementedError):
        raise TransferError(f"There is no clipboard here. The moves are {game}") from None


def pasted_game() -> Position:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, UnicodeError):
        raise TransferError(
            "The clipboard cannot be read. Drop a text file here instead."
        ) from None
    return game_in_text(text, "the clipboard")


def game_in_text(text: str, source: str) -> Position:
    return _game_in(io.BytesIO(text.encode(errors="replace")), source)


def game_in_file(name: str) -> Position:
    path = Path(name)
    try:
        if not path.is_file():  # A pipe or a device would never end.
            raise TransferError(f"Cannot review {path.name}: it is not a file.")
        with path.open("rb") as file:
            return _game_in(file, path.name)
    except OSError as error:
        raise TransferError(f"Cannot read {path.name}: {error.strerror}.") from None


def _game_in(stream: io.BufferedIOBase, source: str) -> Position:
    try:
        game = read_one_game(stream)
    except MoveError as error:
        raise TransferError(f"Cannot review {source}: {error}.") from None
    if not game.moves:
        raise TransferError(f"Cannot review {source}: there are no moves in it.")
    return game
