"""The scenes whose stage is a list, shown a page at a time."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.text.catalogue import _
from game.text.formats import number
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.widgets import Button, Control, shortcut
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import Layout, side_by_side
from game.ui.figures.panels import draw_heading
from game.ui.scenes.scene import Scene


class PagedScene(Scene):
    page = 0
    items_per_page: int

    @property
    @abstractmethod
    def item_count(self) -> int: ...

    @property
    def last_page(self) -> int:
        return max(0, self.item_count - 1) // self.items_per_page

    def turn_to(self, page: int) -> None:
        self.page = min(max(page, 0), self.last_page)

    def scroll(self, steps: int) -> None:
        self.turn_to(self.page + steps)

    def draw_page(
        self, canvas: Canvas, layout: Layout, title: str, when_empty: str, area: FRect | None = None
    ) -> None:
        """`area` is the list's, if it has to share the stage."""
        page, total = number(self.page + 1), number(self.last_page + 1)
        place = _("Page {n} of {total}").format(n=page, total=total)
        draw_heading(canvas, layout.stage, title, place if self.last_page else "")
        if not self.item_count:
            area = area or layout.page
            canvas.card(area)
            canvas.text(when_empty, area, BODY, canvas.theme.muted, "centre")

    def page_buttons(self, layout: Layout) -> list[Control]:
        """None for a single page. The first and the last have only their keys."""
        earlier, later = side_by_side(layout.row(3), 2)
        pages = set(range(self.last_page + 1)) - {self.page}

        def turn(action: Action, area: FRect, page: int) -> Button:
            return Button(action, area, partial(self.turn_to, page), enabled=page in pages)

        controls: list[Control] = [
            turn(do.PREVIOUS_PAGE, earlier, self.page - 1),
            turn(do.NEXT_PAGE, later, self.page + 1),
            shortcut(do.FIRST, partial(self.turn_to, 0)),
            shortcut(do.LAST, partial(self.turn_to, self.last_page)),
        ]
        return controls if pages else []
