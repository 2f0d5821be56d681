"""How Rival plays: as far as it happens to look, and with a shaky sense of what is good."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from game.engine.depth_search import DECIDED, column_values
from game.engine.solver import Solver
from game.engine.stop import OverBudgetError, StopSignal
from game.players.hard import ratings_of
from game.players.normal import line_influence
from game.players.player import ComputerPlayer, Decision, Judgement, Rating, ranked
from game.players.rival.skill import Skill
from game.rules.columns import playable_scores
from game.rules.position import Position

DEEPEST = 8
DEPTH_SPREAD = 0.25  # Of its usual depth.
# In the opening it guesses more, and takes this much off for each column away from the centre.
OPENING_PLIES, OPENING_NOISE, OPENING_PULL = 4, 4, 5
# About 0.1 s. Past that, its own judgement stands.
CHECKING_NODES = 1_200_000


class Rival(ComputerPlayer):
    """`get_solver` is called only at the levels that use it."""

    def __init__(self, random: Random, skill: Skill, get_solver: Callable[[], Solver]) -> None:
        self._random = random
        self._skill = skill
        self._get_solver = get_solver
        self._win_in_sight: tuple[Position, int] | None = None

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        depth = max(self._drawn_depth(), self._plies_to_the_win_it_saw(position))
        if depth < 2:
            return self._glance(position)
        values = column_values(position, depth, stop)
        ratings = ratings_of(values, position)
        columns = self._ordered(playable_scores(values), position)
        is_undecided = abs(playable_scores(values)[columns[0]]) < DECIDED
        if is_undecided and self._random.random() < self._skill.exactness:
            column = self._checked(position, columns, stop)
        else:
            column = columns[0]
        if ratings[column].judgement is Judgement.WINS:
            moves_left = ratings[column].number - 1
            self._win_in_sight = position.play(column), 2 * moves_left - 1
        return Decision.of(column, ratings)

    def _drawn_depth(self) -> int:
        usual = self._skill.depth
        if usual == 1:
            return 1
        return min(round(self._random.gauss(usual, DEPTH_SPREAD * usual)), DEEPEST)

    def _plies_to_the_win_it_saw(self, position: Position) -> int:
        """It keeps looking that far, since letting such a win slip would look like easing off."""
        if self._win_in_sight is None:
            return 0
        after_its_move, plies = self._win_in_sight
        return plies if position.moves[:-1] == after_its_move.moves else 0

    def _glance(self, position: Position) -> Decision:
        """It looks no further than its own disc, and a four that it overlooks gets no rating."""
        skill, legal, overlooked = self._skill, position.legal_columns(), set()
        for colour, chance, judgement in (
            (position.mover, skill.sees_four, Judgement.WINS_NOW),
            (position.mover.other, skill.sees_block, Judgement.BLOCKS),
        ):
            fours = position.winning_columns(colour)
            if fours and self._random.random() < chance:
                column = self._random.choice(fours)
                return Decision.of(column, {column: Rating(judgement)})
            overlooked.update(fours)
        noticed = [column for column in legal if column not in overlooked] or legal
        values = {each: line_influence(position, position.landing(each)) for each in noticed}
        return Decision.of(self._ordered(values, position)[0], ranked(values, Judgement.INFLUENCE))

    def _ordered(self, values: dict[int, int], position: Position) -> list[int]:
        """Favourite first. Noise never outweighs a win or a loss that it has seen."""
        is_opening = position.ply < OPENING_PLIES
        noise = self._skill.noise + OPENING_NOISE * is_opening
        blocks = position.winning_columns(position.mover.other)

        def liking(column: int) -> tuple[int, bool, float]:
            value = values[column]
            result = value // DECIDED if abs(value) >= DECIDED else 0
            value -= OPENING_PULL * position.size.off_centre(column) * is_opening
            return result, column in blocks, value + self._random.gauss(0, noise)

        return sorted(values, key=liking, reverse=True)

    def _checked(self, position: Position, columns: list[int], stop: StopSignal) -> int:
        """The first of the columns that wins, or else that draws, by the solver.

        On the empty board a draw will do, or it would always open in the centre.
        """
        solver = self._get_solver()
        with suppress(OverBudgetError), solver.budget(CHECKING_NODES):
            for score_to_deny in (0, 1) if position.moves else (1,):
                for column in columns:
                    if not solver.scores_at_least(position.play(column), score_to_deny, stop):
                        return column
        return columns[0]
