"""Gettext's functions, on whichever catalogue is in use. With none, the text is English."""

from collections.abc import Callable, Mapping
from functools import partial
from gettext import NullTranslations
from typing import NamedTuple

ENGLISH = "en"

_catalogue, _locale = NullTranslations(), ENGLISH


def use(catalogue: NullTranslations, locale: str = ENGLISH) -> None:
    global _catalogue, _locale
    _catalogue, _locale = catalogue, locale


def locale_in_use() -> str:
    return _locale


def N_(message: str) -> str:  # noqa: N802
    """Gettext's usual mark for a message in a table, which is translated only when it is shown."""
    return message


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _catalogue.npgettext(context, singular, plural, count)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))


class Phrase(str):
    """English that can still be translated. Errors and notices are phrases: programs read an
    error in English, and a notice can arise before the player's language is known."""

    look_up: Callable[[], str]
    values: Mapping[str, object]


def phrase(pattern: str, /, **values: object) -> Phrase:
    """A value may be another phrase, or an error whose message is one."""
    english = Phrase(pattern.format(**values))
    english.look_up, english.values = partial(_, pattern), values
    return english


class Plural(NamedTuple):
    """The mark for a message in a table whose form depends on a count."""

    singular: str
    plural: str

    def phrase(self, count: int, /, **values: object) -> Phrase:
        english = phrase(self.singular if count == 1 else self.plural, **values)
        english.look_up = partial(ngettext, *self, count)
        return english


def joined(first: str, second: str) -> Phrase:
    """As `sentences`, for two phrases."""
    pattern = "{first} {second}"  # Not a marked message: there is nothing in it to translate.
    return phrase(pattern, first=first, second=second)


def translated(message: object) -> str:
    """A phrase, or an error whose message is one, in the language that is in use now."""
    if isinstance(message, Exception) and message.args and isinstance(message.args[0], Phrase):
        message = message.args[0]
    if not isinstance(message, Phrase):
        return str(message)
    return message.look_up().format(**{name: translated(x) for name, x in message.values.items()})
