"""An outside bot is told the board's size, and its answers are judged by it."""

import sys
from contextlib import closing
from random import Random

import pytest

from game.engine.stop import StopSignal
from game.players.ending import BotFault, ForfeitError
from game.players.equipment import Equipment
from game.players.outside import BOARD_VARIABLE, OutsideOpponent
from game.rules.position import Position
from game.rules.size import LARGEST, STANDARD, Size


@pytest.fixture
def column_for(tmp_path):
    """From 1: what a bot that prints the `answer` plays."""

    def ask(answer, position):
        file = tmp_path / "bot.py"
        file.write_text(
            f"import os\ninput()\nboard = os.environ['CONNECT_FOUR_BOARD']\nprint({answer})"
        )
        opponent = OutsideOpponent.running(f'"{sys.executable}" "{file}"')
        with closing(opponent.player(Equipment(Random(1), print))) as bot:
            return bot.decide(position, StopSignal()).column + 1

    return ask


@pytest.mark.parametrize("size", [Size(5, 4), STANDARD, LARGEST], ids=str)
def test_it_is_told_the_games_size_whatever_the_user_has_set(column_for, monkeypatch, size):
    monkeypatch.setenv(BOARD_VARIABLE, "4x7")
    told = [column_for(f"board.split('x')[{n}]", Position(size=size)) for n in (0, 1)]
    assert told == [size.width, size.height]


@pytest.mark.parametrize(
    ("answer", "position", "fault"),
    [
        (6, Position(size=Size(5, 4)), BotFault.NONSENSE),
        (8, Position(size=STANDARD), BotFault.NONSENSE),
        (9, Position(size=LARGEST), BotFault.NONSENSE),
        (1, Position.after([0] * 4, Size(5, 4)), BotFault.FULL_COLUMN),
    ],
)
def test_an_answer_off_the_board_forfeits(column_for, answer, position, fault):
    with pytest.raises(ForfeitError) as raised:
        column_for(answer, position)
    assert raised.value.fault is fault
