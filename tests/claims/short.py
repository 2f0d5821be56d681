"""Every short sentence about a board, written out again, with what it and its marks claim."""

from typing import NamedTuple

from oracle import (
    at,
    discs,
    drop,
    fours,
    lines_through,
    makes_four,
    mover,
    open_columns,
    waiter,
    winning_columns,
)

from claims.reading import Reading
from claims.tactics import can_make, foe, is_threat, is_winning_chain, landing


class Shown(NamedTuple):
    """`grid` is on show to `you`. `before` is the grid on which the column `played` was chosen,
    and `scores` are that grid's, by column. `rings` are cells; None where they are not told."""

    grid: tuple
    you: str
    before: tuple
    scores: dict
    played: int | None = None
    arrows: tuple = ()
    crosses: tuple = ()
    rings: frozenset | None = frozenset()
    lit: tuple = ()

    @property
    def here(self):
        (column,) = self.arrows
        return column

    @property
    def best(self):
        return max(self.scores.values())

    @property
    def them(self):
        return foe(self.you)


def shown_by(said, score, game=""):
    """For an object of `hint --json` or `review --json`."""
    reading = Reading(said, score, (7, 6))
    reading.set_out(game)
    played = reading.column if "grade" in said else None
    marks = (said["here"] - 1,), tuple(column - 1 for column in said["crosses"]), None
    return Shown(reading.before, reading.mover, reading.before, reading.scores, played, *marks)


def is_true(words, shown):
    return bool(SENTENCES[words](shown))


def _completes(s, side):
    hole = landing(s.grid, s.here)
    lines = [
        x for x in lines_through(s.grid, hole) if all(c == hole or at(s.grid, c) == side for c in x)
    ]
    return lines and s.rings in (None, {cell for line in lines for cell in line} - {hole})


def _wins(s):
    return _completes(s, s.you)


def _blocks(s):
    return _completes(s, s.them)


def _sets_trap(s):
    return is_winning_chain(drop(s.grid, s.here), s.you)


def _stops_trap(s):
    after = drop(s.grid, s.here)
    return can_make(s.grid, s.them, is_winning_chain) and not (
        winning_columns(after, s.them) or can_make(after, s.them, is_winning_chain)
    )


def _gives_four(s, column):
    return column in winning_columns(drop(s.grid, column), s.them)


def _points_at_a_best_move(s):
    return s.grid == s.before and mover(s.grid) == s.you and s.scores.get(s.here) == s.best


def advice(does=lambda _s: True):
    def check(s):
        if s.played is None:
            are_crosses_right = all(_gives_four(s, c) and c != s.here for c in s.crosses)
        else:
            are_crosses_right = s.crosses == (s.played,) and s.scores[s.played] < s.best
        return _points_at_a_best_move(s) and are_crosses_right and does(s)

    return check


def praise(does):
    return lambda s: _points_at_a_best_move(s) and s.here == s.played and not s.crosses and does(s)


def of_the_last_disc(side, does=lambda _s: True):
    """The ring is on it."""

    def check(s):
        is_theirs = waiter(s.grid) == getattr(s, side) and discs(s.grid) == discs(s.before) + 1
        return is_theirs and s.rings == {landing(s.before, s.played)} and does(s)

    return check


def _blocked(s):
    return makes_four(s.before, s.played, mover(s.grid))


def _made_four(s):
    return fours(s.grid, waiter(s.grid))


def _is_worse(s):
    return s.scores[s.played] < s.best


def needs_one(side):
    return lambda s: s.rings and all(is_threat(s.grid, x, getattr(s, side)) for x in s.rings)


def has_two_ways(side):
    def check(s):
        holes = {landing(s.grid, c) for c in winning_columns(s.grid, getattr(s, side))}
        return len(holes) > 1 and s.rings == holes

    return check


def _needed_to_block(s):
    holes = {landing(s.before, c) for c in winning_columns(s.before, s.them)}
    return len(holes) == 1 and s.rings == holes != {landing(s.before, s.played)}


SENTENCES = {
    "Play here and win!": advice(_wins),
    "Block here!": advice(_blocks),
    "Play here to set a trap!": advice(_sets_trap),
    "Play here to stop a trap!": advice(_stops_trap),
    "Play here, not on a cross!": advice(lambda s: s.crosses),
    "Play here!": advice(lambda s: not s.crosses),
    "You made four here!": praise(_wins),
    "You blocked here!": praise(_blocks),
    "You set a trap here!": praise(_sets_trap),
    "You stopped a trap here!": praise(_stops_trap),
    "You played well here!": praise(lambda s: s.best >= 0),
    "You did your best here.": praise(lambda s: s.best < 0),
    # Nudges.
    "You can make four right now.": lambda s: winning_columns(s.grid, s.you),
    "You can set a trap!": lambda s: can_make(s.grid, s.you, is_winning_chain),
    "Watch out! They can make four.": lambda s: winning_columns(s.grid, s.them),
    "Watch out! They can set a trap.": lambda s: can_make(s.grid, s.them, is_winning_chain),
    "Careful! A wrong move lets them win.":
        lambda s: any(_gives_four(s, c) for c in open_columns(s.grid)),
    "Which of the lit columns is best?": lambda s: s.best in [s.scores[c] for c in s.lit],
    "The board is nearly full.": lambda s: len(open_columns(s.grid)) <= 2,
    # Show me.
    "Watch what happens!": lambda s: s.played is None and not s.rings,
    "You play here.": of_the_last_disc("you"),
    "They play here.": of_the_last_disc("them"),
    "You block here.": of_the_last_disc("you", _blocked),
    "They block here.": of_the_last_disc("them", _blocked),
    "You make four!": of_the_last_disc("you", _made_four),
    "They make four!": of_the_last_disc("them", _made_four),
    "What if you play here?": of_the_last_disc("you"),
    "What if they play here?": of_the_last_disc("them"),
    "So you play here instead!": of_the_last_disc("you", lambda s: not _is_worse(s)),
    "So they play here instead!": of_the_last_disc("them", lambda s: not _is_worse(s)),
    "You need one more, here!": needs_one("you"),
    "They need one more, here!": needs_one("them"),
    "You have two ways to win!": has_two_ways("you"),
    "They have two ways to win!": has_two_ways("them"),
    # Exercises.
    "Make four in a row.": lambda s: winning_columns(s.grid, s.you),
    "You can win! Find the way.": lambda s: s.best > 0,
    "Find the best move!": lambda s: mover(s.grid) == s.you,
    "Yes! Keep going.": lambda s: s.scores[s.played] > 0 or not _is_worse(s),
    "You made four!": lambda s: fours(s.grid, s.you),
    "That is a good move!": lambda s: s.scores[s.played] >= 0 or not _is_worse(s),
    "You can win even faster.": lambda s: 0 < s.scores[s.played] < s.best,
    "You needed to block here!": _needed_to_block,
    "Oh no, they made four!": lambda s: fours(s.grid, s.them),
    "There is a better move.": _is_worse,
}  # fmt: skip
