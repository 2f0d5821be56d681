"""Typed and pasted characters made plain, and odd ones named."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

QUOTES = re.compile("[\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb]")

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")
# What makes a digit or a shape into an emoji.
_EMOJI_MARKS = re.compile("(?<=\\S)[\ufe0e\ufe0f\u20e3]+")
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")
_SHORTCODE = re.compile(":([a-z_]+):")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SEPARATORS = re.compile(r"[\s,;]+")
# A spreadsheet's errors, such as #REF!, #N/A and ####, are no comments.
_COMMENT = re.compile(r"(?<!#)#(?!(?:N/?[ADV]|\W?[A-Z/0]+[!?]|#+(?=[,;]))\"?(?:[,;\t]|$))")
_WHOLE_NUMBER = re.compile(r"\+?(-?[0-9])(?:\.0*)?(?:[eE]\+0+)?")


def plain(text: str) -> str:
    if text.isalnum() and text.isascii():
        return text
    text = _SHORTCODE.sub(_emoji_for, _EMOJI_MARKS.sub("", _INVISIBLE.sub("", text)))
    # Full-width digits and commas, as East Asian keyboards type them, become the plain ones.
    return _FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def before_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0]


@lru_cache(maxsize=64)  # Each form that is tried asks again.
def bare(text: str) -> str:
    """Plain, and without its comment or its quotes."""
    return QUOTES.sub(" ", plain(before_comment(text)))


def words_of(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(bare(text)) if word]


def as_whole_number(word: str) -> str:
    """Programs write 1 as 1., 1.0 or 1.0e+00. Any other word stays as it is."""
    return found[1] if (found := _WHOLE_NUMBER.fullmatch(word)) else word


def named(character: str) -> str:
    """By its code unless it is ASCII: it may be invisible, missing from a font, or a look-alike."""
    if " " <= character <= "~":
        return repr(character)
    code, name = f"U+{ord(character):04X}", unicodedata.name(character, "").lower()
    return f"{code} ({name})" if name else code


def quoted(text: str) -> str:
    return repr(re.sub("[^ -~]", lambda odd: f"<U+{ord(odd[0]):04X}>", text))


def quoted_word(word: str) -> str:
    return quoted(word[:12])


def _emoji_for(shortcode: re.Match[str]) -> str:
    """Chat programs copy an emoji as its name, such as :red_circle:."""
    name = shortcode[1].replace("_", " ")
    if name in _DIGIT_NAMES:
        return str(_DIGIT_NAMES.index(name))
    for official in (f"large {name}", f"medium {name}", name):
        with suppress(KeyError):
            return unicodedata.lookup(official)
    return shortcode[0]
