"""Where assets, saves and caches are."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from game.wording import N_, phrase

APP_NAME = "connect-four"
PACKAGE = Path(__file__).resolve().parent

_FAULTS = {
    "is damaged": N_("The game's file assets/{name} is damaged. Installing it again mends that."),
    "is missing": N_("The game's file assets/{name} is missing. Installing it again mends that."),
    "is unreadable": N_(
        "The game's file assets/{name} cannot be read ({detail}). Installing it again mends that."
    ),
}


class AssetError(Exception):
    """The message is fit to show to a person. It can be translated if `fault` is a known one."""

    def __init__(self, name: str, fault: str, *, detail: str | None = None) -> None:
        super().__init__(
            phrase(_FAULTS[fault], name=name, detail=detail)
            if fault in _FAULTS
            else f"The game's file assets/{name} {fault}. Installing it again mends that."
        )


def is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))


def is_checkout() -> bool:
    return not is_frozen() and not (PACKAGE / "assets").is_dir()


def asset(name: str) -> Path:
    """A wheel or an executable carries the assets inside the package; a checkout, beside it."""
    return (PACKAGE.parent if is_checkout() else PACKAGE) / "assets" / name


@contextmanager
def asset_rows(name: str) -> Iterator[list[list[str]]]:
    """The words of each line that is no comment. A ValueError in the block means damage."""
    try:
        lines = read_asset(name).decode().splitlines()
        yield [line.split() for line in lines if not line.startswith("#")]
    except ValueError as error:
        raise AssetError(name, "is damaged") from error


def read_asset(name: str) -> bytes:
    try:
        content = asset(name).read_bytes()
    except FileNotFoundError:
        raise AssetError(name, "is missing") from None
    except OSError as error:
        raise AssetError(name, "is unreadable", detail=error.strerror) from None
    if not content:
        raise AssetError(name, "is damaged")
    return content


def saves_folder(chosen: Path | None = None) -> Path:
    if chosen:
        return chosen.expanduser()
    if from_environment := os.environ.get("CONNECT_FOUR_SAVES"):
        return Path(from_environment).expanduser()
    if is_checkout() and (PACKAGE.parent / "main.py").is_file():
        return PACKAGE.parent / "saves"
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """Holds compiled code only, so it is always safe to delete."""
    if from_environment := os.environ.get("CONNECT_FOUR_CACHE"):
        return Path(from_environment).expanduser()
    return platformdirs.user_cache_path(APP_NAME, appauthor=False)
