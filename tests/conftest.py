import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.players.equipment import load_solver
from game.session.session import Session
from game.storage.saves import Saves
from game.text import languages
from tools.harness.driver import Driver
from tools.harness.xvfb import virtual_display

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """No test can touch the player's own saves."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("CONNECT_FOUR_SAVES", str(folder))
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
    return lambda *person: Saves(saves, warnings.append, *person)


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
def launch(saves):
    """Starts the game; calling it again quits and starts again. Any logged error fails the test."""
    running = []

    def start(**options):
        if running:
            running.pop().close()
        running.append(Driver(saves, **options))
        running[0].wait(0.1)
        return running[0]

    yield start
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
