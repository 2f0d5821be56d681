"""Whether the first opening cards are where people go wrong, and whether knowing them wins."""

import argparse
from pathlib import Path
from random import Random
from statistics import mean, stdev

from game.coach.moments import CARD_PLIES
from game.engine.solver import Solver
from game.engine.stop import StopSignal
from game.players.equipment import load_solver
from game.players.player import ComputerPlayer, Decision
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.practice.cards import Card, read_cards
from game.rules.columns import best_score
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from tools import ROOT
from tools.harness.games import play_as, points
from tools.make.opening_moves import answers

LEAST_COVERED = {30: 0.58, 100: 0.70}
KNOWN, LEVELS, LEAST_GAIN = 30, (11, 18), 0.10


class Taught(ComputerPlayer):
    """On a card it plays the move that was taught. With `any_answer`, it keeps its own choice if
    that is an answer, and otherwise takes any."""

    def __init__(
        self, player: ComputerPlayer, cards: list[Card], random: Random, *, any_answer: bool
    ) -> None:
        self._player, self._random, self._any_answer = player, random, any_answer
        self._cards = {card.key: card for card in cards}

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        own = self._player.decide(position, stop)
        if position.key not in self._cards:
            return own
        card = self._cards[position.key].shown_as(position)
        if not self._any_answer:
            return Decision.of(card.taught, {})
        column = own.column if own.column in card.answers else self._random.choice(card.answers)
        return Decision.of(column, {})


def peoples_first_errors(games: Path, solver: Solver) -> list[Position]:
    errors = []
    for moves, _result, who in map(str.split, games.read_text().splitlines()):
        game, first = parse_moves(moves[:CARD_PLIES]), {}
        for position, column, mover in zip(game.history(), game.moves, who, strict=False):
            scores = solver.column_scores(position)
            if mover == "p" and best_score(scores) >= 0 and column not in answers(scores):
                first.setdefault(position.mover, position)
        errors += first.values()
    return errors


def covers_people(cards: list[Position], games: Path, solver: Solver) -> bool:
    if not games.exists():
        print(f"People's errors are skipped: there is no {games}")
        return True
    errors, is_met = peoples_first_errors(games, solver), True
    for count in (10, *LEAST_COVERED, len(cards)):
        keys = {card.key for card in cards[:count]}
        share = mean(error.key in keys for error in errors)
        is_met &= share >= LEAST_COVERED.get(count, 0)
        print(f"The first {count:3} cards hold {share:.1%} of {len(errors)} first errors")
    return is_met


def score(
    level: int, colour: Colour, known: list[Card], options: argparse.Namespace, solver: Solver
) -> tuple[float, float]:
    """Against the same level, with its standard error."""
    random = Random(f"{level} {colour.value} {len(known)}")

    def rival() -> Rival:
        return Rival(random, Skill.at(level), lambda: solver)

    results = [
        points(
            play_as(Taught(rival(), known, random, any_answer=options.any_answer), rival(), colour),
            colour,
        )
        for _ in range(options.games)
    ]
    return mean(results), stdev(results) / options.games**0.5


def wins_more(known: list[Card], options: argparse.Namespace, solver: Solver) -> bool:
    is_met = True
    for level in LEVELS:
        as_yellow, plain_error = score(level, Colour.YELLOW, [], options, solver)
        for colour, plain in ((Colour.YELLOW, as_yellow), (Colour.RED, 1 - as_yellow)):
            taught, error = score(level, colour, known, options, solver)
            margin = 1.96 * (error**2 + plain_error**2) ** 0.5
            is_met &= colour is Colour.RED or taught - plain >= LEAST_GAIN
            print(
                f"Level {level} as {colour.value:6} {plain:.1%} -> {taught:.1%}:"
                f" {100 * (taught - plain):+.1f} ±{100 * margin:.1f} points",
                flush=True,
            )
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--parts", nargs="+", choices=("people", "gain"), default=("people", "gain")
    )
    parser.add_argument("--any-answer", action="store_true", help="not just the one that is taught")
    parser.add_argument("--people", type=Path, default=ROOT.parent / "shared/games/people.txt")
    parser.add_argument("--games", type=int, default=12_000)
    parser.add_argument("--known", type=int, default=KNOWN, help="cards that the player knows")
    options = parser.parse_args()
    cards, solver, is_met = read_cards(), load_solver(print, cores=1), True
    if "people" in options.parts:
        is_met &= covers_people([card.position for card in cards], options.people, solver)
    if "gain" in options.parts:
        is_met &= wins_more(cards[: options.known], options, solver)
    raise SystemExit(0 if is_met else "A target is missed.")


if __name__ == "__main__":
    main()
