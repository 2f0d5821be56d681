"""Numbers, lists and dates as the language in use writes them."""

from collections.abc import Sequence
from datetime import datetime

from babel import Locale, dates, lists, numbers

from game.text.catalogue import ENGLISH, locale_in_use

# Babel does not know that these write 1234, but 12.345.
_GROUP_FROM_FIVE_DIGITS = ("es_", "pl_")


def number(count: int) -> str:
    is_grouped = abs(count) >= 10_000 or not locale_in_use().startswith(_GROUP_FROM_FIVE_DIGITS)
    return numbers.format_decimal(count, locale=locale_in_use(), group_separator=is_grouped)


def percent(amount: float) -> str:
    return numbers.format_percent(round(amount) / 100, locale=locale_in_use())


def column_list(columns: Sequence[int]) -> str:
    """Counted from 1: "2, 4 and 7"."""
    return lists.format_list([str(each + 1) for each in columns], locale=_british_if_english())


def column_choice(columns: Sequence[int]) -> str:
    """From left to right: "2, 4 or 7"."""
    names = [str(each + 1) for each in sorted(columns)]
    return lists.format_list(names, "or", _british_if_english())


def date(when: datetime) -> str:
    day = Locale.parse(_british_if_english()).datetime_skeletons["yMMMd"].pattern
    return dates.format_datetime(when, f"{day}, HH:mm", locale=locale_in_use())


def weekday_letter(weekday: int) -> str:
    """Monday is 0."""
    return str(dates.get_day_names("narrow", "stand-alone", locale_in_use())[weekday])


def _british_if_english() -> str:
    """For the order of a date, and for lists with no comma before the last."""
    return "en_GB" if locale_in_use() == ENGLISH else locale_in_use()
