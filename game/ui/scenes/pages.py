"""The scenes whose stage is a list, shown a page at a time."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.widgets import Button, Control, Hotspot
from game.ui.drawing.canvas import BODY, SMALL, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, side_by_side
from game.ui.scenes.scene import Scene

HEADING_HEIGHT = 52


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

    def draw_heading(
        self, canvas: Canvas, layout: Layout, title: str, when_empty: str, area: FRect | None = None
    ) -> None:
        """`area` is the list's, if it has to share the stage."""
        heading = band(layout.stage, 0, HEADING_HEIGHT - 10)
        if self.last_page:
            place = _("Page {n:,} of {total:,}").format(n=self.page + 1, total=self.last_page + 1)
            taken = canvas.text(place, heading, SMALL + 1, canvas.theme.muted, "right")
            heading.width -= taken.width + 8
        canvas.text(title, heading, TITLE, bold=True)
        if not self.item_count:
            area = area or list_area(layout)
            canvas.card(area)
            canvas.text(when_empty, area, BODY + 2, canvas.theme.muted, "centre")

    def page_buttons(self, layout: Layout) -> list[Control]:
        """None for a single page. The first and the last have only their keys."""
        earlier, later = side_by_side(layout.row(3), 2)
        pages = set(range(self.last_page + 1)) - {self.page}

        def turn(action: Action, area: FRect, page: int) -> Button:
            return Button(action, area, partial(self.turn_to, page), enabled=page in pages)

        controls: list[Control] = [
            turn(do.PREVIOUS_PAGE, earlier, self.page - 1),
            turn(do.NEXT_PAGE, later, self.page + 1),
            Hotspot(do.FIRST, FRect(), partial(self.turn_to, 0)),
            Hotspot(do.LAST, FRect(), partial(self.turn_to, self.last_page)),
        ]
        return controls if pages else []


def list_area(layout: Layout) -> FRect:
    return band(layout.stage, HEADING_HEIGHT, layout.stage.height - HEADING_HEIGHT)
