"""Checks every opening card and every puzzle against BitBully, with none of our own solver."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

import bitbully

from tools import ROOT

SOON, NOT_QUICK = 3, 7  # A defence's other moves lose within the first; it wins beyond the second.


def column_scores(moves: str, peer: bitbully.BitBully) -> dict[str, int]:
    board = bitbully.Board.from_moves([int(digit) - 1 for digit in moves.strip("-")])
    return {str(column + 1): score for column, score in peer.score_all_moves(board).items()}


def columns(scores: dict[str, int], least: int) -> str:
    return "".join(sorted(column for column, score in scores.items() if score >= least))


def winners_moves(score: int, discs: int) -> int:
    """A score is 22 less the winner's discs at the end."""
    return 22 - abs(score) - (discs + (score < 0)) // 2


def is_true_card(row: list[str], scores: dict[str, int]) -> bool:
    right = columns(scores, min(max(scores.values()), 1))
    return "".join(sorted(row[1])) == right and len(right) < len(scores)


def is_true_puzzle(row: list[str], scores: dict[str, int]) -> bool:
    moves, answer, wins_in, _level, _theme = row
    *others, best = sorted(scores.values())
    if answer != columns(scores, best) or len(answer) != 1:
        return False
    if int(wins_in):
        return best > 0 and winners_moves(best, len(moves)) == int(wins_in) and len(scores) >= 5
    holds = best == 0 or (best > 0 and winners_moves(best, len(moves)) > NOT_QUICK)
    return holds and all(each < 0 and winners_moves(each, len(moves)) <= SOON for each in others)


def faults(path: Path, is_true: Callable[[list[str], dict[str, int]], bool]) -> Iterator[str]:
    peer = bitbully.BitBully()
    rows = [line.split() for line in path.read_text().splitlines() if not line.startswith("#")]
    for row in rows:
        scores = column_scores(row[0], peer)
        if not is_true(row, scores):
            yield f"{' '.join(row)}: BitBully has {sorted(scores.items())}"
    print(f"{path.name}: {len(rows):,} checked", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=Path, default=ROOT / "assets" / "openings.txt")
    parser.add_argument("--puzzles", type=Path, default=ROOT / "assets" / "puzzles.txt")
    options = parser.parse_args()
    found = [*faults(options.cards, is_true_card), *faults(options.puzzles, is_true_puzzle)]
    print(*found, f"{len(found)} disagree", sep="\n")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
