"""Random input of every kind, with real threads. Fails on any exception, or any scene missed."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import psutil
import pygame

from game import languages
from game.cli.helpers import Compiler
from game.engine.loading import fill_cache_with
from game.error_log import LOG_FILE
from game.network.terms import Act
from game.play.game import Place
from game.ui.scenes.friends.where import WhereScene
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
FRIENDS_VISITS = 10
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
    """Says how many inputs each scene got."""
    visits: Counter[str] = Counter()
    for _ in range(inputs):
        if other:
            be_a_friend(other, random)
        visits[game.scene] += 1
        poke(game, random)
        for event in pygame.event.get():
            game.app.handle(event)
        if random.random() < 0.2:
            game.frame(0.05)
        elif random.random() < 0.03:
            game.wait(0.6)
    return visits


def scene_names(kind: type = Scene) -> set[str]:
    """Of those that are not just the base of others."""
    below = set().union(*map(scene_names, kind.__subclasses__()))
    return below or {kind.__name__.removesuffix("Scene")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    fill_cache_with(Compiler().compile)  # As the game does: compiling here would add to memory.
    with tempfile.TemporaryDirectory() as folder:
        fill_saves(Path(folder), 5)
        game, random, visits = Driver(Path(folder)), Random(options.seed), Counter()
        # Random input seldom gets to the end of Today, so it begins at a day's summary.
        Student(game.session, 8, random).do_today()
        game.click("section:learn")
        game.click("today")
        game.runs_jobs = False
        game.app.wake_up()
        other = SecondScreen(game, Path(folder, "friend"), "Ben")
        for tenth in range(1, 11):
            visits += soak(game, random, options.inputs * 8 // 100, other)
            for _visit in range(FRIENDS_VISITS):  # Nor does it often get to a friend.
                game.app.back_to_menu()
                game.app.open(WhereScene(game.app))
                visits += soak(game, random, options.inputs // 50 // FRIENDS_VISITS, other)
            game.now += 24 * 3600
            megabytes = psutil.Process().memory_info().rss >> 20
            print(f"{tenth * options.inputs // 10:7} inputs: {megabytes} MB", flush=True)
        game.session.close()
        log = Path(folder, LOG_FILE)
        print(dict(visits))
        # These need saves that cannot be used, or a Quit just as a change is being saved.
        missed = ", ".join(sorted(scene_names() - {*visits, "Waiting", "Unsaved"}))
        sys.exit(log.read_text() if log.exists() else f"Never reached: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
