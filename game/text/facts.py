"""Finds the words for a fact by its type, for `game.wording`."""

from collections.abc import Callable

from game.players.equipment import BookUnusable
from game.players.learner.choosing import AvoidedLoss, EveryMoveLost, ForesawLoss, SprungTrap
from game.players.learner.traps import Trap
from game.players.player import Decision
from game.players.ratings import Rating
from game.players.roster import Level, Opponent
from game.session.coach.exercise import Remark, Try
from game.session.coach.grades import GradedMove
from game.session.coach.hints import Hint
from game.session.coach.review import Review
from game.session.coach.words import Sides
from game.session.notices import Mishap
from game.storage import faults
from game.storage.seats import NameFault
from game.text import exercises, hints, lessons, names, reviews, thinking, troubles, verdicts


def _of_move(move: GradedMove, sides: Sides | None = None) -> str:
    return verdicts.explanation(move, sides) if sides else reviews.grade_label(move)


_WORDS: dict[type, Callable[..., str]] = {
    Rating: thinking.rating_label,
    EveryMoveLost: thinking.every_move_lost,
    AvoidedLoss: thinking.avoided_loss,
    ForesawLoss: thinking.foresaw_loss,
    SprungTrap: thinking.sprung_trap,
    Trap: lessons.trap_name,
    Level: names.level_title,
    Opponent: names.opponent_title,
    Sides: names.side_name,
    Hint: hints.hint_text,
    GradedMove: _of_move,
    Review: verdicts.summary,
    Remark: exercises.verdict,
    Try: exercises.feedback,
    BookUnusable: troubles.book_unusable,
    Mishap: troubles.mishap,
    NameFault: troubles.bad_name,
    faults.Unusable: troubles.obstacle,
    faults.NotSaving: troubles.not_saving,
    faults.SetAside: troubles.set_aside,
    faults.FoundEmpty: troubles.found_empty,
    faults.RowsSkipped: troubles.rows_skipped,
    faults.ChangeRefused: troubles.change_refused,
}


def say(fact: object, *context: object) -> str:
    kind = next(kind for kind in type(fact).__mro__ if kind in _WORDS)
    return _WORDS[kind](fact, *context)


def remark_on(decision: Decision) -> str:
    """A player from outside the game may have worded its own."""
    return say(decision.grounds) if decision.grounds else decision.remark
