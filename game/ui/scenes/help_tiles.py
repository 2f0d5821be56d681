"""Choosing a seat's step of help."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.play.fairness import Step, Steps
from game.play.seats import Seat, seat_name
from game.text.catalogue import _
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile, TileGroup
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import WHITE

_ARROWS = {Step.FOURS: (0,), Step.COLUMNS: (-0.24, 0.24)}


def step_tiles(
    side: str,
    seat: Seat,
    steps: Steps,
    areas: Sequence[FRect],
    choose: Callable[[Steps], object],
    paint: Callable[[Step, Canvas, FRect], None],
) -> list[Tile]:
    """`side` names the seat's field in `steps`."""

    def pick(step: Step) -> None:
        choose(steps._replace(**{side: step}))

    tiles = TileGroup(do.SEAT_HELP, pick, paint, getattr(steps, side))
    return [
        tiles.tile(step, area, f"{side}-{step.name.lower()}", step_for(seat, step))
        for step, area in zip(Step, areas, strict=True)
    ]


def step_for(seat: Seat, step: Step) -> str:
    return _("{name}: {step}").format(name=seat_name(seat), step=step.title)


def draw_step(step: Step, canvas: Canvas, area: FRect) -> None:
    """A piece of the board, with the mark that the step adds."""
    theme, area = canvas.theme, area.inflate(-12, -12)
    canvas.box(area, theme.board, 8)
    size = 0.9 * min(area.size)
    if step in (Step.NONE, Step.SLIPS):
        canvas.sprite("dot", area.center, 0.85 * size, theme.board_base)
    if step is Step.SLIPS:
        canvas.sprite("cross", area.center, size, WHITE)
    for shift in _ARROWS.get(step, ()):
        centre = area.centerx + shift * area.width, area.centery
        canvas.sprite("arrow", centre, size * (1 - abs(shift)), theme.accent_on_board)
