"""Each limit of the reader, at one and at ten times its size, under a cap on time and memory."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")

CAPPED_READER = """
import resource, sys
from game.rules.notation.games import read_games
resource.setrlimit(resource.RLIMIT_AS, (100 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10,) * 2)
try:
    for line in read_games(sys.stdin.buffer):
        print(line.content)
except ValueError as error:
    print(error)
"""
TOO_LONG, TOO_DEEP = "the line is longer than 4 KiB", "its brackets are more than 8 deep"


def read(data):
    root, command = Path(__file__).parents[2], [sys.executable, "-c", CAPPED_READER]
    done = subprocess.run(command, input=data, capture_output=True, cwd=root, check=True)
    return done.stdout.decode().splitlines()


def nested(depth):
    return '{"a":' * (depth - 2) + '{"moves": [4, 4]}' + "}" * (depth - 2)


def record(size):
    return '{"moves": [4, 4], "notes": [\n' + ('"' + "x" * 60 + '",\n') * (size // 64 - 1) + "]}"


def test_each_limit_is_where_the_docs_put_it_and_spoils_only_its_own_game():
    too_large = "its brackets hold more than 64 KiB"
    expected = {
        "44".ljust(4096): "44",
        "44".ljust(4097): TOO_LONG,
        "4" * 40_960: TOO_LONG,
        nested(8): "44",
        nested(9): TOO_DEEP,
        nested(80): TOO_DEEP,
        "[\n" * 30_000: TOO_DEEP,
        record(65_536): "44",
        record(65_600): too_large,
        record(655_360): too_large,
    }
    text = "".join(f"{each}\n4453\n" for each in expected)
    assert read(text.encode()) == [x for answer in expected.values() for x in (answer, "4453")]


def test_no_line_within_the_limit_is_slow_to_refuse():
    pieces = (*" ,|[(\"'#.1a:-", "![", "1. ", "4-", "a=", "?pos=", '"\\', "X to move ", "<img ")
    lines = [f"x{piece * 4096}"[start:4090] + "\u00a7" for piece in pieces for start in (0, 1)]
    answers = read("".join(f"{line}\n4453\n" for line in lines).encode())
    assert answers.count("4453") == len(lines)


@pytest.mark.parametrize(
    "data",
    [Random(1).randbytes(5 << 20), b"\xff\xfe" + Random(2).randbytes(9999), b"4\0\n\0" * 9],
    ids=["random", "random after a mark", "UTF-16 with no mark"],
)
def test_what_is_not_text_gets_one_message(data):
    assert read(data) == ["it is not text in UTF-8, or in UTF-16 with its mark"]
