"""Measures the Learner's curve beside two controls, and draws docs/pictures/learning.svg."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from math import log
from pathlib import Path
from random import Random
from statistics import mean

from checkout import ROOT
from teachers import TEACHERS

from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.lesson import Lesson
from game.players.learner.memory import Memory
from game.players.series import play_out
from game.rules.position import Colour

GAMES = 500
SPANS = ((1, 5), (11, 20), (51, 100), (401, 500))
DESIGNS = {"with lessons": "#4be8d2", "exact states only": "#ffc91f", "no learning": "#ff9aa6"}
PLOTTED_SPANS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 400, 501)

Curves = dict[tuple[str, str], list[float]]


class ExactStatesOnly(Memory):
    def add_lesson(self, lesson: Lesson) -> None:
        return None


def run(teacher_name: str, design: str, seed: int) -> list[float]:
    teacher = TEACHERS[teacher_name](Random(seed))
    memory = ExactStatesOnly() if design == "exact states only" else Memory()
    points = []
    for _ in range(GAMES):
        game = play_out(teacher, Learner(memory))
        points.append({Colour.RED: 1, None: 0.5, Colour.YELLOW: 0}[game.winner])
        if game.winner is Colour.YELLOW and design != "no learning":
            learn_from(game, memory)
    return points


def chart(curves: Curves, teachers: Sequence[str]) -> str:
    width, height, left, top = 150, 170, 46, 62
    parts = []

    def text(x: float, y: float, words: str, fill: str = "#aeb9ea", anchor: str = "middle") -> None:
        parts.append(
            f'<text x="{x:.0f}" y="{y:.0f}" fill="{fill}" text-anchor="{anchor}">{words}</text>'
        )

    for index, (design, colour) in enumerate(DESIGNS.items()):
        text(left + 150 * index, 24, f"— {design}", colour, "start")
    for share in (0, 0.5, 1):
        text(left - 6, top + height * (1 - share) + 4, f"{share:.0%}", anchor="end")
    for index, teacher in enumerate(teachers):
        x = left + index * (width + 24)
        parts.append(f'<rect x="{x}" y="{top}" width="{width}" height="{height}" fill="#0b112e"/>')
        parts.append(f'<path d="M{x} {top + height / 2} h{width}" stroke="#2b3876"/>')
        text(x + width / 2, top - 10, teacher, "#f4f6ff")
        for game in (1, 10, 100, GAMES):
            text(x + width * log(game, GAMES), top + height + 16, str(game))
        for design, colour in reversed(DESIGNS.items()):
            points = " ".join(
                f"{x + width * log((first + end - 1) / 2, GAMES):.1f},"
                f"{top + height * (1 - mean(curves[teacher, design][first - 1 : end - 1])):.1f}"
                for first, end in pairwise(PLOTTED_SPANS)
            )
            parts.append(
                f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
            )
    size = left + len(teachers) * (width + 24), top + height + 46
    text(size[0] / 2, size[1] - 10, "The Learner's score, by games played")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" '
        'font-family="sans-serif" font-size="13">\n'
        '<rect width="100%" height="100%" rx="10" fill="#121a40"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--teachers", nargs="+", default=list(TEACHERS), choices=TEACHERS)
    parser.add_argument("--output", type=Path, default=ROOT / "docs" / "pictures" / "learning.svg")
    options = parser.parse_args()
    curves: Curves = {}
    print(f"{'games':30}", *(f"{first}-{last}".rjust(8) for first, last in SPANS))
    with ProcessPoolExecutor() as pool:
        for design, teacher in product(DESIGNS, options.teachers):
            runs = pool.map(partial(run, teacher, design), range(options.runs))
            curve = curves[teacher, design] = list(map(mean, zip(*runs, strict=True)))
            scores = (f"{mean(curve[first - 1 : last]):8.1%}" for first, last in SPANS)
            print(f"{teacher + ', ' + design:30}", *scores, flush=True)
    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text(chart(curves, options.teachers), encoding="utf-8")


if __name__ == "__main__":
    main()
