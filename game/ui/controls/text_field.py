"""One line of text, typed on a keyboard or with letters on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.position import Colour
from game.text.bidi import isolated, starts_on_the_right
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Look
from game.ui.drawing.canvas import TITLE, Canvas, Point
from game.ui.drawing.layout import inset, side_by_side, stacked
from game.ui.drawing.theme import WHITE, blend

NAME_ROWS = ("abcdefghij", "klmnopqrst", "uvwxyz-'çß", "áéíóúèñäöü", "1234567890")
ADDRESS_ROWS = ("abcdefghij", "klmnopqrst", "uvwxyz-.:/", "1234567890")
FIRST_KEY = Control.name_of(do.LETTER, "a")
_SIGNS = {
    "-": N_("Hyphen"),
    "'": N_("Apostrophe"),
    ".": N_("Full stop"),
    ":": N_("Colon"),
    "/": N_("Slash"),
}


class EditableText:
    """It starts selected, so that typing replaces it. What an input method is `composing` is not
    yet part of the `text`."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.caret = len(text)
        self.is_selected = bool(text)
        self.composing = ""
        self.caret_in_composing = 0
        self.longest = longest

    @property
    def shown(self) -> str:
        return "".join(self.round_the_caret())

    def round_the_caret(self) -> tuple[str, str]:
        """What is shown before it, and after it."""
        text = "" if self.is_selected and self.composing else self.text
        composing, place = self.composing, self.caret_in_composing
        return text[: self.caret] + composing[:place], composing[place:] + text[self.caret :]

    def compose(self, text: str, start: int, length: int) -> None:
        """As SDL tells it. On Linux a long text comes in parts, each with its place and length."""
        is_next_part = start > 0 and length == len(text) > 0
        self.composing = self.composing[:start] + text if is_next_part else text
        self.caret_in_composing = min(max(start + length, 0), len(self.composing))

    def insert(self, typed: str) -> bool:
        """Says whether there was room for all of it."""
        self.composing = ""
        self._cut(self.caret, self.caret)
        fits = typed[: max(0, self.longest - len(self.text))]
        self.text = self.text[: self.caret] + fits + self.text[self.caret :]
        self.caret += len(fits)
        return fits == typed

    def erase(self) -> None:
        self._cut(max(0, self.caret - 1), self.caret)

    def delete(self) -> None:
        self._cut(self.caret, self.caret + 1)

    def select_all(self) -> None:
        self.caret, self.is_selected = len(self.text), bool(self.text)

    def move_to(self, place: int) -> None:
        self.caret, self.is_selected = min(max(place, 0), len(self.text)), False

    def _cut(self, start: int, end: int) -> None:
        if self.is_selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + self.text[end:]
        self.move_to(start)


@dataclass
class TextField(Control):
    line: EditableText
    submit: Callable[[], object]

    @property
    def state(self) -> str:
        return self.line.text or _("empty")

    def activate(self) -> None:
        self.submit()

    def release(self, point: Point) -> None:
        self.line.move_to(len(self.line.text))

    def take_arrow(self, key: str) -> bool:
        line = self.line
        back, on = ("right", "left") if starts_on_the_right(line.text) else ("left", "right")
        if key == back:
            line.move_to(0 if line.is_selected else line.caret - 1)
        elif key == on:
            line.move_to(line.caret + 1)
        return key in ("left", "right")

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, line = canvas.theme, self.line
        border = theme.accent_on_board if look.is_focused else theme.border
        canvas.box(self.area, theme.bubble, self.area.height / 2, border, line=4)
        room = inset(self.area, 24, 24)
        before, after = line.round_the_caret()
        while canvas.width_of(before, TITLE) > room.width - 4:
            before = before[1:]
        while after and canvas.width_of(before + after, TITLE) > room.width - 4:
            after = after[:-1]
        text, ink = before + after, theme.on_bubble
        room = inset(room, (room.width - 4 - canvas.width_of(text, TITLE)) / 2)

        def across(place: int) -> float:
            return room.left + canvas.caret_in(text, place, TITLE)

        typed = FRect(room.left, room.centery - 20, canvas.width_of(text, TITLE), 40)
        if line.is_selected and not line.composing:
            canvas.box(typed.inflate(8, 0), blend(theme.bubble, theme.board, 0.3), 4)
        else:
            canvas.box(FRect(across(len(before)), typed.top, 2.5, typed.height), theme.board, 1)
        if line.composing:
            start = len(before) - line.caret_in_composing
            left, right = sorted(map(across, (max(start, 0), start + len(line.composing))))
            canvas.box(FRect(left, typed.bottom, right - left, 2), ink, 1)
        canvas.text(isolated(text), room, TITLE, ink)


class Key(Button):
    """A disc with a character on it, which is its `label`."""

    @property
    def title(self) -> str:
        """A voice would pass over a sign."""
        return _(_SIGNS[self.label]) if self.label in _SIGNS else self.label

    def draw(self, canvas: Canvas, look: Look) -> None:
        area, size = self.area.move(0, 2 * look.is_pressed), min(self.area.size)
        colour = Colour.RED if look.is_focused or look.is_hovered else Colour.YELLOW
        if look.is_focused:
            canvas.sprite("dot", area.center, size + 6, WHITE)
        canvas.disc(colour, area.center, size + 4, bare=True)
        canvas.label(self.label, area, max(TITLE, 0.45 * size), canvas.theme.on_disc(colour))


class LetterKeys:
    """Each word of a name starts with a capital, unless Shift says otherwise."""

    def __init__(
        self,
        line: EditableText,
        rows: tuple[str, ...],
        write: Callable[[str], None],
        erase: Callable[[], None],
    ) -> None:
        self._line = line
        self._rows = rows
        self._write = write
        self._erase = erase
        self._is_shifted = False

    @property
    def _has_capitals(self) -> bool:
        before = "" if self._line.is_selected else self._line.text[: self._line.caret]
        return (self._rows is NAME_ROWS and before[-1:] in ("", " ", "-")) != self._is_shifted

    def controls(self, area: FRect) -> list[Control]:
        *rows, foot = stacked(area, len(self._rows) + 1, gap=6)
        shift, space, erase = side_by_side(foot, 3, gap=6)
        return [
            *(
                self._key(letter, place)
                for letters, row in zip(self._rows, rows, strict=True)
                for letter, place in zip(letters, side_by_side(row, len(letters), 6), strict=True)
            ),
            Button(do.SHIFT, shift, self._shift),
            Button(do.SPACE, space, partial(self._type, " ")),
            Button(do.ERASE, erase, self._erase),
        ]

    def _key(self, letter: str, area: FRect) -> Button:
        capital = letter.upper() if len(letter.upper()) == 1 else letter
        shown = capital if self._has_capitals else letter
        return Key(do.LETTER, area, partial(self._type, shown), item=letter, label=shown)

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._write(letter)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
