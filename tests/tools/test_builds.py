"""The game as players get it, far from the checkout. .ci/run makes these builds and names them."""

import os
import re
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game import __version__
from game.database.database import SAVES_FILE
from tools.harness.browser import PHONE, Tab
from tools.harness.keyboard import do_today, host_a_friend, todays_steps
from tools.harness.mailbox import mailbox_server
from tools.harness.xvfb import first_row, wait_for

EXECUTABLE, WHEEL, GIT_URL = "BUILT_EXECUTABLE", "INSTALLED_FROM_WHEEL", "INSTALLED_FROM_GIT"


def build(variable):
    return os.environ.get(variable) or pytest.skip(f"{variable} is not set; see .ci/run")


@pytest.fixture(params=[EXECUTABLE, WHEEL, GIT_URL])
def command(request):
    return build(request.param)


@pytest.fixture
def executable():
    return build(EXECUTABLE)


@pytest.fixture
def window(display, saves, tmp_path):
    """Opens one from a folder of its own. It has to close with no complaint."""

    @contextmanager
    def opened(*arguments, **variables):
        variables.setdefault("CONNECT_FOUR_SAVES", saves)
        with display.launch(arguments, tmp_path, **variables) as program:
            display.game_window()
            yield program
            program.terminate()
            assert program.communicate(timeout=20) == ("", "")
        assert not list(tmp_path.rglob("*.log"))

    return opened


def test_it_does_today_and_plays_its_game_to_the_end(command, window, display, tmp_path):
    data = tmp_path / "données"
    saves = data / "connect-four"
    with window(command, "--language", "de", XDG_DATA_HOME=data, CONNECT_FOUR_SAVES=""):
        do_today(display, saves)
    kinds, done = todays_steps(saves)
    assert {"placing", "card", "exercise", "daily", "game"} <= {*kinds[:done]}
    assert first_row(saves, "SELECT opponent FROM games WHERE result != 'unfinished'")
    assert [file.name for file in saves.iterdir()] == [SAVES_FILE]


@pytest.mark.parametrize("place", ["near", "far"])
def test_it_hosts_a_friend(command, window, display, saves, relay, place):
    with window(command, "--invite", place, "--listen", "127.0.0.1:0", "--relay", relay) as host:
        seen = host_a_friend(display, saves, host.stdout.readline(), relay, "1212121")
    assert str(seen) == "1212121"
    assert first_row(saves, "SELECT result, place FROM games") == ("yellow", place)


def test_the_learner_learns_from_a_loss(executable, window, display, saves):
    with window(executable, "--opponent", "learner", "--moves", "14144414"):
        display.xdotool("key", "1")
        wait_for(lambda: first_row(saves, "SELECT * FROM lost_states"))


def test_it_serves_the_page_to_a_friends_phone(executable, window, display, browser):
    with (
        window(executable, "--invite", "near", "--listen", "127.0.0.1:0") as host,
        closing(Tab.open(browser, PHONE)) as tab,
    ):
        tab.go(host.stdout.readline().strip()).join("Ben")
        wait_for(lambda: tab.moves or display.xdotool("key", "4"), every=0.1)
        assert (tab.moves, tab.faults) == ("4", [])


def test_it_reaches_a_relay_behind_tls(executable, window, tmp_path):
    pem = tmp_path / "relay.pem"
    request = ["openssl", "req", "-x509", "-nodes", "-keyout", pem, "-out", pem]
    request += ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(request, check=True, capture_output=True)
    with (
        mailbox_server(pem) as mailbox,
        window(executable, "--invite", "far", "--relay", mailbox.url, SSL_CERT_FILE=pem) as host,
    ):
        assert re.fullmatch(r"\d+-[a-z]+-[a-z]+\n", host.stdout.readline())


def test_it_speaks(executable, window, display, speech):
    with window(executable, "--opponent", "easy", **speech.environment):
        display.xdotool("key", "F2")
        assert wait_for(speech.listen).startswith("Playing by ear.")
        display.xdotool("key", "3")
        wait_for(lambda: "Yellow, column 3, row 1." in speech.listen())


def test_its_commands_work_from_anywhere_and_it_compiles_only_once(executable, tmp_path):
    home = tmp_path / "a hôme"
    environment = {"HOME": str(home), "PATH": "", "LANG": "C.UTF-8"}

    def answer(*arguments, given="", cwd=tmp_path):
        options = {"cwd": cwd, "env": environment, "text": True, "input": given, "check": True}
        return subprocess.run([executable, *arguments], capture_output=True, **options).stdout

    def compiled():
        return {file: file.stat().st_mtime_ns for file in home.rglob("*.nbc")}

    assert answer("--version") == f"connect-four {__version__}\n"
    assert answer("bot", "hard", given="12121") == "1\n"
    assert answer("bot", "perfect", given="-\n4453221133") == "4\n4\n"
    at_first = compiled()
    assert len(at_first) == 2
    assert "Spalte 3" in answer("hint", "--language", "de", given="445", cwd=home)
    assert "olumna 3" in answer("hint", "--language", "es", given="445", cwd=home)
    assert compiled() == at_first


def test_it_leaves_a_bot_the_users_environment_and_starts_no_helper_of_pythons(
    executable, tmp_path
):
    seen = tmp_path / "seen"
    users = {"HOME": str(tmp_path), "VIRTUAL_ENV": "mine", "LANG": "C.UTF-8"}
    bot = f"run:/bin/cp /proc/self/environ '{seen}'"
    match = [executable, "match", bot, "easy", "--games=1"]
    done = subprocess.run(match, env=users, capture_output=True, text=True, check=True)
    assert all(line.startswith("connect-four: ") for line in done.stderr.splitlines())
    assert "usage" not in done.stderr
    bots = dict(each.split("=", 1) for each in seen.read_text().split("\0")[:-1])
    added = {"CONNECT_FOUR_BOT": bots["CONNECT_FOUR_BOT"], "CONNECT_FOUR_BOARD": "7x6"}
    assert bots == users | added


def test_it_is_small_and_brings_no_library_that_would_hide_the_systems(executable):
    files = [file for file in Path(executable).parent.rglob("*") if not file.is_symlink()]
    assert sum(file.stat().st_size for file in files) < 330e6
    assert not [file for file in files if file.name.startswith(("libstdc++", "libgcc_s"))]
