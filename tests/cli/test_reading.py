import re
from random import Random

import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS, drawn, starter_in

from game.cli.arguments import parse_arguments
from game.rules.position import Colour

MOVES = [3, 3, 4, 2]
GRID = oracle.grid_after(MOVES)
FROM_ZERO = "3342\n3340\n0123\n3356\n"


def test_every_form_gets_the_same_score_from_a_file_or_a_pipe(call, tmp_path):
    boards = [
        f"Ann ({starter_in(name)}) to move\n{draw(GRID)}" for name, draw in BOARD_FORMS.items()
    ]
    texts = [*boards, *(write(MOVES) for write in MOVE_FORMS.values())]
    file = tmp_path / "games.txt"
    file.write_text("\n\n".join(texts), encoding="utf-8")
    for done in (call("solve", file), call("solve", given=file.read_bytes())):
        assert (done.lines, done.returncode) == (["4453 -2"] * len(texts), 0)
        assert done.stderr.count("made up") == 1


def test_a_board_that_either_side_could_move_on_waits_for_to_move(call):
    board = drawn("🔴🟡⚪")(GRID)
    done = call("solve", given=board)
    assert (done.lines, done.returncode, "--to-move" in done.stderr) == ([], 1, True)
    assert call("--to-move", "red", "solve", given=board).lines == ["4453 -2"]
    assert call("hint", "--to-move=🔴", given=board).stdout.startswith("4453 ")


def test_to_move_goes_with_bot_and_with_moves(call):
    board = str([list(row) for row in drawn("XO.")(oracle.grid_after([0, 6] * 3)).split()])
    assert call("bot", "normal", given=board).stdout.endswith("say which with --to-move\n")
    assert call("bot", "normal", "--to-move=O", given=board).lines == ["7"]
    window = ["--opponent=easy", f"--moves={board}"]
    assert parse_arguments([*window, "--to-move=O"]).reading.position.winning_columns(
        Colour.YELLOW
    ) == [6]
    assert "--to-move\n" in call(*window).stderr.splitlines(keepends=True)[-1]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (b"", "no moves"),
        (b"\n# . . X O . . .\n", "no moves"),
        (Random(1).randbytes(1 << 16), "not text"),
    ],
    ids=["empty", "comments", "random bytes"],
)
def test_an_input_that_holds_no_game_gets_one_message(call, given, cause):
    done = call("solve", given=given)
    (message,) = done.stderr.splitlines()
    assert (done.lines, done.returncode, cause in message) == ([], 1, True)


@pytest.mark.parametrize(
    "arguments",
    [
        *("review|448", "review|44\n45", "review|44|45", "solve|--fast", "hint|a|b"),
        *("--opponent=easy|games", "learner train|easy|--fast", "players remove|Ann|Bob"),
    ],
)
def test_a_bad_argument_gets_its_own_commands_usage(arguments, capsys):
    command = next(each for each in arguments.split("|") if not each.startswith("-"))
    with pytest.raises(SystemExit, match="2"):
        parse_arguments(re.split("[| ]", arguments))
    assert capsys.readouterr().err.startswith(f"usage: connect-four {command} [-h]")


def test_a_second_reading_is_noted_and_changes_no_output(call):
    done = call("solve", given="44 12\n1 4 4 2 5 3\n1 4 4\n2 5 3\n")
    assert [line.split()[0] for line in done.lines] == ["44", "144253", "144", "253"]
    first, second, third = done.stderr.splitlines()
    assert ("write 4412" in first, "write 4453" in second, "line 4" in third) == (True,) * 3
    assert done.returncode == 0


def test_each_doubtful_line_is_noted_up_to_a_point(call):
    notes = call("solve", given="".join(f"4{a} {b}\n" for a in "345" for b in "12345")).stderr
    assert (notes.count("then a score"), notes.count("No more of these")) == (10, 1)


@pytest.mark.parametrize("command", ["solve", "analyze", "hint"])
def test_a_file_that_counts_from_zero_gets_no_answers_until_it_is_said_to(call, tmp_path, command):
    file = tmp_path / "games.txt"
    file.write_text(FROM_ZERO)
    done = call(command, file)
    assert (done.lines, done.returncode, "--columns-from 0" in done.stderr) == ([], 1, True)
    done = call(command, file, "--columns-from", "0")
    assert [line.split()[0] for line in done.lines] == ["4453", "4451", "1234", "4467"]
    assert len(call("--columns-from=1", command, file).lines) == 2


def test_a_zero_spoils_only_its_line_once_a_seven_has_shown_how_the_games_count(call, tmp_path):
    file = tmp_path / "games.txt"
    file.write_text("44\n40\n47\n4453\n")
    assert call("solve", file).lines[::2] == ["44 1", "4453 -2"]
    assert call("solve", given="47\n40\n4453\n").lines[1:] == ["4453 -2"]


def test_a_stream_stops_at_its_first_zero(call):
    done = call("solve", given=FROM_ZERO)
    assert (len(done.lines), done.returncode) == (1, 1)
    assert re.search("line 2: .* earlier answers may be wrong .* --columns-from 0", done.stderr)


def test_a_bot_goes_on_after_one_zero_and_stops_at_the_next(call):
    done = call("bot", "normal", given="40\n121212\n30\n44\n")
    assert ([line.split()[0] for line in done.lines], done.returncode) == (
        ["error", "1", "error"],
        1,
    )
    assert re.search("line 3: .* earlier answers may be wrong", done.stderr)


def test_output_counts_from_one_whatever_the_input_does(call):
    assert call("bot", "normal", "--columns-from=0", given="010101\n").lines == ["1"]
    assert call("review", "3340", "--columns-from=0").stdout == call("review", "DDEA").stdout != ""
    assert "add --columns-from 0" in call("review", "3340").stderr


@pytest.mark.parametrize("form", ["dots", "kaggle"])
def test_an_invented_order_is_never_reviewed(call, form):
    done = call("review", BOARD_FORMS[form](GRID))
    assert (done.lines, done.returncode, "no order of moves" in done.stderr) == ([], 2, True)


def test_the_learner_takes_no_lesson_from_an_invented_order(call):
    won = BOARD_FORMS["kaggle"](oracle.grid_after([0, 1, 0, 1, 0, 1, 0]))
    assert call("bot", "learner", given=f"{won}\n").lines == ["over yellow"]
    assert call("learner", "states").lines == []


def test_a_board_of_another_size_is_refused_with_the_flag_that_reads_it(call):
    board = BOARD_FORMS["numbers"](oracle.grid_after([0, 1, 2, 3, 4], 5, 4))
    done = call("solve", given=f"{board}\n1 2 3 4 5\n\n1212123\n")
    assert ([line.split()[0] for line in done.lines], done.returncode) == (["1212123"], 1)
    assert "this board is 5x4, not 7x6; if that is right, use --board 5x4" in done.stderr
    (line,) = call("--board", "5x4", "solve", given=f"{board}\n1 2 3 4 5\n").lines
    assert sorted(line.split()[0]) == [*"12345"]
