"""The course's chapters, in the order in which they are taught."""

from enum import Enum
from typing import Self

from game.text.catalogue import N_, _


class Chapter(Enum):
    """Each with its saved name, its title, its idea, and the mistake that it cures."""

    RULES = (
        "rules",
        N_("Four in a row"),
        N_(
            "Take turns to drop a disc into a column. It falls to the lowest free hole. Four of "
            "your discs in a row win: across, up or slanting. So on every turn, look first for a "
            "hole that gives you four."
        ),
        N_("Missing your own four"),
    )
    BLOCKING = (
        "blocking",
        N_("Blocking"),
        N_(
            "A hole that would give someone four is called a threat. If the other side could drop "
            "a disc into one next turn, take that hole first. Look across, up and along both "
            "slants, and watch for gaps."
        ),
        N_("Leaving a four unblocked"),
    )
    OPEN_THREES = (
        "open-threes",
        N_("Open threes"),
        N_(
            "Three in a row, with both ends ready to be played, cannot be stopped: only one end "
            "can be blocked. So two discs with room on both sides are already a danger. Block "
            "them while they are still two."
        ),
        N_("Overlooking open threes"),
    )
    DOUBLE_THREATS = (
        "double-threats",
        N_("Double threats"),
        N_(
            "One threat gets blocked. Two at once win, because a turn is only one disc. Look for a "
            "hole where two of your lines cross, and for the holes where theirs do."
        ),
        N_("Overlooking double threats"),
    )
    SEVEN = (
        "the-seven",
        N_("The seven"),
        N_(
            "Two threats in one column, one right above the other, win too. They must block the "
            "lower one, and that lets you play the upper one. A row and a slant that meet like a 7 "
            "make this trap."
        ),
        N_("Overlooking stacked threats"),
    )
    CHAINS = (
        "forcing-chains",
        N_("Forcing chains"),
        N_(
            "While you threaten four, they have no choice, so you know their reply. String threats "
            "together until two come at once. See it to the end before you start: a threat that is "
            "blocked is gone for good."
        ),
        N_("Overlooking forcing chains"),
    )
    POISON = (
        "poisoned-columns",
        N_("Poisoned columns"),
        N_(
            "Every disc opens the hole above it. If that hole is their threat, the column is "
            "poisoned: play there and you lose. If it is your own threat, they block it and it is "
            "wasted. Look one hole up before you drop."
        ),
        N_("Playing under a threat"),
    )
    SET_UPS = (
        "quiet-set-ups",
        N_("Quiet set-ups"),
        N_(
            "The strongest move often threatens nothing yet. It gets a double threat or a seven "
            "ready in so many ways that no reply stops them all. Ask what you would do with two "
            "moves in a row."
        ),
        N_("Overlooking quiet set-ups"),
    )
    ZUGZWANG = (
        "zugzwang",
        N_("Zugzwang"),
        N_(
            "Nobody may pass. If you have a threat waiting high in a column, never play right "
            "under it: fill other holes. When they have no safe move left, they must play under "
            "your threat. That is called zugzwang."
        ),
        N_("Running out of safe moves"),
    )
    ODD_AND_EVEN = (
        "odd-and-even",
        N_("Odd and even"),
        N_(
            "Who runs out of safe moves first? Count the rows from the bottom. As the board fills, "
            "Yellow tends to get the odd rows and Red the even ones. So as Yellow, make threats on "
            "rows 3 and 5; as Red, on rows 2, 4 and 6."
        ),
        N_("Overlooking odd and even threats"),
    )
    SAME_COLUMN = (
        "same-column",
        N_("Same column"),
        N_(
            "When every column has an even number of holes left and it is their turn, answer each "
            "disc in the same column. That gives you every even row. If your four is there and "
            "comes first, you need no other plan."
        ),
        N_("Losing control of the last columns"),
    )
    OPENING_AS_YELLOW = (
        "opening-as-yellow",
        N_("Opening as Yellow"),
        N_(
            "Start in the centre: it is the only first move that wins against best play, and 51 "
            "of the 69 possible fours run through it. If Red plays on top, keep stacking. If Red "
            "plays column 2 or 3, answer in 6; if 5 or 6, answer in 2."
        ),
        N_("Opening badly as Yellow"),
    )
    OPENING_AS_RED = (
        "opening-as-red",
        N_("Opening as Red"),
        N_(
            "Answer a start in column 2 with 3, one in column 6 with 5, and any other with the "
            "centre. Never let two yellow discs sit on the bottom row with room on both sides. "
            "Then aim for a threat on an even row."
        ),
        N_("Opening badly as Red"),
    )
    CONVERTING = (
        "converting",
        N_("Beat Perfect"),
        N_(
            "Each of these games is won, and Perfect will defend it to the last disc. Every turn, "
            "ask: can I make four? Must I block? Can I force a win? Which columns are poisoned? "
            "Which threat must I keep waiting?"
        ),
        N_("Letting a won game slip"),
    )

    _title: str
    _idea: str
    _mistake: str

    def __new__(cls, name: str, *words: str) -> Self:
        chapter = object.__new__(cls)
        chapter._value_ = name
        chapter._title, chapter._idea, chapter._mistake = words
        return chapter

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def idea(self) -> str:
        return _(self._idea)

    @property
    def mistake(self) -> str:
        return _(self._mistake)

    @property
    def number(self) -> int:
        return list(Chapter).index(self) + 1

    @property
    def numbered_title(self) -> str:
        return _("{n}. {title}").format(n=self.number, title=self.title)

    @property
    def following(self) -> "Chapter | None":
        return next(iter(list(Chapter)[self.number :]), None)
