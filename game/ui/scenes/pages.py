"""The scenes whose stage is a list, shown a page at a time."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.rules.position import Position
from game.text.catalogue import _
from game.text.formats import number
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.widgets import ArrowButton, Button, Control, shortcut
from game.ui.drawing.canvas import BODY, HEADING, Canvas
from game.ui.drawing.layout import ROW_HEIGHT, Layout, band, bottom_band, inset
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_heading
from game.ui.scenes.scene import Scene

PAGER_WIDTH, ARROW_WIDTH = 250, 48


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
        heading = layout.stage
        if self.last_page:
            page, total = number(self.page + 1), number(self.last_page + 1)
            place = _("Page {n} of {total}").format(n=page, total=total)
            canvas.label(place, inset(_pager(layout), ARROW_WIDTH + 4, ARROW_WIDTH + 4), BODY)
            heading = inset(heading, 0, PAGER_WIDTH)
        draw_heading(canvas, heading, title)
        if not self.item_count:
            _draw_empty(canvas, area or layout.page, when_empty)

    def page_buttons(self, layout: Layout) -> list[Control]:
        """Beside the heading, unless there is one page. The first and the last have only keys."""
        pager = _pager(layout)
        earlier, later = (
            inset(pager, 0, PAGER_WIDTH - ARROW_WIDTH),
            inset(pager, PAGER_WIDTH - ARROW_WIDTH),
        )
        pages = set(range(self.last_page + 1)) - {self.page}

        def turn(action: Action, area: FRect, page: int) -> Button:
            return ArrowButton(action, area, partial(self.turn_to, page), enabled=page in pages)

        controls: list[Control] = [
            turn(do.PREVIOUS_PAGE, earlier, self.page - 1),
            turn(do.NEXT_PAGE, later, self.page + 1),
            shortcut(do.FIRST, partial(self.turn_to, 0)),
            shortcut(do.LAST, partial(self.turn_to, self.last_page)),
        ]
        return controls if pages else []


def _pager(layout: Layout) -> FRect:
    return band(inset(layout.stage, layout.stage.width - PAGER_WIDTH), 0, ROW_HEIGHT + 2)


def _draw_empty(canvas: Canvas, area: FRect, words: str) -> None:
    """An empty board, with the words under it."""
    canvas.card(area)
    inside = area.inflate(-32, -32)
    draw_position(canvas, band(inside, 0, inside.height - 48), Position())
    canvas.label(words, bottom_band(inside, 36), HEADING)
