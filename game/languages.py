"""Which languages there are, which one the system wants, and changing to one."""

import ctypes
import hashlib
import io
import os
import re
import struct
import sys
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from locale import windows_locale
from string import Formatter
from typing import NamedTuple

from babel.core import Locale, UnknownLocaleError, get_global, parse_locale

from game import paths
from game.text import catalogue
from game.text.catalogue import ENGLISH, pgettext

FOLDER = "languages"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.
_UNCLOSED_QUOTE = re.compile(rb'^(msg|").*[^"\s]\s*$', re.MULTILINE)


class _Tag(NamedTuple):
    language: str
    script: str | None
    country: str | None


def available() -> list[str]:
    return [ENGLISH, *sorted({file.stem for file in paths.asset(FOLDER).glob("*.po")} - {ENGLISH})]


def closest(wishes: Iterable[str]) -> str | None:
    """The first of these that we have in the same script, for the same country if possible."""
    codes = {tag: code for code in available() if (tag := _tag_of(code))}
    for wish in filter(None, map(_tag_of, wishes)):
        alike = [x for x in codes if (x.language, x.script) == (wish.language, wish.script)]
        if alike:
            return codes[max(alike, key=lambda each: each.country == wish.country)]
    return None


def system_wishes() -> list[str]:
    """Best first. Empty on a Mac outside a terminal, where only the window can find out."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return [ENGLISH]  # As in gettext, a script that asks for this overrules LANGUAGE too.
    for name in _VARIABLES:
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        number = ctypes.WinDLL("kernel32").GetUserDefaultUILanguage()
        return [windows_locale.get(number, ENGLISH)]
    return []


def speak(code: str | None) -> None:
    """With no code it is English, as it is after an AssetError."""
    catalogue.use(NullTranslations())
    if code and code != ENGLISH:
        catalogue.use(translations_into(code), str(_locale_of(code)))


def translations_into(code: str) -> NullTranslations:
    return NullTranslations() if code == ENGLISH else _translations(f"{FOLDER}/{code}.po")


def own_name() -> str:
    return pgettext("the name of this language, in itself", "English")


def compiled(source: bytes) -> bytes:
    """A .po file as a .mo file, less the translations that could not be filled in.

    Raises ValueError for a text that is no catalogue.
    """
    from babel.messages import mofile, pofile

    if _UNCLOSED_QUOTE.search(source):  # Babel would take the words as far as they go.
        raise ValueError("a line is cut short")
    try:
        messages = pofile.read_po(io.BytesIO(source.removeprefix(BOM_UTF8)), abort_invalid=True)
    except pofile.PoFileError as error:
        raise ValueError(str(error)) from error
    for message in list(messages)[1:]:
        if not _can_be_filled("".join(message.string or ""), "".join(message.id)):
            messages.delete(message.id, message.context)
    mofile.write_mo(result := io.BytesIO(), messages)
    return result.getvalue()


def placeholders(message: str) -> set[tuple[str | None, ...]]:
    """Each with its format and its conversion."""
    return {tuple(field) for _text, *field in Formatter().parse(message) if field[0] is not None}


def _can_be_filled(words: str, english: str) -> bool:
    try:
        return placeholders(words) <= placeholders(english)
    except ValueError:
        return False


@cache
def _translations(name: str) -> GNUTranslations:
    """Compiling would make the first frame a sixth later, so the result is cached."""
    source = paths.read_asset(name)
    cached = paths.cache_folder() / f"{hashlib.sha256(source).hexdigest()[:16]}.mo"
    with suppress(OSError, ValueError, struct.error):
        return GNUTranslations(io.BytesIO(cached.read_bytes()))
    try:
        content = compiled(source)
        translations = GNUTranslations(io.BytesIO(content))
    except ValueError as error:
        raise paths.AssetError(name) from error
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(content)
    return translations


@cache
def _tag_of(code: str) -> _Tag | None:
    """With the likeliest script and country filled in: `zh_CN` and `zh_Hans` are the same."""
    try:
        language, country, script, _variant, *modifier = parse_locale(code.replace("-", "_"))
    except ValueError:
        return None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{country}") or likely.get(language, language)
    _language, usual_country, usual_script, *_rest = parse_locale(usual)
    script = "Latn" if modifier == ["latin"] else script or usual_script
    return _Tag(language, script, country or usual_country)


def _locale_of(code: str) -> Locale:
    """For numbers and dates. A language that Babel does not know writes them as English does."""
    try:
        return Locale.parse("_".join(filter(None, _tag_of(code) or ())))
    except (ValueError, UnknownLocaleError):
        return Locale(ENGLISH)
