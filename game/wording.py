"""How the layers below `game.text` get words.

They deal in typed facts. But `Hint.text`, `describe`, the `warn` callbacks and their like were
released as strings, so they hand their facts over here. The messages of errors stay in English for
the programs that read them, and can be translated for a player.
"""

from collections.abc import Mapping


class Worded(str):
    """Words that remember their fact, so that they can be said again in another language."""

    fact: object
    context: tuple[object, ...]


class Phrase(str):
    """English that remembers its pattern, so that it can be translated."""

    pattern: str
    values: Mapping[str, object]


def in_words(fact: object, *context: object) -> str:
    from game.text.facts import say

    words = Worded(say(fact, *context))
    words.fact, words.context = fact, context
    return words


def phrase(pattern: str, /, **values: object) -> str:
    """A value may be another phrase, or an error whose message is one."""
    english = Phrase(pattern.format(**values))
    english.pattern, english.values = pattern, values
    return english


def N_(message: str) -> str:  # noqa: N802
    """Gettext's usual mark for a message in a table, which is translated only when it is shown."""
    return message
