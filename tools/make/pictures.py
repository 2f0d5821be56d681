"""Redraws the pictures in docs/pictures from the real game."""

import argparse
import io
import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.database.people import FIRST
from game.play.game import Place
from game.ui.scenes.friends.invite import InviteScene
from tools import ROOT
from tools.harness.browser import PHONE, Tab, chromium
from tools.harness.driver import Driver
from tools.harness.sample_saves import fill_saves
from tools.harness.student import Student
from tools.harness.tour import best_column, play_well, solve, tour
from tools.harness.xvfb import wait_for

PICTURES = ROOT / "docs" / "pictures"
SIZE, ANIMATION_SIZE = (1100, 720), (880, 600)
CHILDS_SIZE, CHILDS_TILE = (1100, 720), (660, 432)
STILLS = (
    *("menu", "play-rival", "level-gained", "progress-afterwards", "players"),
    *("memory", "training", "play-with-everything", "review"),
    *("threats-and-hint", "chapter-idea"),
    *("board-pasted", "inside-normal", "inside-hard-cut", "watch"),
    *("where", "friend-reacts", "too-early", "settings", "lab", "puzzle-sets"),
)
PAGES_GAME = "44556643655536"
FRAME_SECONDS, DAY_SECONDS = 0.04, 24 * 3600
# The Learner loses to a row of four, then sees the same plan coming and blocks it.
SCRIPT = (
    *(("right", 1), ("left", 1), ("return", 0.8)),
    *(("4", 1.1), ("3", 1.1), ("2", 1.1), ("1", 3.2), ("n", 1), ("4", 1.1), ("3", 3.2)),
)


def picture_of(game: Driver) -> Image.Image:
    surface = game.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def follows_the_script(saves: Path, seed: int) -> bool:
    """The Learner varies its opening, and may spoil the second trap before it is laid."""
    game = Driver(saves, seed)
    game.press(*(key for key, _ in SCRIPT))
    text = game.text
    game.close()
    return "because I have lost to" in text


def animation(saves: Path) -> None:
    seed = next(seed for seed in range(50) if follows_the_script(saves / str(seed), seed))
    game, frames = Driver(saves, seed, ANIMATION_SIZE), []
    for key, seconds in SCRIPT:
        game.post_key(key)
        for _ in range(round(seconds / FRAME_SECONDS)):
            game.frame(FRAME_SECONDS)
            frames.append(picture_of(game))
    game.close()
    timing = {"duration": round(1000 * FRAME_SECONDS), "loop": 0, "minimize_size": True}
    frames[0].save(
        PICTURES / "play.webp", append_images=frames[1:], save_all=True, quality=75, **timing
    )


def stills(saves: Path) -> None:
    fill_saves(saves, 40, teachers=("Heuristic",))
    game = Driver(saves, size=SIZE)
    for view in tour(game):
        if view == "training":
            game.wait(3)  # Time for a curve.
        if view in STILLS:
            picture_of(game).save(PICTURES / f"{view}.webp", quality=90)
    game.back_to_menu()
    game.speak("de")
    game.start("rival", "4455")
    game.push("right", "x", "x")
    picture_of(game).save(PICTURES / "controller.webp", quality=90)
    game.close()


def days(saves: Path) -> None:
    """A simulated player does the days between the first and the tenth, and misses one."""
    game = Driver(saves, size=SIZE)
    student = Student(game.session, 11, Random(1))
    for day in range(1, 10):
        if day != 6:
            student.do_today()
        if day == 1:
            game.click("section:learn")
            game.press("return", then_wait=3)
            picture_of(game).save(PICTURES / "today-summary.webp", quality=90)
            game.back_to_menu()
        game.now += DAY_SECONDS
    game.click("section:learn")
    picture_of(game).save(PICTURES / "learn-tenth-day.webp", quality=90)
    game.click("visit:Openings")
    picture_of(game).save(PICTURES / "openings-tenth-day.webp", quality=90)
    game.close()


def child(saves: Path) -> None:
    """A child's first quarter of an hour, on one sheet."""
    game, shots = Driver(saves, size=CHILDS_SIZE), []
    for _view in first_quarter_hour(game):
        shots.append(picture_of(game).resize(CHILDS_TILE, Image.Resampling.LANCZOS))
    game.close()
    (width, height), rows = CHILDS_TILE, math.ceil(len(shots) / 3)
    sheet = Image.new("RGB", (3 * (width + 6) - 6, rows * (height + 6) - 6), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place % 3 * (width + 6), place // 3 * (height + 6)))
    sheet.save(PICTURES / "child.webp", quality=88)


def first_quarter_hour(game: Driver) -> Iterator[str]:
    game.click("players")
    game.click("add-player")
    game.type("Mia")
    game.press("return")
    for name in ("face:unicorn", "simple-words"):
        game.click(name)
    yield "her face"
    game.click("done")
    game.click("choose-opponent:easy")
    yield "the menu"
    game.start("normal", "171727")
    game.press("h", "h")
    yield "a hint"
    game.press("2", then_wait=4)
    yield "a loss"
    game.press("r", then_wait=3)
    yield "its review"
    game.back_to_menu()
    game.visit("Course")
    game.click("open-chapter:blocking")
    yield "a chapter"
    game.press("return")
    wrong = {*game.app.scene.exercise.start.legal_columns()} - {best_column(game)}
    game.press(str(min(wrong) + 1), then_wait=3)
    yield "a wrong try"
    game.click_column(4)
    solve(game)
    game.back_to_menu()
    game.start("easy")
    play_well(game)
    yield "a win"
    game.press("escape")
    game.click("section:progress")
    yield "her stars"
    game.press("escape")
    game.session.people.rename(FIRST, "Dad")
    for name in ("choose-opponent:human", "new-game", "place:here", "person:first"):
        game.click(name)
    game.click("seat-help:host-slips")
    yield "a game for two"
    game.press("return", *"141576")
    yield "her help"
    game.press("escape", "p")
    yield "the next launch"


def page(saves: Path) -> None:
    """A friend's phone, side by side: asking for a name, in the game, and at its end."""
    game, shots = Driver(saves, size=SIZE), []
    game.session.people.rename(game.session.people.current, "Ana")
    game.app.open(InviteScene(game.app, Place.NEAR))

    def until(is_so: Callable[[], object]) -> None:
        wait_for(lambda: game.wait(0) or is_so(), every=0.02)

    def shoot() -> None:
        end = time.monotonic() + 3
        until(lambda: time.monotonic() > end)
        shots.append(Image.open(io.BytesIO(tab.page.screenshot())))

    until(lambda: game.app.scene.invitation)
    with chromium() as browser:
        tab = Tab.open(browser).go(game.app.scene.invitation)
        shoot()
        tab.give_name("Ben")
        until(lambda: game.scene == "FriendGame" and tab.status.inner_text())
        for ply, column in enumerate(PAGES_GAME, start=1):
            (game.post_key if ply % 2 else tab.page.keyboard.press)(column)
            until(lambda n=ply: len(tab.moves) == game.app.scene.match.position.ply == n)
            if ply in (7, len(PAGES_GAME)):
                shoot()
    game.close()
    sheet = Image.new("RGB", (3 * (PHONE[0] + 12) - 12, PHONE[1]), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (PHONE[0] + 12), 0))
    sheet.save(PICTURES / "page.webp", quality=90)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for draw in (animation, stills, days, child, page):
        with tempfile.TemporaryDirectory() as saves:
            draw(Path(saves))


if __name__ == "__main__":
    main()
