"""Patterns on the plain grid. The side is always named, so that the other one can pass."""

from functools import cache

from oracle import (
    area,
    at,
    discs,
    drop,
    lines,
    lines_through,
    makes_four,
    mover,
    open_columns,
    remembered,
    rows,
    waiter,
    winning_columns,
)


def foe(side):
    return "r" if side == "y" else "y"


def landing(grid, column):
    return column, len(grid[column])


def is_threat(grid, cell, side):
    through = lines_through(grid, cell)
    is_made = any(all(c == cell or at(grid, c) == side for c in line) for line in through)
    return is_made and not at(grid, cell)


def possible_fours(grid, lines, side):
    return [line for line in lines if all(at(grid, cell) != foe(side) for cell in line)]


def discs_left(grid, side):
    return (area(grid) + (side == "y")) // 2 - "".join(grid).count(side)


def has_room_for_four(grid, side):
    fours = possible_fours(grid, lines(grid), side)
    return any(sum(not at(grid, cell) for cell in line) <= discs_left(grid, side) for line in fours)


def safe_columns(grid):
    """Those that make four, or leave the other side none."""
    return [
        column
        for column in open_columns(grid)
        if makes_four(grid, column, mover(grid))
        or not winning_columns(drop(grid, column), waiter(grid))
    ]


def is_fork(grid, side, columns=()):
    """With the other side to move, and no four of its own to answer with."""
    fours = winning_columns(grid, side)
    return len(fours) > 1 and set(columns) <= set(fours) and not winning_columns(grid, foe(side))


def is_open_three(grid, side):
    return is_fork(grid, side) and any(
        all(at(grid, cell) == side for cell in middle)
        and all(end == landing(grid, end[0]) for end in (first, last))
        for first, *middle, last in (
            [*a, b[3]] for a in lines(grid) for b in lines(grid) if a[1:] == b[:3]
        )
    )


def stacked_rows(grid, side, column):
    """The lower row of each pair of threats, one on the other."""
    found = [row for row in range(rows(grid)) if is_threat(grid, (column, row), side)]
    return [row for row in found if row + 1 in found]


def is_ripe_stack(grid, side, column):
    """With the other side to move: it must block the lower threat, and loses to the upper."""
    is_playable = len(grid[column]) in stacked_rows(grid, side, column)
    return is_playable and not winning_columns(grid, foe(side))


@remembered
def is_winning_chain(grid, side):
    """With the other side to move: it must block now, and every time until it loses."""
    fours = winning_columns(grid, side)
    if not fours or winning_columns(grid, foe(side)):
        return False
    blocked = drop(grid, fours[0], foe(side))
    return bool(winning_columns(blocked, side)) or can_make(blocked, side, is_winning_chain)


def can_make(grid, side, is_pattern):
    return any(is_pattern(drop(grid, column, side), side) for column in open_columns(grid))


def answer(grid, column, loose):
    """The follower's column, once the other side has played `column` on `grid`.

    `loose` is two columns whose first disc is answered in the other, or empty once that is done.
    None if the rule names a full column.
    """
    if column in loose:
        column = loose[loose[0] == column]
    return column if len(grid[column]) < rows(grid) else None


def follow_up_endings(start, loose):
    """How the game can end if the side that just moved follows the rule, and takes any four."""
    follower, followed = waiter(start), mover(start)

    @cache
    def endings(grid, loose):
        found = set() if discs(grid) < area(grid) else {"draw"}
        for column in open_columns(grid):
            after = drop(grid, column, followed)
            if makes_four(grid, column, followed):
                found.add("loss")
            elif discs(after) == area(grid):
                found.add("draw")
            elif winning_columns(after, follower):
                found.add("win")
            elif (reply := answer(after, column, loose)) is None:
                found.add("no answer")
            else:
                found |= endings(drop(after, reply, follower), () if column in loose else loose)
        return found

    return endings(start, loose)
