"""Chooses the opening cards, and writes assets/openings.txt in teaching order.

A crowd of simulated players says how often each move is made. Each next card is the position
where a learner, who knows the cards before it, is likeliest to make a game's first error. At the
start, those take turns with the cards that win Yellow the most games.
"""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import trange

from game.coach.moments import CARD_PLIES
from game.engine.solver import Solver
from game.engine.stop import StopSignal
from game.players.equipment import load_solver
from game.players.player import ComputerPlayer
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.rules.columns import best_columns, best_score
from game.rules.position import Colour, Position
from tools import ROOT
from tools.harness.teachers import TEACHERS
from tools.make.opening_moves import Playouts, answers

OPENINGS = ROOT / "assets" / "openings.txt"
RIVALS = (8, 11, 14, 18, 21, 24, 27, 30)
PLAYERS = ("Casual", "Heuristic", "Depth 4", "Depth 8")
RECALL = 0.5  # How often a card that has been taught is remembered in a game.
HURRYING = 0.25  # A shorter defence in a lost position, as a share of a real error.
WINNING_CARDS, WINNING_PACE = 24, 1.4  # So many of those for each card of the others.
PLAYED_OUT = 40  # Later cards teach the solver's best move.
RAREST = 1e-4  # A position that is met less often is followed no further.


class Choice(NamedTuple):
    """What the crowd does in a position, by the key of the position that each move leads to."""

    position: Position
    shares: dict[int, float]
    right: frozenset[int]
    is_lost: bool

    @property
    def error(self) -> float:
        wrong = sum(share for key, share in self.shares.items() if key not in self.right)
        return wrong * (HURRYING if self.is_lost else 1)

    def shares_if_taught(self) -> dict[int, float]:
        """Of several answers, a learner remembers those that came naturally."""
        liking = {key: self.shares[key] + 0.01 for key in self.right}
        total = sum(liking.values())
        return {
            key: (1 - RECALL) * share + RECALL * liking.get(key, 0) / total
            for key, share in self.shares.items()
        }


class Crowd:
    def __init__(self, seed: int, solver: Solver) -> None:
        self._seed, self._solver = seed, solver
        self._choices: dict[int, Choice] = {}
        self._positions = {Position().key: Position()}

    def at(self, key: int) -> Choice:
        if key not in self._choices:
            self._choices[key] = self._asked(self._positions[key])
        return self._choices[key]

    def is_over(self, key: int) -> bool:
        return self._positions[key].is_over

    def _players(self, random: Random) -> list[ComputerPlayer]:
        return [
            *(Rival(random, Skill.at(level), lambda: self._solver) for level in RIVALS),
            *(TEACHERS[name](random) for name in PLAYERS),
        ]

    def _asked(self, position: Position) -> Choice:
        keys = {}
        for column in position.legal_columns():
            after = position.play(column)
            keys[column] = after.key
            self._positions.setdefault(after.key, after)
        rounds = max(256 >> position.ply, 6)  # Early positions are few, and carry all the rest.
        players = self._players(Random(f"{self._seed} {position.key}")) * rounds
        counts = Counter(keys[each.decide(position, StopSignal()).column] for each in players)
        scores = self._solver.column_scores(position)
        return Choice(
            position,
            {key: counts[key] / len(players) for key in keys.values()},
            frozenset(keys[column] for column in answers(scores)),
            best_score(scores) < 0,
        )


def first_errors(crowd: Crowd, colour: Colour, taught: set[int]) -> dict[int, float]:
    """The chance of one in each position that has no card yet."""
    errors, met = {}, {Position().key: 1.0}
    for ply in range(CARD_PLIES):
        onward = defaultdict[int, float](float)
        for key, chance in met.items():
            if chance < RAREST or crowd.is_over(key):
                continue
            choice = crowd.at(key)
            shares, is_learners = choice.shares, Colour.moving_after(ply) is colour
            if is_learners and key in taught:
                shares = choice.shares_if_taught()
            elif is_learners:
                errors[key] = chance * choice.error
            for after, share in shares.items():
                if not is_learners or choice.is_lost or after in choice.right:
                    onward[after] += chance * share
        met = onward
    return errors


def teaching_order(crowd: Crowd, count: int) -> list[int]:
    order: list[int] = []
    errors = {colour: first_errors(crowd, colour, set()) for colour in Colour}
    for _ in trange(count, disable=None):
        both = errors[Colour.YELLOW] | errors[Colour.RED]
        order.append(max(both, key=both.__getitem__))
        colour = crowd.at(order[-1]).position.mover
        errors[colour] = first_errors(crowd, colour, set(order))
    return order


def commonest_orders(crowd: Crowd, colour: Colour, taught: set[int]) -> dict[int, Position]:
    """For the learner of that colour, so that a card's own moves are never errors."""
    found, met = {}, {Position().key: (1.0, Position())}
    for ply in range(CARD_PLIES):
        found |= {key: position for key, (_, position) in met.items()}
        onward: dict[int, tuple[float, Position]] = {}
        for key, (chance, position) in met.items():
            if ply == CARD_PLIES - 1 or chance < RAREST / 10:
                continue
            choice, is_learners = crowd.at(key), position.mover is colour
            shares = choice.shares_if_taught() if is_learners and key in taught else choice.shares
            for after in map(position.play, position.legal_columns()):
                is_error = is_learners and not (choice.is_lost or after.key in choice.right)
                reached = 0 if is_error else chance * shares[after.key]
                if reached > onward.get(after.key, (0, after))[0]:
                    onward[after.key] = reached, after
        met = onward
    return found


def earlier_moves_first(cards: list[Position]) -> list[Position]:
    """A card is never taught before one that the learner passes on the way to it."""
    waiting, ordered = {card.key: card for card in cards}, []

    def teach(key: int) -> None:
        if card := waiting.pop(key, None):
            for earlier in card.history()[card.ply % 2 : -1 : 2]:
                teach(earlier.key)
            ordered.append(card)

    for card in cards:
        teach(card.key)
    return ordered


def card_lines(seed: int, count: int) -> list[str]:
    solver = load_solver(print, cores=1)
    crowd = Crowd(seed, solver)
    order = teaching_order(crowd, count)
    ways = {colour: commonest_orders(crowd, colour, set(order)) for colour in Colour}
    by_errors = [ways[crowd.at(key).position.mover][key] for key in order]
    with ProcessPoolExecutor() as pool:
        playouts, lines = Playouts(seed, solver, pool), []
        winning = playouts.winning_cards(WINNING_CARDS)
        paced = [(n / WINNING_PACE, card) for n, card in enumerate(winning)]
        in_turn = [card for _, card in sorted((*paced, *enumerate(by_errors)), key=itemgetter(0))]
        distinct = {card.key: card for card in reversed(in_turn)}
        cards = earlier_moves_first(
            [distinct[key] for key in dict.fromkeys(x.key for x in in_turn)]
        )
        for number, card in enumerate(cards[:count]):
            scores = solver.column_scores(card)
            taught = playouts.best_answer(card) if number < PLAYED_OUT else best_columns(scores)[0]
            columns = dict.fromkeys((taught, *answers(scores)))
            lines.append(f"{card} {''.join(str(column + 1) for column in columns)}")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cards", type=int, default=400)
    parser.add_argument("--output", type=Path, default=OPENINGS)
    options = parser.parse_args()
    lines = card_lines(options.seed, options.cards)
    options.output.write_text("\n".join(["# MOVES ANSWERS", *lines, ""]))


if __name__ == "__main__":
    main()
