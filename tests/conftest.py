import gc
import io
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from subprocess import CompletedProcess
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from game.database.database import Database
from game.players.learner.choosing import Learner
from game.players.learner.learning import learn_from
from game.players.learner.memory import Memory
from game.rules.position import Colour
from tools import ROOT
from tools.harness.games import play_out

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game import cli, languages
from game.players import equipment
from game.players.equipment import load_solver
from game.profiles.saves import Saves
from game.session import Session
from tools.harness.browser import chromium, find_chromium
from tools.harness.driver import Driver
from tools.harness.guard import loopback
from tools.harness.mailbox import mailbox_server
from tools.harness.speech_server import speech_server
from tools.harness.teachers import TEACHERS
from tools.harness.xvfb import virtual_display

# Or each of the hundreds of programs that the tests start would compile the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

gc.set_threshold(50_000)  # Looking for garbage as often as usual takes a tenth of the time.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a window, a browser or a server."""
    return (os.cpu_count() or 1) + 1


class Unsynced(sqlite3.Connection):
    """Commits without waiting for the disk, which only a power cut could tell."""

    def execute(self, statement, *values):
        if statement == "BEGIN IMMEDIATE":  # Any sooner, a bad file would fail at another place.
            super().execute("PRAGMA synchronous = OFF")
        return super().execute(statement, *values)


@pytest.fixture(scope="session", autouse=True)
def reaches(tmp_path_factory):
    """The file in which the guard lists each reach beyond loopback, from here or from a child."""
    report = tmp_path_factory.mktemp("guard") / "reaches"
    folders = [str(Path(loopback.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    os.environ[loopback.REPORT] = str(report)
    loopback.install()
    return report


@pytest.fixture(autouse=True)
def _loopback_only(reaches):
    yield
    if reaches.exists():
        listed = reaches.read_text(encoding="utf-8")
        reaches.unlink()
        pytest.fail(f"reached beyond loopback:\n{listed}")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """No test can touch the player's own saves."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("CONNECT_FOUR_SAVES", str(folder))
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Unsynced))
    return folder


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    languages.speak("en")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def reopen(saves, warnings):
    """Opens the saves as another launch would, perhaps for a given person."""
    return lambda *person: Saves(Database(saves, warnings.append), *person)


@pytest.fixture(scope="session")
def solver():
    return load_solver(pytest.fail)


@pytest.fixture
def session(saves):
    session = Session(saves, Random(1))
    session.settle()
    yield session
    assert not (saves / "connect-four.log").exists()


@pytest.fixture
def launch(saves, monkeypatch, solver):
    """Starts the game; calling it again quits and starts again. Any logged error fails the test."""
    monkeypatch.setattr(equipment, "load_solver", lambda *_arguments, **_options: solver)
    running = []

    def start(**options):
        if running:
            running.pop().close()
        running.append(Driver(saves, **options))
        running[0].wait(0.1)
        return running[0]

    yield start
    if running:  # The test may have been skipped.
        running.pop().close()
    log = saves / "connect-four.log"
    assert not log.exists(), log.read_text()


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def run():
    """Runs main.py, and makes sure that it shows no traceback."""

    def run_main(*arguments, given=b"", root=ROOT, prefix=(), **variables):
        done = subprocess.run(
            [*prefix, sys.executable, str(root / "main.py"), *map(str, arguments)],
            input=given.encode() if isinstance(given, str) else given,
            capture_output=True,
            env=os.environ | {name: str(value) for name, value in variables.items()},
            timeout=120,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        done.lines = done.stdout.splitlines()
        return done

    return run_main


@pytest.fixture
def call():
    """As `run`, but in this process, which has loaded numba already."""

    def call_main(*arguments, given=b"", **variables):
        data = given.encode() if isinstance(given, str) else given
        with (
            mock.patch.multiple(
                sys,
                argv=["main.py", *map(str, arguments)],
                stdin=io.TextIOWrapper(io.BytesIO(data)),
            ),
            mock.patch.dict(os.environ, variables),
            mock.patch.multiple("gc", disable=mock.DEFAULT, freeze=mock.DEFAULT),
            mock.patch("signal.signal"),
            mock.patch("os._exit", sys.exit),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
            pytest.raises(SystemExit) as leaving,
        ):
            cli.main()
        done = CompletedProcess(arguments, leaving.value.code, out.getvalue(), err.getvalue())
        assert "Traceback" not in done.stderr
        done.lines = done.stdout.splitlines()
        return done

    return call_main


@pytest.fixture
def installed_copy(tmp_path):
    """The game, in a folder with an awkward name, where a test may damage it."""
    copy = tmp_path / "Mes jeux à 四"
    for part in ("game", "assets"):
        shutil.copytree(ROOT / part, copy / part)
    shutil.copy(ROOT / "main.py", copy)
    return copy


@pytest.fixture(scope="session")
def unprivileged():
    """A command prefix under which file permissions hold, even for root."""
    if sys.platform == "win32":
        pytest.skip("needs POSIX permissions")
    if os.geteuid():
        return ()
    prefix = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root cannot give up its right to write anywhere")
    return prefix


@pytest.fixture(scope="session")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    with virtual_display("1280x900") as screen:
        yield screen


@pytest.fixture(scope="session")
def relay():
    """The address of a mailbox server on this computer."""
    with mailbox_server() as mailbox:
        yield mailbox.url


@pytest.fixture
def speech(monkeypatch):
    """The only voice that the game, or a program started from here, can reach."""
    if not shutil.which("speech-dispatcher"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs speech-dispatcher")
    with speech_server() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium")
    expect.set_options(timeout=30_000)
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def schooled():
    """A memory after 120 games with either colour, its losses, and all the states it stored."""
    random, memory, losses, states = Random(1), Memory(), [], []
    teachers = [TEACHERS[name](random) for name in ("Heuristic", "Depth 4", "Depth 8")]
    for number in range(120):
        players = teachers[number % 3], Learner(memory, random=random)
        game = play_out(*(players[::-1] if number % 2 else players))
        if game.winner is Colour.moving_after(number):
            learned = learn_from(game, memory)
            assert learned.states, "every loss teaches at least one state"
            memory.knowledge()  # As the window asks for it after each loss.
            losses.append(game)
            states += learned.states
    return memory, losses, states
