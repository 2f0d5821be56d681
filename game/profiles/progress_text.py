"""A player's trophies and mistakes, and why a game does not count."""

from collections.abc import Sequence

from game.play.game import Game
from game.play.seats import seat_name
from game.players.roster import DEFAULT_DEPTH
from game.practice import course_text
from game.profiles import trophies
from game.profiles.progress import CommonMistake
from game.profiles.trophies import Trophy
from game.rules.position import Outcome
from game.text.catalogue import N_, _, ngettext
from game.text.formats import date, number

# Each one's name, what it takes, and the number in that.
_TROPHIES = {
    Trophy.LEARNER: (N_("Teacher"), N_("Beat the Learner."), 0),
    Trophy.RIVAL: (N_("Contender"), N_("Beat Rival, at any level."), 0),
    Trophy.EASY: (N_("First steps"), N_("Beat Easy."), 0),
    Trophy.NORMAL: (N_("Planner"), N_("Beat Normal."), 0),
    Trophy.HARD: (N_("Giant killer"), N_("Beat Hard, at depth {n} or more."), DEFAULT_DEPTH),
    Trophy.PERFECT: (N_("Flawless"), N_("Beat Perfect. You will have to move first."), 0),
    Trophy.DOUBLE_THREAT: (N_("Two ways"), N_("Win with two threats at once."), 0),
    Trophy.STACKED_THREATS: (N_("The seven"), N_("Force a block, and win on top of it."), 0),
    Trophy.NO_BLUNDER: (
        N_("Clean sheet"),
        N_("Win or draw with {n} or more discs, and no blunder."),
        trophies.FEWEST_CLEAN_MOVES,
    ),
    Trophy.STREAK: (N_("On fire"), N_("Win {n} games in a row."), trophies.STREAK),
    Trophy.CLIMBER: (
        N_("Climber"),
        N_("Beat Rival at level {n} or higher."),
        trophies.CLIMBER_STRENGTH,
    ),
    Trophy.SUMMIT: (
        N_("Summit"),
        N_("Beat Rival at level {n} or higher."),
        trophies.SUMMIT_STRENGTH,
    ),
}


def why_level_stays(game: Game) -> str:
    """Empty unless the game is against Rival, or may have begun so, and will not count."""
    opponent = game.computer
    if opponent is None or game.is_practice:
        return ""
    if game.is_mixed or game.previous_opponent:
        return _("New opponent: your level and record stay put.")
    if not opponent.level.has_strengths:
        return ""
    causes = (
        (not opponent.adapts, _("Your level stays put, as you picked this one.")),
        (game.preset_moves, _("Your level stays put, as the board was set up.")),
        (game.used_hints, _("Your level stays put after help from the coach.")),
        (game.used_undo, _("Your level stays put, as you used undo.")),
        (game.outcome is Outcome.DRAWN, _("Your level stays put after a draw.")),
    )
    return next((words for applies, words in causes if applies), "")


def why_no_trophy(game: Game) -> str:
    """The coach's switches stay on from game to game, so their cost is told at once."""
    if not (game.computer and game.is_on_record):
        return ""
    if game.used_hints:
        return _("With the coach's help, this game earns no trophy.")
    is_missing_out = game.used_undo and game.outcome is Outcome.WON
    return _("After an undo, this game earns no trophy.") if is_missing_out else ""


def trophy_name(trophy: Trophy) -> str:
    return _(_TROPHIES[trophy][0])


def trophy_task(trophy: Trophy) -> str:
    _name, task, needed = _TROPHIES[trophy]
    return _(task).format(n=needed)


def trophy_story(game: Game | None) -> str:
    if game is None:
        return _("Against the computer, with no hints or undo.")
    story = _("Won against {name}, {date}")
    return story.format(name=seat_name(game.other_seat), date=date(game.started))


def new_trophies(won: Sequence[Trophy]) -> tuple[str, str]:
    """A heading, and a line under it."""
    if len(won) == 1:
        return _("Trophy: {name}!").format(name=trophy_name(won[0])), trophy_task(won[0])
    heading = ngettext("{n} new trophy!", "{n} new trophies!", len(won))
    return heading.format(n=len(won)), " · ".join(map(trophy_name, won))


def games_to_assess(count: int) -> str:
    waiting = ngettext("Checking {n} older game", "Checking {n} older games", count)
    return waiting.format(n=number(count))


def common_mistake(found: CommonMistake) -> tuple[str, str]:
    """The mistake's name, and how often it was made."""
    often = ngettext(
        "in {n} of {total} recent game", "in {n} of {total} recent games", found.out_of
    )
    return course_text.mistake(found.chapter), often.format(n=found.games, total=found.out_of)
