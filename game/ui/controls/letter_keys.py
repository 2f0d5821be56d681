"""Letters on the screen, for a player who has no keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.controls import actions as do
from game.ui.controls.text_field import Line
from game.ui.controls.widgets import Button, Control, Look
from game.ui.drawing.canvas import TITLE, Canvas
from game.ui.drawing.layout import side_by_side, stacked

ROWS = ("abcdefghij", "klmnopqrst", "uvwxyz-'çß", "áéíóúèñäöü", "1234567890")
FIRST_KEY = Control.name_of(do.LETTER, ROWS[0][0])


class _Key(Button):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.title, self.draw_body(canvas, look), TITLE, align="centre", bold=True)


class LetterKeys:
    """A word starts with a capital, unless Shift says otherwise."""

    def __init__(self, line: Line, write: Callable[[str], None], erase: Callable[[], None]) -> None:
        self._line = line
        self._write = write
        self._erase = erase
        self._is_shifted = False

    @property
    def _has_capitals(self) -> bool:
        before = "" if self._line.is_selected else self._line.text[: self._line.caret]
        return (before[-1:] in ("", " ", "-")) != self._is_shifted

    def controls(self, area: FRect) -> list[Control]:
        *rows, foot = stacked(area, len(ROWS) + 1, gap=6)
        shift, space, erase = side_by_side(foot, 3, gap=6)
        return [
            *(
                self._key(letter, place)
                for letters, row in zip(ROWS, rows, strict=True)
                for letter, place in zip(letters, side_by_side(row, len(letters), 6), strict=True)
            ),
            Button(do.SHIFT, shift, self._shift),
            Button(do.SPACE, space, partial(self._type, " ")),
            Button(do.ERASE, erase, self._erase),
        ]

    def _key(self, letter: str, area: FRect) -> Button:
        capital = letter.upper() if len(letter.upper()) == 1 else letter
        shown = capital if self._has_capitals else letter
        return _Key(do.LETTER, area, partial(self._type, shown), item=letter, label=shown)

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._write(letter)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
