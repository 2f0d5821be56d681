"""The arithmetic of the Learner's style: a weight for each trait, fitted by softmax regression."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.engine.traits import TRAIT_OF_EACH_SET, TRAITS, Trait, traits_of
from game.rules.bitboard import cell_at
from game.rules.position import Position
from game.rules.size import LARGEST
from game.rules.threats import own_rows

Weights = tuple[float, ...]
Floats = NDArray[np.float64]

_COLUMNS = np.array([LARGEST.column_cells(column) for column in range(LARGEST.width)], np.int64)
_SETS_TO_TRAITS = np.eye(len(TRAITS))[[*map(TRAITS.index, TRAIT_OF_EACH_SET)]]
_TOLERANCE, _DECIMALS, _MOST_STEPS = 1e-5, 3, 100
# The curvature is the costly part of a step, and is used again after one shorter than this.
_SHORT_STEP = 0.2


class Choices(NamedTuple):
    """For each of some positions and each column: its traits, and whether it could be played.

    Each has the widest board's columns, so that those from different boards can be joined.
    """

    traits: Floats
    is_legal: NDArray[np.bool_]

    @classmethod
    def in_positions(cls, positions: Sequence[Position]) -> Self:
        (size,) = {each.size for each in positions}
        boards = np.array([_board(each) for each in positions], np.int64)
        playable, *board = np.repeat(boards, len(_COLUMNS), axis=0).T.copy()
        cells: Any = playable & np.tile(_COLUMNS, len(positions))
        sets = [each for _, each in traits_of(size, cells, *board)]
        traits = _bit_counts(np.array(sets)).T @ _SETS_TO_TRAITS
        return cls(
            traits.reshape(-1, len(_COLUMNS), len(TRAITS)), cells.reshape(-1, len(_COLUMNS)) != 0
        )

    def scores(self, weights: Weights | Floats) -> Floats:
        flat = self.traits.reshape(-1, len(TRAITS)) @ np.asarray(weights)
        return np.where(self.is_legal, flat.reshape(-1, len(_COLUMNS)), -np.inf)

    def odds(self, weights: Weights | Floats) -> Floats:
        scores = self.scores(weights).T.copy()  # Numpy is slow along a short last axis.
        odds = np.exp(scores - scores.max(axis=0))
        shares: Floats = (odds / odds.sum(axis=0)).T
        return shares

    def covariance(self, odds: Floats) -> Floats:
        """Of the traits of the move that is picked at those odds, summed over the positions."""
        expected = (odds[:, None, :] @ self.traits)[:, 0]
        spread = self.traits.reshape(-1, len(TRAITS)).astype(np.float32)  # Twice as quick.
        spread *= np.sqrt(odds, dtype=np.float32).reshape(-1, 1)
        total: Floats = spread.T @ spread - expected.T @ expected
        return total

    def chances(
        self, styles: Sequence[Weights], kinds_of_move: Sequence[Sequence[Trait]]
    ) -> list[list[float]]:
        """For each kind of move, one with any of some traits: how often each style would pick it
        where there was a choice. Empty if there never was."""
        traits, is_legal = self
        members = np.array([[trait in kind for kind in kinds_of_move] for trait in TRAITS], float)
        is_of_kind = (traits.reshape(-1, len(TRAITS)) @ members).reshape(*is_legal.shape, -1) > 0
        odds = np.stack([is_legal, *map(self.odds, styles)], axis=1)
        totals = odds @ is_of_kind.astype(float)
        had_a_choice = (totals[:, 0] > 0) & (totals[:, 0] < is_legal.sum(axis=1, keepdims=True))
        sums = (totals[:, 1:] * had_a_choice[:, None]).sum(axis=0).T
        counts = had_a_choice.sum(axis=0)
        return [(row / n).tolist() if n else [] for row, n in zip(sums, counts, strict=True)]

    def latest(self, count: int) -> "Choices":
        return Choices(self.traits[-count:], self.is_legal[-count:])


class Examples(NamedTuple):
    """Moves to imitate: the column that was `chosen` in each position."""

    choices: Choices
    chosen: NDArray[np.int64]

    @classmethod
    def of(cls, positions: Sequence[Position], chosen: Sequence[int]) -> Self:
        return cls(Choices.in_positions(positions), np.array(chosen, np.int64))

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> Self:
        columns = zip(*((*part.choices, part.chosen) for part in parts), strict=True)
        traits, is_legal, chosen = map(np.concatenate, columns)
        return cls(Choices(traits, is_legal), chosen)

    def fit(self, start: Weights, pulls: Weights, guess: Weights) -> Weights:
        """The likeliest weights, each pulled towards `start`. There is only one such set, so the
        `guess` changes nothing but how soon Newton's method finds it."""
        traits, rows = self.choices.traits, np.arange(len(self.chosen))
        flat, wanted = traits.reshape(-1, len(TRAITS)), traits[rows, self.chosen].sum(axis=0)

        def cost_and_odds(weights: Floats) -> tuple[float, Floats]:
            odds, offset = self.choices.odds(weights), weights - start
            surprise = -np.log(odds[rows, self.chosen] + np.finfo(float).tiny).sum()
            return float(surprise + pulls * offset @ offset / 2), odds

        weights, stride = np.array(guess), np.inf
        cost, odds = cost_and_odds(weights)
        for _ in range(_MOST_STEPS):
            slope = odds.reshape(-1) @ flat - wanted + pulls * (weights - start)
            if stride > _SHORT_STEP:
                curvature = self.choices.covariance(odds) + np.diag(pulls)
            step = np.linalg.solve(curvature, slope)
            while (stride := abs(step).max()) > _TOLERANCE:
                lower, odds = cost_and_odds(weights - step)
                if lower <= cost:
                    break
                step /= 2
            weights -= step
            if stride <= _TOLERANCE:
                break
            cost = lower
        return tuple(weights.round(_DECIMALS).tolist())


def _board(position: Position) -> tuple[int, ...]:
    """The playable cells, and then what `traits_of` needs."""
    last = cell_at(*position.last_cell) if position.last_cell else 0
    rows = (own_rows(side, position.size) for side in (position.mover, position.mover.other))
    return position.playable, position.mover_discs, position.waiter_discs, last, *rows


def _bit_counts(sets: NDArray[np.int64]) -> Floats:
    """No set has more than a few, and numpy 1 has no function for it."""
    sizes, places = np.zeros(sets.size), np.flatnonzero(sets)
    left = sets.ravel()[places]
    while places.size:
        sizes[places] += 1
        left &= left - 1
        places, left = places[left != 0], left[left != 0]
    return sizes.reshape(sets.shape)
