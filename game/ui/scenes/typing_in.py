"""The scenes that ask for one line of text."""

from collections.abc import Callable

from pygame import FRect

from game.play.game import Place
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.text_field import FIRST_KEY
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, inset
from game.ui.figures.friends import draw_pair
from game.ui.figures.panels import draw_remark
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.text_entry import TextEntry


class TypingScene(Scene):
    """`take` is as for `TextEntry`. `prompt` and `confirmation` are marked with `N_`."""

    takes_text = True
    first_focus = (FIRST_KEY,)
    prompt: str
    confirmation = N_("Save")
    is_a_name = False

    def __init__(
        self, app: Shell, heading: str, about: str, text: str, take: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.title = self.prompt
        self._heading = heading
        self._about = about
        self._entry = TextEntry(app, text, take, is_a_name=self.is_a_name)

    def type_text(self, text: str) -> None:
        self._entry.type(text)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        field = self._field_area(layout)
        if not self._entry.shows_letters:
            self.draw_picture(canvas, FRect(field.left, field.top - 270, field.width, 190))
        canvas.label(_(self.prompt), band(field, -64, 44), TITLE)
        self._entry.draw_complaint(canvas, field, BODY)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        """Two friends, far apart."""
        canvas.box(area, canvas.theme.board, 20)
        draw_pair(canvas, area, Place.FAR, Mood.RESTING)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        draw_remark(canvas, layout.info, self._heading, self._about)

    def controls(self, layout: Layout) -> list[Control]:
        label, submit = _(self.confirmation), self._entry.submit
        return [
            *self._entry.controls(self._field_area(layout), layout),
            Button(do.SAVE_NAME, layout.rows(0, 1), submit, label=label, primary=True),
            self.back_button(layout.row(5), N_("Cancel")),
        ]

    def _field_area(self, layout: Layout) -> FRect:
        top = 100 if self._entry.shows_letters else layout.stage.height / 2 + 20
        return band(inset(layout.stage, 50, 50), top, 72)


class NamingScene(TypingScene):
    prompt, is_a_name = N_("Type a name"), True

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        canvas.sprite("person", (area.centerx, area.bottom - 60), 96, canvas.theme.accent)
