"""Whether Rival gives everyone a close game, and whether each level is above those below it."""

import argparse
from collections.abc import Callable
from functools import cache
from random import Random
from statistics import mean, stdev

from game.players.easy import Easy
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer
from game.players.rival.player_level import PlayerLevel
from game.players.rival.skill import STRENGTHS
from game.players.roster import RIVAL, Opponent
from game.rules.position import Colour, Position
from game.rules.size import STANDARD, Size
from tools.harness.games import play_as, points
from tools.harness.openings import random_opening
from tools.harness.teachers import TEACHERS, Child, Lapsing, Wavering

GAMES, FIRST_GAMES = 30, 10
random = Random(1)


@cache
def equipment() -> Equipment:
    return Equipment(random, print)


def named(name: str) -> ComputerPlayer:
    return Opponent.named(name).player(equipment())


def rival(strength: int) -> ComputerPlayer:
    return Opponent(RIVAL, picked=strength).player(equipment())


PLAYERS: dict[str, Callable[[Random], ComputerPlayer]] = {
    "Random": Easy,
    "Child": Child,
    **{name: TEACHERS[name] for name in ("Casual", "Heuristic", "Depth 4", "Depth 8")},
    "Perfect 4 in 5, any move": lambda random: Lapsing(named("perfect"), random),
    "Perfect 4 in 5, quiet moves": lambda random: Wavering(named("perfect"), random, 0.2),
}


def adapting(runs: int, size: Size, names: list[str], *, takes_turns: bool) -> None:
    print("Taking turns to start" if takes_turns else "The simulated player starts every game")
    for name in names:
        early, late, levels, draws = [], [], [], []
        for _ in range(runs):
            player, level, scores = PLAYERS[name](random), PlayerLevel(), []
            for game in range(GAMES):
                colour = Colour.moving_after(game * takes_turns)
                end = play_as(player, rival(level.strength), colour, Position(size=size))
                scores.append(points(end, colour))
                if scores[-1] != 0.5:
                    level.move(has_won=scores[-1] == 1)
            early.append(mean(scores[:FIRST_GAMES]))
            late.append(mean(scores[FIRST_GAMES:]))
            draws += [score == 0.5 for score in scores[FIRST_GAMES:]]
            levels.append(level.strength)
        print(
            f"  {name:28} games 1-10 {mean(early):5.1%}  11-30 {mean(late):5.1%}"
            f" ±{stdev(late) / runs**0.5:.1%}  drawn {mean(draws):5.1%}"
            f"  ends at level {mean(levels):4.1f}",
            flush=True,
        )


def scoreboard(player: ComputerPlayer, other: ComputerPlayer, openings: int) -> float:
    starts = (random_opening(random, random.randint(2, 4)) for _ in range(openings))
    return mean(points(play_as(player, other, side, at), side) for at in starts for side in Colour)


def steps(openings: int) -> None:
    for strength in STRENGTHS[3:]:
        score = scoreboard(rival(strength), rival(strength - 3), openings)
        print(f"Level {strength:2} scores {score:.1%} against level {strength - 3}", flush=True)


def equals(openings: int) -> None:
    """Bisects for the two levels between which each opponent's score crosses a half."""
    for name in ("easy", "normal", "hard"):
        low, high, scores = STRENGTHS[0], STRENGTHS[-1], {}
        while high - low > 1:
            middle = (low + high) // 2
            scores[middle] = scoreboard(named(name), rival(middle), openings)
            low, high = (middle, high) if scores[middle] > 0.5 else (low, middle)
        found = ", ".join(f"{scores[each]:.1%} against {each}" for each in sorted(scores))
        print(f"{name} scores {found}", flush=True)


def main() -> None:
    parts = ("adapting", "starting", "steps", "equals")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--openings", type=int, default=200)
    parser.add_argument(
        "--board", type=Size.parse, default=STANDARD, help="for the first two parts"
    )
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    options = parser.parse_args()
    for part in options.parts:
        random.seed(part)
        if part in ("adapting", "starting"):
            adapting(options.runs, options.board, options.players, takes_turns=part == "adapting")
        else:
            {"steps": steps, "equals": equals}[part](options.openings)


if __name__ == "__main__":
    main()
