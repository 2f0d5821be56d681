"""Reads a gettext .po file as it is, so that a new language needs no compiling.

Babel and polib can too, but each takes ten times as long, and the first frame waits for this.
"""

import ast
import gettext
import re
from collections.abc import Iterator
from functools import lru_cache
from string import Formatter

_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?(".*")')
_PLURAL_RULE = re.compile(r"plural=([^;\n]+)")


class Catalogue(gettext.NullTranslations):
    """A message is left in English if its translation is missing, fuzzy or cannot be filled in.

    Raises ValueError for a text that is no catalogue.
    """

    def __init__(self, text: str) -> None:
        super().__init__()
        self._forms = {
            (entry.get("msgctxt", ""), entry["msgid"]): [
                words for keyword, words in entry.items() if keyword.startswith("msgstr")
            ]
            for entry in _entries(text)
            if "msgid" in entry and not ("fuzzy" in entry and entry["msgid"])
        }
        rule = _PLURAL_RULE.search("".join(self._forms.pop(("", ""), [])))
        if rule is None:
            raise ValueError("it has no Plural-Forms in its header")
        self._form_for = gettext.c2py(rule[1])

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self._translation(context, message, 0, message) or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        found = self._translation(context, msgid1, self._form_for(n), msgid1 + msgid2)
        return found or (msgid1 if n == 1 else msgid2)

    def _translation(self, context: str, message: str, form: int, english: str) -> str:
        words = "".join(self._forms.get((context, message), ())[form : form + 1])
        return words if _can_be_filled(words, english) else ""


@lru_cache(maxsize=2048)
def _can_be_filled(words: str, english: str) -> bool:
    try:
        return placeholders(words) <= placeholders(english)
    except ValueError:
        return False


def placeholders(message: str) -> set[tuple[str | None, ...]]:
    """Each with its format and its conversion."""
    return {tuple(field) for _text, *field in Formatter().parse(message) if field[0] is not None}


def _entries(text: str) -> Iterator[dict[str, str]]:
    entry: dict[str, str] = {}
    keyword = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = {}, ""
        if line.startswith("#~"):
            entry = {}
        elif line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line and not line.startswith("#"):
            found = _LINE.fullmatch(line)
            words = _unquoted(found[2]) if found else None
            keyword = (found and found[1]) or keyword
            if words is None or not keyword:
                raise ValueError(f"line {number} cannot be read")
            entry[keyword] = entry.get(keyword, "") + words
    yield entry


def _unquoted(quoted: str) -> str | None:
    if "\\" not in quoted:
        return None if '"' in quoted[1:-1] else quoted[1:-1]
    try:
        return str(ast.literal_eval(quoted))
    except (SyntaxError, ValueError):
        return None
