"""Small pictures of boards and of lessons."""

from collections.abc import Mapping

from pygame import FRect

from game.players.learner.lesson import Lesson
from game.rules.bitboard import BOARD
from game.rules.position import Cell, Colour, Position, cells_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import WHITE, blend

_ASPECT = 7.4 / 6.4


def draw_position(
    canvas: Canvas, area: FRect, position: Position, *, stars_fours: bool = False
) -> None:
    squares = _draw_small_board(canvas, area, _paints(canvas, position))
    for line in position.winning_lines() if stars_fours else ():
        for cell in line:
            _draw_star(canvas, squares[cell], position.mover.other)


def draw_last_move(canvas: Canvas, area: FRect, position: Position) -> None:
    squares = _draw_small_board(canvas, area, _paints(canvas, position))
    if cell := position.last_cell:
        _draw_star(canvas, squares[cell], position.mover.other)


def draw_lesson(canvas: Canvas, area: FRect, lesson: Lesson) -> None:
    """The discs that mattered, a star on the one just played, and rings on the threats it made."""
    theme, board = canvas.theme, lesson.example
    teacher, played = board.mover.other, board.last_cell
    assert played is not None
    paints = dict.fromkeys(cells_of(board.occupied), blend(theme.board_base, WHITE, 0.42))
    paints |= dict.fromkeys((*cells_of(lesson.example_discs()), played), theme.disc(teacher))
    squares = _draw_small_board(canvas, area, paints)
    size = squares[played].width
    _draw_star(canvas, squares[played], teacher)
    threats = board.threats(teacher)
    urgent = board.urgent_threats(teacher)
    for cell in cells_of(0 if board.winner else urgent | (urgent << 1 & threats)):
        canvas.sprite("dot", squares[cell].center, size * 0.82, theme.disc(teacher))
        canvas.sprite("dot", squares[cell].center, size * 0.52, theme.board_base)


def _paints(canvas: Canvas, position: Position) -> dict[Cell, str]:
    theme = canvas.theme
    return {c: theme.disc(colour) for colour in Colour for c in cells_of(position.discs(colour))}


def _draw_star(canvas: Canvas, square: FRect, on: Colour) -> None:
    canvas.sprite("star", square.center, square.width * 1.3, canvas.theme.on_disc(on))


def _draw_small_board(canvas: Canvas, area: FRect, paints: Mapping[Cell, str]) -> dict[Cell, FRect]:
    theme = canvas.theme
    size = max(1, int(min(area.width / _ASPECT, area.height) / 6.4 * canvas.scale)) / canvas.scale
    board = FRect(0, 0, 7.4 * size, 6.4 * size)
    board.center = area.center
    canvas.box(board, theme.board, size * 0.45)
    left, bottom = board.left + 0.2 * size, board.bottom - 0.2 * size
    squares = {}
    for cell in cells_of(BOARD):
        square = FRect(left + cell.column * size, bottom - (cell.row + 1) * size, size, size)
        canvas.sprite("dot", square.center, size * 0.82, paints.get(cell, theme.board_base))
        if canvas.has_shapes and paints.get(cell) == theme.yellow:
            canvas.sprite("dot", square.center, size * 0.3, theme.board_base)
        squares[cell] = square
    return squares
