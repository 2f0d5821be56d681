"""Making, copying and replacing the saves file. Each appears whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.database.faults import FoundEmpty, SetAside
from game.database.salvage import salvage
from game.database.schema import blank


def create(path: Path) -> None:
    """Never by way of an empty file, so that an empty one is known to have been cut short."""
    path.parent.mkdir(parents=True, exist_ok=True)
    journal = path.with_name(f"{path.name}-journal")
    if journal.exists() and not path.exists():
        journal.unlink(missing_ok=True)  # A deleted file's, which SQLite would apply to this one.
    with closing(blank()) as new, _draft_beside(path) as draft:
        _write(new, draft)
        try:
            os.link(draft, path)  # Unlike a rename, this leaves another copy's new file alone.
        except OSError:
            if not path.exists():  # Some file systems have no links.
                draft.rename(path)


def keep_copy(path: Path, version: int, content: bytes) -> None:
    """Of a file that is about to be migrated. An earlier copy that differs is kept as well."""
    for number in count(1):
        copy = path.with_name(f"{path.name}.version-{version}{f'-{number}' * (number > 1)}")
        if not copy.exists():
            _put(content, copy)
        if copy.read_bytes() == content:
            return


def replace_damaged(path: Path, damaged: os.stat_result) -> SetAside | FoundEmpty | None:
    """With a file of whatever can still be read. None if another copy has just done so."""
    content = path.read_bytes()
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    with _draft_beside(path) as scratch, _draft_beside(path) as draft:
        with closing(salvage(content, scratch)) as rescued:
            _write(rescued, draft)
            games, lessons = rescued.execute(
                "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM lessons)"
            ).fetchone()
        if not os.path.samestat(damaged, path.stat()):
            return None
        if content:
            _put(content, aside)
        try:
            draft.replace(path)
        except OSError:
            aside.unlink(missing_ok=True)  # Or each later try would leave another.
            raise
    return SetAside(aside.name, games, lessons) if content else FoundEmpty()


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
