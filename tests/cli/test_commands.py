import json
import os
import re
import signal
import subprocess
import sys
import threading

import pytest
from samples import DRAW, OPEN_THREE_WIN, RED_WINS_WITH_THE_LAST_DISC, quiet_positions
from sessions import win_against
from stored import execute, held

from game import paths
from game.coach import review_text
from game.coach.review import Review
from game.database.database import SAVES_FILE
from game.play.sides import Sides
from game.rules.notation import parse_moves
from game.rules.position import Colour
from tools.harness.xvfb import FROM_SOURCE

ASSETS = paths.asset("")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


@pytest.fixture
def own_assets(tmp_path, monkeypatch):
    """An empty folder, which the game takes for its assets."""
    monkeypatch.setattr(paths, "asset", tmp_path.joinpath)
    return tmp_path


def talk_to(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*FROM_SOURCE, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True
    )


def ask(program, line):
    print(line, file=program.stdin, flush=True)
    return program.stdout.readline().strip()


def test_bot_answers_each_line_as_it_arrives():
    with talk_to("bot", "Normal") as bot:
        assert ask(bot, "121212") == "1"
        assert ask(bot, RED_WINS_WITH_THE_LAST_DISC) == "over red"
        assert ask(bot, DRAW) == "over draw"
        assert ask(bot, "1111111") == "error line 4: move 7: column 1 is full"
        assert ask(bot, "-") == "4"


def test_a_seed_replays_the_same_moves(call):
    first, again, other = (
        call("bot", "easy", "--seed", seed, given="-\n" * 30).lines for seed in (1, 1, 2)
    )
    assert first == again != other


def test_the_learner_learns_through_bot_until_it_is_reset(call):
    assert call("bot", "learner", given=f"5\n{OPEN_THREE_WIN}\n").lines == ["4", "over yellow"]
    assert call("learner", "states").lines == ["443355 1", "4433 2"]
    assert "an open-ended three in a row" in call("learner", "lessons").lines[1]
    assert call("learner", "reset", given="no\n").returncode == 1
    assert len(call("learner", "states").lines) == 2
    assert call("learner", "reset", "--yes").returncode == 0
    assert call("learner", "states").lines == []


def test_match_counts_for_the_first_player_and_leaves_the_saves_alone(call, saves):
    assert call("match", "easy", "normal", "--games=6", "--seed=1").lines == [
        "0 wins, 0 draws, 6 losses"
    ]
    wins = call("match", "learner", "normal", "--games=30", "--seed=1").stdout.split()[0]
    assert int(wins) > 3
    assert not saves.exists()


def test_solve_goes_on_past_a_bad_line_and_then_fails(call, tmp_path):
    file = tmp_path / "coups à jouer.txt"
    file.write_text("-\r\n4, 4\r\n48\r\n# done\r\n121212 0\r\n", encoding="utf-16", newline="")
    done = call("solve", file)
    assert (done.lines, done.returncode) == (["- 1", "44 1", "121212 18"], 1)
    assert "line 3: move 2: '8' is not a column" in done.stderr


def test_analyze_marks_full_columns_and_can_read_its_own_output(call):
    done = call("analyze", given="-\n444444\n")
    assert done.lines[0] == "- -2 -1 0 1 0 -1 -2"
    assert done.lines[1].split()[4] == "-"
    assert call("analyze", given=done.stdout).lines == done.lines


def test_review_grades_each_move(call):
    moves = json.loads(call("review", OPEN_THREE_WIN, "--json").stdout)
    assert moves[0].items() > {"ply": 1, "column": 4, "grade": "best", "best": [4]}.items()
    assert moves[-1].items() > {"ply": 7, "column": 2, "grade": "best", "best": [2, 6]}.items()
    assert moves[3]["grade"] == "blunder"
    assert "Yellow wins in 2 moves" in call("review", OPEN_THREE_WIN).lines[3]


def test_review_says_why(call):
    game = "3434334444332565555566666122222111117777"
    wasted = json.loads(call("review", game, "--json").stdout)[26]
    assert (wasted["reason"], wasted["line"]) == ("waste", f"{game[:27]}2")
    assert wasted["threats"] == [{"colour": "yellow", "column": 2, "row": 3}]
    assert wasted["text"].startswith("This wasted Yellow's own threat in column 2, row 3")
    assert "wasted Yellow's own threat" in call("review", game).lines[26]


def test_hint_answers_each_line_and_reports_those_that_have_no_move(call):
    done = call("hint", "--json", given="445\n1212121\n9\n-\n")
    stop, first = map(json.loads, done.lines)
    fields = ["moves", "column", "reason", "text", "line", "threats", "short", "here", "crosses"]
    assert [*stop] == fields
    assert (stop["moves"], stop["column"], stop["reason"]) == ("445", 3, "stops-open-three")
    assert "stops Yellow's open three" in stop["text"]
    assert (first["moves"], first["column"], first["reason"]) == ("-", 4, "centre")
    assert done.returncode == 1
    assert "line 2: that game ended at move 7" in done.stderr
    assert "line 3: move 1: '9' is not a column" in done.stderr
    assert call("hint", given="12121").lines[0].startswith("12121 1 Column 1 blocks Yellow's four.")


def test_the_course_is_listed_with_its_answers(call):
    lines = call("course").lines
    assert all(re.fullmatch(r"([1-7]+|-) [1-7]+ [a-z-]+", line) for line in lines)
    assert len(lines) >= 60
    assert len({line.split()[2] for line in lines}) >= 10


def test_puzzles_are_listed_with_their_answers(call):
    lines = call("puzzles").lines
    assert len(lines) >= 200
    assert all(re.fullmatch(r"[1-7]+ [1-7]+ win in [2-7]", line) for line in lines)


def test_the_saves_option_outranks_the_variable_on_either_side_of_the_command(
    call, saves, tmp_path
):
    folder = tmp_path / "mes parties é"
    call("--saves", folder, "bot", "learner", given="1212121")
    assert call("learner", "states", "--saves", folder).lines == ["121212 1"]
    assert not saves.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bot best", "no opponent is called 'best'"),
        ("bot rival:31", "from 1 to 30"),
        ("bot hard:13", "from 2 to 12"),
        ("match easy easy --games 0", "from 1 up"),
        ("review 1111111", "move 7: column 1 is full"),
        ("--moves 44", "need --opponent"),
        ("--opponent easy --moves 1212121", "ended at move 7"),
        ("--opponent human --computer-starts", "needs a computer"),
        ("--invite here", "invalid choice"),
        ("--invite near --join 8-retraction-baboon", "not allowed with"),
        ("--invite near --opponent easy", "do not go with --opponent"),
        ("--join 8-retraction-baboon games", "do not go with games"),
        ("--join retraction", "a code such as 8-retraction-baboon"),
        ("--listen 4004", "An address looks like"),
        ("--listen localhost:70000", "An address looks like"),
        ("--relay localhost:4000", "A relay looks like ws://"),
        ("--relay ws://localhost games", "do not go with games"),
        ("learner", "required"),
    ],
)
def test_a_usage_error_names_its_cause_and_exits_2(call, arguments, message):
    done = call(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_review_says_that_it_takes_no_file(call, tmp_path):
    (file := tmp_path / "game.txt").write_text("4453")
    done = call("review", str(file))
    assert (done.returncode, "game.txt is a file" in done.stderr) == (2, True)


def test_a_missing_file_is_named(call):
    done = call("solve", "nowhere.txt")
    assert done.returncode == 1
    assert "cannot read nowhere.txt" in done.stderr


@pytest.mark.parametrize("fault", ["is missing", "is damaged"])
def test_without_a_good_book_it_warns_and_is_still_right(call, own_assets, solver, fault):
    book = own_assets / "opening.book"
    if fault == "is damaged":
        book.write_bytes((ASSETS / book.name).read_bytes()[:-8] + bytes(8))
    done = call("solve", given="44532211")
    assert fault in done.stderr
    assert done.lines == [f"44532211 {solver.score(parse_moves('44532211'))}"]


@posix_only
def test_ctrl_c_stops_a_search_without_a_traceback():
    with talk_to("solve", "--no-book") as solving:
        assert ask(solving, "121212\n1") == "121212 18"
        solving.send_signal(signal.SIGINT)
        assert solving.wait(5) == -signal.SIGINT
        assert solving.stderr.read() == ""


@pytest.mark.parametrize("command", ["bot easy", "analyze --jobs=2", "course"])
def test_a_closed_pipe_ends_it_quietly(command):
    with talk_to(*command.split()) as program:
        program.stdout.close()
        print("4", file=program.stdin, flush=True)
        assert program.wait(90) == 141
        assert program.stderr.read() == ""


@posix_only
def test_a_file_gets_a_progress_bar_only_on_a_terminal(call, tmp_path):
    import termios

    (tmp_path / "moves").write_text("44\n" * 3)
    assert call("solve", tmp_path / "moves").stderr == ""
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    done = subprocess.run(
        [*FROM_SOURCE, "solve", tmp_path / "moves"], stdout=subprocess.PIPE, stderr=terminal
    )
    assert done.stdout == b"44 1\n" * 3
    assert b"0/3" in os.read(screen, 4096)


@posix_only
def test_it_runs_with_no_standard_streams_as_a_windowed_executable_does():
    command = ["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *FROM_SOURCE, "match", "easy", "easy"]
    assert subprocess.run(command).returncode == 0


def test_each_player_has_a_learner_of_their_own(call):
    assert call("players").lines == ["Player 1"]
    call("--player", "Ana", "bot", "learner", given="1212121")
    assert call("bot", "learner", "--player", "ANA", given="12121").lines == ["1"]
    assert call("bot", "learner", given="12121").lines == ["4"]
    call("players", "--player", "Ben")
    assert call("learner", "reset", "--yes", "--player", "Ben").returncode == 0
    assert call("learner", "states", "--player=Ana").lines == ["121212 1"]
    call("--player", "Cy", "puzzles")
    assert call("players").lines == ["Player 1", "Ana", "Ben", "Cy"]


def test_a_name_is_any_text_and_stays_text(call, saves):
    names = ["007", "'; DROP TABLE games; --", "../up", "{name} %s", "小明 🙂", "human", "x" * 500]
    for name in names:
        assert call("players", f"--player={name}").returncode == 0
    assert call("players").lines == ["Player 1", *names]
    assert [file.name for file in saves.parent.rglob("*.*")] == [SAVES_FILE]


@pytest.mark.parametrize(("name", "cause"), [(" ", "at least one"), ("a\nb", "line break")])
def test_a_name_that_could_not_be_listed_is_refused(call, name, cause):
    done = call("--player", name, "players")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_bot_saves_a_lesson_at_the_end_that_it_could_not_save_at_first(call, saves):
    with talk_to("bot", "learner") as bot:
        assert ask(bot, "12121") == "4"
        with held(saves):
            assert ask(bot, "1212121") == "over yellow"
        bot.stdin.close()
        assert bot.wait(30) == 0
    assert call("learner", "states").lines == ["121212 1"]


def test_bot_fails_when_a_lesson_can_never_be_saved(call, saves):
    call("games")
    execute(
        saves, "CREATE TRIGGER no BEFORE INSERT ON lessons BEGIN SELECT RAISE(ABORT, 'no'); END"
    )
    done = call("bot", "learner", given="1212121\n12121")
    assert (done.lines, done.returncode) == (["over yellow", "1"], 1)
    assert "could not be saved" in done.stderr


@pytest.mark.parametrize("content", ["", "# MOVES ANSWERS WINS_IN\n"])
def test_a_puzzle_file_with_no_puzzles_is_named(call, own_assets, content):
    (own_assets / "puzzles.txt").write_text(content)
    done = call("puzzles")
    assert done.returncode == 1
    assert "assets/puzzles.txt is damaged" in done.stderr


def test_training_teaches_the_saved_learner_and_saves_no_game(call, tmp_path):
    train = ("learner", "train", "hard:3", "--games=8", "--seed=1")
    done = call(*train)
    wins, draws, losses = map(int, done.stdout.split()[::2])
    assert (done.returncode, done.stderr, wins + draws + losses) == (0, "", 8)
    states = call("learner", "states").lines
    assert len(states) >= losses > 0
    assert call("games").lines == []
    assert call(*train, "--saves", tmp_path / "other").stdout == done.stdout
    assert call("learner", "states", "--saves", tmp_path / "other").lines == states


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("learner", "against itself"), ("human", "no opponent"), ("easy --games 0", "from 1 up")],
)
def test_training_refuses_what_it_cannot_do(call, arguments, cause):
    done = call("learner", "train", *arguments.split())
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_training_stops_when_nothing_could_be_kept(call, saves):
    saves.write_text("not a folder")
    done = call("learner", "train", "normal")
    assert (done.returncode, done.stdout) == (1, "")
    assert "training has stopped" in done.stderr


def test_in_a_match_rival_finds_the_level_of_the_other_side_unless_one_is_picked(call, saves):
    def wins(*names):
        return int(call("match", *names, "--games=60", "--seed=1").stdout.split()[0])

    assert 20 <= wins("rival", "easy") <= 42
    assert 18 <= wins("normal", "RIVAL") <= 42
    assert wins("rival:15", "easy") >= 56
    assert wins("rival:5", "normal") <= 4
    assert not saves.exists()


def test_as_a_bot_rival_plays_at_the_players_own_level(call, session):
    def blocks(*player):
        return call("bot", "rival", "--seed=1", *player, given="12121\n" * 40).lines.count("1")

    win_against(session, "rival")
    assert blocks() == 40
    assert 10 < blocks("--player", "Newcomer") < 30
    assert call("games").stdout.split()[1:3] == ["yellow", "rival:5"]


@pytest.mark.parametrize("command", ["solve", "analyze"])
def test_jobs_keep_the_order_of_answers_and_of_faults(call, command):
    lines = [str(position) for position in quiet_positions(6, 60, 18, 34)]
    lines[3:3], lines[40:40] = ["1111111"], ["8"]
    alone, shared = (
        call(command, "--no-book", *jobs, given="\n".join(lines)) for jobs in ([], ["--jobs=3"])
    )
    assert [line.split()[0] for line in shared.lines] == lines[:3] + lines[4:40] + lines[41:]
    assert (shared.lines, shared.stderr, shared.returncode) == (alone.lines, alone.stderr, 1)


def test_with_jobs_each_line_is_still_answered_as_it_arrives():
    with talk_to("solve", "--jobs", "2") as solving:
        assert ask(solving, "4453") == "4453 -2"
        assert ask(solving, "121212") == "121212 18"


@pytest.mark.parametrize("jobs", ["0", "-1", "two"])
def test_a_bad_number_of_jobs_is_refused(call, jobs):
    done = call("solve", f"--jobs={jobs}")
    assert done.returncode == 2
    assert f"'{jobs}' is not a whole number from 1 up" in done.stderr


@pytest.mark.parametrize("line", [b"4\r", "4\n".encode("utf-16"), "4\n".encode("utf-8-sig")])
def test_a_bot_answers_its_first_line_while_the_pipe_is_still_open(line):
    command = [*FROM_SOURCE, "bot", "normal"]
    with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(line)
        watchdog = threading.Timer(60, bot.kill)
        watchdog.start()
        answer = bot.stdout.readline()
        watchdog.cancel()
    assert answer.strip() == b"4"


@pytest.mark.parametrize("moves", ["4433552", "4444", "121212737", "4"])
def test_a_review_prints_the_accuracy_that_the_window_shows(call, session, moves):
    review = Review(parse_moves(moves), Sides(), session.coach)
    session.coach.study(review.unanswered)
    session.settle()
    shown = {colour.value: review_text.accuracy(review.key_moves(colour))[0] for colour in Colour}
    printed = [line for line in call("review", moves).lines if " accuracy " in line]
    assert (
        printed == [f"{name} accuracy {figure}" for name, figure in shown.items() if figure] != []
    )


@pytest.mark.parametrize(
    "command",
    [
        "games --player",
        "learner states --player",
        "learner lessons --player",
        "learner reset --yes --player",
        "players remove --yes",
    ],
)
def test_a_mistyped_player_is_refused_with_the_names(call, reopen, command):
    reopen("Ana").people.add_me()
    done = call(*command.split(), "Anna")
    assert (done.returncode, done.stdout) == (1, "")
    assert "no player is called Anna. The players are: Player 1, Ana" in done.stderr
    assert len(reopen().people.everyone()) == 2


def test_removing_a_player_asks_first_and_spares_the_last(call, reopen):
    reopen("Ana").people.add_me()
    assert call("players", "remove", "Ana", given="\n").returncode == 1
    assert call("players", "remove", "Player 1", given="y\n").returncode == 0
    assert "last player" in call("players", "remove", "Ana", "--yes").stderr
    assert call("players").lines == ["Ana"]


def test_the_learner_does_not_take_its_own_win_for_a_loss(call):
    assert call("bot", "learner", given="121212\n1212121\n").lines == ["1", "over yellow"]
    assert call("learner", "states").lines == []
    call("bot", "learner", given="121212\n12121\n1212121\n")  # Now it is the other side.
    assert call("learner", "states").lines == ["121212 1"]
