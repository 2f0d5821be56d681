"""Gettext's functions, on whichever catalogue is in use. With none, the text is English."""

from gettext import NullTranslations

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


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))
