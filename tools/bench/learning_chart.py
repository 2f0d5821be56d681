"""The Learner's curves as an SVG picture: a plot for each seat, with a line for each design."""

from itertools import pairwise
from math import log
from statistics import mean

INKS = {"today": "#4be8d2", "baseline": "#ff9aa6"}
LABELS = {"today": "the Learner", "baseline": "lessons alone, with no style or traps of its own"}
SPANS = (1, 2, 3, 5, 8, 12, 20, 30, 40, 51, 80, 120, 160, 201)
WIDTH, HEIGHT, LEFT, TOP, GAP = 330, 190, 46, 62, 30


def text(x: float, y: float, words: str, fill: str = "#aeb9ea", anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{fill}" text-anchor="{anchor}">{words}</text>'


def chart(curves: dict[tuple[str, str], list[float]]) -> str:
    seats, games, parts = list(dict.fromkeys(seat for seat, _ in curves)), SPANS[-1] - 1, []
    for index, (design, ink) in enumerate(INKS.items()):
        parts.append(text(LEFT + 130 * index, 24, f"— {LABELS[design]}", ink, "start"))
    for share in (0, 0.5, 1):
        parts.append(text(LEFT - 6, TOP + HEIGHT * (1 - share) + 4, f"{share:.0%}", anchor="end"))
    lefts = {seat: LEFT + index * (WIDTH + GAP) for index, seat in enumerate(seats)}
    for seat, x in lefts.items():
        parts.append(f'<rect x="{x}" y="{TOP}" width="{WIDTH}" height="{HEIGHT}" fill="#0b112e"/>')
        parts.append(f'<path d="M{x} {TOP + HEIGHT / 2} h{WIDTH}" stroke="#2b3876"/>')
        parts.append(text(x + WIDTH / 2, TOP - 10, seat, "#f4f6ff"))
        for game in (1, 5, 10, 20, 50, 100, games):
            parts.append(text(x + WIDTH * log(game, games), TOP + HEIGHT + 16, str(game)))
    for (seat, design), curve in curves.items():
        points = " ".join(
            f"{lefts[seat] + WIDTH * log((first + end - 1) / 2, games):.1f},"
            f"{TOP + HEIGHT * (1 - mean(curve[first - 1 : end - 1])):.1f}"
            for first, end in pairwise(SPANS)
            if end - 1 <= len(curve)
        )
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{INKS[design]}" stroke-width="2"/>'
        )
    size = LEFT + len(seats) * (WIDTH + GAP), TOP + HEIGHT + 46
    parts.append(text(size[0] / 2, size[1] - 10, "Score against Hard at depths 3 to 10, by game"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" '
        'font-family="sans-serif" font-size="13">\n'
        '<rect width="100%" height="100%" rx="10" fill="#121a40"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )
