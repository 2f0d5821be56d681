"""The colours of each theme."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.coach.grades import Grade, GradedMove
from game.players.thinking_text import Tone
from game.rules.position import Colour, Outcome
from game.text.catalogue import N_

WHITE, BLACK = "#ffffff", "#000000"
# In cells, for a line of each value that an opponent counts.
LINE_THICKNESS = {1: 0.03, 5: 0.065, 20: 0.12}


@dataclass(frozen=True)
class Theme:
    """Every colour for text can be read on every background, and each `on_` colour on its own."""

    name: str
    title: str
    backdrop: str
    backdrop_edge: str
    panel: str
    card: str
    button: str
    hover: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    bubble: str
    good: str
    doubtful: str
    bad: str
    board: str
    yellow: str
    red: str

    @property
    def on_bubble(self) -> str:
        """A speech bubble is pale in every theme."""
        return THEMES[0].card

    @property
    def board_base(self) -> str:
        return blend(self.board, "#02021c", 0.55)

    @property
    def accent_on_board(self) -> str:
        """The board is dark in every theme, so a dark accent would be lost on it."""
        return THEMES[0].accent if self.on_accent == WHITE else self.accent

    def disc(self, colour: Colour) -> str:
        return self.yellow if colour is Colour.YELLOW else self.red

    def in_hole(self, paint: str) -> str:
        """A pale backdrop shows through an empty hole, where a bright paint would be lost."""
        return blend(paint, BLACK, 0.3) if self.on_accent == WHITE else paint

    def on_disc(self, colour: Colour) -> str:
        return self.board_base if colour is Colour.YELLOW else WHITE

    def tone(self, tone: Tone) -> str:
        return {Tone.GOOD: self.good, Tone.NEUTRAL: self.text, Tone.BAD: self.bad}[tone]

    def outcome(self, outcome: Outcome) -> str:
        return {Outcome.WON: self.good, Outcome.LOST: self.bad, Outcome.DRAWN: self.text}[outcome]

    def grade(self, move: GradedMove) -> str:
        if move.misses_four or move.misses_block:
            return self.bad
        if move.grade is Grade.MISTAKE or move.hurries_a_loss:
            return self.doubtful
        return {Grade.BEST: self.good, Grade.GOOD: self.text, Grade.BLUNDER: self.bad}[move.grade]


@lru_cache(maxsize=512)
def blend(first: str, second: str, share_of_second: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, share_of_second)
    return f"#{red:02x}{green:02x}{blue:02x}"


THEMES = (
    Theme(
        "night", N_("Night"),
        backdrop="#17235c", backdrop_edge="#060918", panel="#121a40", card="#0b112e",
        button="#232f68", hover="#2e3c80", border="#2b3876",
        text="#f4f6ff", muted="#aeb9ea", accent="#4be8d2", on_accent="#04201f",
        bubble="#eef1ff", good="#7bea96", doubtful="#ffc773", bad="#ff9aa6",
        board="#2158e8", yellow="#ffc91f", red="#ee2f47",
    ),
    Theme(
        "light", N_("Light"),
        backdrop="#fbfcff", backdrop_edge="#d9e2f6", panel="#ffffff", card="#f0f3fc",
        button="#e6ebfa", hover="#d7dff7", border="#b9c5e8",
        text="#121a40", muted="#485382", accent="#00675f", on_accent="#ffffff",
        bubble="#dfe6fb", good="#11672c", doubtful="#834d00", bad="#b0122c",
        board="#2461f0", yellow="#ffc400", red="#e8273f",
    ),
    Theme(
        "contrast", N_("High contrast"),
        backdrop="#000000", backdrop_edge="#000000", panel="#000000", card="#000000",
        button="#141414", hover="#333333", border="#ffffff",
        text="#ffffff", muted="#e4e4e4", accent="#00ffff", on_accent="#000000",
        bubble="#ffffff", good="#66ff80", doubtful="#ffd24d", bad="#ffa3a3",
        board="#0a36c9", yellow="#ffee00", red="#ff2a2a",
    ),
)  # fmt: skip


def theme_named(name: str) -> Theme:
    return next((theme for theme in THEMES if theme.name == name), THEMES[0])
