"""Exact scores: 0 for a draw, else one more than the discs that the winner has left at the end,
negative for the loser."""


def win_score(holes_left: int, own_moves: int) -> int:
    """The mover's score for winning with its `own_moves`-th move from here."""
    return (holes_left + 1) // 2 + 1 - own_moves


def loss_score(holes_left: int, their_moves: int) -> int:
    """The mover's score for losing to the other side's `their_moves`-th move from here."""
    return -win_score(holes_left - 1, their_moves)


def moves_to_end(score: int, holes_left: int) -> int:
    """How many more moves the winner needs, given the mover's score; 0 for a draw."""
    if score == 0:
        return 0
    return win_score(holes_left - (score < 0), 0) - abs(score)


def outcome(score: int) -> int:
    """1 for a win, 0 for a draw, -1 for a loss."""
    return (score > 0) - (score < 0)
