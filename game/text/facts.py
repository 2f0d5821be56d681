"""Finds the words for a fact by its type, for `game.wording`."""

from collections.abc import Callable

from game.coach import hint_text, review_text, verdict_text
from game.coach.grades import GradedMove
from game.coach.hints import Hint
from game.coach.review import Review
from game.database import fault_text, faults
from game.notices import Mishap
from game.play import names
from game.play.seats import NameFault
from game.play.sides import Sides
from game.players import thinking_text
from game.players.equipment import BookUnusable
from game.players.learner import lesson_text
from game.players.learner.choosing import AvoidedLoss, EveryMoveLost, ForesawLoss, SprungTrap
from game.players.learner.traps import Trap
from game.players.player import Decision
from game.players.ratings import Rating
from game.players.roster import Level, Opponent
from game.practice import exercise_text
from game.practice.exercise import Remark, Try


def _of_move(move: GradedMove, sides: Sides | None = None) -> str:
    return verdict_text.explanation(move, sides) if sides else review_text.grade_label(move)


_WORDS: dict[type, Callable[..., str]] = {
    Rating: thinking_text.rating_label,
    EveryMoveLost: thinking_text.every_move_lost,
    AvoidedLoss: thinking_text.avoided_loss,
    ForesawLoss: thinking_text.foresaw_loss,
    SprungTrap: thinking_text.sprung_trap,
    Trap: lesson_text.trap_name,
    Level: names.level_title,
    Opponent: names.opponent_title,
    Sides: names.side_name,
    Hint: hint_text.hint_text,
    GradedMove: _of_move,
    Review: verdict_text.summary,
    Remark: exercise_text.verdict,
    Try: exercise_text.feedback,
    BookUnusable: fault_text.book_unusable,
    Mishap: fault_text.mishap,
    NameFault: fault_text.bad_name,
    faults.Unusable: fault_text.obstacle,
    faults.NotSaving: fault_text.not_saving,
    faults.SetAside: fault_text.set_aside,
    faults.FoundEmpty: fault_text.found_empty,
    faults.RowsSkipped: fault_text.rows_skipped,
    faults.ChangeRefused: fault_text.change_refused,
}


def say(fact: object, *context: object) -> str:
    kind = next(kind for kind in type(fact).__mro__ if kind in _WORDS)
    return _WORDS[kind](fact, *context)


def remark_on(decision: Decision) -> str:
    """A player from outside the game may have worded its own."""
    return say(decision.grounds) if decision.grounds else decision.remark
