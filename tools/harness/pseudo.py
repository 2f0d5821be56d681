"""A made-up language that shows up any text that is untranslated, or that has too little room."""

import math
import re
from gettext import NullTranslations

GROWTH = 0.4
PSEUDO_LOCALE = "el"  # Its months have no ASCII letters either.
_PLACEHOLDER_OR_WORD = re.compile(r"(\{.*?\})|[a-zA-Z]+")
# Each is about as wide as the letter that it stands for, and none is ASCII.
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçďéḟğĥíĵķĺṁñóṗʠŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ",
)


class Pseudo(NullTranslations):
    """Its words repeat their own letters until the message is 40% longer, spaces included."""

    def __init__(self) -> None:
        super().__init__()
        self.asked_for: set[str] = set()

    def gettext(self, message: str) -> str:
        self.asked_for.add(message)
        plain = re.sub(r"\{.*?\}", "", message)
        extra, letters = math.ceil(GROWTH * len(plain)), len(re.findall("[a-zA-Z]", plain))
        seen = 0

        def stretch(found: re.Match[str]) -> str:
            nonlocal seen
            if found[1]:
                return found[1]
            word, before = found[0], seen
            seen += len(word)
            share = extra * seen // letters - extra * before // letters
            return (word + (word.lower() * share)[:share]).translate(_ACCENTED)

        return _PLACEHOLDER_OR_WORD.sub(stretch, message)

    def pgettext(self, _context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(singular if count == 1 else plural)

    def npgettext(self, _context: str, singular: str, plural: str, count: int) -> str:
        return self.ngettext(singular, plural, count)
