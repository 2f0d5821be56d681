"""What each trophy takes, and which game won it. Only unaided games against the computer count."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from game.play.game import Assessment, Game
from game.play.seats import seat_name
from game.players.roster import DEFAULT_DEPTH
from game.rules.position import Outcome, cells_of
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

    def __init__(self, title: str, task: str, needed: int = 0) -> None:
        self._title, self._task, self.needed = title, task, needed

    @property
    def key(self) -> str:
        """The name of its level, or else of its icon."""
        return self.name.lower().replace("_", "-")

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def task(self) -> str:
        return _(self._task).format(n=self.needed)


class Judged(NamedTuple):
    """`wins_in_a_row` includes this game."""

    game: Game
    assessment: Assessment | None
    wins_in_a_row: int


class TrophyRecord:
    """Games by stamp, oldest first, and for each trophy the first of them to have earned it."""

    def __init__(self, games: Iterable[tuple[Game, Assessment | None]] = ()) -> None:
        self.games: dict[str, Judged] = {}
        self.trophies: dict[Trophy, Game] = {}
        for game, assessment in games:
            self.put(game, assessment)

    def put(self, game: Game, assessment: Assessment | None) -> None:
        """A game that is already here keeps its place."""
        if known := self.games.get(game.stamp):
            judged = known._replace(assessment=assessment or known.assessment)
        else:
            last = next(reversed(self.games.values()), None)
            wins = 1 + (last.wins_in_a_row if last else 0) if game.outcome is Outcome.WON else 0
            judged = Judged(game, assessment, wins)
        self.games[game.stamp] = judged
        for trophy in Trophy:
            holder = self.trophies.get(trophy)
            is_open = holder is None or (known and self._is_older(game, holder))
            if is_open and is_earned(trophy, judged):
                self.trophies[trophy] = judged.game

    def _is_older(self, game: Game, other: Game) -> bool:
        return next(x for x in self.games if x in (game.stamp, other.stamp)) != other.stamp


def is_earned(trophy: Trophy, judged: Judged) -> bool:
    game, opponent = judged.game, judged.game.computer
    if trophy is Trophy.NO_BLUNDER:
        return _is_clean(judged)
    if opponent is None or not judged.wins_in_a_row:
        return False
    match trophy:
        case Trophy.DOUBLE_THREAT:
            return _last_danger(game).is_double
        case Trophy.STACKED_THREATS:
            return _is_won_on_top_of_a_block(game)
        case Trophy.STREAK:
            return judged.wins_in_a_row >= trophy.needed
        case Trophy.CLIMBER | Trophy.SUMMIT:
            return opponent.level.has_strengths and opponent.strength >= trophy.needed
    is_weakened = opponent.level.has_depth and opponent.depth < trophy.needed
    return opponent.level.name == trophy.key and not is_weakened


def trophy_story(game: Game | None) -> str:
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


def _is_clean(judged: Judged) -> bool:
    """A game that is lost from the first move has no blunder either, so a loss does not count."""
    game, assessment = judged.game, judged.assessment
    if assessment is None or assessment.blunders or game.outcome is Outcome.LOST:
        return False
    return game.position.discs(game.host_colour).bit_count() >= Trophy.NO_BLUNDER.needed


def _is_won_on_top_of_a_block(game: Game) -> bool:
    columns = {cell.column for cell in cells_of(_last_danger(game).stacked)}
    return any(game.position.moves[-2:] == (column, column) for column in columns)


def _last_danger(game: Game) -> Danger:
    """What the loser faced at its last turn; nothing if it had a four of its own to make."""
    turn = game.position.rewound(game.position.ply - 2)
    is_forced = game.position.winner and not turn.urgent_threats(turn.mover)
    return Danger.at(turn) if is_forced else Danger(0, 0)
