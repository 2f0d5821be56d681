"""--board, with each kind of command."""

import json
import shlex

import pytest

from game.cli.arguments import parse_arguments
from game.players.roster import Opponent
from game.rules.size import Size
from tools.harness.xvfb import FROM_SOURCE


@pytest.mark.parametrize(
    "command",
    [
        *("solve", "analyze", "hint", "review 11", "bot easy", "match easy easy", "games"),
        *("players", "players remove Ana", "today", "openings", "puzzles", "course"),
        *("learner states", "learner lessons", "learner train easy", "learner reset", ""),
    ],
)
def test_every_command_takes_a_board_before_it_or_after(command):
    for words in (f"--board 5x4 {command}", f"{command} --board 5x4"):
        assert parse_arguments(words.split()).size == Size(5, 4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve --board 9x7", "4 to 8 columns wide and 4 to 7 rows high"),
        ("--board big", "4 to 8 columns wide and 4 to 7 rows high"),
        ("match easy easy --board 4x4 --openings 5", "at most 4 on 4x4"),
        ("review 116 --board 5x4", "from 1 to 5"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_limit(words, cause, capsys):
    with pytest.raises(SystemExit):
        parse_arguments(words.split())
    assert cause in capsys.readouterr().err


def test_scores_are_for_the_named_board(call):
    assert call("solve", "--board", "6x4", given="-\n").stdout == "- -1\n"
    assert call("analyze", "--board", "4x4", given="1111\n").stdout == "1111 - 0 0 0\n"


def test_a_review_on_the_largest_board_grades_only_what_it_can(call):
    said = json.loads(call("review", "4455332", "--board", "8x7", "--json").stdout)
    assert [each["grade"] for each in said] == ["ungraded"] * 5 + ["best"] * 2


def test_the_games_own_bot_follows_the_variable_that_a_match_sets(call):
    bot = f"run:{shlex.join([*map(str, FROM_SOURCE), 'bot', 'normal'])}"
    done = call("match", bot, "normal", "--board", "4x4", "--games", "2", "--list", "--seed", "1")
    assert "forfeit" not in done.stderr
    assert {*"".join(line.split()[0] for line in done.stdout.splitlines()[:2])} == {*"1234"}


def test_games_lists_one_boards(call, session, saves):
    for board in ("7x6", "8x7"):
        session.preferences.change(board=board)
        session.matches.new_game(Opponent.named("easy"), computer_starts=False).play(
            int(board[0]) - 1
        )
        session.settle()
    plain = call("games", "--saves", saves)
    assert [line[0] for line in plain.stdout.splitlines()] == ["7"]
    assert "also games on 8x7" in plain.stderr
    (line,) = call("games", "--saves", saves, "--board", "8x7").stdout.splitlines()
    assert line[0] == "8"
