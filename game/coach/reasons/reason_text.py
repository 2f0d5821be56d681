"""Why a move is good or bad. Advice is in the present tense, and an error in the past.

The brackets are for `addressed`.
"""

from game.coach.address import COLOURS, addressed
from game.coach.grades import Grade, Outlook
from game.coach.moments import WITHIN_REACH
from game.coach.reasons.facts import Explanation, Idea, Plan, Role, Showing
from game.coach.reasons.good_moves import has_room_for_four
from game.coach.reasons.openings import is_known_opening, open_fours
from game.play.sides import Sides
from game.rules.position import Colour, cells_of
from game.rules.threats import own_rows
from game.text.catalogue import N_, _, ngettext, sentences
from game.text.counts import in_moves
from game.text.formats import column_list

_MAKES = {
    Idea.FOUR: N_("Column {column} makes four in a row."),
    Idea.OPEN_THREE: N_(
        "Column {column} makes an open three: [{other}|you] cannot block both ends."
    ),
    Idea.DOUBLE: N_("Column {column} makes two threats at once, in columns {holes}."),
    Idea.STACKED: N_(
        "Column {column} forces a block in column {hole}, where [{mover} has|you have] "
        "two stacked threats."
    ),
    Idea.CHAIN: N_(
        "Column {column} starts a chain of threats, and [{other}|you] must block each one."
    ),
    Idea.GOOD_THREAT: N_("Column {column} makes a threat in column {hole}, row {row}."),
    Idea.ZUGZWANG: N_("Column {column} plays for a threat in column {hole}, row {row}."),
    Idea.FOLLOW_UP: N_("After column {column}, [{mover}|you] need only answer in the same column."),
    Idea.BLOCK: N_("Column {column} blocks [{other}'s|your] four."),
    Idea.POISON: N_("Column {column} was poisoned: it let [{other}|you] make four right on top."),
    Idea.WASTE: N_(
        "This wasted [{mover}'s|your] own threat in column {column}, row {row}: [{other}|you] "
        "could block it."
    ),
    Idea.CENTRE: N_("Column {column} is the centre: more fours run through it than any other."),
    Idea.DRAW: N_("After column {column}, each side can block whatever the other tries."),
}
_STOPS = {
    Idea.OPEN_THREE: N_("Column {column} stops [{other}'s|your] open three."),
    Idea.DOUBLE: N_("Column {column} stops [{other}|you] making two threats at once."),
    Idea.STACKED: N_("Column {column} stops [{other}'s|your] stacked threats in column {hole}."),
    Idea.CHAIN: N_("Column {column} stops [{other}'s|your] chain of threats."),
    Idea.KEY_HOLE: N_("Column {column} takes a hole that [{other} needs|you need] for a four."),
}
_AVOIDS = {
    Idea.CHAIN: N_("After column {instead}, say, [{other}|you] would win by a chain of threats."),
    Idea.OPEN_THREE: N_("After column {instead}, say, [{other}|you] would make an open three."),
    Idea.DOUBLE: N_("After column {instead}, say, [{other}|you] would make two threats at once."),
    Idea.STACKED: N_("After column {instead}, say, [{other}|you] would have two stacked threats."),
    Idea.ZUGZWANG: N_(
        "After column {instead}, say, [{other}|you] would win with a threat in column {hole}, "
        "row {row}."
    ),
    Idea.WASTE: N_("Column {instead} would waste [{mover}'s|your] own threat on row {row}."),
}
_FACES = {
    Idea.OPEN_THREE: N_("[{other}|You] can still make an open three, with column {reply}."),
    Idea.DOUBLE: N_("[{other}|You] can still make two threats at once, with column {reply}."),
    Idea.STACKED: N_("[{other}|You] can still use two threats stacked in column {hole}."),
    Idea.CHAIN: N_(
        "[{other} then has|You then have] a chain of threats, and [{mover}|you] "
        "must block each one."
    ),
    Idea.ZUGZWANG: N_("The game turns on a threat for [{other}|you] in column {hole}, row {row}."),
}
_TOO_LATE = {
    Idea.OPEN_THREE: N_("[{other} has|You have] an open three, and only one end can be blocked."),
    Idea.DOUBLE: N_("[{other} has|You have] two threats at once, in columns {holes}."),
    Idea.STACKED: N_("[{other} has|You have] two threats stacked in column {hole}."),
}
_ALLOWS = {
    Idea.KEY_HOLE: N_("This let {other} take the key hole in column {reply}: its only way to win."),
    Idea.FOUR: N_("This left [{other}'s|your] four in column {hole} unblocked."),
    Idea.OPEN_THREE: N_("This let [{other}|you] make an open three, with column {reply}."),
    Idea.DOUBLE: N_("This let [{other}|you] make two threats at once, with column {reply}."),
    Idea.STACKED: N_("This let [{other}|you] use two threats stacked in column {hole}."),
    Idea.CHAIN: N_("This let [{other}|you] start a chain of threats, with column {reply}."),
    Idea.GOOD_THREAT: N_("This let [{other}|you] make a threat in column {hole}, row {row}."),
    Idea.ZUGZWANG: N_("This let [{other}|you] play for a threat in column {hole}, row {row}."),
    Idea.FOLLOW_UP: N_(
        "This let [{other}|you] play column {reply}, then just answer in the same column."
    ),
}
# These do not name the better column, so that it can still be looked for.
_MISSES = {
    Idea.FOUR: N_("[{mover}|You] could have made four in a row."),
    Idea.OPEN_THREE: N_("[{mover}|You] could have made an open three."),
    Idea.DOUBLE: N_("[{mover}|You] could have made two threats at once."),
    Idea.STACKED: N_("[{mover}|You] could have used two threats stacked in one column."),
    Idea.CHAIN: N_("[{mover}|You] could have started a chain of threats."),
    Idea.GOOD_THREAT: N_("[{mover}|You] could have made a threat in column {hole}, row {row}."),
    Idea.ZUGZWANG: N_("[{mover}|You] could have played for a threat in column {hole}, row {row}."),
    Idea.FOLLOW_UP: N_("Another move would have let [{mover}|you] just answer in the same column."),
    Idea.CENTRE: N_("This passed over the centre column, which most fours run through."),
    Idea.OPENING: N_("This left the known best line of this opening."),
}
# A win that is not forced is told by its end: two threats at once, or two stacked.
_SET_UPS = {
    Role.MAKES: (
        N_("Column {column} leads to two threats at once, in columns {holes}."),
        N_("Column {column} leads to two threats stacked in column {hole}."),
    ),
    Role.AVOIDS: (
        N_("After column {instead}, say, [{other}|you] would build two threats at once."),
        N_("After column {instead}, say, [{other}|you] would build two stacked threats."),
    ),
    Role.FACES: (
        N_("[{other}|You] can still build two threats at once, in columns {holes}."),
        N_("[{other}|You] can still build two threats stacked in column {hole}."),
    ),
    Role.ALLOWS: (
        N_("This let [{other}|you] play column {reply} and build two threats, in columns {holes}."),
        N_(
            "This let [{other}|you] "
            "play column {reply} and build two threats stacked in column {hole}."
        ),
    ),
    Role.MISSES: (
        N_("[{mover}|You] could have built two threats at once, in columns {holes}."),
        N_("[{mover}|You] could have built two threats stacked in column {hole}."),
    ),
}
# For zugzwang by a threat that is on the board already.
_EXISTING_THREAT = {
    Role.MAKES: N_(
        "Column {column} keeps [{mover}'s|your] threat waiting in column {hole}, row {row}."
    ),
    Role.ALLOWS: N_(
        "This let [{other}'s|your] threat in column {hole}, row {row} decide the game."
    ),
    Role.MISSES: N_(
        "Another move would have made [{mover}'s|your] threat in column {hole}, row {row} count."
    ),
}
_LEADS = {
    Role.MAKES: _MAKES,
    Role.STOPS: _STOPS,
    Role.AVOIDS: _AVOIDS,
    Role.FACES: _FACES,
    Role.ALLOWS: _ALLOWS,
    Role.MISSES: _MISSES,
}


def reason(why: Explanation, sides: Sides = COLOURS) -> str:
    """The idea alone, without the verdict."""
    words = sentences(_preface(why), _lead(why, sides), _detail(why))
    return addressed(words, sides, **_names(why))


def headline(why: Explanation, sides: Sides = COLOURS) -> str:
    """The reason without its detail, but with any exception to what it says."""
    exception = _loose_columns(why) if why.idea is Idea.FOLLOW_UP else ""
    return addressed(sentences(_preface(why), _lead(why, sides), exception), sides, **_names(why))


def hint(why: Explanation, sides: Sides = COLOURS) -> str:
    move = why.move
    if move.after.is_over:
        return reason(why, sides)
    outlook = Outlook.of(move.before, move.score)
    return sentences(reason(why, sides), verdict(outlook, sides, still=move.score < 0))


def verdict(outlook: Outlook, sides: Sides = COLOURS, *, still: bool = False) -> str:
    """To "you", a long win is told without its count of moves. `still` is for a lost game."""
    if outlook.winner is None:
        return _("With best play, it is a draw.")
    if sides.you and outlook.moves > WITHIN_REACH:
        words = _("With best play, [{name} wins|you win] in the end.")
    elif still:
        words = _("With best play, [{name} still wins|you still win] in {moves}.")
    else:
        words = _("With best play, [{name} wins|you win] in {moves}.")
    return addressed(words, sides, name=outlook.winner, moves=in_moves(outlook.moves))


def line_note(why: Explanation) -> str:
    return {
        Showing.ONE_MOVE: "",
        Showing.FORCED: _("The line is forced."),
        Showing.EXAMPLE: _("The line is one example."),
        Showing.OTHERWISE: _("The line shows what could happen otherwise."),
    }[why.showing]


def _preface(why: Explanation) -> str:
    """For the reasons that do not name the column themselves."""
    move = why.move
    if why.role not in (Role.FACES, Role.AVOIDS) and why.idea is not Idea.NONE:
        return ""
    if why.idea is Idea.NONE and move.grade is not Grade.BEST:
        return ""
    if len(move.best_columns) == len(move.before.legal_columns()):
        return _("Column {column} is as good as any.")
    if move.score < 0:
        return _("Column {column} holds out longest.")
    return _("Column {column} is best.") if why.idea is Idea.NONE else _("Column {column} is safe.")


def _lead(why: Explanation, sides: Sides) -> str:
    move, plan = why.move, why.plan
    match why.idea:
        case Idea.NONE:
            return _("The reason is too deep to see on the board.")
        case Idea.OPENING if why.role is Role.MAKES and is_known_opening(move.before):
            return _("Column {column} is the known best move in this opening.")
        case Idea.OPENING if why.role is Role.MAKES:
            fours = open_fours(move.before, move.column)
            return ngettext(
                "Column {column} takes the richest hole: {fours} possible four runs through it.",
                "Column {column} takes the richest hole: {fours} possible fours run through it.",
                fours,
            )
        case Idea.POISON if why.role is Role.AVOIDS:
            return ngettext(
                "Column {columns} is poisoned: [{other}|you] would make four on top.",
                "Columns {columns} are poisoned: [{other}|you] would make four on top.",
                len(why.columns),
            )
        case Idea.DRAW if move.after.is_over:
            return _("Column {column} fills the board: a draw.")
        case Idea.DRAW if not has_room_for_four(move):
            return _("After column {column}, neither side has room left for a four.")
        case Idea.KEY_HOLE if why.role is Role.ALLOWS and sides.you:  # A person is no "it".
            return _(
                "This let [{other}|you] take the key hole in column {reply}: the only way to win."
            )
        case Idea.SET_UP if plan:
            return _(_SET_UPS[why.role][plan.finish is Idea.STACKED])
        case Idea.ZUGZWANG if plan and why.role in _EXISTING_THREAT and _threat_exists(plan):
            return _(_existing_threat(why, plan))
    is_too_late = why.role is Role.FACES and why.line.ply == move.ply + 1
    leads = _FACES | _TOO_LATE if is_too_late else _LEADS[why.role]
    return _(leads.get(why.idea) or leads[Idea.ZUGZWANG])


def _detail(why: Explanation) -> str:
    plan = why.plan
    if why.idea is Idea.FOLLOW_UP:
        return _following(why)
    if plan is None or why.role is Role.AVOIDS:
        return ""
    if why.role is Role.STOPS:
        if why.idea is Idea.KEY_HOLE:
            if why.move.score < 0:
                return _("After column {instead}, say, [{other}|you] would win sooner with it.")
            return _("After column {instead}, say, [{other}|you] would win with it.")
        if plan.columns[0] == why.move.column:
            return _("[{other} was|You were] ready to play there.")
        return _("[{other} was|You were] ready to play column {reply}.")
    if plan.is_far_off and plan.finish is Idea.ZUGZWANG:
        return _("That is a long plan, which ends with [{loser}|you] out of safe moves.")
    if plan.is_far_off and plan.idea is Idea.SET_UP:
        return _("That is a long plan.")
    return _of_plan(why, plan)


def _of_plan(why: Explanation, plan: Plan) -> str:
    if plan.finish is Idea.ZUGZWANG:
        return sentences(_suiting_row(plan), _zugzwang(why))
    if plan.idea is Idea.CHAIN:
        if plan.finish is Idea.STACKED:
            return _("It ends in two threats stacked in column {hole}.")
        return _("It ends in two threats at once, in columns {holes}.")
    if why.role is not Role.MAKES:
        return ""
    return {
        Idea.DOUBLE: _("[{other}|You] can block only one."),
        Idea.STACKED: _(
            "When [{other} blocks|you block] the lower one, [{mover} wins|you win] on top."
        ),
    }.get(plan.idea, "")


def _zugzwang(why: Explanation) -> str:
    if why.role in (Role.ALLOWS, Role.MISSES):
        return _("[{loser}|You] would run out of safe moves and have to play under it: zugzwang.")
    return _(
        "[{loser} runs out of safe moves and has|You run out of safe moves and have] "
        "to play under it: zugzwang."
    )


def _suiting_row(plan: Plan) -> str:
    if not plan.threats & own_rows(plan.winner, plan.start.size):
        return ""
    if plan.winner is Colour.YELLOW:
        return _("Odd rows suit [{winner}|you].")
    return _("Even rows suit [{winner}|you].")


def _loose_columns(why: Explanation) -> str:
    but = _(
        "But when [{followed} first plays|you first play] one of columns {columns}, "
        "the answer is the other one."
    )
    return but if why.columns else ""


def _following(why: Explanation) -> str:
    loose = _loose_columns(why)
    if why.line.winner:
        return sentences(loose, _("That way [{follower} gets|you get] four first."))
    return sentences(loose, _("That way [{followed} never gets|you never get] four."))


def _existing_threat(why: Explanation, plan: Plan) -> str:
    if why.role is Role.MAKES and plan.threats & plan.start.size.column_cells(why.move.column):
        return N_("Column {column} builds up towards [{mover}'s|your] threat on row {row} there.")
    return _EXISTING_THREAT[why.role]


def _threat_exists(plan: Plan) -> bool:
    return bool(plan.threats & plan.start.threats(plan.winner))


def _names(why: Explanation) -> dict[str, object]:
    move, plan, moves = why.move, why.plan, why.line.moves
    mover = move.before.mover
    holes = list(cells_of(plan.threats)) if plan else [each.cell for each in why.threats]
    return {
        "column": move.column + 1,
        "mover": mover,
        "other": mover.other,
        "follower": why.follower,
        "followed": why.follower.other,
        "winner": plan and plan.winner,
        "loser": plan and plan.winner.other,
        "instead": moves[move.ply - 1] + 1,
        "reply": len(moves) > move.ply and moves[move.ply] + 1,
        "hole": holes and holes[0].column + 1,
        "row": holes and holes[0].row + 1,
        "holes": column_list([hole.column for hole in holes]),
        "columns": column_list(why.columns),
        "fours": open_fours(move.before, move.column),
    }
