"""The arithmetic of the Learner's style: a weight for each trait, fitted by softmax regression."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.engine.traits import TRAITS, Trait, traits_of
from game.rules.bitboard import EVEN_ROWS, ODD_ROWS, WIDTH, cell_at, column_cells, playable_cells
from game.rules.position import Colour, Position

Weights = tuple[float, ...]
Floats = NDArray[np.float64]

_COLUMNS = np.array([column_cells(column) for column in range(WIDTH)])
_TRAIT_OF_EACH_SET = [TRAITS.index(trait) for trait, _ in traits_of(0, 0, 0, 0, 0)]
_SETS_TO_TRAITS = np.eye(len(TRAITS))[_TRAIT_OF_EACH_SET]
_CLOSE_ENOUGH, _DECIMALS, _MOST_STEPS = 1e-4, 3, 50


class Choices(NamedTuple):
    """For each of some positions and each column: its traits, and whether it could be played."""

    traits: Floats
    is_legal: NDArray[np.bool_]

    @classmethod
    def in_positions(cls, positions: Sequence[Position]) -> Self:
        boards = np.array([_board(each) for each in positions], np.int64).reshape(-1, 4)
        mover, occupied, good_rows, last_cell = np.repeat(boards, WIDTH, axis=0).T.copy()
        cells: Any = playable_cells(occupied) & np.tile(_COLUMNS, len(positions))
        sets = [each for _, each in traits_of(mover, occupied, cells, good_rows, last_cell)]
        traits = _sizes(np.array(sets)).T @ _SETS_TO_TRAITS
        return cls(traits.reshape(-1, WIDTH, len(TRAITS)), cells.reshape(-1, WIDTH) != 0)

    def scores(self, weights: Weights | Floats) -> Floats:
        flat = self.traits.reshape(-1, len(TRAITS)) @ np.asarray(weights)
        return np.where(self.is_legal, flat.reshape(-1, WIDTH), -np.inf)

    def odds(self, weights: Weights | Floats) -> Floats:
        scores = self.scores(weights)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares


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
            odds, stray = self.choices.odds(weights), weights - start
            surprise = -np.log(odds[rows, self.chosen] + np.finfo(float).tiny).sum()
            return float(surprise + pulls * stray @ stray / 2), odds

        weights = np.array(guess)
        cost, odds = cost_and_odds(weights)
        for _ in range(_MOST_STEPS):
            expected = (odds[:, None, :] @ traits)[:, 0]
            slope = expected.sum(axis=0) - wanted + pulls * (weights - start)
            spread = flat * np.sqrt(odds).reshape(-1, 1)
            curvature = spread.T @ spread - expected.T @ expected + np.diag(pulls)
            step = np.linalg.solve(curvature, slope)
            while abs(step).max() > _CLOSE_ENOUGH and cost_and_odds(weights - step)[0] > cost:
                step /= 2
            weights -= step
            if abs(step).max() ** 2 <= _CLOSE_ENOUGH:  # The error is about the last step squared.
                break
            cost, odds = cost_and_odds(weights)
        return tuple(weights.round(_DECIMALS).tolist())

    def chances(
        self, styles: Sequence[Weights], kinds_of_move: Sequence[Sequence[Trait]]
    ) -> list[list[float]]:
        """For each kind of move, one with any of some traits: how often each style would pick it
        where there was a choice. Empty if there never was."""
        traits, is_legal = self.choices
        members = np.array([[trait in kind for kind in kinds_of_move] for trait in TRAITS], float)
        is_of_kind = (traits.reshape(-1, len(TRAITS)) @ members).reshape(*is_legal.shape, -1) > 0
        odds = np.stack([is_legal, *map(self.choices.odds, styles)], axis=1)
        totals = odds @ is_of_kind.astype(float)
        had_a_choice = (totals[:, 0] > 0) & (totals[:, 0] < is_legal.sum(axis=1, keepdims=True))
        sums = (totals[:, 1:] * had_a_choice[:, None]).sum(axis=0).T
        counts = had_a_choice.sum(axis=0)
        return [(row / n).tolist() if n else [] for row, n in zip(sums, counts, strict=True)]


def _board(position: Position) -> tuple[int, int, int, int]:
    good_rows = ODD_ROWS if position.mover is Colour.YELLOW else EVEN_ROWS
    last = position.last_cell
    return position.mover_discs, position.occupied, good_rows, cell_at(*last) if last else 0


def _sizes(sets: NDArray[np.int64]) -> Floats:
    """Counts bits. No set has more than a few, and numpy 1 has no function for it."""
    sizes = np.zeros(sets.shape)
    while sets.any():
        sizes += sets != 0
        sets = sets & (sets - 1)
    return sizes
