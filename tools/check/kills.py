"""Two copies of the game do random things to one file, and are killed at random moments.

Each reports a game once it is on the disk, and a removal before it asks for it. Afterwards every
reported game must be there unless its players were removed, and the file must keep its rules.
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from game.database.database import SAVES_FILE
from game.database.people import BadNameError
from game.session import Session
from tools import ROOT

NAMES = ("Ann", "ann", "Bob", "Sam", "SAM", "Éva", "éva")
WEIGHTS = {"move": 40, "new": 2, "switch": 3, "invite": 2, "add": 3, "rename": 2, "remove": 2}


def act_for_ever(saves: Path, seed: str) -> None:
    random = Random(seed)
    session = Session(saves, random)
    session.coach.study_later = lambda *_, **__: None  # The engine would only slow each start.
    while session.is_waiting:
        session.deliver()
        session.settle()
    while True:
        (action,) = random.choices([*WEIGHTS], [*WEIGHTS.values()])
        with suppress(BadNameError):
            print(json.dumps({"action": action, **act(action, session, random)}), flush=True)
        session.settle()
        session.deliver()


def act(action: str, session: Session, random: Random) -> dict[str, Any]:
    session.preferences.change(opponent="human")
    people, match = session.people, session.matches.current
    person, refusals = random.choice(people.everyone), len(session.database.refusals)
    if action == "move" and match.play(random.choice(match.position.legal_columns() or [0])):
        game = match.game
        session.settle()
        if not session.database.has_changes_waiting and len(session.database.refusals) == refusals:
            keys = [seat.key for seat in game.seats]
            return {"game": game.origin, "moves": str(game.position), "people": keys}
    elif action in ("move", "new"):
        session.matches.new_chosen_game()
    elif action == "switch":
        people.switch_to(person)
    elif action == "invite":
        people.invite(random.choice(people.guests))
    elif action == "add":
        people.add(random.choice(NAMES))
    elif action == "rename":
        people.rename(person, random.choice(NAMES))
    elif action == "remove" and people.can_remove(person):
        print(json.dumps({"action": "", "removing": person.key}), flush=True)
        people.remove(person)
        people.finish_removals()
    return {}


def kill_two(saves: Path, random: Random) -> list[dict[str, Any]]:
    """Gives what they reported."""
    command = [sys.executable, "-m", __spec__.name, "--saves", str(saves), "--seed"]
    copies = [
        subprocess.Popen([*command, str(random.random())], cwd=ROOT, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    lines = [copy.stdout.readline() for copy in copies]
    for copy in copies:
        time.sleep(random.uniform(0, 0.5))
        if copy.poll() is not None:
            raise RuntimeError("a copy ended by itself")
        copy.kill()
        lines += copy.stdout.readlines()
        copy.communicate()
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def faults_in(saves: Path, reports: list[dict[str, Any]]) -> list[str]:
    with closing(sqlite3.connect(saves / SAVES_FILE)) as file:
        (integrity,) = file.execute("PRAGMA integrity_check").fetchone()
        names = dict(file.execute("SELECT key, name FROM players"))
        removed = {key for (key,) in file.execute("SELECT key FROM removed_players")}
        rows = file.execute("SELECT stamp, moves, player FROM games").fetchall()
    saved = {(x.partition("~")[0], moves[:ply]) for x, moves, _ in rows for ply in range(43)}
    rules = {
        integrity: integrity == "ok",
        "there is no player": names,
        "a name is there twice": len({name.casefold() for name in names.values()}) == len(names),
        "a removed player is back": not removed & {*names},
        "a game has no player": all(player in names for *_, player in rows),
        "someone was removed unasked": removed <= {each.get("removing") for each in reports},
        "the file was found damaged": not [*saves.glob("*.damaged-*")],
    }
    lost = [
        f"lost: {each}"
        for each in reports
        if "game" in each
        and (each["game"], each["moves"]) not in saved
        and {*each["people"]} - removed - {"guest"}
    ]
    return [fault for fault, holds in rules.items() if not holds] + lost


def check(saves: Path, kills: int, seed: str = "1") -> tuple[Counter[str], list[str]]:
    """Gives how often each thing was done, and the faults."""
    random, reports, faults = Random(seed), [], []
    while kills > 0 and not faults:
        reports += kill_two(saves, random)
        kills, faults = kills - 2, faults_in(saves, reports)
    return Counter(each["action"] for each in reports if each["action"]), faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--saves", type=Path, help="be one of the copies, on these saves")
    options = parser.parse_args()
    if options.saves:
        act_for_ever(options.saves, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        done, faults = check(Path(folder), options.kills, options.seed)
    print(", ".join(f"{count} {action}" for action, count in done.most_common()))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
