"""What each trophy takes, and which game won it. Only unaided games against the computer count."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.play.game import Assessment, Game
from game.players.roster import DEFAULT_DEPTH
from game.rules.position import Outcome, cells_of
from game.rules.threats import Danger

CLIMBER_STRENGTH, SUMMIT_STRENGTH = 15, 25
STREAK = 5
FEWEST_CLEAN_MOVES = 8


class Trophy(Enum):
    """Those for a first win have their level's name."""

    LEARNER = "learner"
    RIVAL = "rival"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    PERFECT = "perfect"
    DOUBLE_THREAT = "double-threat"
    STACKED_THREATS = "stacked-threats"
    NO_BLUNDER = "no-blunder"
    STREAK = "streak"
    CLIMBER = "climber"
    SUMMIT = "summit"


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
            return judged.wins_in_a_row >= STREAK
        case Trophy.CLIMBER | Trophy.SUMMIT:
            least = CLIMBER_STRENGTH if trophy is Trophy.CLIMBER else SUMMIT_STRENGTH
            return opponent.level.has_strengths and opponent.strength >= least
    is_weakened = opponent.level.has_depth and opponent.depth < DEFAULT_DEPTH
    return opponent.level.name == trophy.value and not is_weakened


def _is_clean(judged: Judged) -> bool:
    """A game that is lost from the first move has no blunder either, so a loss does not count."""
    game, assessment = judged.game, judged.assessment
    if assessment is None or assessment.blunders or game.outcome is Outcome.LOST:
        return False
    return game.position.discs(game.host_colour).bit_count() >= FEWEST_CLEAN_MOVES


def _is_won_on_top_of_a_block(game: Game) -> bool:
    columns = {cell.column for cell in cells_of(_last_danger(game).stacked)}
    return any(game.position.moves[-2:] == (column, column) for column in columns)


def _last_danger(game: Game) -> Danger:
    """What the loser faced at its last turn; nothing if it had a four of its own to make."""
    turn = game.position.rewound(game.position.ply - 2)
    is_forced = game.position.winner and not turn.urgent_threats(turn.mover)
    return Danger.at(turn) if is_forced else Danger(0, 0)
