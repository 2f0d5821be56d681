"""Connect Four on a plain grid, sharing no code with the game: what the tests check it against."""

from functools import cache, lru_cache

WIN = 1_000_000
# Grids of two heights can hold the same discs, and then only their types tell them apart.
remembered = lru_cache(maxsize=None, typed=True)


@cache
def empty(width=7, height=6):
    """Each column is a string of "y" and "r", from the bottom up."""
    return type("Grid", (tuple,), {"height": height})([""] * width)


def rows(grid):
    return getattr(grid, "height", 6)


def area(grid):
    return len(grid) * rows(grid)


def cells(grid):
    return [(column, row) for column in range(len(grid)) for row in range(rows(grid))]


def lines(grid):
    return _lines(len(grid), rows(grid))


def lines_through(grid, cell):
    return _lines_through(len(grid), rows(grid), cell)


@cache
def _lines(width, height):
    return [
        [(column + step * across, row + step * up) for step in range(4)]
        for column in range(width)
        for row in range(height)
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        if column + 3 * across < width and 0 <= row + 3 * up < height
    ]


@cache
def _lines_through(width, height, cell):
    return [line for line in _lines(width, height) if cell in line]


EMPTY = empty()
LINES = lines(EMPTY)
THROUGH = {cell: lines_through(EMPTY, cell) for cell in cells(EMPTY)}


def grid_of(position):
    return grid_after(position.moves, position.size.width, position.size.height)


def grid_after(moves, width=7, height=6):
    grid = empty(width, height)
    for column in moves:
        grid = drop(grid, column)
    return grid


def discs(grid):
    return sum(map(len, grid))


def discs_in_hand(grid):
    """The mover's, and so its score if it makes four now."""
    return len(range(discs(grid), area(grid), 2))


def mover(grid):
    return "yr"[discs(grid) % 2]


def waiter(grid):
    return "ry"[discs(grid) % 2]


def drop(grid, column, side=None):
    return type(grid)((*grid[:column], grid[column] + (side or mover(grid)), *grid[column + 1 :]))


def at(grid, cell):
    return grid[cell[0]][cell[1] : cell[1] + 1]


def open_columns(grid):
    return [column for column in range(len(grid)) if len(grid[column]) < rows(grid)]


def fours(grid, side):
    return [line for line in lines(grid) if all(at(grid, cell) == side for cell in line)]


def makes_four(grid, column, side):
    landing = column, len(grid[column])
    return any(
        all(c == landing or at(grid, c) == side for c in line)
        for line in lines_through(grid, landing)
    )


def winning_columns(grid, side):
    return [column for column in open_columns(grid) if makes_four(grid, column, side)]


@remembered
def exact_score(grid):
    """Plain minimax to the end of the game."""
    if discs(grid) == area(grid):
        return 0
    if winning_columns(grid, mover(grid)):
        return discs_in_hand(grid)
    return max(-exact_score(drop(grid, column)) for column in open_columns(grid))


@remembered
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
    held = ([at(grid, cell) for cell in line] for line in lines(grid))
    return sum((0, 1, 5, 20)[line.count(side)] for line in held if other not in line)


@remembered
def column_value(grid, column, depth):
    """Plain minimax to a depth; a win is WIN less the number of discs on the board."""
    side, other, after = mover(grid), waiter(grid), drop(grid, column)
    if makes_four(grid, column, side):
        return WIN - discs(after)
    if depth == 1 or discs(after) == area(grid):
        return line_total(after, side, other) - line_total(after, other, side)
    return -max(column_value(after, reply, depth - 1) for reply in open_columns(after))


def column_score(grid, column):
    """The mover's exact score for playing there."""
    if makes_four(grid, column, mover(grid)):
        return discs_in_hand(grid)
    return -exact_score(drop(grid, column))
