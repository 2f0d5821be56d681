"""How much quicker `solve` and `analyze` are with --jobs, from launch to exit, without the book.

The peer is the most that the machine allows: the same lines, split between separate programs.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tools.harness.xvfb import FROM_SOURCE


def run_together(command: str, files: list[Path], jobs: int) -> tuple[float, bytes]:
    start, line = time.perf_counter(), [*FROM_SOURCE, command, "--no-book", f"--jobs={jobs}"]
    programs = [subprocess.Popen([*line, file], stdout=subprocess.PIPE) for file in files]
    output = b"".join(program.communicate()[0] for program in programs)
    return time.perf_counter() - start, output


def compare(command: str, whole: Path, parts: list[Path], rounds: int) -> None:
    seconds = []
    for _ in range(rounds):
        runs = [([whole], 1), ([whole], len(parts)), (parts, 1)]
        times, (alone, shared, _) = zip(*(run_together(command, *r) for r in runs), strict=True)
        if shared != alone or not alone:
            raise SystemExit(f"{command}: the output differs, or there is none")
        seconds.append(times)
    one, jobs, split = map(median, zip(*seconds, strict=True))
    print(
        f"{command}: {one:.1f} s; --jobs {len(parts)}: {jobs:.1f} s ({one / jobs:.2f}x); "
        f"peer, separate programs: {split:.1f} s ({one / split:.2f}x)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="each line begins with MOVES")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    lines = [f"{line.split()[0]}\n" for line in options.file.read_text().splitlines() if line]
    with tempfile.TemporaryDirectory() as folder:
        whole, *parts = (Path(folder, str(number)) for number in range(options.jobs + 1))
        whole.write_text("".join(lines))
        for number, part in enumerate(parts):
            part.write_text("".join(lines[number :: options.jobs]))
        # The engine is compiled first, if need be.
        subprocess.run([*FROM_SOURCE, "solve"], input=b"44", check=True, capture_output=True)
        for command in ("solve", "analyze"):
            compare(command, whole, parts, options.rounds)


if __name__ == "__main__":
    main()
