"""A field for a name or an address, with letters on the screen for whoever has no keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.database.people import BadNameError
from game.network.invitations import LONGEST_TYPED, AddressError
from game.play.seats import LONGEST_SHOWN
from game.text.catalogue import _, translated
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.text_field import ADDRESS_ROWS, NAME_ROWS, EditableText, LetterKeys, TextField
from game.ui.controls.widgets import Control, shortcut
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, band, bottom_band
from game.ui.scenes.scene import Shell
from game.ui.system import clipboard

LETTERS_HEIGHT = 390


def draw_complaint(canvas: Canvas, field: FRect, words: str, size: float) -> None:
    """Under the field, on a plate, since the field may stand on the board."""
    if words:
        plate = band(field, field.height + 4, 1.6 * size)
        canvas.box(plate, canvas.theme.card, plate.height / 2)
        canvas.label(canvas.say(words), plate.inflate(-12, 0), size, canvas.theme.bad)


class TextEntry:
    """`take` gets the text and leaves the scene, or raises BadNameError or AddressError."""

    def __init__(
        self, app: Shell, text: str, take: Callable[[str], None], *, is_a_name: bool = True
    ) -> None:
        longest, rows = (LONGEST_SHOWN, NAME_ROWS) if is_a_name else (LONGEST_TYPED, ADDRESS_ROWS)
        self.line = EditableText(text, longest)
        self._label = "" if is_a_name else _("Text field")
        self._app = app
        self._take = take
        self._complaint = ""
        self._letters = LetterKeys(
            self.line, rows, self._write, partial(self._edit, self.line.erase)
        )

    @property
    def shows_letters(self) -> bool:
        return self._app.device is not Device.KEYBOARD

    def type(self, text: str) -> None:
        self._app.scene.focus.name = None
        self._write(text)

    def submit(self) -> None:
        try:
            self._take(self.line.shown)
        except (AddressError, BadNameError) as error:
            self._complaint = translated(error)
            self._app.speaker.play("refuse")

    def draw_complaint(self, canvas: Canvas, field: FRect, size: float) -> None:
        draw_complaint(canvas, field, self._complaint, size)

    def controls(self, field: FRect, layout: Layout, letters: FRect | None = None) -> list[Control]:
        """Any letters go at the foot of the stage, unless they are given another area."""
        line = self.line
        edits: dict[do.Action, Callable[[], None]] = {
            do.DELETE: line.delete,
            do.SELECT_ALL: line.select_all,
            do.FIRST: partial(line.move_to, 0),
            do.LAST: partial(line.move_to, len(line.text)),
            do.PASTE: self._paste,
        }
        letters = letters or bottom_band(layout.stage, LETTERS_HEIGHT)
        if not self.shows_letters:
            edits[do.ERASE] = line.erase
        return [
            *(self._letters.controls(letters) if self.shows_letters else ()),
            TextField(do.NAME, field, line, self.submit, label=self._label),
            *(shortcut(action, partial(self._edit, edit)) for action, edit in edits.items()),
        ]

    def _write(self, text: str) -> None:
        too_long = _("There is room for {n} characters.").format(n=self.line.longest)
        self._complaint = "" if self.line.insert(text) else too_long

    def _edit(self, edit: Callable[[], None]) -> None:
        self._complaint = ""
        edit()

    def _paste(self) -> None:
        try:
            self.type(" ".join(clipboard.pasted_text().split()))
        except clipboard.TransferError:
            self._complaint = _("The clipboard cannot be read.")
