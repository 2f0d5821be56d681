"""Which languages there are, which one the system wants, and changing to one."""

import ctypes
import locale
import os
import sys
from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations

from game import paths
from game.text import catalogue
from game.text.catalogue import pgettext
from game.text.po import Catalogue

ENGLISH = "en"
FOLDER = "languages"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.


def available() -> list[str]:
    return [ENGLISH, *sorted({file.stem for file in paths.asset(FOLDER).glob("*.po")} - {ENGLISH})]


def closest(wishes: Iterable[str]) -> str | None:
    """The first that there is. One such as `pt_BR.UTF-8` can do with `pt_BR`, or else `pt`."""
    codes = {code.lower(): code for code in available()}
    for wish in wishes:
        whole = wish.lower().partition(".")[0].partition("@")[0].replace("-", "_")
        if found := codes.get(whole) or codes.get(whole.partition("_")[0]):
            return found
    return None


def system_wishes() -> list[str]:
    """Best first. Empty on a Mac outside a terminal, where only the window can find out."""
    for name in _VARIABLES:
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        number = ctypes.WinDLL("kernel32").GetUserDefaultUILanguage()
        return [locale.windows_locale.get(number, ENGLISH)]
    return []


def speak(code: str | None) -> None:
    """With no code it is English, as it is after an AssetError."""
    catalogue.use(NullTranslations())
    if code and code != ENGLISH:
        catalogue.use(_read(f"{FOLDER}/{code}.po"))


def own_name() -> str:
    return pgettext("the name of this language, in itself", "English")


@cache
def _read(name: str) -> Catalogue:
    try:
        return Catalogue(paths.read_asset(name).decode("utf-8-sig"))
    except ValueError as error:
        raise paths.AssetError(name, "is damaged") from error
