"""Typing a player's name."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.database.people import BadNameError
from game.play.seats import LONGEST_SHOWN
from game.text.catalogue import N_, _, translated
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.text_field import FIRST_KEY, EditableText, LetterKeys, TextField
from game.ui.controls.widgets import Button, Control, shortcut
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, bottom_band, inset
from game.ui.figures.panels import draw_message
from game.ui.scenes.scene import Scene, Shell
from game.ui.system import clipboard

LETTERS_HEIGHT = 390


class NamingScene(Scene):
    """`take` gets the name and leaves the scene, or raises BadNameError."""

    takes_text = True
    first_focus = (FIRST_KEY,)

    def __init__(
        self, app: Shell, heading: str, about: str, name: str, take: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._heading = heading
        self._about = about
        self._take = take
        self._line = EditableText(name, LONGEST_SHOWN)
        self._complaint = ""
        self._letters = LetterKeys(self._line, self._write, partial(self._edit, self._line.erase))

    @property
    def _shows_letters(self) -> bool:
        return self.app.device is not Device.KEYBOARD

    def type_text(self, text: str) -> None:
        self.focus.name = None
        self._write(text)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        field, theme = self._field_area(layout), canvas.theme
        if not self._shows_letters:
            canvas.sprite("person", (field.centerx, field.top - 140), 96, theme.accent)
        canvas.label(_("Type a name"), band(field, -64, 44), TITLE)
        under = band(field, field.height + 12, 28)
        canvas.text(self._complaint, under, BODY + 2, theme.bad, "centre")

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        draw_message(canvas, layout.info, self._heading, self._about)

    def controls(self, layout: Layout) -> list[Control]:
        line = self._line
        edits: dict[do.Action, Callable[[], None]] = {
            do.DELETE: line.delete,
            do.SELECT_ALL: line.select_all,
            do.FIRST: partial(line.move_to, 0),
            do.LAST: partial(line.move_to, len(line.text)),
            do.PASTE: self._paste,
        }
        letters = bottom_band(layout.stage, LETTERS_HEIGHT)
        if not self._shows_letters:
            edits[do.ERASE] = line.erase
        return [
            *(self._letters.controls(letters) if self._shows_letters else ()),
            TextField(do.NAME, self._field_area(layout), line, self._submit),
            Button(do.SAVE_NAME, layout.rows(0, 1), self._submit, primary=True),
            self.back_button(layout.row(5), N_("Cancel")),
            *(shortcut(action, partial(self._edit, edit)) for action, edit in edits.items()),
        ]

    def _field_area(self, layout: Layout) -> FRect:
        top = 100 if self._shows_letters else layout.stage.height / 2 - 20
        return band(inset(layout.stage, 50, 50), top, 72)

    def _write(self, text: str) -> None:
        too_long = _("There is room for {n} characters.").format(n=LONGEST_SHOWN)
        self._complaint = "" if self._line.insert(text) else too_long

    def _edit(self, edit: Callable[[], None]) -> None:
        self._complaint = ""
        edit()

    def _paste(self) -> None:
        try:
            self.type_text(" ".join(clipboard.pasted_text().split()))
        except clipboard.TransferError:
            self._complaint = _("The clipboard cannot be read.")

    def _submit(self) -> None:
        try:
            self._take(self._line.shown)
        except BadNameError as error:
            self._complaint = translated(error)
            self.app.speaker.play("refuse")
