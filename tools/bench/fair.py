"""Whether some step of help gives the Child a close game, and which steps the game suggests."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from random import Random
from statistics import mean, stdev

from game.coach.seat_help import SeatHelp
from game.coach.take_back import take_back
from game.database.people import FIRST, GUEST
from game.engine.stop import StopSignal
from game.play.fairness import NO_HELP, Step, Steps
from game.play.game import Game
from game.play.game_store import LAST_FEW
from game.play.match import Match
from game.play.move_sources import THIS_WINDOW
from game.play.suggestion import suggested_steps
from game.players.player import ComputerPlayer
from game.rules.position import Colour
from tools.harness.games import points
from tools.harness.teachers import TEACHERS, Child

ATTENTION = {"attentive": 0.9, "less attentive": 0.6}


@dataclass
class Sitter:
    """A simulated player who follows each piece of advice with the chance `attention`."""

    player: ComputerPlayer
    attention: float
    random: Random

    def move(self, match: Match, helper: SeatHelp) -> None:
        """If a disc is held back, it heeds that warning or drops the disc there again."""
        column = self._heeding(match, helper, self._own_choice(match))
        while helper.holds_back(column):
            column = self._heeding(match, helper, column)
        match.play(column)

    def _heeding(self, match: Match, helper: SeatHelp, column: int) -> int:
        """It takes any one of the arrows. With none, it keeps away from the crosses."""
        advice = helper.advice()
        if advice is None or self.random.random() >= self.attention:
            return column
        if advice.arrows:
            return self.random.choice(advice.arrows)
        uncrossed = [c for c in match.position.legal_columns() if c not in advice.crosses]
        return column if column in uncrossed else self.random.choice(uncrossed)

    def _own_choice(self, match: Match) -> int:
        return self.player.decide(match.position, StopSignal()).column


def play(child: Sitter, other: Sitter, colour: Colour, steps: Steps) -> tuple[Game, Game]:
    """The game as it first ended, and in the end. Every take-back on offer is taken."""
    game = Game.between(FIRST, colour, GUEST, datetime.min).at_steps(steps)
    match = Match(game, lambda _colour, _seat: THIS_WINDOW, lambda _before, _after: None)
    helper, endings = SeatHelp(match), []
    while not match.game.outcome:
        (child if match.position.mover is colour else other).move(match, helper)
        if match.game.outcome:
            endings.append(match.game)
        if match.can_take_back:
            take_back(match)
    return endings[0], endings[-1]


def pair(name: str, attention: float, seed: str) -> tuple[Sitter, Sitter]:
    random = Random(seed)
    return Sitter(Child(random), attention, random), Sitter(TEACHERS[name](random), 1, random)


def share(games: list[Game]) -> str:
    """The child's, with its 95% interval."""
    scores = [points(game.position, game.host_colour) for game in games]
    return f"{mean(scores):5.1%} ±{1.96 * stdev(scores) / len(scores) ** 0.5:.1%}"


def at_each_step(name: str, attention: float, games: int) -> None:
    for step in Step:
        sitters = pair(name, attention, f"{name} {attention} {step}")
        played = [play(*sitters, Colour.moving_after(n), Steps(step)) for n in range(games)]
        first, last = map(list, zip(*played, strict=True))
        print(f"  {step.title:11} {share(last)}   with no take-back {share(first)}", flush=True)


def following_suggestions(child: Sitter, other: Sitter, games: int) -> Iterator[Game]:
    steps, last_few = NO_HELP, list[Game]()
    for number in range(games):
        steps = suggested_steps(last_few, steps)
        game = play(child, other, Colour.moving_after(number), steps)[1]
        last_few = [game, *last_few][:LAST_FEW]
        yield game


def as_suggested(name: str, attention: float, games: int) -> None:
    played = [*following_suggestions(*pair(name, attention, f"{name} {attention}"), games)]
    at = Counter(game.steps.host for game in played)
    spread = ", ".join(f"{step.title} {at[step] / games:.0%}" for step in Step)
    print(f"  Suggested   {share(played)}   games at {spread}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200)
    games = parser.parse_args().games
    for kind, attention in ATTENTION.items():
        for name in ("Casual", "Heuristic"):
            print(f"The {kind} Child against {name}")
            at_each_step(name, attention, games)
            as_suggested(name, attention, games)


if __name__ == "__main__":
    main()
