"""The fixed list of files that make up a friend's page."""

import json
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from game import languages, paths
from game.network.page_text import words_in

PAGE = "index.html"

_SCRIPTS = ("main", "board", "connection", "panel", "pictures", "words")
_ASSETS = (
    *(f"page/{name}.js" for name in _SCRIPTS),
    *("page/page.css", "fonts/Inter-Bold.otf", "fonts/Inter-Medium.otf"),
)
_KINDS = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".otf": "font/otf",
}
_SPRITES = (
    *("board", "disc", "ghost", "icon", "rim", "ring", "shape-red", "shape-yellow", "star"),
    *(f"icons/{name}" for name in ("play", "show", "swap", "tick", "undo")),
    *("faces/head", "faces/coach"),
    *(f"faces/eyes-{name}" for name in ("open", "up", "happy", "wide", "sad", "keen", "closed")),
    *(f"faces/mouth-{name}" for name in ("smile", "grin", "flat", "pursed", "wobble", "frown")),
)


class File(NamedTuple):
    kind: str
    content: bytes


def page_files() -> dict[str, File]:
    """By their paths."""
    files = {PAGE: File("text/html; charset=utf-8", _page())}
    for path in map(PurePosixPath, _ASSETS):
        files[path.name] = File(_KINDS[path.suffix], paths.read_asset(str(path)))
    return files


def _page() -> bytes:
    """The words and the sprites go inside it, since each request costs a connection."""
    sprites = {x: paths.read_asset(f"sprites/{x}.svg").decode(errors="replace") for x in _SPRITES}
    page = paths.read_asset(f"page/{PAGE}")
    return page.replace(b'"$sprites"', _embedded(sprites)).replace(b'"$words"', _embedded(_words()))


def _words() -> dict[str, dict[str, str]]:
    """By the tag that a browser has for each language."""
    words = {}
    for code in languages.available():
        tag = code.replace("@latin", "-Latn").replace("_", "-")
        with suppress(paths.AssetError):  # A damaged catalogue costs only its own language.
            words[tag] = words_in(languages.translations_into(code))
    return words


def _embedded(data: object) -> bytes:
    """As JSON that cannot end the element that holds it."""
    return json.dumps(data).replace("<", r"\u003c").encode()
