import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

from game.database.database import SAVES_FILE, Database
from game.profiles.saves import Saves
from tools import ROOT

# Plays games through the real session for ever, and names each once it has been saved.
PLAYER = """
import sys
from pathlib import Path
from random import Random
from game.session import Session

random = Random(sys.argv[2])
session = Session(Path(sys.argv[1]), random)
session.coach.study_later = lambda *_, **__: None
while True:
    match = session.matches.new_game(None, computer_starts=False)
    while not match.position.is_over:
        match.play(random.choice(match.position.legal_columns()))
        session.settle()
    print(match.position, flush=True)
"""


def test_two_copies_killed_at_random_moments_lose_no_finished_game(saves):
    random, finished, warnings = Random(1), [], []
    for round_number in range(8):
        command = [sys.executable, "-c", PLAYER, str(saves)]
        copies = [
            subprocess.Popen(
                [*command, f"{round_number}{name}"], cwd=ROOT, stdout=subprocess.PIPE, text=True
            )
            for name in "ab"
        ]
        finished += [copy.stdout.readline().strip() for copy in copies]
        for copy in copies:
            time.sleep(random.uniform(0, 0.2))
            copy.kill()
            finished += copy.communicate()[0].split()
        games = Saves(Database(saves, warnings.append)).games.oldest_first()
        assert set(finished) <= {str(game.position) for game in games if game.position.is_over}
        with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
            assert file.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert warnings == []
