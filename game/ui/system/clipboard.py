"""Text in and out of the window."""

import pygame

from game.text.catalogue import _


class TransferError(Exception):
    """The message is fit to show to a person."""


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, NotImplementedError):
        raise TransferError(_("There is no clipboard here.")) from None


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, UnicodeError):
        message = _("The clipboard cannot be read. Drop a text file here instead.")
        raise TransferError(message) from None
