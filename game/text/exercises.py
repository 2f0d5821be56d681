"""The tasks of puzzles, and the answers to a try."""

from game.rules.position import Colour
from game.session.coach.exercise import Remark, Try
from game.session.coach.outlook import Outlook
from game.session.coach.words import Sides
from game.storage.puzzles import Puzzle
from game.text.catalogue import _, sentences
from game.text.counts import for_moves, in_moves
from game.text.names import colour_name
from game.text.reviews import with_best_play


def verdict(remark: Remark) -> str:
    return {
        Remark.WRONG: _("Not that one"),
        Remark.FINISHED: _("Well done"),
        Remark.RIGHT_SO_FAR: "",
        Remark.BEST: _("Well done"),
        Remark.LOSES_SOONER: _("You can last longer"),
        Remark.SLOWER_WIN: _("A slower win"),
        Remark.KEEPS_THE_WIN: _("That keeps the win"),
    }[remark]


def feedback(tried: Try) -> str:
    move, outlook = tried.move, Outlook.after(tried.move)
    if tried.remark is Remark.BEST:
        return sentences(_("Nothing is better."), with_best_play(outlook, Sides(move.before.mover)))
    return _pattern(tried).format(
        column=move.column + 1,
        other=colour_name(move.after.mover),
        moves=in_moves(outlook.moves),
        tried=in_moves(move.moves_left),
        best=in_moves(move.moves_left_at_best),
        longest=for_moves(move.moves_left_at_best),
    )


def _pattern(tried: Try) -> str:
    score = tried.move.score
    match tried.remark:
        case Remark.WRONG if score == 0:
            return _("After column {column}, it is a draw. Watch how.")
        case Remark.WRONG:
            return _("After column {column}, {other} wins in {moves}. Watch how.")
        case Remark.FINISHED:
            return _("Four in a row.") if score else _("A draw.")
        case Remark.RIGHT_SO_FAR if score > 0:
            return _("Right. Now you win in {moves}.")
        case Remark.RIGHT_SO_FAR if score < 0:
            return _("Right. Now {other} wins in {moves}.")
        case Remark.RIGHT_SO_FAR:
            return _("Right. Now it is a draw.")
        case Remark.LOSES_SOONER:
            return _(
                "Every move loses here, and now {other} wins in {moves}. "
                "Another move holds out for {longest}."
            )
        case _:
            return _("That wins in {tried}, but there is a win in {best}.")


def set_name(wins_in: int) -> str:
    return _("Win in {n}").format(n=wins_in) if wins_in else _("My mistakes")


def task(puzzle: Puzzle, *, is_returning: bool) -> tuple[str, str]:
    """A heading, and what goes under it."""
    is_yellow = puzzle.position.mover is Colour.YELLOW
    colour = _("You are yellow.") if is_yellow else _("You are red.")
    again = _("This one beat you before.") if is_returning else ""
    if not puzzle.wins_in:
        return _("Stay in the game"), sentences(colour, _("Find a move that does not lose."), again)
    goal = _("Force four in a row in {moves}.").format(moves=in_moves(puzzle.wins_in))
    return set_name(puzzle.wins_in), sentences(colour, goal, again)
