"""Keeps compiled kernels between launches.

Numba's own cache misses edits to helper modules, crashes on a damaged file and moves with the
working directory in an executable. So each kernel gets a folder named after everything its code
depends on, which is filled out of sight, checksummed, and only then moved into place.
"""

import hashlib
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import ClassVar, Self
from uuid import uuid4

import llvmlite.binding
import numba
from numba.core.codegen import get_host_cpu_features

from game import paths

CHECKSUM_FILE = "checksum"
KEEP_OTHER_BUILDS_SECONDS = 30 * 24 * 3600


class CacheLocator:
    """Numba's cache locator interface, pointing at the folder of the kernel being compiled."""

    folder: ClassVar[Path]

    def __init__(self) -> None:
        self._folder = str(self.folder)

    @classmethod
    def from_function(cls, _function: object, _source_file: str) -> Self:
        return cls()

    def ensure_cache_path(self) -> None:
        Path(self._folder).mkdir(exist_ok=True)

    def get_cache_path(self) -> str:
        return self._folder

    def get_source_stamp(self) -> str:
        return _build_stamp()

    def get_disambiguator(self) -> str:
        return "kernel"


def is_missing_and_writable(name: str) -> bool:
    folder = _folder_for(name)
    if _is_intact(folder):
        return False
    try:
        _new_draft("trial", folder.parent).rmdir()
    except OSError:
        return False
    return True


@contextmanager
def kernel_cache(name: str) -> Iterator[None]:
    """Numba loads or saves the kernel `name` within this block. OSError: nowhere to save it."""
    folder = _folder_for(name)
    if _is_intact(folder):
        with _numba_caching_in(folder):
            yield
        return
    draft = _new_draft(name, folder.parent)
    try:
        with _numba_caching_in(draft):
            yield
        with suppress(OSError):  # Another launch got there first, or the disk is full.
            _publish(draft, folder)
            _remove_old_builds(name, folder.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _numba_caching_in(folder: Path) -> Iterator[None]:
    # Numba rereads its settings whenever a NUMBA_ variable changes; let that happen first.
    numba.core.config.reload_config()
    settings = vars(numba.core.config)
    others = settings["CACHE_LOCATOR_CLASSES"]
    CacheLocator.folder = folder
    settings["CACHE_LOCATOR_CLASSES"] = f"{__name__}.{CacheLocator.__name__}"
    try:
        yield
    finally:
        settings["CACHE_LOCATOR_CLASSES"] = others


def _new_draft(name: str, root: Path) -> Path:
    draft = root / f"{name}-{uuid4().hex}"
    draft.mkdir(parents=True)
    return draft


def _folder_for(name: str) -> Path:
    return paths.cache_folder().absolute() / f"{name}-{_build_stamp()}"


@cache
def _build_stamp() -> str:
    sources = [
        file for layer in ("rules", "engine") for file in (paths.PACKAGE / layer).glob("*.py")
    ]
    processor = llvmlite.binding.get_host_cpu_name() + get_host_cpu_features()
    ingredients = _digest(sources) + numba.__version__ + sys.version + processor
    return hashlib.sha256(ingredients.encode()).hexdigest()[:16]


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()


def _checksum(folder: Path) -> bytes:
    return _digest(file for file in folder.iterdir() if file.name != CHECKSUM_FILE).encode()


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / CHECKSUM_FILE).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _publish(draft: Path, folder: Path) -> None:
    (draft / CHECKSUM_FILE).write_bytes(_checksum(draft))
    if not _is_intact(folder):
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)


def _remove_old_builds(name: str, root: Path) -> None:
    for folder in root.glob(f"{name}-*"):
        if time.time() - folder.stat().st_mtime > KEEP_OTHER_BUILDS_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
