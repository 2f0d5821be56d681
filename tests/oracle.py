"""Connect Four on a plain grid, sharing no code with the game: what the tests check it against."""

from functools import cache, lru_cache

WIN = 1_000_000
COLUMN_ROOM = 10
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


def _as_text(grid):
    """The columns end to end, each padded with spaces, so that any line is a slice of it."""
    return "".join([column.ljust(COLUMN_ROOM) for column in grid])


def _as_slice(line):
    first, second, _third, last = (COLUMN_ROOM * column + row for column, row in line)
    return slice(first, last + 1, second - first)


@cache
def _slices(width, height):
    return [_as_slice(line) for line in _lines(width, height)]


@cache
def _slices_through(width, height, cell):
    return [_as_slice(line) for line in _lines_through(width, height, cell)]


def _held_by_each_line(grid):
    text = _as_text(grid)
    return [text[line] for line in _slices(len(grid), rows(grid))]


EMPTY = empty()
LINES = lines(EMPTY)
THROUGH = {cell: lines_through(EMPTY, cell) for cell in cells(EMPTY)}


def grid_of(position):
    return grid_after(position.moves, position.size.width, position.size.height)


def grid_after(moves, width=7, height=6):
    columns = [""] * width
    for number, column in enumerate(moves):
        columns[column] += "yr"[number % 2]
    return type(empty(width, height))(columns)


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
    height = rows(grid)
    return [column for column, stack in enumerate(grid) if len(stack) < height]


def fours(grid, side):
    pairs = zip(lines(grid), _held_by_each_line(grid), strict=True)
    return [line for line, held in pairs if held == side * 4]


def makes_four(grid, column, side):
    return bool(_making_four(grid, [column], side))


def winning_columns(grid, side):
    return _making_four(grid, range(len(grid)), side)


def _making_four(grid, columns, side):
    """Those where the disc would land in a line whose other three cells are that side's."""
    text, width, height, found = _as_text(grid), len(grid), rows(grid), []
    for column in columns:
        for line in _slices_through(width, height, (column, len(grid[column]))):
            if text[line].count(side) == 3:
                found.append(column)
                break
    return found


def _sensible_columns(grid):
    """For a mover that cannot make four. If it has one to block, nothing else can be better."""
    return winning_columns(grid, waiter(grid)) or open_columns(grid)


@remembered
def exact_score(grid):
    """Plain minimax to the end of the game."""
    if discs(grid) == area(grid):
        return 0
    if winning_columns(grid, mover(grid)):
        return discs_in_hand(grid)
    return max(-exact_score(drop(grid, column)) for column in _sensible_columns(grid))


@remembered
def wins_within(grid, moves):
    """Whether the mover can force four within that many of its own moves."""
    if winning_columns(grid, mover(grid)):
        return True
    return moves > 1 and any(
        cannot_escape(drop(grid, column), moves - 1) for column in _sensible_columns(grid)
    )


def cannot_escape(grid, moves):
    if discs(grid) == area(grid) or winning_columns(grid, mover(grid)):
        return False
    return all(wins_within(drop(grid, reply), moves) for reply in _sensible_columns(grid))


def line_total(grid, side, other):
    return sum((0, 1, 5, 20)[x.count(side)] for x in _held_by_each_line(grid) if other not in x)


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
