"""Connect Four on a plain grid, sharing no code with the game: what the tests check it against."""

from functools import cache

LINES = [
    [(column + step * across, row + step * up) for step in range(4)]
    for column in range(7)
    for row in range(6)
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    if column + 3 * across < 7 and 0 <= row + 3 * up < 6
]
THROUGH = {(c, r): [line for line in LINES if (c, r) in line] for c in range(7) for r in range(6)}
EMPTY = ("",) * 7
WIN = 1_000_000


def grid_after(moves):
    """Each column is a string of "y" and "r", from the bottom up."""
    grid = EMPTY
    for column in moves:
        grid = drop(grid, column)
    return grid


def discs(grid):
    return sum(map(len, grid))


def mover(grid):
    return "yr"[discs(grid) % 2]


def waiter(grid):
    return "ry"[discs(grid) % 2]


def drop(grid, column, side=None):
    return (*grid[:column], grid[column] + (side or mover(grid)), *grid[column + 1 :])


def at(grid, cell):
    return grid[cell[0]][cell[1] : cell[1] + 1]


def open_columns(grid):
    return [column for column in range(7) if len(grid[column]) < 6]


def fours(grid, side):
    return [line for line in LINES if all(at(grid, cell) == side for cell in line)]


def makes_four(grid, column, side):
    landing = column, len(grid[column])
    return any(all(c == landing or at(grid, c) == side for c in line) for line in THROUGH[landing])


def winning_columns(grid, side):
    return [column for column in open_columns(grid) if makes_four(grid, column, side)]


@cache
def exact_score(grid):
    """Plain minimax to the end of the game."""
    if discs(grid) == 42:
        return 0
    if winning_columns(grid, mover(grid)):
        return 22 - (discs(grid) // 2 + 1)
    return max(-exact_score(drop(grid, column)) for column in open_columns(grid))


@cache
def wins_within(grid, moves):
    """Whether the mover can force four within that many of its own moves."""
    if winning_columns(grid, mover(grid)):
        return True
    options = (drop(grid, column) for column in open_columns(grid))
    return moves > 1 and any(cannot_escape(after, moves - 1) for after in options)


def cannot_escape(grid, moves):
    replies = sorted(open_columns(grid), key=lambda c: not makes_four(grid, c, waiter(grid)))
    if not replies or winning_columns(grid, mover(grid)):
        return False
    return all(wins_within(drop(grid, reply), moves) for reply in replies)


def line_total(grid, side, other):
    held = ([at(grid, cell) for cell in line] for line in LINES)
    return sum((0, 1, 5, 20)[cells.count(side)] for cells in held if other not in cells)


@cache
def column_value(grid, column, depth):
    """Plain minimax to a depth; a win is WIN less the number of discs on the board."""
    side, other, after = mover(grid), waiter(grid), drop(grid, column)
    if makes_four(grid, column, side):
        return WIN - discs(after)
    if depth == 1 or discs(after) == 42:
        return line_total(after, side, other) - line_total(after, other, side)
    return -max(column_value(after, reply, depth - 1) for reply in open_columns(after))


def column_score(grid, column):
    """The mover's exact score for playing there."""
    if makes_four(grid, column, mover(grid)):
        return 22 - (discs(grid) // 2 + 1)
    return -exact_score(drop(grid, column))
