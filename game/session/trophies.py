"""What each trophy takes. Only unaided games against the computer are ever judged."""

from enum import Enum
from typing import NamedTuple

from game.players.roster import DEFAULT_DEPTH
from game.storage.record import Assessment, Game, Outcome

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


def is_earned(trophy: Trophy, judged: Judged) -> bool:
    game, opponent = judged.game, judged.game.opponent
    if trophy is Trophy.NO_BLUNDER:
        return _is_clean(judged)
    if opponent is None or not judged.wins_in_a_row:
        return False
    match trophy:
        case Trophy.DOUBLE_THREAT:
            return _ends_in_a_double_threat(game)
        case Trophy.STACKED_THREATS:
            return _ends_in_stacked_threats(game)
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
    return game.position.discs(game.player).bit_count() >= FEWEST_CLEAN_MOVES


def _ends_in_a_double_threat(game: Game) -> bool:
    """The loser's last turn came with two fours to stop, and none to make."""
    turn = game.position.rewound(game.position.ply - 2)
    return len(turn.winning_columns(game.player)) > 1 and not turn.urgent_threats(turn.mover)


def _ends_in_stacked_threats(game: Game) -> bool:
    """The loser had to block a four, and the winning disc went on top of that block."""
    *_, block, last = game.position.moves
    if block != last:
        return False
    turn = game.position.rewound(game.position.ply - 2)
    return block in turn.winning_columns(game.player) and not turn.urgent_threats(turn.mover)
