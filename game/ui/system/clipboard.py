"""Games in and out of the window: the clipboard, and dropped files."""

import io
from pathlib import Path

import pygame

from game.rules.notation import read_one_game
from game.rules.position import MoveError, Position
from game.text.catalogue import _


class TransferError(Exception):
    """The message is fit to show to a person."""


def copy(game: Position) -> None:
    try:
        pygame.scrap.put_text(str(game))
    except (pygame.error, NotImplementedError):
        message = _("There is no clipboard here. The moves are {moves}")
        raise TransferError(message.format(moves=game)) from None


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, UnicodeError):
        message = _("The clipboard cannot be read. Drop a text file here instead.")
        raise TransferError(message) from None


def pasted_game() -> Position:
    return _game_in(_stream_of(pasted_text()), _("Cannot review the clipboard: {cause}."))


def game_in_text(text: str) -> Position:
    return _game_in(_stream_of(text), _("Cannot review that text: {cause}."))


def game_in_file(name: str) -> Position:
    path = Path(name)
    try:
        if not path.is_file():  # A pipe or a device would never end.
            raise TransferError(_("Cannot review {file}: it is not a file.").format(file=path.name))
        with path.open("rb") as file:
            return _game_in(file, _("Cannot review {file}: {cause}."), path.name)
    except OSError as error:
        message = _("Cannot read {file}: {cause}.")
        raise TransferError(message.format(file=path.name, cause=error.strerror)) from None


def _stream_of(text: str) -> io.BytesIO:
    return io.BytesIO(text.encode(errors="replace"))


def _game_in(stream: io.BufferedIOBase, refusal: str, file: str = "") -> Position:
    try:
        game = read_one_game(stream)
    except MoveError as error:
        raise TransferError(refusal.format(file=file, cause=error)) from None
    if not game.moves:
        raise TransferError(refusal.format(file=file, cause=_("there are no moves in it")))
    return game
