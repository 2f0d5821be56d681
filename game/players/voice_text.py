"""What each opponent feels and says. Small talk claims nothing about the board."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.loading import Kernel
from game.engine.reach import is_always_in_reach
from game.players.player import Decision, Judgement
from game.players.rival.skill import STRENGTHS
from game.players.roster import PERFECT, Level, Opponent
from game.rules.position import Outcome, Position
from game.rules.size import Size
from game.text.catalogue import N_, _

PLIES_A_REMARK = 6


class Reaction(Enum):
    BLOCKED = auto()
    SEES_A_WIN = auto()
    SEES_A_LOSS = auto()


_BY_JUDGEMENT = {
    Judgement.WINS: Reaction.SEES_A_WIN,
    Judgement.LOSES: Reaction.SEES_A_LOSS,
    Judgement.KNOWN_LOST: Reaction.SEES_A_LOSS,
    Judgement.GIVES_A_WIN: Reaction.SEES_A_LOSS,
}
# A move with one of these blocks a four only by luck.
_UNSEEING = (Judgement.CHANCE, Judgement.INFLUENCE, Judgement.LIKING)


def reaction_to(decision: Decision, after: Position, level: Level) -> Reaction | None:
    """From its own ratings. Those that came from the solver would be a free hint, so Perfect
    reacts only when it has had to block a four."""
    rating = decision.ratings.get(decision.column)
    if rating is None:
        return None
    if level.kernel is not Kernel.SOLVER and rating.judgement in _BY_JUDGEMENT:
        return _BY_JUDGEMENT[rating.judgement]
    fours = after.rewound(after.ply - 1).winning_columns(after.mover)
    if decision.column not in fours or rating.judgement in _UNSEEING:
        return None
    return Reaction.SEES_A_LOSS if after.urgent_threats(after.mover) else Reaction.BLOCKED


class _Voice(NamedTuple):
    small_talk: tuple[str, ...] = (N_("Over to you."),)
    after_winning: str = N_("Good game! Another?")
    after_losing: str = N_("Well played! You beat me.")
    after_blocking: str = N_("I saw that four coming.")


_VOICES = {
    "learner": _Voice(
        (N_("I am watching how you play."), N_("Show me something new!"), N_("Am I doing well?")),
        N_("I won! Did you see that?"),
        N_("Well played! Now let me study that."),
    ),
    "rival": _Voice(
        (N_("Show me what you can do."), N_("I am trying my hardest!"), N_("Your move, rival.")),
        N_("That one is mine. Rematch?"),
        N_("Well played! I want a rematch."),
        N_("Nice try! I saw that four."),
    ),
    "easy": _Voice(
        (N_("Plop! I love that sound."), N_("Eeny, meeny, miny, moe!"), N_("This is fun!")),
        N_("Oh! Did I win?"),
        N_("Hooray, you did it! Again, again!"),
    ),
    "normal": _Voice(
        (N_("One move at a time."), N_("I do like a tidy line."), N_("After you.")),
        N_("Four in a row. Very tidy."),
        N_("Well planned! You beat me fairly."),
        N_("I never miss a four. Blocked!"),
    ),
    "hard": _Voice(
        (N_("Think before you drop."), N_("Take your time. I did."), N_("Go on, then.")),
        N_("Victory! Come back stronger."),
        N_("A mighty win. You have my respect."),
        N_("That four? Blocked."),
    ),
    "perfect": _Voice(
        (N_("My face will tell you nothing."), N_("I know how this can end."), N_("Do go on.")),
        N_("There is no shame in losing to me."),
        N_("Magnificent. I bow to you."),
        N_("Naturally, I saw that four."),
    ),
}


def greeting(opponent: Opponent, size: Size) -> str:
    if opponent.level is PERFECT and not is_always_in_reach(size):
        return _("Here I start by guessing. Soon I am perfect.")
    if opponent.level.has_strengths and opponent.picked:
        fixed = _("I play at level {n} of {top}, whoever wins.")
        return fixed.format(n=opponent.picked, top=STRENGTHS[-1])
    return _(opponent.level.description)


def small_talk(level: Level, ply: int) -> str:
    lines = _voice_of(level).small_talk
    return _(lines[ply // PLIES_A_REMARK % len(lines)])


def reaction(level: Level, felt: Reaction) -> str:
    return {
        Reaction.BLOCKED: _(_voice_of(level).after_blocking),
        Reaction.SEES_A_WIN: _("Aha! I can see how I win this."),
        Reaction.SEES_A_LOSS: _("Uh-oh. I can see a way for you to win."),
    }[felt]


def last_word(level: Level, outcome: Outcome) -> str:
    """`outcome` is the other side's."""
    voice = _voice_of(level)
    return {
        Outcome.WON: _(voice.after_losing),
        Outcome.LOST: _(voice.after_winning),
        Outcome.DRAWN: _("A full board, and nothing between us!"),
    }[outcome]


def _voice_of(level: Level) -> _Voice:
    return _VOICES.get(level.name, _Voice())
