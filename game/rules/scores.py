"""Exact scores: 0 for a draw, else 22 minus the winner's discs, negative for the loser."""

from game.rules.bitboard import CELLS

SCORE_BASE = CELLS // 2 + 1


def win_score(discs_played: int, own_moves: int) -> int:
    """The mover's score for winning with its `own_moves`-th move from here."""
    return SCORE_BASE - discs_played // 2 - own_moves


def loss_score(discs_played: int, their_moves: int) -> int:
    """The mover's score for losing to the other side's `their_moves`-th move from here."""
    return -win_score(discs_played + 1, their_moves)


def moves_to_end(score: int, discs_played: int) -> int:
    """How many more moves the winner needs, given the mover's score; 0 for a draw."""
    if score == 0:
        return 0
    return win_score(discs_played + (score < 0), 0) - abs(score)


def outcome(score: int) -> int:
    """1 for a win, 0 for a draw, -1 for a loss."""
    return (score > 0) - (score < 0)
