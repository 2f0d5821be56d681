"""What each trophy takes. Most are won by an unaided game against the computer, and the rest by
practice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from itertools import groupby, islice

from game.database.rows import BAD_ROW, position_of
from game.play.game import Game, PastGame
from game.play.seats import seat_name
from game.players.roster import DEFAULT_DEPTH, PERFECT
from game.practice.chapters import Chapter
from game.practice.today import Today
from game.rules.position import Colour, Outcome, cells_of
from game.rules.threats import Danger
from game.text.catalogue import N_, _, ngettext
from game.text.formats import date


class Trophy(Enum):
    """Each with its title, what it takes, and the number in that. Those for a first win are called
    after their level."""

    LEARNER = N_("Teacher"), N_("Beat the Learner.")
    RIVAL = N_("Contender"), N_("Beat Rival, at any level.")
    EASY = N_("First steps"), N_("Beat Easy.")
    NORMAL = N_("Planner"), N_("Beat Normal.")
    HARD = N_("Giant killer"), N_("Beat Hard, at depth {n} or more."), DEFAULT_DEPTH
    PERFECT = N_("Flawless"), N_("Beat Perfect. You will have to move first.")
    DOUBLE_THREAT = N_("Two ways"), N_("Win with two threats at once.")
    STACKED_THREATS = N_("The seven"), N_("Force a block, and win on top of it.")
    NO_BLUNDER = N_("Clean sheet"), N_("Win or draw with {n} or more discs, and no blunder."), 8
    STREAK = N_("On fire"), N_("Win {n} games in a row."), 5
    CLIMBER = N_("Climber"), N_("Beat Rival at level {n} or higher."), 15
    SUMMIT = N_("Summit"), N_("Beat Rival at level {n} or higher."), 25
    STUDENT = N_("Student"), N_("Finish {n} chapters of the course."), 4
    GRADUATE = N_("Graduate"), N_("Finish all {n} chapters of the course."), len(Chapter)
    OPENER = N_("Prepared"), N_("Learn {n} opening cards."), 30
    SCHOLAR = N_("By the book"), N_("Learn {n} opening cards."), 100
    PUZZLER = N_("Sharp eye"), N_("Hold a puzzle rating of {n}, after 20 puzzles or more."), 1500
    REGULAR = N_("Regular"), N_("Reach a streak of {n} days in Today."), 7

    def __init__(self, title: str, task: str, needed: int = 0) -> None:
        self._title, self._task, self.needed = title, task, needed

    @property
    def key(self) -> str:
        """For a first win, the name of its level."""
        return self.name.lower().replace("_", "-")

    @property
    def icon(self) -> str:
        return _PRACTICE_ICONS.get(self, self.key)

    @property
    def is_for_practice(self) -> bool:
        return self in _PRACTICE_ICONS

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def task(self) -> str:
        return _(self._task).format(n=self.needed)


_PRACTICE_ICONS = {
    **dict.fromkeys((Trophy.STUDENT, Trophy.GRADUATE), "learn"),
    **dict.fromkeys((Trophy.OPENER, Trophy.SCHOLAR), "tree"),
    Trophy.PUZZLER: "puzzle",
    Trophy.REGULAR: "today",
}


def won_by_practice(today: Today) -> list[Trophy]:
    """None of these figures can fall, so a trophy is never lost."""
    practice = today.practice
    chapters, cards = sum(map(practice.course.is_complete, Chapter)), practice.openings.seen()
    reached = {
        **dict.fromkeys((Trophy.STUDENT, Trophy.GRADUATE), chapters),
        **dict.fromkeys((Trophy.OPENER, Trophy.SCHOLAR), cards),
        Trophy.PUZZLER: practice.puzzles.best_points,
        Trophy.REGULAR: today.best_streak,
    }
    return [trophy for trophy, figure in reached.items() if figure >= trophy.needed]


def earners(trophy: Trophy, games: Iterable[PastGame]) -> Iterator[PastGame]:
    """Those of a person's games that earn it. Only the first is wanted, so they come lazily."""
    if trophy.is_for_practice:
        return iter(())
    wins = filter(_is_won, games)
    match trophy:
        case Trophy.NO_BLUNDER:
            return filter(_is_clean, games)
        case Trophy.STREAK:
            runs = (run for is_won, run in groupby(games, _is_won) if is_won)
            return (game for run in runs for game in islice(run, trophy.needed - 1, None))
        case Trophy.DOUBLE_THREAT:
            return (game for game in wins if _last_danger(game.moves).is_double)
        case Trophy.STACKED_THREATS:
            return (game for game in wins if _is_won_on_top_of_a_block(game.moves))
        case Trophy.CLIMBER | Trophy.SUMMIT:
            over_rival = (game for game in wins if game.opponent.level.has_strengths)
            return (game for game in over_rival if game.opponent.strength >= trophy.needed)
        case Trophy.PERFECT:
            return (game for game in wins if is_win_over_perfect(game) and game.assessment)
    level = trophy.key
    over_it = (game for game in wins if game.opponent.level.name == level)
    return (game for game in over_it if game.opponent.depth >= trophy.needed)


def is_win_over_perfect(game: PastGame) -> bool:
    """It earns nothing until the coach has seen that the moves were Perfect's: saves of version 1
    did not note a change of opponent or a set-up board."""
    return _is_won(game) and game.opponent.level is PERFECT


def trophy_story(trophy: Trophy, won: Mapping[Trophy, Game | None]) -> str:
    if trophy.is_for_practice:
        return (
            _("Won by practice.") if trophy in won else _("Today leads there, a little each day.")
        )
    game = won.get(trophy)
    if game is None:
        return _("Against the computer, with no hints or undo.")
    story = _("Won against {name}, {date}")
    return story.format(name=seat_name(game.other_seat), date=date(game.started))


def new_trophies(won: Sequence[Trophy]) -> tuple[str, str]:
    """A heading, and a line under it."""
    if len(won) == 1:
        return _("Trophy: {name}!").format(name=won[0].title), won[0].task
    heading = ngettext("{n} new trophy!", "{n} new trophies!", len(won))
    return heading.format(n=len(won)), " · ".join(each.title for each in won)


def _is_won(game: PastGame) -> bool:
    return game.outcome is Outcome.WON


def _is_clean(game: PastGame) -> bool:
    """A game that is lost from the first move has no blunder either, so a loss does not count."""
    if game.assessment is None or game.assessment.blunders or game.outcome is Outcome.LOST:
        return False
    return (len(game.moves) + (game.colour is Colour.YELLOW)) // 2 >= Trophy.NO_BLUNDER.needed


def _is_won_on_top_of_a_block(moves: str) -> bool:
    if moves[-2:-1] != moves[-1:]:  # Spares replaying most games.
        return False
    return any(str(cell.column + 1) == moves[-1:] for cell in cells_of(_last_danger(moves).stacked))


@lru_cache(maxsize=1000)
def _last_danger(moves: str) -> Danger:
    """What the loser faced at its last turn; nothing if it had a four of its own to make."""
    with suppress(*BAD_ROW):
        position = position_of(moves)
        turn = position.rewound(position.ply - 2)
        if position.winner and not turn.urgent_threats(turn.mover):
            return Danger.at(turn)
    return Danger(0, 0)
