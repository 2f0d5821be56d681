"""What an exercise asks for, and the answers to a try."""

from game.coach.address import COLOURS, addressed
from game.coach.grades import Grade, GradedMove, Outlook
from game.coach.reasons import reason_text
from game.coach.reasons.explainer import SHORT_LOSS
from game.coach.reasons.facts import Explanation, Idea, Role
from game.coach.reasons.forcing import threatened_win
from game.coach.reasons.plans import good_threats_at_the_end
from game.play.sides import Sides
from game.practice.exercise import Goal, Remark, Try
from game.practice.puzzle_selector import DEFENCES, OWN, SHIPPED
from game.practice.puzzles import Puzzle
from game.rules.columns import ColumnScores, best_score
from game.rules.position import Colour, Position, cells_of
from game.rules.scores import moves_to_end
from game.text.catalogue import _, pgettext, sentences
from game.text.counts import for_moves, in_moves


def feedback(tried: Try, why: Explanation | None = None, sides: Sides = COLOURS) -> str:
    """`why` explains the try, or else the reply to it."""
    move, outlook = tried.move, Outlook.after(tried.move)
    judged = addressed(
        _judgement(tried),
        sides,
        column=move.column + 1,
        other=move.after.mover,
        moves=in_moves(outlook.moves),
        tried=in_moves(move.moves_left),
        best=in_moves(move.moves_left_at_best),
        longest=for_moves(move.moves_left_at_best),
    )
    if why is None or move.after.is_over:
        return judged
    if why.move != move:
        return sentences(judged, _reply(why, sides))
    if why.idea is Idea.NONE and move.grade is Grade.BEST:
        return sentences(
            judged, reason_text.verdict(outlook, sides) if tried.remark is Remark.BEST else ""
        )
    if tried.remark is Remark.BEST:
        return reason_text.reason(why, sides)
    if tried.remark is Remark.LOSES_SOONER:
        return sentences(reason_text.reason(why, sides), judged)
    return sentences(judged, reason_text.reason(why, sides))


def _judgement(tried: Try) -> str:
    move = tried.move
    is_beside_the_point = tried.goal is Goal.FASTEST_WIN and move.moves_left > SHORT_LOSS
    match tried.remark:
        case Remark.WRONG if move.score < 0 and not is_beside_the_point:
            return _("Column {column} loses.")
        case Remark.WRONG:
            return _("Column {column} does not win.")
        case Remark.FINISHED if tried.won_by is Idea.GOOD_THREAT:
            return _good_threat(move)
        case Remark.FINISHED:
            return _finish(tried.won_by) if tried.won_by else _("A draw.")
        case Remark.BEST:
            return _("Nothing is better.")
        case Remark.DOES_NOT_LOSE:
            return _("That does not lose, though there was even a win.")
        case Remark.RIGHT_SO_FAR if move.score > 0:
            return _("Right. Now you can win in {moves}.")
        case Remark.RIGHT_SO_FAR if move.score < 0:
            return _("Right. Now {other} wins in {moves}.")
        case Remark.RIGHT_SO_FAR:
            return _("Right. Now it is a draw.")
        case Remark.LOSES_SOONER:
            return _("Now {other} wins in {moves}; another move holds out for {longest}.")
        case _:
            return _("That wins in {tried}, but there is a win in {best}.")


def _finish(idea: Idea) -> str:
    return {
        Idea.FOUR: _("That is four in a row."),
        Idea.OPEN_THREE: _("That was an open three: only one end could be blocked."),
        Idea.DOUBLE: _("That was a double threat: only one of the two could be blocked."),
        Idea.STACKED: _(
            "Those were stacked threats, as in the seven: blocking one opened the hole above."
        ),
        Idea.CHAIN: _("That was a forcing chain: every reply had to be a block."),
        Idea.SET_UP: _("That was a set-up: your moves prepared two threats that came together."),
        Idea.FOLLOW_UP: _("You kept answering in the same column, and that was enough to win."),
        Idea.ZUGZWANG: _("That was zugzwang: the other side ran out of safe moves."),
    }.get(idea, "")


def _good_threat(last: GradedMove) -> str:
    """The loser may have played under another threat, so the words say where this one is."""
    columns = [cell.column for cell in cells_of(good_threats_at_the_end(last.after))]
    words = (
        _("Your threat waited on an odd row of column {column}, and Red ran out of safe moves.")
        if last.before.mover is Colour.YELLOW
        else _(
            "Your threat waited on an even row of column {column}, and Yellow ran out of safe "
            "moves."
        )
    )
    return words.format(column=(last.column if last.column in columns else columns[0]) + 1)


def _reply(why: Explanation, sides: Sides) -> str:
    reply = why.move
    if why.role is Role.STOPS:
        words = {
            Idea.OPEN_THREE: _("{name} plays column {column}, and stops your open three."),
            Idea.DOUBLE: _("{name} plays column {column}, and stops your two threats."),
            Idea.STACKED: _("{name} plays column {column}, and stops your stacked threats."),
            Idea.CHAIN: _("{name} plays column {column}, and stops your chain of threats."),
            Idea.KEY_HOLE: _("{name} plays column {column}, in a hole that your four needed."),
        }[why.idea]
    elif why.idea is Idea.BLOCK:
        words = _("{name} simply blocks in column {column}.")
    elif why.idea is Idea.FOLLOW_UP and not why.columns:
        words = _("{name} plays column {column}, then just answers in the same column.")
    elif threatened_win(reply.before):
        words = _("{name}'s best answer is column {column}.")
    else:
        words = _("It threatens no quick win, so {name} has time to play column {column}.")
    return addressed(words, sides, name=reply.before.mover, column=reply.column + 1)


def set_name(chosen: int | Idea) -> str:
    if isinstance(chosen, int):
        named = {OWN: _("My mistakes"), SHIPPED: _("At my rating"), DEFENCES: _("Defence")}
        return named.get(chosen) or _("Win in {n}").format(n=chosen)
    return {
        Idea.OPEN_THREE: pgettext("theme", "Open three"),
        Idea.DOUBLE: pgettext("theme", "Double threat"),
        Idea.STACKED: pgettext("theme", "The seven"),
        Idea.CHAIN: pgettext("theme", "Forcing chain"),
        Idea.SET_UP: pgettext("theme", "Quiet set-up"),
        Idea.ZUGZWANG: pgettext("theme", "Zugzwang"),
    }[chosen]


def puzzle_title(puzzle: Puzzle) -> str:
    return set_name(puzzle.wins_in) if puzzle.wins_in else _("Stay in the game")


def task(goal: Goal, start: Position, scores: ColumnScores | None) -> str:
    """Until the scores are in, it is only the colour."""
    colour = _("You are yellow.") if start.mover is Colour.YELLOW else _("You are red.")
    if scores is None:
        return colour
    best = best_score(scores)
    moves = moves_to_end(best, start.holes_left)
    if start.winning_columns(start.mover.other) and not goal.is_to_the_end and moves != 1:
        wanted = _("{name} is about to make four. Stop it.")
    elif best < 0:
        wanted = _("Every move loses. Find the one that holds out longest.")
    elif goal is Goal.AVOID_LOSS or best == 0:
        wanted = _("Find a move that does not lose.")
    elif moves == 1:
        wanted = _("Make four in a row.")
    else:
        wanted = {
            Goal.FASTEST_WIN: _("Force four in a row in {moves}."),
            Goal.WIN: _("Win this game. Take as many moves as you like."),
            Goal.BEST_MOVE: _("Find the first move of the quickest win."),
            Goal.KEEP_THE_RESULT: _("Find a move that keeps the win."),
        }[goal]
    return sentences(colour, wanted.format(moves=in_moves(moves), name=start.mover.other.title))
