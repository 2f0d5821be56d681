"""Numbers with their nouns. A sentence with two counts cannot choose one plural for both."""

from game.text.catalogue import ngettext, npgettext


def in_moves(count: int) -> str:
    return npgettext("after 'in'", "{n} move", "{n} moves", count).format(n=count)


def for_moves(count: int) -> str:
    return npgettext("after 'for'", "{n} move", "{n} moves", count).format(n=count)


def moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count).format(n=count)


def games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=number(count))


def lessons(count: int) -> str:
    return ngettext("{n} lesson", "{n} lessons", count).format(n=number(count))


def lost_states(count: int) -> str:
    return ngettext("{n} lost state", "{n} lost states", count).format(n=number(count))


def number(count: int) -> str:
    return f"{count:,}"
