"""What the coach says of a move that was played, and of a whole game."""

from game.coach.address import addressed
from game.coach.grades import Grade, GradedMove, KeyMoves, Outlook
from game.coach.moments import is_near, was_always_lost
from game.coach.reasons import reason_text
from game.coach.reasons.facts import Explanation, Idea
from game.coach.reasons.plans import winning_plan
from game.coach.review import Review
from game.play.sides import Sides
from game.rules.position import Colour
from game.text.catalogue import _, ngettext, pgettext, sentences
from game.text.counts import for_moves, in_moves
from game.text.formats import percent


def grade_label(move: GradedMove) -> str:
    """The grade. But "good" would be an odd word for a move that only hurries a loss."""
    if move.misses_four:
        return pgettext("grade", "missed four")
    if move.misses_block:
        return pgettext("grade", "missed block")
    if move.hurries_a_loss:
        return pgettext("grade", "loses sooner")
    return {
        Grade.BEST: pgettext("grade", "best"),
        Grade.GOOD: pgettext("grade", "good"),
        Grade.MISTAKE: pgettext("grade", "mistake"),
        Grade.BLUNDER: pgettext("grade", "blunder"),
    }[move.grade]


def remark(review: Review, move: GradedMove) -> str:
    why, sides = review.shown_reason(move), review.sides
    if review.is_to_remember(move):
        return _to_remember(move, sides)
    reason = reason_text.reason(why, sides) if why else ""
    if move.grade is not Grade.BEST:
        return sentences(reason, _consequence(move, sides), _lost_since(review, move))
    if why and why is review.praise():
        return sentences(_("I liked this one."), reason)
    verdict = "" if move.after.is_over else reason_text.verdict(Outlook.after(move), sides)
    return sentences(reason, verdict)


def best_revealed(move: GradedMove, sides: Sides, why: Explanation | None) -> str:
    winner, moves = Outlook.of(move.before, move.best_score)
    best = _("After column {columns}, [{name} wins|you win] in {moves}.")
    if winner is None:
        best = _("After column {columns}, it is a draw.")
    best = addressed(best, sides, columns=_best_columns(move), name=winner, moves=in_moves(moves))
    return sentences(best, reason_text.reason(why, sides) if why else "")


def cost(move: GradedMove) -> str:
    """What an error threw away, in the colours' names."""
    moves = Outlook.after(move).moves
    if move.best_score < 0:
        words = _("{mover} could have held out for {longest}; now {other} wins in {moves}.")
    elif move.keeps_outcome:
        slower = _("Still winning, but in {moves} instead of {best}.")
        return slower.format(moves=in_moves(move.moves_left), best=move.moves_left_at_best)
    elif move.score == 0:
        words = _("{mover} had a win in {best}; now it is a draw.")
    elif move.best_score:
        words = _("{mover} had a win in {best}; now {other} wins in {moves}.")
    else:
        words = _("{mover} had a draw; now {other} wins in {moves}.")
    return words.format(
        mover=move.before.mover.title,
        other=move.after.mover.title,
        moves=in_moves(moves),
        best=in_moves(move.moves_left_at_best),
        longest=for_moves(move.moves_left_at_best),
    )


def better_columns(move: GradedMove) -> str:
    return _("Better: {columns}.").format(columns=_best_columns(move))


def story(review: Review) -> str:
    """Where the game turned, and in short why."""
    if review.has_failed:
        return _("This game could not be analysed.")
    if review.unanswered:
        return _("Analysing the game...")
    sides, moment = review.sides, review.first_stop()
    if slip := review.early_slip():
        look = _("Look again at move {ply}.").format(ply=slip.move.ply)
        return sentences(look, reason_text.headline(slip, sides))
    if moment is None:
        return _without_near_errors(review)
    why = review.shown_reason(moment)
    reason = reason_text.headline(why, sides) if why else ""
    if review.praise():
        liked = _("I liked move {ply}.").format(ply=moment.ply)
        return sentences(_without_near_errors(review), liked, reason)
    look = _("Look again at move {ply}.").format(ply=moment.ply)
    if review.is_to_remember(moment):
        return sentences(look, _to_remember(moment, sides))
    has_lost = review.game.winner is moment.after.mover
    is_lucky = moment.score < 0 and review.game.is_over and not has_lost
    luck = _("But it went unpunished.") if is_lucky else ""
    return sentences(look, reason, _consequence(moment, sides), luck)


def final_outlook(review: Review) -> str:
    """For a game that stopped short of a result on the board. Empty until it is known."""
    last = review.move(review.game.ply)
    return reason_text.verdict(Outlook.after(last), review.sides) if last else ""


def praise(review: Review, winner: Colour) -> str:
    """For a person's win. What went wrong is left to the review."""
    well_won = _("Well won!") if review.sides.you else _("Well won, {name}!")
    plan = winning_plan(review.game)
    was_played = plan.start.ply >= review.invented_moves
    is_an_error = plan.idea is not Idea.FOUR and plan.start.winning_columns(winner)
    words = sentences(well_won, _winning_move(plan.idea) if was_played and not is_an_error else "")
    words = words.format(name=review.sides.name(winner), ply=plan.start.ply + 1)
    moment = None if review.unanswered else review.key_moment()
    if moment is None:
        return words
    look = _("Move {ply} is worth a second look.")
    if moment.before.mover is not winner:
        look = _("Move {ply}, by {name}, is worth a second look.")
    name = review.sides.name(moment.before.mover)
    return sentences(words, look.format(ply=moment.ply, name=name))


def accuracy(key_moves: KeyMoves) -> tuple[str, str]:
    """A figure, and what it comes from."""
    right, total = key_moves
    if not total:
        return "", _("No key moves")
    counted = ngettext("{right} of {n} key move", "{right} of {n} key moves", total)
    return percent(key_moves.accuracy or 0), counted.format(right=right, n=total)


def _winning_move(idea: Idea) -> str:
    if idea in (Idea.ZUGZWANG, Idea.GOOD_THREAT):
        return _("Move {ply} left no safe column to play in: zugzwang.")
    return {
        Idea.FOUR: _("You spotted the four."),
        Idea.OPEN_THREE: _("Move {ply} made an open three, and that could not be stopped."),
        Idea.DOUBLE: _("Move {ply} made two threats at once, and only one could be blocked."),
        Idea.STACKED: _("Move {ply} forced a block, with a second threat right on top."),
        Idea.CHAIN: _("From move {ply} on, every reply was forced."),
    }.get(idea, "")


def _without_near_errors(review: Review) -> str:
    you = review.sides.you
    moves = review.moves_by(you)
    if errors := [move for move in moves if not move.keeps_outcome]:
        # With nobody as "you", the winner may have made a near one, and got away with it.
        return "" if any(map(is_near, errors)) else _("What went wrong was too far ahead to see.")
    if ungraded := len(review.ungraded):
        words = ngettext(
            "{n} move came too early to grade.", "{n} moves came too early to grade.", ungraded
        )
        return words.format(n=ungraded)
    last = review.move(review.game.ply)  # If it was theirs, it may have thrown their win away.
    if you and was_always_lost(moves) and last and Outlook.after(last).winner is you.other:
        return _("You were lost from the start: best play wins for the other side.")
    return _("You threw nothing away.") if you else _("Neither side threw anything away.")


def _lost_since(review: Review, move: GradedMove) -> str:
    """A review may open long after the game has turned, and then it says where that was."""
    if move.best_score >= 0 or move != review.first_stop():
        return ""
    earlier = (x for x in reversed(review.moves_by(move.before.mover)) if x.ply < move.ply)
    turn = next((x for x in earlier if x.best_score >= 0), None)
    if turn is None or any(turn.ply < ply < move.ply for ply in review.ungraded):
        return ""
    return _("The game had turned at move {ply}.").format(ply=turn.ply)


def _to_remember(move: GradedMove, sides: Sides) -> str:
    remember = _("The reason is too far ahead to see, so this opening is one to remember.")
    return sentences(_consequence(move, sides), remember)


def _consequence(move: GradedMove, sides: Sides) -> str:
    if move.best_score < 0:
        words = _("[{mover}|You] could have held out longer.")
    elif move.keeps_outcome:
        words = _("[{mover}|You] could still win, but more slowly.")
    elif move.score == 0:
        words = _("[{mover}|You] went from a win to a draw.")
    elif move.best_score:
        words = _("[{mover}|You] went from a win to a loss.")
    else:
        words = _("[{mover}|You] went from a draw to a loss.")
    return addressed(words, sides, mover=move.before.mover)


def _best_columns(move: GradedMove) -> str:
    return pgettext("between columns", " or ").join(str(c + 1) for c in move.best_columns)
