"""Every nudge, written out again, with what it says of the grid.

Each check takes the grid, the column that the hint gives, and the columns that are lit.
"""

from oracle import drop, mover, open_columns, waiter, winning_columns

from claims.tactics import can_make, is_fork, is_open_three, is_ripe_stack, is_winning_chain


def has_stack(grid, side):
    return any(is_ripe_stack(grid, side, column) for column in open_columns(grid))


def makes(is_pattern):
    return lambda grid, column, _lit: is_pattern(drop(grid, column), mover(grid))


def is_ready(is_pattern):
    return lambda grid, _column, _lit: can_make(grid, waiter(grid), is_pattern)


def avoids_poison(grid, column, _lit):
    poisoned = [c for c in open_columns(grid) if c in winning_columns(drop(grid, c), waiter(grid))]
    return poisoned and column not in poisoned


def narrows_it_down(grid, column, lit):
    return column in lit and len(set(lit)) in (2, 3) and set(lit) < set(open_columns(grid))


NUDGES = {
    "You can make four right now.":
        lambda grid, column, _lit: column in winning_columns(grid, mover(grid)),
    "Your opponent is about to make four.":
        lambda grid, *_: winning_columns(grid, waiter(grid)),
    "Look for three in a row with both ends open.": makes(is_open_three),
    "Look for two threats at once.": makes(is_fork),
    "Look for two threats, one on top of the other.": makes(has_stack),
    "Look for a chain of threats that must each be blocked.": makes(is_winning_chain),
    "Your opponent is ready to make an open three.": is_ready(is_open_three),
    "Your opponent is ready to make two threats at once.": is_ready(is_fork),
    "Your opponent is ready to use two stacked threats.": is_ready(has_stack),
    "Your opponent is ready to start a chain of threats.": is_ready(is_winning_chain),
    "Do not play right under a threat of your opponent's.": avoids_poison,
    "The move to find is in one of the lit columns.": narrows_it_down,
    "Only two columns are left. Think each one through.":
        lambda grid, *_: len(open_columns(grid)) == 2,
    "There is only one column left.": lambda grid, *_: len(open_columns(grid)) == 1,
}  # fmt: skip
