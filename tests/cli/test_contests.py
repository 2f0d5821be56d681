import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import oracle
import psutil
import pytest

from game import paths
from game.play.game import parse_opponent
from game.players.outside import bot as outside_bot
from game.players.outside.command import split, without_pyinstaller
from game.players.roster import Opponent, UnknownOpponentError
from game.rules.notation import parse_moves
from tools.harness.xvfb import FROM_SOURCE

ROOT = Path(__file__).resolve().parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
FIRST_FREE = "print(next(c for c in '1234567' if line.count(c) < 6), flush=True)"


@pytest.fixture
def bot(tmp_path):
    def write(source):
        file = tmp_path / "My Bot.py"
        file.write_text(f"import os, subprocess, sys, time\n{source}\n")
        return f'run:"{sys.executable}" "{file}"'

    return write


def listed(done):
    return [line.split() for line in done.lines[:-1]]


def test_the_list_agrees_with_the_summary_and_each_opening_is_played_with_both_colours(call):
    done = call("match", "normal", "easy", "--games=40", "--openings=5", "--list", "--seed=3")
    games = listed(done)
    assert [seat for _moves, _result, seat in games] == ["1", "2"] * 20
    assert all(parse_moves(moves).result.value == result for moves, result, _seat in games)
    openings = [moves[:5] for moves, _result, _seat in games]
    assert openings[::2] == openings[1::2]
    assert len({*openings}) == 20
    wins = sum(result == {"1": "yellow", "2": "red"}[seat] for _moves, result, seat in games)
    assert done.lines[-1].startswith(f"{wins} wins")
    others = call("match", "easy", "easy", "--games=40", "--openings=5", "--list", "--seed=3")
    assert [moves[:5] for moves, _result, _seat in listed(others)] == openings


def test_even_the_longest_openings_leave_a_game_to_play(call):
    for moves, _result, _seat in listed(call("match", "easy", "easy", "--openings=30", "--list")):
        assert not oracle.fours(oracle.grid_after(int(c) - 1 for c in moves[:30]), "y")
        assert len(moves) > 30


def test_replayed_games_get_a_warning_and_openings_put_the_deeper_search_ahead(call):
    arguments = "match", "hard:2", "hard:4", "--games=200", "--seed=2", "--list"
    same, varied = call(*arguments), call(*arguments, "--openings=4")
    assert f"Only {len({*same.lines[:-1]})} of the 200 games differed" in same.stderr
    assert "warning" not in varied.stderr
    share, margin = map(int, re.search(r"scored (\d+)% \S+ (\d+)%", varied.stderr).groups())
    wins, draws, _losses = map(int, re.findall(r"\d+", varied.lines[-1]))
    assert share == round((wins + draws / 2) / 2)
    assert margin == 7  # 1.96 standard errors of a share near a half, in 200 games.
    assert share + margin < 50


def test_the_bot_in_the_docs_plays_whole_games(call, bot):
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/lab.md").read_text("utf-8"), re.S)
    assert len(source.splitlines()) <= 18
    done = call("match", bot(source), "normal", "--games=6", "--list", "--openings=2")
    assert "forfeit" not in done.stderr
    assert [parse_moves(moves).is_over for moves, _result, _seat in listed(done)] == [True] * 6


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("input(); sys.exit(3)", "exited with status 3"),
        ("input(); column", "NameError: name 'column' is not defined"),
        pytest.param(
            "input(); os.close(1); time.sleep(60)",
            "closed its output",
            marks=pytest.mark.skipif(
                sys.platform == "win32", reason="Wine's hidden console keeps the pipe open"
            ),
        ),
        ("input(); print('four', flush=True); input()", "answered 'four', not a column"),
        ("input(); print(0, flush=True); input()", "columns count from 1"),
        ("input(); print(flush=True); input()", "answered '', not a column"),
        ("input(); os.write(1, b'\\xff\\x1b\\n'); input()", "<U+FFFD><U+001B>"),
        ("input(); os.write(1, b'thinking\\n4\\n'); input()", "more than one line"),
        ("while True: os.write(1, b'4\\n' * 9999)", "flooded its output"),
        ("while True: os.write(1, b'4' * 9999)", "flooded its output"),
        ("while True: os.write(2, b'x' * 9999)", "flooded its output"),
        ("input(); print(4, end='', flush=True); time.sleep(60)", "longer than 0.3 s to"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_that_game_and_is_told_why(call, bot, source, cause):
    limit = 0.3 if "longer" in cause else 60
    done = call("match", bot(source), "easy", "--games=1", "--list", f"--move-seconds={limit}")
    assert (done.lines, done.returncode) == (["- red 1", "0 wins, 0 draws, 1 losses"], 0)
    assert cause in done.stderr


def test_a_full_column_forfeits_and_the_next_game_starts_afresh(call, bot):
    stubborn = bot("for line in sys.stdin: print(1, flush=True)")
    done = call("match", stubborn, stubborn, "--games=2", "--list")
    assert done.lines == ["111111 red 1", "111111 red 2", "1 wins, 0 draws, 1 losses"]
    assert done.stderr.count("that column is full") == 2
    assert "2 of the games ended in forfeits" in done.stderr


def test_a_bot_is_shown_each_turn_and_its_losses_and_no_shell_reads_its_arguments(
    call, bot, tmp_path
):
    heard = tmp_path / "heard"
    command = bot(
        f"log = open({str(heard)!r}, 'a', 1); print(*sys.argv[1:], file=log)\n"
        f"for line in sys.stdin: log.write(line); {FIRST_FREE}"
    )
    done = call("match", f"RUN:{command[4:]} 'A b' $HOME; * #", "normal", "--games=1", "--list")
    ((moves, result, _seat),) = listed(done)
    turns = [moves[:ply] or "-" for ply in range(0, len(moves) + 1, 2)]
    assert (result, heard.read_text().splitlines()) == ("red", ["A b $HOME; * #", *turns])


def test_the_learner_learns_from_a_bot_and_the_saves_do_not_hold_its_command(call, saves, reopen):
    command = f"run:{shlex.join([*FROM_SOURCE, 'bot', 'normal'])}"
    assert call("learner", "train", command, "--games=2", "--seed=1").returncode == 0
    store = reopen().learner
    lesson = store.recall().knowledge().lessons[0]
    assert store.source_of(lesson.game).trainer.title == "Your bot"
    assert all(b"main.py" not in file.read_bytes() for file in saves.iterdir())


def test_a_forfeit_teaches_the_learner_nothing(call, bot):
    done = call("learner", "train", bot("sys.exit(1)"), "--games=2")
    assert (done.lines, done.stderr.count("forfeits:")) == (["2 wins, 0 draws, 0 losses"], 2)
    assert call("learner", "states").lines == []


@pytest.mark.parametrize("name", ["run", "run:python"])
def test_no_saved_name_can_stand_for_a_command(name):
    for parse in (Opponent.named, parse_opponent):
        with pytest.raises(UnknownOpponentError):
            parse(name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("match", "bot.py", "easy"), '"run:COMMAND" for a bot'),
        (("match", "run:", "easy"), "needs a command"),
        (("match", "run:no-such-bot", "easy"), "no program 'no-such-bot'"),
        (("match", 'run:"open', "easy"), "no closing quotation"),
        (("bot", "run:python"), "only in match, learner train and --watch"),
        (("--opponent", "run:python"), "only in match, learner train and --watch"),
        (("match", "easy", "easy", "--move-seconds=nan"), "not a number of seconds"),
        (("match", "easy", "easy", "--openings=31"), "from 0 to 30"),
        (("--watch", "easy", "easy", "games"), "does not go with games"),
    ],
)
def test_usage_errors_name_the_cause(call, arguments, message):
    done = call(*arguments)
    assert (done.returncode, message in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("platform", "text", "words"),
    [
        ("win32", r"python C:\O'Brien\bot.py", ["python", r"C:\O'Brien\bot.py"]),
        ("win32", r"C:\D'Arcy\py C:\D'Arcy\bot", [r"C:\D'Arcy\py", r"C:\D'Arcy\bot"]),
        ("win32", r'''python "C:\Ann's bot\" ""''', ["python", "C:\\Ann's bot\\", ""]),
        ("win32", r"python 'C:\Ann's bot.py' 'A b'", ["python", r"C:\Ann's bot.py", "A b"]),
        ("win32", 'python bot.py --name="A b" #', ["python", "bot.py", "--name=A b", "#"]),
        ("linux", r"python Ann\'s\ bot.py 'A b' #", ["python", "Ann's bot.py", "A b", "#"]),
    ],
)
def test_a_command_is_split_as_is_usual_on_the_system(monkeypatch, platform, text, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split(text) == words


def test_python_is_the_one_on_the_path_and_not_the_one_beside_our_own(call, tmp_path):
    name, first = (
        ("python.bat", "@echo off") if sys.platform == "win32" else ("python", "#!/bin/sh")
    )
    (tmp_path / name).write_text(f"{first}\necho from the path\n")
    (tmp_path / name).chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    done = call("match", "run:python bot.py", "easy", "--games=1", PATH=path)
    assert "it answered 'from the path'" in done.stderr


@pytest.mark.parametrize("own", [{}, {"OPENBLAS_NUM_THREADS": "3", "SDL_VIDEO_X11_WMCLASS": "x"}])
def test_a_watched_bot_gets_the_users_environment_and_none_of_the_games(bot, tmp_path, own):
    seen, games = tmp_path / "seen", ("OPENBLAS_", "PYGAME_", "SDL_")
    command = bot(f"import json; json.dump(dict(os.environ), open({str(seen)!r}, 'w'))")
    users = {name: value for name, value in os.environ.items() if not name.startswith(games)}
    users |= own | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([*FROM_SOURCE, "--watch", command, command], env=users) as window:
        has_run = eventually(lambda: seen.exists() and seen.read_text().endswith("}"))
        window.kill()
    assert has_run
    bots = json.loads(seen.read_text())
    assert {name for name in bots | users if bots.get(name) != users.get(name)} == {
        "CONNECT_FOUR_BOT",
        "CONNECT_FOUR_BOARD",
    }


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "mine"}])
def test_what_pyinstaller_does_to_the_environment_is_undone(own):
    inside = str(paths.PACKAGE.parent)
    changed = {f"{name}_ORIG": value for name, value in own.items()}
    changed |= {"LD_LIBRARY_PATH": inside, "_PYI_ARCHIVE_FILE": "game", "HOME": "home"}
    changed["PATH"] = os.pathsep.join([f"{inside}/system", "tools"])
    assert without_pyinstaller(changed) == own | {"HOME": "home", "PATH": "tools"}


@pytest.mark.parametrize("rival", ["normal", "run:{python} -c pass"], ids=["loses", "wins"])
def test_a_bot_has_time_to_save_after_any_game(call, bot, tmp_path, monkeypatch, rival):
    monkeypatch.setattr(outside_bot, "LEAST_SECONDS_TO_LEAVE", 0.1)
    saved, pause = tmp_path / "saved", outside_bot.HURRIED_SECONDS + 0.1
    saver = bot(
        f"for line in sys.stdin: {FIRST_FREE}\ntime.sleep({pause}); open({str(saved)!r}, 'w')"
    )
    done = call("match", saver, rival.format(python=shlex.quote(sys.executable)), "--games=1")
    assert saved.exists()
    assert "was stopped" not in done.stderr


def test_a_bot_that_has_to_be_stopped_gets_a_message_and_then_less_time(call, bot, monkeypatch):
    monkeypatch.setattr(outside_bot, "LEAST_SECONDS_TO_LEAVE", 0.1)
    slow = bot(f"for line in sys.stdin: {FIRST_FREE}\ntime.sleep(100)")
    done = call("match", slow, "normal", "--games=2", "--move-seconds=2")
    for seconds in (2, 0.1):
        assert f"{slow} was stopped, since it was still running {seconds} s after" in done.stderr
    assert "forfeit" not in done.stderr


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def starting_children(pids):
    """A bot's source: one child is plain, one leaves the session, and one the environment."""
    return (
        "ways = {}, {'start_new_session': True}, {'env': {}}\n"
        "children = [subprocess.Popen(['sleep', '100'], **way).pid for way in ways]\n"
        f"print(os.getpid(), *children, file=open({str(pids)!r}, 'w'), flush=True)\n"
    )


@posix_only
@pytest.mark.parametrize("end", ["forfeit", "SIGINT", "SIGKILL"])
def test_neither_a_bot_nor_its_children_are_left_running(bot, tmp_path, end):
    pids = tmp_path / "pids"
    command = bot(
        "import signal\nfor each in (1, 2, 15): signal.signal(each, signal.SIG_IGN)\n"
        + starting_children(pids)
        + "print('nonsense', flush=True)\n" * (end == "forfeit")
        + "time.sleep(100)"
    )
    arguments = "match", command, "easy", "--games=1", "--move-seconds=60"
    with subprocess.Popen([*FROM_SOURCE, *arguments]) as match:
        assert eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
        if end != "forfeit":
            assert all(map(is_running, pids.read_text().split()))
            match.send_signal(getattr(signal, end))
    assert eventually(lambda: not any(map(is_running, pids.read_text().split())))


@posix_only
def test_the_children_of_a_bot_that_has_exited_are_not_left_running(call, bot, tmp_path):
    pids = tmp_path / "pids"
    done = call("match", bot(starting_children(pids)), "easy", "--games=1")
    assert "exited with status 0" in done.stderr
    assert eventually(lambda: not any(map(is_running, pids.read_text().split())))


@pytest.mark.skipif(sys.platform == "darwin", reason="nothing is left to find it by")
@pytest.mark.parametrize("end", ["exit", "kill"])
def test_nor_is_an_orphan_that_has_left_its_session_and_its_environment(bot, tmp_path, end):
    pid, parent = tmp_path / "pid", tmp_path / "parent.py"
    parent.write_text(
        "import os, subprocess, sys\n"
        "bare = {name: value for name, value in os.environ.items() if name == 'SYSTEMROOT'}\n"
        "sleep = [sys.executable, '-c', 'import time; time.sleep(100)']\n"
        "print(subprocess.Popen(sleep, env=bare, start_new_session=True).pid)"
    )
    command = bot(
        f"subprocess.run([sys.executable, {str(parent)!r}], stdout=open({str(pid)!r}, 'w'))\n"
        f"open({str(pid)!r}, 'a').write('orphaned'); time.sleep({100 if end == 'kill' else 0})"
    )
    with subprocess.Popen([*FROM_SOURCE, "match", command, "easy", "--games=1"]) as match:
        assert eventually(lambda: pid.exists() and pid.read_text().endswith("orphaned"))
        orphan = pid.read_text().split()[0]
        if end == "kill":
            assert is_running(orphan)
            match.kill()
    assert eventually(lambda: not is_running(orphan))
