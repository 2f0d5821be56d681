"""Numbers, alone and with their nouns. A sentence with two counts has no one plural for both."""

from collections.abc import Sequence

from game.text.catalogue import _, ngettext, npgettext, pgettext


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


def lessons(count: int) -> str:
    return ngettext("{n} lesson", "{n} lessons", count).format(n=number(count))


def lost_states(count: int) -> str:
    return ngettext("{n} lost state", "{n} lost states", count).format(n=number(count))


def column_list(columns: Sequence[int]) -> str:
    """Counted from 1: "2, 4 and 7"."""
    return _listed(columns, _("{others} and {last}"))


def column_choice(columns: Sequence[int]) -> str:
    """From left to right: "2, 4 or 7"."""
    return _listed(sorted(columns), _("{others} or {last}"))


def _listed(columns: Sequence[int], pattern: str) -> str:
    names = [str(column + 1) for column in columns]
    if len(names) < 2:
        return "".join(names)
    return pattern.format(others=", ".join(names[:-1]), last=names[-1])


def number(count: int) -> str:
    """Its digits are grouped as the language groups those of a sample."""
    short, long = pgettext("a number", "1,000"), pgettext("a number", "10,000")
    return f"{count:,}".replace(",", (short if abs(count) < 10_000 else long).strip("01"))


def percent(amount: float) -> str:
    return _("{n}%").format(n=f"{amount:.0f}")
