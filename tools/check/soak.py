"""Random input of every kind, with real threads.

Fails on any exception, on any scene or board that is missed, or on too much memory.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

import pygame

from game import languages
from game.cli.helpers import Compiler
from game.engine.loading import fill_cache_with
from game.error_log import LOG_FILE
from game.network.terms import Act
from game.play.game import Place
from game.rules.size import OFFERED
from game.ui.scenes.friends.where import WhereScene
from game.ui.scenes.later import import_every_scene
from game.ui.scenes.scene import Scene
from game.ui.system.gamepads import BUTTONS
from tools.harness.driver import Driver
from tools.harness.sample_saves import fill_saves
from tools.harness.second_screen import SecondScreen
from tools.harness.student import Student
from tools.harness.tour import FORUM_BOARD

KEYS = (
    *"12345678" * 4,
    *"abcdefghilmnoprstuwxy",
    *("left", "right", "up", "down", "tab", "shift+tab", "return", "space", "escape", "f1"),
    *("f2", "f3", "f4", "f5", "ctrl+4", "alt+1"),
    *("home", "end", "page up", "page down", "ctrl+z", "ctrl+y", "ctrl+c", "ctrl+v", "backspace"),
)
MOST_MEGABYTES = 400
FULL_HD = 1920, 1080
FRIENDS_VISITS = 10
# These need saves that cannot be used, or a Quit just as a change is being saved.
OUT_OF_REACH = ("Waiting", "Unsaved")
TYPED = (*"Ana {}%'", "Zoë", "小明", "🙂", "\u200d", "\u0301", "W" * 30)
DROPPED = (
    FORUM_BOARD,
    "3340\n0123",
    "44 12",
    "4453\nDDEC\n9",
    "1212121",
    "448",
    "3324 (5x4)",
    "-",
    "x" * 70_000,
)
DROPPED += (".......\n" * 4 + "..OOO..\n.XXXX..", "http://127.0.0.1:9/23456789")


def poke(game: Driver, random: Random) -> None:
    width, height = game.window.size
    kind = random.random()
    if kind < 0.004:
        game.window.size = random.randint(800, 1400), random.randint(600, 1200)
    elif kind < 0.007:
        game.post_drop(random.choice(DROPPED))
    elif kind < 0.009:
        game.session.preferences.change(language=random.choice(languages.available()))
    elif kind < 0.012:
        game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=random.randrange(3))
    elif kind < 0.3 and game.app.scene.takes_text:
        game.post(pygame.TEXTINPUT, text=random.choice(TYPED))
    elif kind < 0.4:
        game.post_key(random.choice(KEYS))
    elif kind < 0.53:
        game.post_button(random.choice([*BUTTONS.values()]), pad=random.randrange(3))
    elif kind < 0.55:
        axis, value = random.randrange(6), random.choice((-32768, 0, 0, 0, 32767))
        game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    elif kind < 0.62:
        game.post_touch(*[(random.randrange(width), random.randrange(height))] * 2)
    elif kind < 0.88:
        area, scale = random.choice(game.app.controls()).area, game.app.layout.scale
        game.post_click((area.centerx * scale, area.centery * scale))
    elif kind < 0.97:
        game.post_click((random.randrange(width), random.randrange(height)))
    else:
        game.post(pygame.MOUSEWHEEL, y=random.choice((-1, 1)))


def be_a_friend(other: SecondScreen, random: Random) -> None:
    """Takes up any invitation nearby, and then acts at random."""
    game, friend = other.game, other.friend
    other.step()
    if game.scene == "Invite" and game.app.scene.place is Place.NEAR and random.random() < 0.3:
        other.join()
    elif friend and friend.match and random.random() < 0.3:
        friend.play(random.randrange(8)) if friend.is_my_turn else friend.do(random.choice([*Act]))


def soak(
    game: Driver, random: Random, inputs: int, other: SecondScreen | None = None
) -> Counter[str]:
    """Says how many inputs each scene got, and a game on each board."""
    visits: Counter[str] = Counter()
    for _ in range(inputs):
        if other:
            be_a_friend(other, random)
        visits[game.scene] += 1
        if game.scene == "Play":
            visits[str(game.session.matches.current.position.size)] += 1
        poke(game, random)
        for event in pygame.event.get():
            game.app.handle(event)
        if random.random() < 0.2:
            game.frame(0.05)
        elif random.random() < 0.03:
            game.wait(0.6)
    return visits


def scene_names() -> set[str]:
    """Of those that are not just the base of others."""

    def names_under(kind: type) -> set[str]:
        below = set().union(*map(names_under, kind.__subclasses__()))
        return below or {kind.__name__.removesuffix("Scene")}

    import_every_scene()
    return names_under(Scene)


def peak_megabytes() -> int:
    import resource  # Windows has none, and the tests use this file there too.

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)


def soak_for_ten_days(saves: Path, random: Random, inputs: int) -> Counter[str]:
    fill_saves(saves, 5)
    game, visits = Driver(saves), Counter()
    # Random input seldom gets to the end of Today, so it begins at a day's summary.
    Student(game.session, 8, random).do_today()
    game.click("section:learn")
    game.click("today")
    game.runs_jobs = False
    game.app.wake_up()
    other = SecondScreen(game, saves / "friend", "Ben")
    for day, board in zip(range(1, 11), cycle(OFFERED)):
        game.session.preferences.change(board=str(board))
        visits += soak(game, random, inputs * 8 // 100, other)
        for _visit in range(FRIENDS_VISITS):  # Nor does it often get to a friend.
            game.window.size = FULL_HD  # Until the next random resize.
            game.app.back_to_menu()
            game.app.open(WhereScene(game.app))
            visits += soak(game, random, inputs // 50 // FRIENDS_VISITS, other)
        game.now += 24 * 3600
        print(f"{day * inputs // 10:7} inputs: a peak of {peak_megabytes()} MB", flush=True)
    game.session.close()
    return visits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    fill_cache_with(Compiler().compile)  # As the game does: compiling here would add to memory.
    with tempfile.TemporaryDirectory() as folder:
        visits = soak_for_ten_days(Path(folder), Random(options.seed), options.inputs)
        log = Path(folder, LOG_FILE)
        faults = [log.read_text()] if log.exists() else []
    print(dict(visits))
    if missed := {*scene_names(), *map(str, OFFERED)} - {*visits, *OUT_OF_REACH}:
        faults.append(f"Never reached: {', '.join(sorted(missed))}")
    if peak_megabytes() >= MOST_MEGABYTES:
        faults.append(f"Memory peaked at {peak_megabytes()} MB, not under {MOST_MEGABYTES}.")
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
