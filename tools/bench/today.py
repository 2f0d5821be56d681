"""How long Today takes a simulated player who forgets, and how well its puzzles fit.

Each level does Today for 90 days, stays away for 30, and comes back for 7, through a real session.
"""

import argparse
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean

from game.practice.plan import Kind
from game.practice.puzzle_selector import SETTLED_TRIES
from game.session import Session
from tools.harness.student import Student

FIRST_DAY = datetime(2026, 1, 5, 19).astimezone()
FORTNIGHT, DAYS_AWAY, DAYS_BACK = 14, 30, 7
RATED = (Kind.PLACING, Kind.DAILY, Kind.PUZZLE)


def share(results: list[bool]) -> str:
    return f"{100 * mean(results):.0f}% of {len(results)}" if results else "none"


def lengths(minutes: list[float]) -> str:
    return f"{mean(minutes):.1f}, {max(minutes):.1f}"


def follow(level: int, days: int, seed: int, folder: Path) -> list[str]:
    now, student = FIRST_DAY, None
    session = Session(
        folder, Random(seed), lambda: now + timedelta(seconds=student.seconds if student else 0)
    )
    student, minutes, fitted = Student(session, level, Random(seed + level)), [], {}
    for day in (*range(days), *range(days + DAYS_AWAY, days + DAYS_AWAY + DAYS_BACK)):
        now = FIRST_DAY + timedelta(days=day)
        minutes.append(student.do_today())
        settled = [x for x in student.results if x[0].kind in RATED][SETTLED_TRIES:]
        fitted[day + 1] = [is_solved for item, is_solved in settled if item.kind is Kind.PUZZLE]
        if day + 1 == days:
            cards = f"{session.profile.openings.known()} of {session.profile.openings.seen()}"
    session.close()
    spans = minutes[:FORTNIGHT], minutes[:days], minutes[days:]
    return [str(level), *map(lengths, spans), share(fitted[FORTNIGHT]), share(fitted[days]), cards]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", default=range(3, 26))
    parser.add_argument("--days", type=int, default=90, help=f"at least {FORTNIGHT}")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    spans = f"{FORTNIGHT} days", f"{options.days} days"
    minutes = [f"Minutes (mean, most), {span}" for span in (*spans, "after a month away")]
    print("Level", *minutes, *(f"Solved, {x}" for x in spans), "Cards known", sep=" | ")
    for level in options.levels:
        with tempfile.TemporaryDirectory() as folder:
            print(*follow(level, options.days, options.seed, Path(folder)), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
