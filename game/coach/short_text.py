"""What the coach says in simple words: a few of them, to "you", and marks that do the rest.

They leave room for a heading of two words, within the ten that anyone may say at once.
"""

from functools import lru_cache
from typing import NamedTuple

from game.coach.coach import Wait
from game.coach.grades import Grade, GradedMove
from game.coach.nudges import Nudge, Topic
from game.coach.reasons.facts import Idea, Role
from game.coach.reasons.good_moves import plain_reason
from game.coach.reasons.steps import Event, Step
from game.play.game import Game
from game.play.game_text import early_ending
from game.rules.bitboard import cell_at
from game.rules.columns import best_columns, blocks_among
from game.rules.position import Colour
from game.rules.threats import fours_through, is_under
from game.text.catalogue import N_, _

MOST_WORDS = 10


class Tip(NamedTuple):
    """Its "here" is the arrow's column, or with no arrow the `rings`. `crosses` are columns."""

    english: str = ""
    arrows: tuple[int, ...] = ()
    crosses: tuple[int, ...] = ()
    rings: int = 0

    @property
    def words(self) -> str:
        return self.english and _(self.english)


class _Point(NamedTuple):
    """What a best move plainly does, worded as advice and as praise."""

    advice: str
    praise: str


_FOUR = _Point(N_("Play here and win!"), N_("You made four here!"))
_BLOCK = _Point(N_("Block here!"), N_("You blocked here!"))
_SET_TRAP = _Point(N_("Play here to set a trap!"), N_("You set a trap here!"))
_STOP_TRAP = _Point(N_("Play here to stop a trap!"), N_("You stopped a trap here!"))

_NUDGES = {
    Topic.OWN_FOUR: N_("You can make four right now."),
    Topic.OWN_TRAP: N_("You can set a trap!"),
    Topic.THEIR_FOUR: N_("Watch out! They can make four."),
    Topic.THEIR_TRAP: N_("Watch out! They can set a trap."),
    Topic.POISON: N_("Careful! A wrong move lets them win."),
    Topic.AREA: N_("Which of the lit columns is best?"),
    Topic.FEW_COLUMNS: N_("The board is nearly full."),
}

# Of your move, and of the other side's.
_PLAYS = N_("You play here."), N_("They play here.")
_BLOCKS = N_("You block here."), N_("They block here.")
_THREATENS = N_("You need one more, here!"), N_("They need one more, here!")
_CAPTIONS = {
    Event.SUPPOSE: (N_("What if you play here?"), N_("What if they play here?")),
    Event.INSTEAD: (N_("So you play here instead!"), N_("So they play here instead!")),
    Event.FOUR: (N_("You make four!"), N_("They make four!")),
    Event.TWO_THREATS: (N_("You have two ways to win!"), N_("They have two ways to win!")),
    **dict.fromkeys((Event.BLOCKS, Event.BLOCKS_ONE_OF_TWO), _BLOCKS),
    **dict.fromkeys((Event.THREATENS, Event.STACKED_THREATS, Event.WAITING_THREAT), _THREATENS),
}


def advice(best: GradedMove) -> Tip:
    """On the board before it. The crosses are on the columns that give a four away."""
    before = best.before
    if tip := _advice_with_point(best):
        return tip
    poisoned = tuple(c for c in before.legal_columns() if is_under(before, c, before.mover.other))
    return _play_here(best.column, () if best.column in poisoned else poisoned)


def remark(move: GradedMove) -> Tip:
    """On the board before it. An error gets a cross, and a best column the arrow."""
    if move.grade is Grade.BEST:
        point, rings = _point_of(move)
        plain = N_("You did your best here.") if move.score < 0 else N_("You played well here!")
        return Tip(point.praise if point else plain, (move.column,), rings=rings)
    columns = blocks_among(best_columns(move.scores), move.before)
    tips = (_advice_with_point(GradedMove(move.before, each, move.scores)) for each in columns)
    tip = next(filter(None, tips), None)
    crosses = (move.column,)
    return tip._replace(crosses=crosses) if tip else _play_here(columns[0], crosses)


def has_a_point(move: GradedMove) -> bool:
    """Whether it is a best move whose point a child can see."""
    return move.grade is Grade.BEST and _point_of(move)[0] is not None


def nudge(given: Nudge) -> Tip:
    return Tip(_NUDGES[given.topic])


def caption(step: Step, you: Colour) -> Tip:
    """On the board after the step."""
    last = step.position.last_cell
    if step.event is Event.START or last is None:
        return Tip(N_("Watch what happens!"))
    pair = _CAPTIONS.get(step.event, _PLAYS)
    is_about_holes = pair is _THREATENS or step.event is Event.TWO_THREATS
    cells = step.holes if is_about_holes else (last,)
    return Tip(pair[step.position.mover is you], rings=sum(cell_at(*cell) for cell in cells))


def waiting(wait: Wait) -> Tip:
    if wait is Wait.TOO_EARLY:
        return Tip(N_("Too early for me to tell!"))
    return Tip(N_("Sorry, I am stuck.") if wait is Wait.FAILED else N_("Let me think..."))


def no_moves() -> Tip:
    return Tip(N_("Play a game first!"))


def the_aim() -> str:
    return _("Get four in a row to win!")


def last_word(game: Game) -> str:
    if game.seats.are_both_people and not game.is_remote:
        return early_ending(game) or _("Well played, both of you!")
    return early_ending(game) or (_("Well won!") if game.is_won_here else _("Good game! Another?"))


def _advice_with_point(best: GradedMove) -> Tip | None:
    point, rings = _point_of(best)
    return Tip(point.advice, (best.column,), rings=rings) if point else None


def _play_here(column: int, crosses: tuple[int, ...]) -> Tip:
    words = N_("Play here, not on a cross!") if crosses else N_("Play here!")
    return Tip(words, (column,), crosses)


@lru_cache(maxsize=64)  # It is asked for at every frame, and may search.
def _point_of(best: GradedMove) -> tuple[_Point | None, int]:
    """Also gives the three discs of any four that it makes or blocks."""
    before, hole = best.before, best.before.landing(best.column)
    for point, discs in ((_FOUR, before.mover_discs), (_BLOCK, before.waiter_discs)):
        if four := fours_through(hole, discs):
            return point, four ^ hole
    why = plain_reason(best)
    if why is None or why.idea in (Idea.CENTRE, Idea.OPENING):
        return None, 0
    return (_STOP_TRAP if why.role is Role.STOPS else _SET_TRAP), 0
