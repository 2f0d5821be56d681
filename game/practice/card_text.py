"""The names of the main opening lines, and what the coach says of a card."""

from game.coach.grades import GradedMove
from game.coach.reasons import reason_text
from game.database.rows import position_of
from game.play.sides import Sides
from game.practice.card_exercise import CardExercise
from game.practice.exercise import Stage
from game.practice.openings import Standing
from game.rules.columns import ColumnScores, best_score
from game.rules.position import Position
from game.text.catalogue import N_, _, sentences
from game.text.formats import column_choice

_NAMES = {
    position_of(moves).key: name
    for moves, name in {
        "-": N_("The first move"),
        "4": N_("The Centre"),
        "44": N_("The Tower"),
        "4444": N_("The Skyscraper"),
        "443": N_("The Doorstep"),
        "442": N_("The Garden"),
        "4443": N_("The Porch"),
        "43": N_("The Shoulder"),
        "433": N_("The Piggyback"),
        "434": N_("The Chimney"),
        "436": N_("The Long Reach"),
        "42": N_("The Gap"),
        "426": N_("The Bridge"),
        "41": N_("The Corner"),
        "3": N_("The Side Step"),
        "34": N_("The Squeeze"),
        "2": N_("The Outpost"),
        "1": N_("The Wall"),
    }.items()
}


def line_name(position: Position) -> str:
    """That of the last named position on the way to it."""
    return _(next(_NAMES[x.key] for x in reversed(position.history()) if x.key in _NAMES))


def standing_name(standing: Standing) -> str:
    names = {Standing.NEW: _("New"), Standing.LEARNING: _("Learning"), Standing.KNOWN: _("Known")}
    return names[standing]


def words(exercise: CardExercise, scores: ColumnScores | None) -> str:
    """`scores` are those of the card's position."""
    advised, tried = exercise.advised_columns, exercise.last_try
    if exercise.is_leading_in:
        return _("This line goes through column {column}. Play it.").format(column=advised[0] + 1)
    if scores is None:
        return ""
    if tried and exercise.stage is Stage.FAILED:
        punishment = _why(exercise) if exercise.why() else _reply(exercise)
        return sentences(_cost(tried.move), punishment, _merit(exercise.card.taught, scores))
    if tried:
        return sentences(_merit(tried.move.column, scores), _why(exercise))
    if advised and not exercise.start.moves:
        return sentences(_("Whoever starts can force a win, but only from here."), _why(exercise))
    if advised:
        others = exercise.card.answers[1:]
        also = _("Column {columns} would do too.").format(columns=column_choice(others))
        return sentences(_merit(advised[0], scores), also if others else "", _why(exercise))
    if best_score(scores) > 0:
        return _("Which column keeps your win?")
    if best_score(scores) == 0:
        return _("Which column keeps the draw?")
    return _("Best play beats you here. Which column holds out longest?")


def _merit(column: int, scores: ColumnScores) -> str:
    merit = _("Column {column} holds out longest.")
    if best_score(scores) > 0:
        merit = _("Column {column} keeps your win.")
    elif best_score(scores) == 0:
        merit = _("Column {column} keeps the draw.")
    return merit.format(column=column + 1)


def _cost(move: GradedMove) -> str:
    cost = _("Column {column} loses against best play.")
    if move.best_score < 0:
        cost = _("Column {column} loses sooner than it must.")
    elif move.score == 0:
        cost = _("Column {column} lets your win slip to a draw.")
    return cost.format(column=move.column + 1)


def _why(exercise: CardExercise) -> str:
    if why := exercise.why():
        return reason_text.reason(why, Sides(exercise.start.mover))
    return "" if exercise.is_explaining else _("I have no short reason for it: just remember it.")


def _reply(exercise: CardExercise) -> str:
    position = exercise.position
    if position.ply != exercise.start.ply + 2:
        return ""
    reply = _("{name} answers in column {column}.")
    return reply.format(name=position.mover.other.title, column=position.moves[-1] + 1)
