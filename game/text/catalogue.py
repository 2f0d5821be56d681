"""Gettext's functions, on whichever catalogue is in use. With none, the text is English."""

from gettext import NullTranslations

from game.wording import Phrase, Worded, in_words

_in_use = [NullTranslations()]


def use(catalogue: NullTranslations) -> None:
    _in_use[0] = catalogue


def _(message: str) -> str:
    return _in_use[0].gettext(message)


def pgettext(context: str, message: str) -> str:
    return _in_use[0].pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _in_use[0].ngettext(singular, plural, count)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _in_use[0].npgettext(context, singular, plural, count)


def translated(message: object) -> str:
    """A message or an error from a lower layer, in the language that is in use now."""
    if isinstance(message, Exception) and len(message.args) == 1:
        message = message.args[0] if isinstance(message.args[0], Phrase | Worded) else message
    if isinstance(message, Worded):
        return in_words(message.fact, *message.context)
    if isinstance(message, Phrase):
        values = {name: translated(value) for name, value in message.values.items()}
        return _(message.pattern).format(**values)
    return str(message)


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))
