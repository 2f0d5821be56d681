import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS

MOVES = [3, 3, 4, 2]
GRID = oracle.grid_after(MOVES)
FROM_ZERO = "3342\n3340\n0123\n3356\n"


def test_every_form_gets_the_same_score_from_a_file_or_a_pipe(run, tmp_path):
    boards = [draw(GRID) for name, draw in BOARD_FORMS.items() if name not in ("black and white",)]
    texts = [*boards, *(write(MOVES) for write in MOVE_FORMS.values())]
    file = tmp_path / "games.txt"
    file.write_text("\n\n".join(texts), encoding="utf-8")
    for done in (run("solve", file), run("solve", given=file.read_bytes())):
        assert (done.lines, done.returncode) == (["4453 -2"] * len(texts), 0)
        assert done.stderr.count("made up") == done.stderr.count("X was taken to have") == 1


def test_a_second_reading_is_noted_and_changes_no_output(run):
    done = run("solve", given="44 12\n1 4 4 2 5 3\n1 4 4\n2 5 3\n")
    assert [line.split()[0] for line in done.lines] == ["44", "144253", "144", "253"]
    first, second, third = done.stderr.splitlines()
    assert ("write 4412" in first, "write 4453" in second, "line 4" in third) == (True,) * 3
    assert done.returncode == 0


def test_each_doubtful_line_is_noted_up_to_a_point(run):
    notes = run("solve", given="".join(f"4{a} {b}\n" for a in "345" for b in "12345")).stderr
    assert (notes.count("then a score"), notes.count("No more of these")) == (10, 1)


@pytest.mark.parametrize("command", ["solve", "analyze", "hint"])
def test_a_file_that_counts_from_zero_gets_no_answers_until_it_is_said_to(run, tmp_path, command):
    file = tmp_path / "games.txt"
    file.write_text(FROM_ZERO)
    done = run(command, file)
    assert (done.lines, done.returncode, "--columns-from 0" in done.stderr) == ([], 1, True)
    done = run(command, file, "--columns-from", "0")
    assert [line.split()[0] for line in done.lines] == ["4453", "4451", "1234", "4467"]
    assert len(run("--columns-from=1", command, file).lines) == 2


def test_one_stray_zero_spoils_only_its_line(run, tmp_path):
    file = tmp_path / "games.txt"
    file.write_text("44\n40\n4453\n")
    assert run("solve", file).lines == ["44 1", "4453 -2"]


@pytest.mark.parametrize("command", [("solve",), ("bot", "easy")])
def test_in_a_stream_the_first_zero_names_the_flag(run, command):
    (remark,) = (x for x in run(*command, given=FROM_ZERO).stderr.splitlines() if "from 0" in x)
    assert "line 2" in remark
    assert "--columns-from 0" in remark


def test_output_counts_from_one_whatever_the_input_does(run):
    assert run("bot", "normal", "--columns-from=0", given="010101\n").lines == ["1"]
    assert run("review", "3340", "--columns-from=0").stdout == run("review", "DDEA").stdout != ""
    assert "add --columns-from 0" in run("review", "3340").stderr


@pytest.mark.parametrize("form", ["dots", "kaggle"])
def test_an_invented_order_is_never_reviewed(run, form):
    done = run("review", BOARD_FORMS[form](GRID))
    assert (done.lines, done.returncode, "no order of moves" in done.stderr) == ([], 2, True)


def test_the_learner_takes_no_lesson_from_an_invented_order(run):
    won = BOARD_FORMS["kaggle"](oracle.grid_after([0, 1, 0, 1, 0, 1, 0]))
    assert run("bot", "learner", given=f"{won}\n").lines == ["over yellow"]
    assert run("learner", "states").lines == []
