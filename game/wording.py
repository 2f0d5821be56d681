"""The one way up to the text layer, for released names that answer in words.

The layers below `game.text` deal in typed facts. But `Hint.text`, `describe`, the `warn` callbacks
and their like were released as strings, so they hand their facts over here.
"""


def in_words(fact: object, *context: object) -> str:
    from game.text.facts import say

    return say(fact, *context)


def N_(message: str) -> str:  # noqa: N802
    """Gettext's usual mark for a message in a table, which is translated only when it is shown."""
    return message
