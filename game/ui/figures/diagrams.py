"""Small pictures of boards and of lessons."""

from collections.abc import Callable, Mapping

import pygame
from pygame import FRect, Surface

from game.players.learner.lesson import Lesson
from game.rules.position import Cell, Colour, Position, cells_of
from game.rules.size import Size
from game.ui.drawing import sprites
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import cached_picture
from game.ui.drawing.theme import WHITE, blend

_RIM = 0.2  # In cells.


def draw_position(canvas: Canvas, area: FRect, position: Position) -> None:
    """With a star on each disc of a winning four."""
    square_of = _draw_small_board(canvas, area, position.size, _paints(canvas, position))
    for line in position.winning_lines():
        for cell in line:
            _draw_star(canvas, square_of(cell), position.mover.other)


def draw_last_move(canvas: Canvas, area: FRect, position: Position) -> None:
    square_of = _draw_small_board(canvas, area, position.size, _paints(canvas, position))
    if cell := position.last_cell:
        _draw_star(canvas, square_of(cell), position.mover.other)


def draw_lesson(canvas: Canvas, area: FRect, lesson: Lesson) -> None:
    """The discs that mattered, a star on the one just played, and rings on the threats it made."""
    theme, board = canvas.theme, lesson.example
    teacher, played = board.mover.other, board.last_cell
    assert played is not None
    paints = dict.fromkeys(cells_of(board.occupied), blend(theme.board_base, WHITE, 0.42))
    paints |= dict.fromkeys((*cells_of(lesson.example_discs()), played), theme.disc(teacher))
    square_of = _draw_small_board(canvas, area, board.size, paints)
    size = square_of(played).width
    _draw_star(canvas, square_of(played), teacher)
    threats = board.threats(teacher)
    urgent = board.urgent_threats(teacher)
    for cell in cells_of(0 if board.winner else urgent | (urgent << 1 & threats)):
        canvas.sprite("dot", square_of(cell).center, size * 0.82, theme.disc(teacher))
        canvas.sprite("dot", square_of(cell).center, size * 0.52, theme.board_base)


def _paints(canvas: Canvas, position: Position) -> dict[Cell, str]:
    theme = canvas.theme
    return {c: theme.disc(colour) for colour in Colour for c in cells_of(position.discs(colour))}


def _draw_star(canvas: Canvas, square: FRect, on: Colour) -> None:
    if canvas.has_shapes:  # Over the disc's own mark.
        canvas.sprite("dot", square.center, square.width * 0.6, canvas.theme.disc(on))
    canvas.sprite("star", square.center, square.width * 1.3, canvas.theme.on_disc(on))


def _draw_small_board(
    canvas: Canvas, area: FRect, size: Size, paints: Mapping[Cell, str]
) -> Callable[[Cell], FRect]:
    """Gives the place of each cell."""
    theme, across, down = canvas.theme, size.width + 2 * _RIM, size.height + 2 * _RIM
    side = max(1, int(min(area.width / across, area.height / down) * canvas.scale)) / canvas.scale
    board = FRect(0, 0, across * side, down * side)
    board.center = area.center
    canvas.box(board, theme.board, side * 0.45)
    left, bottom = board.left + _RIM * side, board.bottom - _RIM * side
    marked = theme.yellow if canvas.has_shapes else None
    picture = _holes(size, frozenset(paints.items()), canvas.pixels(side), theme.board_base, marked)
    canvas.blit(picture, board.center)
    return lambda cell: FRect(left + cell.column * side, bottom - (cell.row + 1) * side, side, side)


@cached_picture
def _holes(
    size: Size, paints: frozenset[tuple[Cell, str]], side: int, empty: str, marked: str | None
) -> Surface:
    """`side` is a cell's, in pixels. Discs of the `marked` paint get a dot."""
    picture = Surface((size.width * side, size.height * side), pygame.SRCALPHA)
    paint_of = dict(paints)
    for cell in cells_of(size.holes):
        centre = (cell.column + 0.5) * side, (size.height - cell.row - 0.5) * side
        paint = paint_of.get(cell, empty)
        for share, ink in [(0.82, paint), (0.3, empty)] if paint == marked else [(0.82, paint)]:
            dot = sprites.sprite("dot", round(side * share), ink)
            picture.blit(dot, dot.get_rect(center=centre))
    return picture
