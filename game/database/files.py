"""Making, upgrading and replacing the saves file. Each appears whole or not at all."""

import filecmp
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.database.faults import STUCK_DAMAGED, UnusableError
from game.database.salvage import salvage
from game.database.schema import MIGRATIONS, blank, bring_up_to_date, version_of
from game.text.catalogue import N_, Plural, phrase

_GAMES, _LESSONS = Plural("{n} game", "{n} games"), Plural("{n} lesson", "{n} lessons")
_one_at_a_time = threading.Lock()


def create_if_missing(path: Path) -> os.stat_result:
    """Never by way of an empty file, so that an empty one is known to have been cut short."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        journal = path.with_name(f"{path.name}-journal")
        if journal.exists() and not path.exists():
            journal.unlink(missing_ok=True)  # A deleted file's, which SQLite would apply to this.
        with closing(blank()) as new, _draft_beside(path) as draft:
            _write(new, draft)
            with suppress(OSError):
                os.link(draft, path)  # Unlike a rename, this leaves another copy's new file alone.
            if not path.exists():  # Some file systems have no links.
                draft.rename(path)
    return path.stat()


def upgrade(path: Path, file: sqlite3.Connection) -> None:
    """The old file is copied first. An earlier copy that differs is kept as well. Both files are
    rewritten, since an older game left the players whom it removed in their free space."""
    if version_of(file) == len(MIGRATIONS):
        return

    def keep_a_copy(version: int) -> None:
        delete_drafts(path.parent)
        # SQLite cannot back up from the connection that holds the lock.
        with _draft_beside(path) as draft, closing(sqlite3.connect(path)) as old:
            _write(old, draft)
            with closing(sqlite3.connect(draft)) as written:
                written.execute("VACUUM")
            for number in count(1):
                suffix = f"-{number}" if number > 1 else ""
                copy = path.with_name(f"{path.name}.version-{version}{suffix}")
                if not copy.exists():
                    draft.rename(copy)
                    break
                if filecmp.cmp(draft, copy, shallow=False):
                    break

    bring_up_to_date(file, keep_a_copy=keep_a_copy)
    file.execute("VACUUM")


def delete_drafts(folder: Path) -> None:
    """Those that a killed game left."""
    for draft in folder.glob(f".draft-{'[0-9a-f]' * 32}*"):
        draft.unlink(missing_ok=True)


def replace_damaged(path: Path, damaged: os.stat_result) -> str | None:
    """Makes new saves of whatever can still be read, and keeps the old file beside them.

    Gives the message for the player, or None if another copy of the game has just done this.
    """
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    with _one_at_a_time, _draft_beside(path) as scratch, _draft_beside(path) as draft:
        try:
            # This drops SQLite's locks on it, but a damaged file cannot be backed up.
            content = path.read_bytes()
            with closing(salvage(content, scratch)) as rescued:
                _write(rescued, draft)
                news = _news_of(rescued, aside if content else None)
            if not os.path.samestat(damaged, path.stat()):
                return None
            if content:
                _put(content, aside)
            draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                aside.unlink()  # Or each later try would leave another.
            raise UnusableError(phrase(STUCK_DAMAGED)) from error
    return news


def _news_of(rescued: sqlite3.Connection, aside: Path | None) -> str:
    if aside is None:
        return phrase("Your saves file was damaged: it had been cut to 0 bytes. New saves begin.")
    query = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM lessons)"
    games, lessons = rescued.execute(query).fetchone()
    news = N_("Your saves were damaged. {games} and {lessons} were rescued. The old file: {name}")
    afresh = N_("Your saves were damaged, so new ones begin. The old file: {name}")
    return phrase(
        news if games or lessons else afresh,
        games=_GAMES.phrase(games, n=games),
        lessons=_LESSONS.phrase(lessons, n=lessons),
        name=aside.name,
    )


def _write(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as file:
        source.backup(file)


def _put(content: bytes, path: Path) -> None:
    with _draft_beside(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".draft-{uuid4().hex}")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
