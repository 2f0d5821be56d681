"""The moves that a person can learn most from, and what to say about them."""

from collections.abc import Sequence

from game.session.coach.grades import Grade, GradedMove
from game.session.coach.words import Sides, counted
from game.storage.puzzles import Puzzle

OPENING_PLIES = 6
WITHIN_SIGHT = 3  # Moves ahead that a person can be asked to see.
DEEPEST_PUZZLE = 7


def importance(move: GradedMove) -> float:
    """The nearer the win that was missed or the loss that was let in, the more it matters."""
    missed_win = move.moves_left_at_best if move.best_score > 0 else None
    if move.keeps_outcome:
        if move.grade is Grade.GOOD and missed_win and missed_win <= WITHIN_SIGHT:
            return 0.4 / missed_win
        return 0
    loss = move.moves_left if move.score < 0 else None
    depth = min(each for each in (missed_win, loss) if each)
    is_subtle_opening = move.ply <= OPENING_PLIES and depth > WITHIN_SIGHT
    return (1 if move.grade is Grade.BLUNDER else 0.8) * (0.5 if is_subtle_opening else 1) / depth


def was_always_lost(moves: Sequence[GradedMove]) -> bool:
    """For one side's moves."""
    return bool(moves) and all(move.best_score < 0 for move in moves)


def key_moment(moves: Sequence[GradedMove]) -> GradedMove | None:
    """The weightiest error. Hurrying a loss counts too, and alone in a game always lost."""

    def hastening(move: GradedMove) -> float:
        if move.best_score >= 0:
            return 0
        # Never above a real error within a few moves of its consequence.
        return 0.2 * (1 - move.moves_left / move.moves_left_at_best) / move.moves_left

    if was_always_lost(moves):
        worst = max(moves, key=lambda move: (move.best_score - move.score, move.ply))
        return None if worst.grade is Grade.BEST else worst
    ranked = [(importance(move) or hastening(move), move.ply, move) for move in moves]
    weight, _, worst_move = max(ranked, key=lambda each: each[:2], default=(0, 0, None))
    return worst_move if weight else None


def label_for(move: GradedMove) -> str:
    """The grade. But "good" would be an odd word for a move that only hurries a loss."""
    return "loses sooner" if move.hurries_a_loss else move.grade.value


def explain(move: GradedMove, sides: Sides) -> str:
    """Says how deep the error was, without giving the better column away."""
    name = sides.name(move.before.mover)
    now = sides.outlook_after(move.before, move.column, move.score)
    at_best = counted(move.moves_left_at_best, "move")
    if move.grade is Grade.BEST:
        if move.before.play(move.column).is_over:
            return "Four in a row." if move.score else "The board is full: a draw."
        return f"Nothing was better. With best play, {now}."
    if move.best_score < 0:
        return f"{_cause(move, sides)}{name} could have held out for {at_best}; now {now}."
    had = f"a win in {at_best}" if move.best_score else "a draw"
    if move.keeps_outcome:
        return f"{_cause(move, sides)}Still winning, but there was {had}; now {now}."
    is_subtle = move.ply <= OPENING_PLIES and importance(move) < 0.5 / WITHIN_SIGHT
    comfort = " Only a solver sees that far." if is_subtle else ""
    return f"{_cause(move, sides)}{name} had {had}; now {now}.{comfort}"


def _cause(move: GradedMove, sides: Sides) -> str:
    """What can be seen on the board, if anything, as a sentence to put before the depths."""
    before, after = move.before, move.before.play(move.column)
    other = sides.subject(after.mover)
    if before.winning_columns(before.mover):
        return "Four in a row was there to be played. "
    if fours := after.winning_columns(after.mover):
        if any(column != move.column for column in fours):
            return "A threat of four was left unblocked. "
        return f"This lets {other} make four right on top of it. "
    replies = map(after.play, after.legal_columns())
    allows_fork = any(len(reply.winning_columns(after.mover)) > 1 for reply in replies)
    if allows_fork and move.score < 0 and move.moves_left == 2:
        return f"This lets {other} make two threats at once. "
    return ""


def puzzles_from(moves: Sequence[GradedMove]) -> list[Puzzle]:
    """Missed wins and short blunders."""
    puzzles = []
    for move in moves:
        if not importance(move):
            continue
        if move.best_score > 0 and move.moves_left_at_best <= DEEPEST_PUZZLE:
            puzzles.append(Puzzle(move.before, move.moves_left_at_best))
        elif move.score < 0 and move.moves_left <= WITHIN_SIGHT:
            puzzles.append(Puzzle(move.before, wins_in=0))
    return puzzles
