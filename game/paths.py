"""Where the program, its assets, the saves and the caches are."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.text.catalogue import N_, phrase

APP_NAME = "connect-four"
PACKAGE = Path(__file__).resolve().parent

DAMAGED = N_("The game's file assets/{name} is damaged. Installing it again mends that.")
MISSING = N_("The game's file assets/{name} is missing. Installing it again mends that.")
UNREADABLE = N_(
    "The game's file assets/{name} cannot be read ({detail}). Installing it again mends that."
)
_START_GAME = "import sys; sys.path.insert(0, sys.argv.pop(1)); from game.cli import main; main()"


class AssetError(Exception):
    """The message is fit to show to a person."""

    def __init__(self, name: str, fault: str = DAMAGED, detail: str | None = None) -> None:
        super().__init__(phrase(fault, name=name, detail=detail))


def is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))


def is_checkout() -> bool:
    return not is_frozen() and not (PACKAGE / "assets").is_dir()


def own_command(*arguments: str) -> list[str]:
    """Starts this same copy of the game in another process."""
    source = [] if is_frozen() else ["-P", "-c", _START_GAME, str(PACKAGE.parent)]
    return [sys.executable, *source, *arguments]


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
        raise AssetError(name) from error


def read_asset(name: str) -> bytes:
    try:
        content = asset(name).read_bytes()
    except FileNotFoundError:
        raise AssetError(name, MISSING) from None
    except OSError as error:
        raise AssetError(name, UNREADABLE, error.strerror) from None
    if not content:
        raise AssetError(name)
    return content


def saves_folder(chosen: Path | None = None) -> Path:
    if chosen:
        return chosen.expanduser()
    if from_environment := os.environ.get("CONNECT_FOUR_SAVES"):
        return Path(from_environment).expanduser()
    if is_checkout() and (PACKAGE.parent / "main.py").is_file():
        return PACKAGE.parent / "saves"
    import platformdirs  # Only now, since a checkout's first frame does without it.

    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """Holds compiled code only, so it is always safe to delete."""
    if from_environment := os.environ.get("CONNECT_FOUR_CACHE"):
        return Path(from_environment).expanduser()
    import platformdirs

    return platformdirs.user_cache_path(APP_NAME, appauthor=False)
