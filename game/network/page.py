"""The fixed list of files that make up a friend's page."""

from typing import NamedTuple

PAGE = "index.html"


class File(NamedTuple):
    kind: str
    content: bytes


def page_files() -> dict[str, File]:
    """By their paths."""
    return {}
