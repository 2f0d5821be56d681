"""Numbers with their nouns. A sentence with two counts has no one plural for both."""

from game.text.catalogue import _, ngettext, npgettext
from game.text.formats import number


def in_moves(count: int) -> str:
    return npgettext("after 'in'", "{n} move", "{n} moves", count).format(n=count)


def for_moves(count: int) -> str:
    return npgettext("after 'for'", "{n} move", "{n} moves", count).format(n=count)


def moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count).format(n=count)


def games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=number(count))


def game_out_of(place: int, total: int) -> str:
    return _("Game {n} of {total}").format(n=number(place), total=number(total))
