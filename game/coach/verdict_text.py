"""A move or a game judged by the scores alone: what an error cost, and what best play brings.

`explanation` and `summary` are the words of released names. The window uses `text.reviews`.
"""

from game.coach.grades import Grade, GradedMove
from game.coach.moments import Oversight, is_subtle, oversight_in
from game.coach.outlook import Outlook
from game.coach.review import Finding, Review
from game.play.names import side_name
from game.play.sides import Sides
from game.text.catalogue import _, sentences
from game.text.counts import for_moves, in_moves


def explanation(move: GradedMove, sides: Sides) -> str:
    """Says how deep the error was, without giving the better column away."""
    if move.grade is Grade.BEST:
        if move.after.is_over:
            return _("Four in a row.") if move.score else _("The board is full: a draw.")
        return sentences(_("Nothing was better."), with_best_play(Outlook.after(move), sides))
    comfort = _("Only a solver sees that far.") if is_subtle(move) else ""
    return _filled(sentences(_oversight(move, sides), _cost(move, sides), comfort), move, sides)


def cost(move: GradedMove) -> str:
    """What an error threw away, in the colours' names."""
    if move.keeps_outcome and move.score > 0:
        slower = _("Still winning, but in {moves} instead of {best}.")
        return slower.format(moves=in_moves(move.moves_left), best=move.moves_left_at_best)
    return _filled(_cost(move, Sides()), move, Sides())


def with_best_play(outlook: Outlook, sides: Sides) -> str:
    return by_winner(
        outlook,
        sides,
        _("With best play, it is a draw."),
        _("With best play, you win in {moves}."),
        _("With best play, {name} wins in {moves}."),
    )


def summary(review: Review) -> str:
    finding, moment = review.finding(), review.key_moment()
    lost = _("You were lost from the start: best play wins for the other side.")
    if moment and finding is Finding.TURNED:
        look = _("Look again at move {ply}.").format(ply=moment.ply)
        return sentences(look, explanation(moment, review.sides))
    if moment and finding is Finding.ALWAYS_LOST:
        longer = _("At move {ply} you could have held out longer.").format(ply=moment.ply)
        return sentences(lost, longer)
    if finding is Finding.ALWAYS_LOST:
        return sentences(lost, _("Nobody could have held out longer."))
    if finding is Finding.FAILED:
        return _("This game could not be analysed.")
    if finding is Finding.UNDER_WAY:
        return _("Analysing the game...")
    if review.sides.player:
        return _("You threw nothing away.")
    return _("Neither side threw anything away.")


def by_winner(
    outlook: Outlook, sides: Sides, draw: str, you_win: str, named_wins: str, **values: str
) -> str:
    if outlook.winner is None:
        return draw.format(**values)
    sentence = you_win if outlook.winner is sides.player else named_wins
    name = side_name(sides, outlook.winner)
    return sentence.format(name=name, moves=in_moves(outlook.moves), **values)


def _filled(pattern: str, move: GradedMove, sides: Sides) -> str:
    mover = move.before.mover
    return pattern.format(
        mover=side_name(sides, mover),
        other=side_name(sides, mover.other),
        moves=in_moves(Outlook.after(move).moves),
        best=in_moves(move.moves_left_at_best),
        longest=for_moves(move.moves_left_at_best),
    )


def _oversight(move: GradedMove, sides: Sides) -> str:
    lets_you = move.after.mover is sides.player
    match oversight_in(move):
        case Oversight.OWN_FOUR:
            return _("Four in a row was there to be played.")
        case Oversight.UNBLOCKED_FOUR:
            return _("A threat of four was left unblocked.")
        case Oversight.FOUR_ON_TOP if lets_you:
            return _("This lets you make four right on top of it.")
        case Oversight.FOUR_ON_TOP:
            return _("This lets {other} make four right on top of it.")
        case Oversight.TWO_THREATS if lets_you:
            return _("This lets you make two threats at once.")
        case Oversight.TWO_THREATS:
            return _("This lets {other} make two threats at once.")
        case None:
            return ""


def _cost(move: GradedMove, sides: Sides) -> str:
    """Each comes three ways: to the one who moved, to the other side, and to an onlooker."""
    if move.best_score < 0:
        ways = (
            _("You could have held out for {longest}; now {other} wins in {moves}."),
            _("{mover} could have held out for {longest}; now you win in {moves}."),
            _("{mover} could have held out for {longest}; now {other} wins in {moves}."),
        )
    elif move.keeps_outcome:
        named = _("Still winning, but there was a win in {best}; now {mover} wins in {moves}.")
        own = _("Still winning, but there was a win in {best}; now you win in {moves}.")
        ways = own, named, named
    elif move.score == 0:
        named = _("{mover} had a win in {best}; now it is a draw.")
        ways = _("You had a win in {best}; now it is a draw."), named, named
    elif move.best_score:
        ways = (
            _("You had a win in {best}; now {other} wins in {moves}."),
            _("{mover} had a win in {best}; now you win in {moves}."),
            _("{mover} had a win in {best}; now {other} wins in {moves}."),
        )
    else:
        ways = (
            _("You had a draw; now {other} wins in {moves}."),
            _("{mover} had a draw; now you win in {moves}."),
            _("{mover} had a draw; now {other} wins in {moves}."),
        )
    mover = move.before.mover
    return ways[(mover, mover.other, None).index(sides.player)]
