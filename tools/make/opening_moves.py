"""Which of a card's answers to teach, and which cards win most games, by playing games out.

Several columns may keep a win, but a person converts some of those wins far more often than others.
"""

from collections import Counter
from concurrent.futures import Executor
from functools import partial
from random import Random
from statistics import mean

from game.coach.moments import CARD_PLIES
from game.engine.solver import Solver
from game.engine.stop import StopSignal
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.rules.columns import ColumnScores, best_columns, best_score, playable_scores
from game.rules.position import Colour, Position
from game.rules.scores import outcome
from tools.harness.games import play_out, points

LEVELS = (11, 18)  # Neither uses the solver.
GAMES, REPLIES, CANDIDATES = 800, 200, 7
LEAST_GAIN = 0.03  # Added to each, since a card also opens the way to those after it.


def answers(scores: ColumnScores) -> list[int]:
    best = best_score(scores)
    if best < 0:
        return sorted(best_columns(scores))
    return [c for c, score in playable_scores(scores).items() if outcome(score) == outcome(best)]


def _rival(level: int, random: Random) -> Rival:
    return Rival(random, Skill.at(level), Solver)


def _yellows_score(seed: int, position: Position, level: int) -> float:
    random = Random(f"{seed} {level} {position.key}")
    games = (play_out(_rival(level, random), _rival(level, random), position) for _ in range(GAMES))
    return mean(points(game, Colour.YELLOW) for game in games)


class Playouts:
    def __init__(self, seed: int, solver: Solver, pool: Executor) -> None:
        self._seed, self._solver, self._pool = seed, solver, pool
        self._scores: dict[int, float] = {}

    def best_answer(self, position: Position) -> int:
        right, sign = answers(self._solver.column_scores(position)), (-1) ** position.ply
        if len({position.play(column).key for column in right}) == 1:
            return right[0]
        return max(right, key=lambda column: sign * self._score(position.play(column)))

    def winning_cards(self, count: int) -> list[Position]:
        """For Yellow. Each next one adds most to the score of a learner who knows those before."""
        cards: list[Position] = []
        chances, positions = Counter({Position().key: 1.0}), {Position().key: Position()}
        random = Random(self._seed)
        while len(cards) < count:
            likeliest = [key for key, _chance in chances.most_common(CANDIDATES)]
            key = max(likeliest, key=lambda each: chances[each] * self._gain(positions[each]))
            card, chance = positions[key], chances.pop(key)
            cards.append(card)
            after = card.play(self.best_answer(card))
            for level in LEVELS * REPLIES:
                reply = after.play(_rival(level, random).decide(after, StopSignal()).column)
                if all(reply.key != each.key for each in cards) and self._is_a_card(reply):
                    positions.setdefault(reply.key, reply)
                    chances[reply.key] += chance / (REPLIES * len(LEVELS))
        return cards

    def _is_a_card(self, position: Position) -> bool:
        is_early = position.ply < CARD_PLIES and not position.is_over
        right = answers(self._solver.column_scores(position)) if is_early else []
        return 0 < len(right) < len(position.legal_columns())

    def _gain(self, position: Position) -> float:
        taught = position.play(self.best_answer(position))
        return LEAST_GAIN + max(self._score(taught) - self._score(position), 0)

    def _score(self, position: Position) -> float:
        if position.key not in self._scores:
            at_level = partial(_yellows_score, self._seed, position)
            self._scores[position.key] = mean(self._pool.map(at_level, LEVELS))
        return self._scores[position.key]
